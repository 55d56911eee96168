// The page's words and numbers.

import { Refusal } from "./api.js";
import { find, grouped, say } from "./dom.js";
import { HEAT, inkOn } from "./palette.js";

export function drawScale() {
  find("scale", HTMLElement).append(...HEAT.map((colour, cost) => {
    const step = Object.assign(document.createElement("span"), { textContent: cost });
    Object.assign(step.style, { background: `rgb(${colour.join(" ")})`, color: inkOn(cost) });
    return step;
  }));
}

/**
 * @param {import("./api.js").Solution} solution
 * @param {{min: number, max: number}} runs The rules that it was found under.
 */
export function showSolution({ best, overBlocks, possible, micros }, { min, max }) {
  find("verdict", HTMLElement).classList.toggle("no-route", !best);
  find("verdict-label", HTMLElement).hidden = !best;
  say("heat-loss", best ? String(best.heatLoss) : "No legal route");
  say("verdict-detail", `with runs of ${min} to ${max}`);
  say("possible", grouped(possible));
  say("time", micros < 1000 ? `${micros} µs` : `${(micros / 1000).toFixed(1)} ms`);

  const illegal = overBlocks?.runs.filter((run) => !run.legal).length;
  const judgement = illegal === 0 ? "and happens to be legal" : `but ${illegal} of its runs ${illegal === 1 ? "is" : "are"} illegal`;
  say("blocks-note", overBlocks ? `It loses ${overBlocks.heatLoss}, ${judgement}.` : "");
}

/** @param {import("./api.js").States | null} states */
export function showStates(states) {
  find("states", HTMLElement).hidden = !states;
  if (!states) return;
  const least = Math.min(...states.flat().filter((loss) => loss !== null));
  find("state-rows", HTMLElement).replaceChildren(...states[0].map((_, run) => {
    const row = document.createElement("tr");
    row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: run + 1 }));
    for (const loss of states.map((heading) => heading[run])) {
      Object.assign(row.insertCell(), { textContent: loss ?? "·", className: loss === least ? "least" : "" });
    }
    return row;
  }));
}

/** @param {unknown} failure What a request threw, or null if it went well. */
export function showTrouble(failure) {
  find("trouble", HTMLElement).hidden = failure === null;
  const stopped = "The router's server is not answering. Start it again with cargo run -p crucible-router; your city is still here.";
  say("trouble-text", failure === null ? "" : failure instanceof Refusal ? `Not solved: ${failure.message}.` : stopped);
}

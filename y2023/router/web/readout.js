// The page's words and numbers.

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
 * @param {(import("./api.js").Solution & {min: number, max: number}) | null} solution With the rules that it
 * was found under, or null if none belongs to the city and the rules on show.
 */
export function showSolution(solution) {
  if (!solution) {
    find("verdict", HTMLElement).classList.remove("no-route");
    find("verdict-label", HTMLElement).hidden = false;
    for (const id of ["heat-loss", "possible", "time"]) say(id, "…");
    say("verdict-detail", "not solved yet");
    return say("blocks-note", "");
  }
  const { best, overBlocks, possible, micros, min, max } = solution;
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

/**
 * @param {import("./api.js").States | null} states
 * @param {number} upTo How many states the search on show has settled.
 */
export function showStates(states, upTo) {
  find("states", HTMLElement).hidden = !states;
  if (!states) return;
  const losses = states.byHeading.map((runs) => runs.map((state) => (state && state.number <= upTo ? state.loss : null)));
  const start = states.isStart && upTo > 0 ? 0 : null;
  const least = Math.min(...[start, ...losses.flat()].filter((loss) => loss !== null));
  /**
   * @param {number} run
   * @param {(number | null)[]} cells
   */
  const row = (run, cells) => {
    const row = document.createElement("tr");
    row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: run || "Start" }));
    for (const loss of cells) {
      Object.assign(row.insertCell(), { textContent: loss ?? "·", className: loss === least ? "least" : "", colSpan: 4 / cells.length });
    }
    return row;
  };
  const rows = losses[0].map((_, run) => row(run + 1, losses.map((heading) => heading[run])));
  find("state-rows", HTMLElement).replaceChildren(...(states.isStart ? [row(0, [start])] : []), ...rows);
}

// The page's words and numbers.

import { find, grouped, say } from "./dom.js";
import { HEAT, inkOn } from "./palette.js";

/** @typedef {import("./city.js").City} City */

export function drawScale() {
  const scale = find("scale", HTMLElement);

  for (const [cost, colour] of HEAT.entries()) {
    const step = document.createElement("span");
    step.textContent = String(cost);
    step.style.background = `rgb(${colour.join(" ")})`;
    step.style.color = inkOn(cost);
    scale.append(step);
  }
}

/**
 * @param {(import("./api.js").Solution & {min: number, max: number}) | null} solution With the rules that it
 * was found under, or null if none belongs to the city and the rules on show.
 */
export function showSolution(solution) {
  if (!solution) {
    showUnsolved();
    return;
  }

  const { best, overBlocks, possible, micros, min, max } = solution;
  find("verdict", HTMLElement).classList.toggle("no-route", !best);
  find("verdict-label", HTMLElement).hidden = !best;
  say("heat-loss", best ? String(best.heatLoss) : "No legal route");
  say("verdict-detail", `with runs of ${min} to ${max}`);

  say("possible", grouped(possible));
  say("time", micros < 1000 ? `${micros} µs` : `${(micros / 1000).toFixed(1)} ms`);
  say("blocks-note", overBlocks ? judge(overBlocks) : "");
}

function showUnsolved() {
  find("verdict", HTMLElement).classList.remove("no-route");
  find("verdict-label", HTMLElement).hidden = false;
  say("verdict-detail", "not solved yet");

  for (const id of ["heat-loss", "possible", "time"]) say(id, "…");
  say("blocks-note", "");
}

/** @param {import("./api.js").Route} route What a search over cells alone found. */
function judge({ heatLoss, runs }) {
  const illegal = runs.filter((run) => !run.legal).length;
  if (illegal === 0) return `It loses ${heatLoss}, and happens to be legal.`;

  const verb = illegal === 1 ? "is" : "are";
  return `It loses ${heatLoss}, but ${illegal} of its runs ${verb} illegal.`;
}

/**
 * @param {City} city
 * @param {import("./api.js").Wavefront | null} wavefront
 */
export function showCounts(city, wavefront) {
  say("cells", grouped(city.digits.length));
  say("settled", wavefront ? grouped(wavefront.settled) : "…");
}

/**
 * @param {City} city
 * @param {import("./api.js").Cell | null} cell
 */
export function showSelection(city, cell) {
  const description = cell && `Column ${cell.x + 1}, row ${cell.y + 1} costs ${city.cost(cell)}.`;

  say("selection", description ?? "Select a cell to list its states with their costs.");
  say("pad-cell", description ?? "Tap a cell to change it.");
  for (const id of ["lower", "raise"]) find(id, HTMLButtonElement).disabled = !cell;
}

/**
 * @param {import("./api.js").States | null} states
 * @param {number} upTo How many states the search on show has settled.
 */
export function showStates(states, upTo) {
  find("states", HTMLElement).hidden = !states;
  if (!states) return;

  const losses = states.byHeading.map((runs) => runs.map((state) => lossIfSettled(state, upTo)));
  const start = states.isStart && upTo > 0 ? 0 : null;
  const settled = [start, ...losses.flat()].filter((loss) => loss !== null);
  const least = Math.min(...settled);

  const rows = [];
  if (states.isStart) rows.push(stateRow("Start", [start], least));

  for (let run = 1; run <= losses[0].length; run++) {
    const byHeading = losses.map((heading) => heading[run - 1]);
    rows.push(stateRow(String(run), byHeading, least));
  }

  find("state-rows", HTMLElement).replaceChildren(...rows);
}

/**
 * @param {import("./api.js").State | null} state
 * @param {number} upTo
 */
function lossIfSettled(state, upTo) {
  return state && state.number <= upTo ? state.loss : null;
}

/**
 * @param {string} title
 * @param {(number | null)[]} losses One for each heading, or one that spans all four.
 * @param {number} least The loss to mark.
 */
function stateRow(title, losses, least) {
  const header = document.createElement("th");
  header.scope = "row";
  header.textContent = title;

  const row = document.createElement("tr");
  row.append(header);

  for (const loss of losses) {
    const cell = row.insertCell();
    cell.textContent = String(loss ?? "·");
    cell.className = loss === least ? "least" : "";
    cell.colSpan = 4 / losses.length;
  }
  return row;
}

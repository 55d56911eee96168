// Connects the controls to the solvers and the map.

import { Lane, post } from "./api.js";
import { Board } from "./board.js";
import { City } from "./city.js";
import { find, grouped, say } from "./dom.js";
import { Editor } from "./editing.js";
import { Loader } from "./loading.js";
import { Playback } from "./playback.js";
import { drawScale, showSolution, showStates, showTrouble } from "./readout.js";

/** From this many states, the full search waits for a pause, so that it does not slow a drag. */
const MANY_STATES = 50_000;
const PAUSE = 150;

const [min, max, blocks] = ["min", "max", "blocks"].map((id) => find(id, HTMLInputElement));
const presets = [...document.querySelectorAll("button")].filter((button) => button.dataset.max);
const frame = find("frame", HTMLElement);

const city = new City();
const board = new Board(find("board", HTMLCanvasElement), frame, city);
const playback = new Playback(redraw);
const editor = new Editor(city, board, { edited: solve, selected: inspect });
const loader = new Loader({
  loaded(name, rows) {
    city.load(name, rows);
    solve();
  },
  failed: showTrouble,
});
const [routeLane, searchLane, cellLane] = [0, 1, 2].map(() => new Lane((failure) => {
  showTrouble(failure);
  redraw();
}));

/** @type {(import("./api.js").Solution & {generation: number}) | null} */
let solution = null;
/** Counts changes of the city and the rules. */
let version = 0;
/** The timer of a full search that is waiting for a pause, or 0. */
let pause = 0;
/** The animation frame that is asked for, or 0. */
let nextFrame = 0;

const runs = () => ({ min: min.valueAsNumber, max: max.valueAsNumber });

function solve() {
  if (city.width === 0) return;
  version += 1;
  playback.forget();
  if (editor.selected && !city.contains(editor.selected)) editor.selected = null;
  showStates(null);
  findRoute();

  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = 0;
    explore();
    inspect();
  }, city.digits.length * 4 * runs().max < MANY_STATES ? 0 : PAUSE);
}

function findRoute() {
  routeLane.run(async () => {
    const [asked, { generation }] = [runs(), city];
    /** @type {import("./api.js").Solution} */
    const found = await post("route", { ...asked, blocks: blocks.checked }, city.text());
    if (generation !== city.generation) return;
    solution = { ...found, generation };
    showSolution(found, asked);
  });
  redraw();
}

function explore() {
  searchLane.run(async () => {
    const asked = version;
    /** @type {import("./api.js").Wavefront} */
    const found = await post("wavefront", runs(), city.text());
    if (asked === version) playback.wavefront = found;
  });
}

function inspect() {
  redraw();
  // The pause ends by calling this again.
  if (pause) return;
  cellLane.run(async () => {
    const [asked, cell] = [version, editor.selected];
    if (!cell) return;
    /** @type {import("./api.js").States} */
    const found = await post("states", { ...runs(), ...cell }, city.text());
    if (asked === version && cell === editor.selected) showStates(found);
  });
}

function redraw() {
  find("result", HTMLElement).ariaBusy = "true";
  nextFrame ||= requestAnimationFrame((now) => {
    nextFrame = 0;
    const animating = playback.tick(now);
    const [{ wavefront, shown, upTo }, { selected }] = [playback, editor];
    const found = solution?.generation === city.generation ? solution : null;
    board.draw({
      best: playback.finished ? (found?.best ?? null) : null,
      overBlocks: blocks.checked ? (found?.overBlocks ?? null) : null,
      overlay: shown && wavefront ? { wavefront, upTo, statesPerCell: 4 * runs().max } : null,
      selected,
    });
    showControls();
    if (animating) redraw();
    find("result", HTMLElement).ariaBusy = String(routeLane.busy || searchLane.busy || cellLane.busy || pause !== 0);
  });
}

function showControls() {
  say("min-value", min.value);
  say("max-value", max.value);
  for (const preset of presets) preset.ariaPressed = String(preset.dataset.min === min.value && preset.dataset.max === max.value);
  for (const button of find("cities", HTMLElement).querySelectorAll("button")) button.ariaPressed = String(button.textContent === city.name);
  find("undo", HTMLButtonElement).disabled = !city.canUndo;
  find("key-blocks", HTMLElement).hidden = !blocks.checked;
  find("key-explored", HTMLElement).hidden = !playback.shown;
  say("cells", grouped(city.digits.length));
  say("settled", playback.wavefront ? grouped(playback.wavefront.settled) : "…");
  const cell = editor.selected;
  say("selection", cell ? `Column ${cell.x + 1}, row ${cell.y + 1} costs ${city.cost(cell)}.` : "Select a cell to list its states with their costs.");
}

// The slider that moves pushes the other along, so the limits never contradict each other.
for (const [moved, other] of [[min, max], [max, min]]) {
  moved.addEventListener("input", () => {
    if (min.valueAsNumber > max.valueAsNumber) other.value = moved.value;
    solve();
  });
}
for (const preset of presets) {
  preset.addEventListener("click", () => {
    [min.value, max.value] = [preset.dataset.min ?? "", preset.dataset.max ?? ""];
    solve();
  });
}
blocks.addEventListener("change", findRoute);
new ResizeObserver(redraw).observe(frame);

const start = () => loader.start().catch(showTrouble);
find("retry", HTMLButtonElement).addEventListener("click", () => (city.width > 0 ? solve() : start()));
drawScale();
void start();

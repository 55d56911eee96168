// Connects the controls to the solvers and the map.

import { Lane, post } from "./api.js";
import { Board } from "./board.js";
import { Catalogue } from "./catalogue.js";
import { City } from "./city.js";
import { find, grouped, say } from "./dom.js";
import { Editor } from "./editing.js";
import { Loader } from "./loading.js";
import { onServerBack } from "./outage.js";
import { Playback } from "./playback.js";
import { drawScale, showSolution, showStates } from "./readout.js";
import { offerToSave } from "./saving.js";
import { keep, recall } from "./session.js";
import { forgetOutage, report } from "./trouble.js";

/** From this many states, the full search waits for a pause, so that it does not slow a drag. */
const MANY_STATES = 50_000;
const PAUSE = 150;
/** An answer outlives a stroke or a slider's step by this many milliseconds, or a drag would flicker. */
const GRACE = 200;

const [min, max, blocks] = ["min", "max", "blocks"].map((id) => find(id, HTMLInputElement));
const presets = [...document.querySelectorAll("button")].filter((button) => button.dataset.max);
const frame = find("frame", HTMLElement);

const city = new City();
const board = new Board(find("board", HTMLCanvasElement), frame, city);
const playback = new Playback(redraw);
const editor = new Editor(city, board, { edited, selected: inspect });
const loader = new Loader(showCity);
const catalogue = new Catalogue(city, loader);
const [routeLane, searchLane, cellLane] = ["route", "search", "cell"].map((name) => new Lane((failure) => {
  report(name, failure);
  if (failure) oldestShown = version;
  redraw();
}));

/** @type {(import("./api.js").Solution & {min: number, max: number, version: number}) | null} */
let solution = null;
/** @type {import("./api.js").States | null} Of the selected cell. */
let states = null;
/** Counts changes of the city and the rules. */
let version = 0;
/** An answer to an earlier version than this is not shown. */
let oldestShown = 0;
/** The city's generation at the last change. */
let generation = 0;
/** The timer of a full search that is waiting for a pause, or 0. */
let pause = 0;
/** The animation frame that is asked for, or 0. */
let nextFrame = 0;

const runs = () => ({ min: min.valueAsNumber, max: max.valueAsNumber });

/**
 * @param {string} name
 * @param {string[]} rows
 */
function showCity(name, rows) {
  city.load(name, rows);
  catalogue.light();
  solve();
}

function edited() {
  loader.yieldToEdit();
  catalogue.light();
  solve();
}

function solve() {
  if (city.width === 0) return;
  const mine = ++version;
  setTimeout(() => {
    oldestShown = Math.max(oldestShown, mine);
    if (solution && solution.version < mine) redraw();
  }, GRACE);
  // A drag lets its route finish, or a large city would never show one.
  if (generation !== city.generation) {
    [generation, oldestShown] = [city.generation, mine];
    routeLane.abandon();
  }
  searchLane.abandon();
  cellLane.abandon();
  playback.forget();
  states = null;
  if (editor.selected && !city.contains(editor.selected)) editor.selected = null;
  findRoute();

  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = 0;
    remember();
    explore();
    inspect();
  }, city.digits.length * 4 * runs().max < MANY_STATES ? 0 : PAUSE);
}

function remember() {
  if (city.width > 0) keep({ name: city.name, text: city.text(), ...runs(), draft: loader.pasteBox.draft });
}

function findRoute() {
  routeLane.run(async (abandoned) => {
    const asked = { ...runs(), version };
    /** @type {import("./api.js").Solution} */
    const found = await post("route", { ...runs(), blocks: blocks.checked }, city.text(), abandoned);
    solution = { ...found, ...asked };
  });
  redraw();
}

function explore() {
  searchLane.run(async (abandoned) => {
    const asked = version;
    /** @type {import("./api.js").Wavefront} */
    const found = await post("wavefront", runs(), city.text(), abandoned);
    if (asked === version) playback.wavefront = found;
  });
}

function inspect() {
  states = null;
  redraw();
  // The pause ends by calling this again.
  if (pause) return;
  cellLane.run(async (abandoned) => {
    const [asked, cell] = [version, editor.selected];
    if (!cell) return;
    /** @type {import("./api.js").States} */
    const found = await post("states", { ...runs(), ...cell }, city.text(), abandoned);
    if (asked === version && cell === editor.selected) states = found;
  });
}

function redraw() {
  find("result", HTMLElement).ariaBusy = "true";
  nextFrame ||= requestAnimationFrame((now) => {
    nextFrame = 0;
    const animating = playback.tick(now);
    const [{ wavefront, shown, upTo }, { selected }] = [playback, editor];
    const found = solution && solution.version >= oldestShown ? solution : null;
    showSolution(found);
    showStates(states, playback.finished ? Infinity : upTo);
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
  // A minimum of 0 means the same as 1.
  const sameMinimum = (/** @type {unknown} */ other) => Math.max(1, Number(other)) === Math.max(1, min.valueAsNumber);
  for (const preset of presets) preset.ariaPressed = String(sameMinimum(preset.dataset.min) && preset.dataset.max === max.value);
  find("undo", HTMLButtonElement).disabled = !city.canUndo;
  find("redo", HTMLButtonElement).disabled = !city.canRedo;
  find("key-blocks", HTMLElement).hidden = !blocks.checked;
  for (const key of ["key-explored", "key-front"]) find(key, HTMLElement).hidden = !playback.shown;
  say("cells", grouped(city.digits.length));
  say("settled", playback.wavefront ? grouped(playback.wavefront.settled) : "…");
  showSelection();
}

function showSelection() {
  const cell = editor.selected;
  const description = cell && `Column ${cell.x + 1}, row ${cell.y + 1} costs ${city.cost(cell)}.`;

  say("selection", description ?? "Select a cell to list its states with their costs.");
  say("pad-cell", description ?? "Tap a cell to change it.");
  for (const id of ["lower", "raise"]) find(id, HTMLButtonElement).disabled = !cell;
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

window.addEventListener("pagehide", remember);
window.addEventListener("error", (event) => event.error && report("script", event.error));
window.addEventListener("unhandledrejection", (event) => report("script", event.reason));

async function start() {
  try {
    await catalogue.refresh();
  } catch (failure) {
    report("start", failure);
    return;
  }
  report("start", null);

  const { name, rows } = catalogue.first;
  if (city.width === 0 && rows) showCity(name, rows);
}

/** After a reload, a city that is just as its button gave it follows that button's file. Undo has the old one. */
function followChangedFile() {
  const { name } = city;
  const rows = catalogue.named(name)?.rows;
  if (loader.actions > 0 || !rows || city.hasRows(rows)) return;

  // Without its name, the old city is not replaced again after an undo and a reload.
  city.name = "";
  showCity(name, rows);
}

/** Asks again for all that may have failed. */
function carryOn() {
  forgetOutage();
  void start();
  loader.retry();
  solve();
}

onServerBack(carryOn);
find("retry", HTMLButtonElement).addEventListener("click", () => {
  report("script", null);
  carryOn();
});

drawScale();
offerToSave(city);

const kept = recall();
if (kept) {
  min.valueAsNumber = kept.min;
  max.valueAsNumber = kept.max;
  loader.pasteBox.draft = kept.draft;
  showCity(kept.name, kept.text.trimEnd().split("\n"));
}
void start().then(followChangedFile);

// Connects the page's parts to one another, and starts them.

import { Board } from "./board.js";
import { Catalogue } from "./catalogue.js";
import { City } from "./city.js";
import { find } from "./dom.js";
import { Editor } from "./editing.js";
import { Loader } from "./loading.js";
import { onServerBack } from "./outage.js";
import { Playback } from "./playback.js";
import { drawScale, showCounts, showSelection, showSolution, showStates } from "./readout.js";
import { Rules } from "./rules.js";
import { offerToSave } from "./saving.js";
import { keep, recall } from "./session.js";
import { Solver } from "./solving.js";
import { forgetOutage, placeBanner, report } from "./trouble.js";

const frame = find("frame", HTMLElement);
const result = find("result", HTMLElement);

const city = new City();
const rules = new Rules(solve);
const board = new Board(find("board", HTMLCanvasElement), frame, city);
const playback = new Playback(redraw);
const editor = new Editor(city, board, { edited, selected: inspect });
const solver = new Solver({ city, rules, editor, playback }, { changed: redraw, paused: remember });
const loader = new Loader(showCity);
const catalogue = new Catalogue(city, loader);

/** The animation frame that is asked for, or 0. */
let nextFrame = 0;

function solve() {
  solver.solve();
}

function inspect() {
  solver.inspect();
}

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

function redraw() {
  result.ariaBusy = "true";
  nextFrame ||= requestAnimationFrame(drawFrame);
}

/** @param {number} now */
function drawFrame(now) {
  nextFrame = 0;
  const animating = playback.tick(now);

  showSolution(solver.solution);
  showStates(solver.states, playback.finished ? Infinity : playback.upTo);
  showCounts(city, playback.wavefront);
  showSelection(city, editor.selected);
  showControls();
  drawMap();

  if (animating) redraw();
  result.ariaBusy = String(solver.busy);
}

function drawMap() {
  const { solution } = solver;
  const { wavefront, shown, upTo } = playback;

  board.draw({
    best: solution && playback.finished ? solution.best : null,
    overBlocks: solution && solver.comparing ? solution.overBlocks : null,
    overlay: shown && wavefront ? { wavefront, upTo, statesPerCell: 4 * rules.runs.max } : null,
    selected: editor.selected,
  });
}

function showControls() {
  rules.show();

  find("undo", HTMLButtonElement).disabled = !city.canUndo;
  find("redo", HTMLButtonElement).disabled = !city.canRedo;

  find("key-blocks", HTMLElement).hidden = !solver.comparing;
  find("key-explored", HTMLElement).hidden = !playback.shown;
  find("key-front", HTMLElement).hidden = !playback.shown;
}

function remember() {
  if (city.width === 0) return;

  keep({ name: city.name, text: city.text(), ...rules.runs, draft: loader.pasteBox.draft });
}

function restore() {
  const kept = recall();
  if (!kept) return;

  rules.runs = kept;
  loader.pasteBox.draft = kept.draft;

  const rows = kept.text.trimEnd().split("\n");
  showCity(kept.name, rows);
}

/**
 * After Back, the browser refills the controls once this script has run, and sends no change events.
 * @param {PageTransitionEvent} event
 */
function obeyRefilledControls(event) {
  // A page that was kept alive still agrees with its controls.
  if (event.persisted) return;

  editor.showTool();
  solve();
}

/** Lists the server's cities, and shows the first if there is no city yet. */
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

function tryAgain() {
  report("script", null);
  carryOn();
}

/** @param {ErrorEvent} event */
function reportScriptError(event) {
  if (event.error) report("script", event.error);
}

new ResizeObserver(redraw).observe(frame);
onServerBack(carryOn);
find("retry", HTMLButtonElement).addEventListener("click", tryAgain);

// The legend above the map's tools grows and shrinks, which moves them too.
new ResizeObserver(placeBanner).observe(document.body);
window.addEventListener("resize", placeBanner);
window.addEventListener("scroll", placeBanner);

window.addEventListener("pageshow", obeyRefilledControls);
window.addEventListener("pagehide", remember);
window.addEventListener("error", reportScriptError);
window.addEventListener("unhandledrejection", (event) => report("script", event.reason));

drawScale();
offerToSave(city);

restore();
void start().then(followChangedFile);

// Asks the solvers about what is on screen, and keeps only the answers that still apply to it.

import { Lane, post } from "./api.js";
import { find } from "./dom.js";
import { report } from "./trouble.js";

/**
 * @typedef {object} Parts What the questions are about.
 * @property {import("./city.js").City} city
 * @property {import("./rules.js").Rules} rules
 * @property {import("./editing.js").Editor} editor
 * @property {import("./playback.js").Playback} playback
 */

/** From this many states, the full search waits for a pause, so that it does not slow a drag. */
const MANY_STATES = 50_000;
const PAUSE = 150;
/** An answer outlives a stroke or a slider's step by this many milliseconds, or a drag would flicker. */
const GRACE = 200;

export class Solver {
  /** @type {import("./api.js").States | null} Of the selected cell. */
  states = null;
  /** @type {(import("./api.js").Solution & {min: number, max: number, version: number}) | null} */
  #latest = null;
  /** Counts changes of the city and the rules. */
  #version = 0;
  /** An answer to an earlier version than this is not shown. */
  #oldestShown = 0;
  /** The city's generation at the last change. */
  #generation = 0;
  /** The timer of a full search that is waiting for a pause, or 0. */
  #pause = 0;

  #routeLane = this.#newLane("route");
  #searchLane = this.#newLane("search");
  #cellLane = this.#newLane("cell");
  #blocks = find("blocks", HTMLInputElement);
  #parts;
  #on;

  /**
   * @param {Parts} parts
   * @param {{changed: () => void, paused: () => void}} on
   */
  constructor(parts, on) {
    this.#parts = parts;
    this.#on = on;

    this.#blocks.addEventListener("change", () => this.#findRoute());
  }

  /** The latest answer, unless it is too old to show. */
  get solution() {
    const latest = this.#latest;
    return latest && latest.version >= this.#oldestShown ? latest : null;
  }

  /** Whether a search over cells alone is asked for too. */
  get comparing() {
    return this.#blocks.checked;
  }

  get busy() {
    return this.#routeLane.busy || this.#searchLane.busy || this.#cellLane.busy || this.#pause !== 0;
  }

  /** Starts afresh, after a change of the city or the rules. */
  solve() {
    const { city, editor } = this.#parts;
    if (city.width === 0) return;

    this.#outdateRoute();
    this.#forgetSearch();
    if (editor.selected && !city.contains(editor.selected)) editor.selected = null;

    this.#findRoute();
    this.#searchAfterPause();
  }

  /** Asks for the states of the selected cell. */
  inspect() {
    const { city, rules, editor } = this.#parts;
    this.states = null;
    this.#on.changed();

    // The pause ends by calling this again.
    if (this.#pause) return;

    this.#cellLane.run(async (abandoned) => {
      const version = this.#version;
      const cell = editor.selected;
      if (!cell) return;

      /** @type {import("./api.js").States} */
      const found = await post("states", { ...rules.runs, ...cell }, city.text(), abandoned);
      if (version === this.#version && cell === editor.selected) this.states = found;
    });
  }

  /** @param {string} name Its entry in the banner. */
  #newLane(name) {
    return new Lane((failure) => {
      report(name, failure);
      if (failure) this.#oldestShown = this.#version;
      this.#on.changed();
    });
  }

  #outdateRoute() {
    const { city } = this.#parts;
    this.#version += 1;

    const version = this.#version;
    setTimeout(() => this.#endGrace(version), GRACE);

    // A drag lets its route finish, or a large city would never show one.
    if (this.#generation === city.generation) return;

    this.#generation = city.generation;
    this.#oldestShown = version;
    this.#routeLane.abandon();
  }

  /** @param {number} version */
  #endGrace(version) {
    this.#oldestShown = Math.max(this.#oldestShown, version);
    if (this.#latest && this.#latest.version < version) this.#on.changed();
  }

  #forgetSearch() {
    this.#searchLane.abandon();
    this.#cellLane.abandon();
    this.#parts.playback.forget();
    this.states = null;
  }

  #findRoute() {
    const { city, rules } = this.#parts;

    this.#routeLane.run(async (abandoned) => {
      const asked = { ...rules.runs, version: this.#version };
      const query = { ...rules.runs, blocks: this.comparing };

      /** @type {import("./api.js").Solution} */
      const found = await post("route", query, city.text(), abandoned);
      this.#latest = { ...found, ...asked };
    });
    this.#on.changed();
  }

  #searchAfterPause() {
    const { city, rules } = this.#parts;
    const states = city.digits.length * 4 * rules.runs.max;
    const wait = states < MANY_STATES ? 0 : PAUSE;

    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#endPause(), wait);
  }

  #endPause() {
    this.#pause = 0;
    this.#on.paused();

    this.#explore();
    this.inspect();
  }

  #explore() {
    const { city, rules, playback } = this.#parts;

    this.#searchLane.run(async (abandoned) => {
      const version = this.#version;

      /** @type {import("./api.js").Wavefront} */
      const found = await post("wavefront", rules.runs, city.text(), abandoned);
      if (version === this.#version) playback.wavefront = found;
    });
  }
}

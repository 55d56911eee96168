// The limits on a straight run: two sliders, and a button for each part's own.

import { find, say } from "./dom.js";

/** @typedef {{min: number, max: number}} Runs */

export class Rules {
  #min = find("min", HTMLInputElement);
  #max = find("max", HTMLInputElement);
  #presets = [...document.querySelectorAll("button")].filter((button) => button.dataset.max);
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;

    this.#min.addEventListener("input", () => this.#slide(this.#min, this.#max));
    this.#max.addEventListener("input", () => this.#slide(this.#max, this.#min));

    for (const preset of this.#presets) {
      preset.addEventListener("click", () => this.#choose(preset));
    }
  }

  /** @returns {Runs} */
  get runs() {
    return { min: this.#min.valueAsNumber, max: this.#max.valueAsNumber };
  }

  set runs({ min, max }) {
    this.#min.valueAsNumber = min;
    this.#max.valueAsNumber = max;
  }

  /** Writes the sliders' numbers, and lights the preset that they match. */
  show() {
    say("min-value", this.#min.value);
    say("max-value", this.#max.value);

    for (const preset of this.#presets) {
      const matches = meanTheSame(runsOf(preset), this.runs);
      preset.ariaPressed = String(matches);
    }
  }

  /**
   * The slider that moves pushes the other along, so the limits never contradict each other.
   * @param {HTMLInputElement} moved
   * @param {HTMLInputElement} other
   */
  #slide(moved, other) {
    const { min, max } = this.runs;
    if (min > max) other.value = moved.value;

    this.#changed();
  }

  /** @param {HTMLButtonElement} preset */
  #choose(preset) {
    this.runs = runsOf(preset);
    this.#changed();
  }
}

/**
 * @param {HTMLButtonElement} preset
 * @returns {Runs}
 */
function runsOf(preset) {
  return { min: Number(preset.dataset.min), max: Number(preset.dataset.max) };
}

/**
 * A minimum of 0 means the same as 1.
 * @param {Runs} one
 * @param {Runs} other
 */
function meanTheSame(one, other) {
  return Math.max(1, one.min) === Math.max(1, other.min) && one.max === other.max;
}

// Plays the settled states in order, with pause and scrubbing.

import { find, grouped, say } from "./dom.js";

/** @typedef {import("./api.js").Wavefront} Wavefront */

const MILLISECONDS = 6000;
/** A longer gap between frames is time in which nothing was shown, as in a hidden tab. */
const LONGEST_FRAME = 250;

export class Playback {
  /** @type {Wavefront | null} */
  wavefront = null;
  /** How far through the search it is, from 0 to 1. */
  #share = 1;
  #playing = false;
  /** @type {number | null} */
  #lastTick = null;
  #show = find("explored", HTMLInputElement);
  #scrub = find("scrub", HTMLInputElement);
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;

    this.#show.addEventListener("change", () => this.#set(1, false));
    find("play", HTMLButtonElement).addEventListener("click", () => this.#playOrPause());
    this.#scrub.addEventListener("input", () => this.#followScrubber());
  }

  get shown() {
    return this.#show.checked;
  }

  /** Whether the search, as shown, has got to its end. */
  get finished() {
    return this.#share >= 1;
  }

  get upTo() {
    return Math.round(this.#share * (this.wavefront?.settled ?? 0));
  }

  /** Drops a search that no longer applies. A pause ends too, since it would hide the new route. */
  forget() {
    this.wavefront = null;
    if (!this.#playing) this.#share = 1;
  }

  /**
   * Moves on to this frame's time, and says whether another frame is wanted.
   * @param {number} now
   */
  tick(now) {
    const running = this.#playing && this.wavefront !== null;
    if (running) {
      const elapsed = Math.min(LONGEST_FRAME, now - (this.#lastTick ?? now));
      this.#share = Math.min(1, this.#share + elapsed / MILLISECONDS);
    }

    this.#lastTick = running ? now : null;
    if (this.finished) this.#playing = false;

    this.#describe();
    return running && this.#playing;
  }

  #playOrPause() {
    this.#show.checked = true;

    const from = this.finished ? 0 : this.#share;
    this.#set(from, !this.#playing);
  }

  #followScrubber() {
    this.#show.checked = true;
    if (!this.wavefront) return;

    const share = this.#scrub.valueAsNumber / this.wavefront.settled;
    this.#set(share, false);
  }

  /**
   * @param {number} share
   * @param {boolean} playing
   */
  #set(share, playing) {
    this.#share = share;
    this.#playing = playing;
    this.#lastTick = null;
    this.#changed();
  }

  #buttonLabel() {
    if (this.#playing) return "Pause";
    return this.finished ? "Animate" : "Resume";
  }

  #describe() {
    say("play", this.#buttonLabel());

    if (!this.wavefront) {
      say("progress", this.shown ? "Searching…" : "");
      return;
    }

    const { settled, settledByLoss, micros } = this.wavefront;
    const { upTo } = this;
    const loss = settledByLoss.findIndex((count) => count >= upTo);
    const words = `${grouped(upTo)} of ${grouped(settled)} states, up to a heat loss of ${grouped(loss)}.`;

    this.#scrub.max = String(settled);
    this.#scrub.value = String(upTo);
    this.#scrub.ariaValueText = words;

    say("progress", this.shown ? words : `Plain Dijkstra took ${(micros / 1000).toFixed(1)} ms.`);
  }
}

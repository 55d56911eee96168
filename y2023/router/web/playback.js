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
    find("play", HTMLButtonElement).addEventListener("click", () => {
      this.#show.checked = true;
      this.#set(this.#share < 1 ? this.#share : 0, !this.#playing);
    });
    this.#scrub.addEventListener("input", () => {
      this.#show.checked = true;
      if (this.wavefront) this.#set(this.#scrub.valueAsNumber / this.wavefront.settled, false);
    });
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
    if (running) this.#share = Math.min(1, this.#share + Math.min(LONGEST_FRAME, now - (this.#lastTick ?? now)) / MILLISECONDS);
    this.#lastTick = running ? now : null;
    this.#playing &&= !this.finished;
    this.#describe();
    return running && this.#playing;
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

  #describe() {
    say("play", this.#playing ? "Pause" : this.finished ? "Animate" : "Resume");
    if (!this.wavefront) return say("progress", this.shown ? "Searching…" : "");
    const [{ settled, settledByLoss, micros }, upTo] = [this.wavefront, this.upTo];
    const loss = settledByLoss.findIndex((count) => count >= upTo);
    const words = `${grouped(upTo)} of ${grouped(settled)} states, up to a heat loss of ${grouped(loss)}.`;
    Object.assign(this.#scrub, { max: settled, value: upTo, ariaValueText: words });
    say("progress", this.shown ? words : `Plain Dijkstra took ${(micros / 1000).toFixed(1)} ms.`);
  }
}

// Loads one city at a time. The server parses them all, so the page and the day read text alike.

import { LARGEST_BODY, NoAnswer, Refusal, post } from "./api.js";
import { find } from "./dom.js";
import { Notice } from "./notice.js";
import { watchForServer } from "./outage.js";
import { PasteBox } from "./pasting.js";
import { NOT_ANSWERING, explain, report } from "./trouble.js";

/**
 * @typedef {object} Source
 * @property {(abandoned: AbortSignal) => Promise<string[]>} getRows
 * @property {string} [pasted] Its text, if it is a paste.
 */

/**
 * @typedef {object} Load One that is under way, or that waits for the server.
 * @property {Source} source
 * @property {AbortController} request
 * @property {boolean} begunInBox Whether the paste box was open, so that its Cancel stops this load.
 * @property {boolean} unanswered
 */

export class Loader {
  notice = new Notice("load-error");
  pasteBox = new PasteBox({
    submitted: (text) => this.#loadPasted(text),
    cancelled: () => this.#cancel(),
  });
  /** Counts the user's loads and edits, so that nothing that is older can replace them. */
  actions = 0;
  /** @type {Load | null} */
  #pending = null;
  #loaded;

  /** @param {(name: string, rows: string[]) => void} loaded */
  constructor(loaded) {
    this.#loaded = loaded;

    find("hill", HTMLButtonElement).addEventListener("click", () => void this.#load(newHill()));

    const chooser = find("file", HTMLInputElement);
    find("open", HTMLButtonElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => this.#loadChosen(chooser));

    document.addEventListener("dragover", welcomeFiles);
    document.addEventListener("drop", (event) => this.#loadDropped(event));
  }

  /** @param {import("./api.js").ListedCity} listed */
  loadListed({ name, rows, error }) {
    this.actions += 1;
    this.#dropPending();

    if (rows) {
      this.notice.clear();
      this.#loaded(name, rows);
    } else {
      this.notice.show(error ?? "");
    }
  }

  /** An edit is newer than any load that has not ended, so that load must not replace it. */
  yieldToEdit() {
    this.actions += 1;
    if (!this.#pending) return;

    this.#dropPending();
    this.notice.showInPlace("Not loaded, because you changed the city meanwhile.");
  }

  /** Takes up what an outage has stopped. */
  retry() {
    this.pasteBox.notice.withdraw(NOT_ANSWERING);

    const load = this.#pending;
    if (load?.unanswered) void this.#attempt(load);
  }

  /** @param {string} text */
  #loadPasted(text) {
    const source = sourceOf(new Blob([text]));
    void this.#load({ ...source, pasted: text });
  }

  /** @param {HTMLInputElement} chooser */
  #loadChosen(chooser) {
    const file = chooser.files?.[0];
    if (file) void this.#load(sourceOf(file));

    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  }

  /** @param {DragEvent} event */
  #loadDropped(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;

    event.preventDefault();
    void this.#load(sourceOf(file));
  }

  #cancel() {
    if (this.#pending?.begunInBox) this.#dropPending();
  }

  #dropPending() {
    this.#pending?.request.abort();
    this.#endPending();
  }

  #endPending() {
    this.#pending = null;
    report("load", null);
  }

  /** @param {Source} source */
  async #load(source) {
    this.actions += 1;
    this.#dropPending();

    /** @type {Load} */
    const load = { source, request: new AbortController(), begunInBox: this.pasteBox.isOpen, unanswered: false };
    this.#pending = load;

    await this.#attempt(load);
  }

  /** @param {Load} load */
  async #attempt(load) {
    load.unanswered = false;

    try {
      const rows = await load.source.getRows(load.request.signal);
      if (!load.request.signal.aborted) this.#succeed(load, rows);
    } catch (failure) {
      if (!load.request.signal.aborted) this.#fail(load, failure);
    }
  }

  /**
   * @param {Load} load
   * @param {string[]} rows
   */
  #succeed(load, rows) {
    this.#endPending();
    this.notice.clear();

    if (load.begunInBox) this.pasteBox.close();
    if (load.source.pasted !== undefined) this.pasteBox.draft = "";

    this.#loaded("", rows);
  }

  /**
   * @param {Load} load
   * @param {unknown} failure
   */
  #fail(load, failure) {
    if (failure instanceof Refusal) {
      this.#endPending();
      const notice = this.pasteBox.isOpen ? this.pasteBox.notice : this.notice;
      notice.show(`Not loaded, so the city is as it was:\n${failure.message}`);
    } else if (load.source.pasted !== undefined) {
      // The text waits in the box, where Load tries it again.
      this.#pending = null;
      this.pasteBox.open();
      this.pasteBox.notice.show(explain(failure));
      if (failure instanceof NoAnswer) void watchForServer();
    } else {
      load.unanswered = true;
      report("load", failure);
    }
  }
}

/**
 * Without this, the browser would leave the page to show a dropped file.
 * @param {DragEvent} event
 */
function welcomeFiles(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** @returns {Source} */
function newHill() {
  const side = Number(find("side", HTMLSelectElement).value);
  const seed = Math.floor(Math.random() * 2 ** 32);

  return { getRows: (abandoned) => post("hill", { side, seed }, "", abandoned) };
}

/**
 * @param {Blob} bytes
 * @returns {Source}
 */
function sourceOf(bytes) {
  return {
    async getRows(abandoned) {
      if (bytes.size > LARGEST_BODY) throw new Refusal("it is larger than 2 MiB");

      const body = await contentsOf(bytes);
      return post("parse", {}, body, abandoned);
    },
  };
}

/**
 * A request that cannot read its body fails just like one to a stopped server, so a file is read beforehand.
 * @param {Blob} bytes
 */
async function contentsOf(bytes) {
  try {
    return await bytes.arrayBuffer();
  } catch {
    throw new Refusal("it is a folder, or a file that cannot be read");
  }
}

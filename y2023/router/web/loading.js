// The ways to load a city. The server parses them all, so the page and the day read text alike.

import { Refusal, post } from "./api.js";
import { find, say } from "./dom.js";
import { explain, report } from "./trouble.js";

/** The server's limit on a request. */
const LARGEST_FILE = 2 << 20;

export class Loader {
  #dialog = find("paste-dialog", HTMLDialogElement);
  #pasted = find("pasted", HTMLTextAreaElement);
  /** Counts loads, so that a slow one cannot replace a later one. */
  #latest = 0;
  /** @type {(() => void) | null} The load that the server did not answer. */
  #unanswered = null;
  #loaded;

  /** @param {(name: string, rows: string[]) => void} loaded */
  constructor(loaded) {
    this.#loaded = loaded;
    const [file, pasted] = [find("file", HTMLInputElement), this.#pasted];
    const click = (/** @type {string} */ id, /** @type {() => void} */ action) => find(id, HTMLButtonElement).addEventListener("click", action);

    click("hill", () => {
      const query = { side: Number(find("side", HTMLSelectElement).value), seed: Math.floor(Math.random() * 2 ** 32) };
      void this.#load("", () => post("hill", query));
    });
    click("open", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) this.#parse(file.files[0]);
      // Otherwise choosing the same file again would be no change.
      file.value = "";
    });
    click("paste", () => {
      say("paste-error", "");
      this.#dialog.showModal();
      pasted.select();
    });
    click("paste-load", () => this.#parse(new Blob([pasted.value]), true));
    click("paste-cancel", () => this.#dialog.close());
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text) return;
      // A city is pasted whole, so it replaces whatever the box still holds.
      event.preventDefault();
      pasted.value = text;
      if (!this.#dialog.open) this.#parse(new Blob([text]), true);
    });
    document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    document.addEventListener("drop", (event) => {
      const dropped = event.dataTransfer?.files[0];
      if (!dropped) return;
      event.preventDefault();
      this.#parse(dropped);
    });
  }

  /** Pasted text that has not been loaded. */
  get draft() {
    return this.#pasted.value;
  }

  set draft(text) {
    this.#pasted.value = text;
  }

  retry() {
    this.#unanswered?.();
  }

  /** Adds a button for each city that the server has, and gives the first. */
  async start() {
    /** @type {{name: string, rows?: string[], error?: string}[]} */
    const cities = await post("cities");
    const buttons = cities.map(({ name, rows, error }) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
      button.addEventListener("click", () => (rows ? void this.#load(name, async () => rows) : say("load-error", error ?? "")));
      return button;
    });
    find("cities", HTMLElement).replaceChildren(find("city-title", HTMLElement), ...buttons);
    return buttons[0];
  }

  /** @param {Blob} bytes */
  #parse(bytes, isPaste = false) {
    const getRows = async () => {
      if (bytes.size > LARGEST_FILE) throw new Refusal("it is larger than 2 MiB");
      return post("parse", {}, bytes);
    };
    void this.#load("", getRows, isPaste);
  }

  /**
   * @param {string} name
   * @param {() => Promise<string[]>} getRows
   */
  async #load(name, getRows, isPaste = false) {
    const ticket = ++this.#latest;
    try {
      const rows = await getRows();
      if (ticket !== this.#latest) return;
      this.#dialog.close();
      if (isPaste) this.draft = "";
      this.#unanswered = null;
      report("load", null);
      say("load-error", "");
      this.#loaded(name, rows);
    } catch (failure) {
      if (ticket !== this.#latest) return;
      if (failure instanceof Refusal) {
        say(this.#dialog.open ? "paste-error" : "load-error", `Not loaded, so the city is as it was:\n${failure.message}`);
      } else if (isPaste) {
        // The text waits in the box, where Load tries it again.
        if (!this.#dialog.open) this.#dialog.showModal();
        say("paste-error", explain(failure));
      } else {
        this.#unanswered = () => void this.#load(name, getRows);
        report("load", failure);
      }
    }
  }
}

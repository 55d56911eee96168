// The ways to load a city. The server parses them all, so the page and the day read text alike.

import { Refusal, post } from "./api.js";
import { find, say } from "./dom.js";

/** The server's limit on a request. */
const LARGEST_FILE = 2 << 20;

export class Loader {
  #dialog = find("paste-dialog", HTMLDialogElement);
  /** Counts loads, so that a slow one cannot replace a later one. */
  #latest = 0;
  #on;

  /** @param {{loaded: (name: string, rows: string[]) => void, failed: (failure: unknown) => void}} on */
  constructor(on) {
    this.#on = on;
    const [file, pasted] = [find("file", HTMLInputElement), find("pasted", HTMLTextAreaElement)];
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
    });
    click("paste-load", () => this.#parse(new Blob([pasted.value])));
    click("paste-cancel", () => this.#dialog.close());
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (text && !this.#dialog.open) this.#parse(new Blob([text]));
    });
  }

  /** Adds a button for each city that the server has, and loads the first. */
  async start() {
    /** @type {{name: string, rows: string[]}[]} */
    const cities = await post("cities");
    const buttons = cities.map(({ name, rows }) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
      button.addEventListener("click", () => void this.#load(name, async () => rows));
      return button;
    });
    if (!cities.some(({ name }) => name === "Your input")) {
      const missing = Object.assign(document.createElement("button"), { type: "button", textContent: "Your input" });
      missing.addEventListener("click", () => say("load-error", "There is no input of yours yet. Run\ncargo xtask fetch 2023 17\nand start the router again."));
      buttons.push(missing);
    }
    find("cities", HTMLElement).replaceChildren(find("city-title", HTMLElement), ...buttons);
    buttons[0].click();
  }

  /** @param {Blob} bytes */
  #parse(bytes) {
    void this.#load("", async () => {
      if (bytes.size > LARGEST_FILE) throw new Refusal("it is larger than 2 MiB");
      return post("parse", {}, bytes);
    });
  }

  /**
   * @param {string} name
   * @param {() => Promise<string[]>} getRows
   */
  async #load(name, getRows) {
    const ticket = ++this.#latest;
    try {
      const rows = await getRows();
      if (ticket !== this.#latest) return;
      this.#dialog.close();
      say("load-error", "");
      this.#on.loaded(name, rows);
    } catch (failure) {
      if (ticket !== this.#latest) return;
      if (failure instanceof Refusal) {
        say(this.#dialog.open ? "paste-error" : "load-error", `Not loaded, so the city is as it was:\n${failure.message}`);
      } else {
        this.#dialog.close();
        this.#on.failed(failure);
      }
    }
  }
}

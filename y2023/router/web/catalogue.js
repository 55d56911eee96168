// The buttons for the server's own cities. A restart can change what each of them holds.

import { post } from "./api.js";
import { find } from "./dom.js";

/** @typedef {import("./api.js").ListedCity} ListedCity */

export class Catalogue {
  /** @type {ListedCity[]} What the server said last. */
  #listed = [];
  #row = find("cities", HTMLElement);
  #city;
  #loader;

  /**
   * @param {import("./city.js").City} city
   * @param {import("./loading.js").Loader} loader
   */
  constructor(city, loader) {
    this.#city = city;
    this.#loader = loader;

    // The user may be back from the terminal, after a restart or a fetch.
    window.addEventListener("focus", () => void this.#refreshQuietly());
  }

  /** The city to start with. */
  get first() {
    return this.#listed[0];
  }

  /** @param {string} name */
  named(name) {
    return this.#listed.find((listed) => listed.name === name);
  }

  /** Asks the server what it has now. */
  async refresh() {
    /** @type {ListedCity[]} */
    const listed = await post("cities");
    const before = this.#listed;
    this.#listed = listed;

    for (const { name, error } of before) {
      if (error && error !== this.named(name)?.error) this.#loader.notice.withdraw(error);
    }

    // Buttons are replaced only when they must be, since that loses the focus and a click under way.
    if (namesOf(before) !== namesOf(listed)) this.#makeButtons();
    this.light();
  }

  /** Lights the button that the city came from, if it would still load that very grid. */
  light() {
    const rows = this.named(this.#city.name)?.rows;
    const agrees = rows !== undefined && this.#city.hasRows(rows);

    for (const button of this.#row.querySelectorAll("button")) {
      button.ariaPressed = String(agrees && button.textContent === this.#city.name);
    }
  }

  async #refreshQuietly() {
    try {
      await this.refresh();
    } catch {
      // The last list still serves, and the next solve reports a server that is down.
    }
  }

  #makeButtons() {
    const buttons = this.#listed.map(({ name }) => {
      const button = document.createElement("button");
      button.type = "button";
      button.textContent = name;
      button.addEventListener("click", () => void this.#choose(name));
      return button;
    });

    this.#row.replaceChildren(find("city-title", HTMLElement), ...buttons);
  }

  /**
   * Loads from the last list at once, which works in an outage too, and again if that list proves out of date.
   * @param {string} name
   */
  async #choose(name) {
    const known = this.named(name);
    if (!known) return;

    this.#loader.loadListed(known);
    const actions = this.#loader.actions;

    await this.#refreshQuietly();
    const fresh = this.named(name);
    const userMovedOn = this.#loader.actions !== actions;
    if (!fresh || userMovedOn) return;

    if (JSON.stringify(fresh) !== JSON.stringify(known)) this.#loader.loadListed(fresh);
  }
}

/** @param {ListedCity[]} listed */
function namesOf(listed) {
  return listed.map(({ name }) => name).join("\n");
}

// Says why a city was not loaded, where the user can see it.

import { find } from "./dom.js";

/** The end of a parser's message: a piece of the faulty line, and a line that leads up to a caret under the fault. */
const EXCERPT = /(?<=\n) {2}\| .*\n {2}\| +\^$/;

export class Notice {
  #element;

  /** @param {string} id */
  constructor(id) {
    this.#element = find(id, HTMLElement);
  }

  /** @param {string} message */
  show(message) {
    this.showInPlace(message);
    this.#element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows a message without scrolling to it, which would move the map under a stroke.
   * @param {string} message
   */
  showInPlace(message) {
    const match = EXCERPT.exec(message);
    if (match) {
      this.#showWithExcerpt(message.slice(0, match.index), match[0]);
    } else {
      this.#element.textContent = message;
    }
  }

  clear() {
    this.#element.replaceChildren();
  }

  /** @param {string} message One that is no longer true. Any other stays. */
  withdraw(message) {
    if (this.#element.textContent === message) this.clear();
  }

  /**
   * Wrapping would part the caret from its column, so the excerpt scrolls sideways instead.
   * @param {string} sentences
   * @param {string} lines
   */
  #showWithExcerpt(sentences, lines) {
    const caret = document.createElement("b");
    caret.textContent = "^";

    const excerpt = document.createElement("span");
    excerpt.className = "excerpt";
    excerpt.append(lines.slice(0, -1), caret);

    this.#element.replaceChildren(sentences, excerpt);

    const caretOffset = caret.getBoundingClientRect().left - excerpt.getBoundingClientRect().left;
    excerpt.scrollLeft = caretOffset - excerpt.clientWidth / 2;
  }
}

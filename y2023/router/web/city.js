// The grid that is being edited, and its history.

/** @typedef {import("./api.js").Cell} Cell */
/** @typedef {{name: string, width: number, height: number, digits: Uint8Array}} Snapshot */

/** The oldest of more steps than this cannot be undone. */
const HISTORY = 200;
const ZERO = "0".charCodeAt(0);
const NEWLINE = "\n".charCodeAt(0);

export class City {
  /** The button that loaded it, or "" once it has been edited. */
  name = "";
  width = 0;
  height = 0;
  /** @type {Uint8Array} */
  digits = new Uint8Array();
  /** Counts loads, undos and redos, so that what was found for one city is never shown on another. */
  generation = 0;
  /** @type {Snapshot[]} */
  #history = [];
  /** @type {Snapshot[]} */
  #undone = [];

  get canUndo() {
    return this.#history.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Makes the present state one that undo returns to. */
  remember() {
    if (this.width === 0) return;
    this.#history.push(this.#snapshot());
    this.#undone = [];
    if (this.#history.length > HISTORY) this.#history.shift();
  }

  undo() {
    this.#travel(this.#history, this.#undone);
  }

  redo() {
    this.#travel(this.#undone, this.#history);
  }

  /**
   * @param {Snapshot[]} from
   * @param {Snapshot[]} back
   */
  #travel(from, back) {
    const other = from.pop();
    if (!other) return;
    back.push(this.#snapshot());
    this.generation += 1;
    Object.assign(this, other);
  }

  #snapshot() {
    const { name, width, height, digits } = this;
    return { name, width, height, digits: digits.slice() };
  }

  /**
   * @param {string} name
   * @param {string[]} rows
   */
  load(name, rows) {
    // The same grid again leaves nothing to undo, and must not cost what can be redone.
    if (this.hasRows(rows)) {
      this.name = name;
      return;
    }

    this.remember();
    this.generation += 1;
    Object.assign(this, { name, width: rows[0].length, height: rows.length });
    this.digits = Uint8Array.from(rows.join(""), Number);
  }

  /** @param {string[]} rows */
  hasRows(rows) {
    return this.text() === `${rows.join("\n")}\n`;
  }

  /** @param {Cell} cell */
  contains({ x, y }) {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** @param {Cell} cell */
  cost({ x, y }) {
    return this.digits[y * this.width + x];
  }

  /**
   * @param {Cell} cell
   * @param {number} cost
   */
  set({ x, y }, cost) {
    this.digits[y * this.width + x] = cost;
    this.name = "";
  }

  /** The grid as a puzzle input. */
  text() {
    const bytes = new Uint8Array((this.width + 1) * this.height).fill(NEWLINE);
    this.digits.forEach((digit, index) => {
      bytes[index + Math.floor(index / this.width)] = ZERO + digit;
    });
    return new TextDecoder().decode(bytes);
  }
}

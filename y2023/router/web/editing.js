// Painting and selecting, by pointer, by keyboard, and by the buttons that a touch screen has for keys.

import { find } from "./dom.js";

/** @typedef {import("./api.js").Cell} Cell */
/** @typedef {{at: Cell, down: PointerEvent, painted: Set<number>, remembered: boolean}} Stroke */

/** A pointer that moves less than this many pixels has clicked, which only selects. */
const SLOP = 4;
/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: { x: 0, y: -1 }, ArrowRight: { x: 1, y: 0 }, ArrowDown: { x: 0, y: 1 }, ArrowLeft: { x: -1, y: 0 } };
/** @type {Record<string, number | undefined>} */
const CHANGES = { "+": 1, "=": 1, "-": -1, _: -1 };

/**
 * @param {number} value
 * @param {number} most
 */
const clamp = (value, most) => Math.max(0, Math.min(most, value));

export class Editor {
  /** @type {Cell | null} */
  selected = null;
  /** @type {Stroke | null} */
  #stroke = null;
  #tool = find("tool", HTMLSelectElement);
  #brush = find("brush", HTMLSelectElement);
  #city;
  #board;
  #on;

  /**
   * @param {import("./city.js").City} city
   * @param {import("./board.js").Board} board
   * @param {{edited: () => void, selected: () => void}} on
   */
  constructor(city, board, on) {
    this.#city = city;
    this.#board = board;
    this.#on = on;
    const canvas = find("board", HTMLCanvasElement);
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#stroke = { at: board.cellAt(event), down: event, painted: new Set(), remembered: false };
      this.#select(this.#stroke.at);
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", () => (this.#stroke = null));
    canvas.addEventListener("keydown", (event) => this.#press(event));

    for (const button of find("pad", HTMLElement).querySelectorAll("button")) {
      button.addEventListener("click", () => this.#obey(button.dataset.key ?? "", 1));
    }

    for (const way of /** @type {const} */ (["undo", "redo"])) {
      find(way, HTMLButtonElement).addEventListener("click", () => this.#travel(way));
    }
    document.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      this.#travel(key === "z" && !event.shiftKey ? "undo" : "redo");
    });

    // A finger on the map must be able to scroll the page, until painting is asked for.
    if (matchMedia("(pointer: coarse)").matches) this.#tool.value = "0";
    const showTool = () => canvas.classList.toggle("selecting", this.#tool.value === "0");
    this.#tool.addEventListener("change", showTool);
    showTool();
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    if (!(way === "undo" ? this.#city.canUndo : this.#city.canRedo)) return;
    this.#stroke = null;
    this.#city[way]();
    this.#on.edited();
  }

  /** @param {Cell} cell */
  #select({ x, y }) {
    if (this.#city.width === 0) return;
    this.selected = { x: clamp(x, this.#city.width - 1), y: clamp(y, this.#city.height - 1) };
    this.#on.selected();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke || !event.isPrimary) return;
    const distance = Math.hypot(event.clientX - stroke.down.clientX, event.clientY - stroke.down.clientY);
    if (stroke.painted.size === 0 && distance < SLOP) return;
    const [from, to] = [stroke.at, this.#board.cellAt(event)];
    const tool = Number(this.#tool.value);
    const change = event.shiftKey ? -Math.abs(tool) : tool;
    stroke.at = to;
    if (change === 0) return this.#select(to);

    // A quick pointer skips cells, so the whole line between its events is painted.
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const before = stroke.painted.size;
    for (let step = 0; step <= steps; step++) {
      const between = (/** @type {"x" | "y"} */ axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      this.#dab(stroke, { x: between("x"), y: between("y") }, change);
    }
    if (stroke.painted.size > before) this.#on.edited();
  }

  /**
   * Changes each cell under the brush, once in a stroke.
   * @param {Stroke} stroke
   * @param {Cell} centre
   * @param {number} change
   */
  #dab(stroke, centre, change) {
    const [city, radius] = [this.#city, Number(this.#brush.value)];
    for (let y = centre.y - radius; y <= centre.y + radius; y++) {
      for (let x = centre.x - radius; x <= centre.x + radius; x++) {
        const under = city.contains({ x, y }) && Math.hypot(x - centre.x, y - centre.y) < radius + 0.5;
        if (!under || stroke.painted.has(y * city.width + x)) continue;
        stroke.painted.add(y * city.width + x);
        const cost = clamp(city.cost({ x, y }) + change, 9);
        if (cost === city.cost({ x, y })) continue;
        if (!stroke.remembered) city.remember();
        stroke.remembered = true;
        city.set({ x, y }, cost);
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isOurs = event.key in ARROWS || event.key in CHANGES;
    if (event.ctrlKey || event.metaKey || event.altKey || !isOurs) return;

    event.preventDefault();
    this.#obey(event.key, event.shiftKey ? 10 : 1);
  }

  /**
   * Moves the selection or changes its cell. With nothing selected, it selects the first cell.
   * @param {string} key
   * @param {number} steps How far an arrow moves.
   */
  #obey(key, steps) {
    const cell = this.selected;
    const arrow = ARROWS[key];

    if (!cell) {
      this.#select({ x: 0, y: 0 });
    } else if (arrow) {
      this.#select({ x: cell.x + arrow.x * steps, y: cell.y + arrow.y * steps });
    } else {
      this.#change(cell, CHANGES[key] ?? 0);
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} change
   */
  #change(cell, change) {
    const cost = clamp(this.#city.cost(cell) + change, 9);
    if (cost === this.#city.cost(cell)) return;

    this.#city.remember();
    this.#city.set(cell, cost);
    this.#on.edited();
  }
}

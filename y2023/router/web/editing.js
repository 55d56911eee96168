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
function clamp(value, most) {
  return Math.max(0, Math.min(most, value));
}

/**
 * The cells of a straight line, with both its ends.
 * @param {Cell} from
 * @param {Cell} to
 */
function* line(from, to) {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const steps = Math.max(1, Math.abs(across), Math.abs(down));

  for (let step = 0; step <= steps; step++) {
    const x = Math.round(from.x + (across * step) / steps);
    const y = Math.round(from.y + (down * step) / steps);
    yield { x, y };
  }
}

/**
 * The cells under a round brush.
 * @param {Cell} centre
 * @param {number} radius
 */
function* disc(centre, radius) {
  for (let y = centre.y - radius; y <= centre.y + radius; y++) {
    for (let x = centre.x - radius; x <= centre.x + radius; x++) {
      if (Math.hypot(x - centre.x, y - centre.y) < radius + 0.5) yield { x, y };
    }
  }
}

export class Editor {
  /** @type {Cell | null} */
  selected = null;
  /** @type {Stroke | null} */
  #stroke = null;
  #canvas = find("board", HTMLCanvasElement);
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

    this.#canvas.addEventListener("pointerdown", (event) => this.#beginStroke(event));
    this.#canvas.addEventListener("pointermove", (event) => this.#drag(event));
    this.#canvas.addEventListener("lostpointercapture", () => this.#endStroke());
    this.#canvas.addEventListener("keydown", (event) => this.#press(event));

    for (const button of find("pad", HTMLElement).querySelectorAll("button")) {
      button.addEventListener("click", () => this.#obey(button.dataset.key ?? "", 1));
    }

    find("undo", HTMLButtonElement).addEventListener("click", () => this.#travel("undo"));
    find("redo", HTMLButtonElement).addEventListener("click", () => this.#travel("redo"));
    document.addEventListener("keydown", (event) => this.#travelByKeys(event));

    // A finger on the map must be able to scroll the page, until painting is asked for.
    if (matchMedia("(pointer: coarse)").matches) this.#tool.value = "0";
    this.#tool.addEventListener("change", () => this.showTool());
    this.showTool();
  }

  /** Gives the map the cursor and the touch handling of the chosen tool. */
  showTool() {
    this.#canvas.classList.toggle("selecting", this.#tool.value === "0");
  }

  /** @param {KeyboardEvent} event */
  #travelByKeys(event) {
    const key = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(key);

    // The paste box has an undo of its own.
    if (!isShortcut || document.querySelector("dialog[open]")) return;

    event.preventDefault();
    this.#travel(key === "z" && !event.shiftKey ? "undo" : "redo");
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    const possible = way === "undo" ? this.#city.canUndo : this.#city.canRedo;
    if (!possible) return;

    this.#endStroke();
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
  #beginStroke(event) {
    if (event.button !== 0 || !event.isPrimary) return;

    const at = this.#board.cellAt(event);
    this.#canvas.setPointerCapture(event.pointerId);
    this.#stroke = { at, down: event, painted: new Set(), remembered: false };
    this.#select(at);
  }

  #endStroke() {
    this.#stroke = null;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke || !event.isPrimary) return;

    const distance = Math.hypot(event.clientX - stroke.down.clientX, event.clientY - stroke.down.clientY);
    if (stroke.painted.size === 0 && distance < SLOP) return;

    const from = stroke.at;
    stroke.at = this.#board.cellAt(event);

    const tool = Number(this.#tool.value);
    if (tool === 0) {
      this.#select(stroke.at);
      return;
    }

    const change = event.shiftKey ? -Math.abs(tool) : tool;
    const radius = Number(this.#brush.value);
    const before = stroke.painted.size;

    // A quick pointer skips cells, so the whole line between its events is painted.
    for (const centre of line(from, stroke.at)) {
      for (const cell of disc(centre, radius)) this.#paint(stroke, cell, change);
    }

    if (stroke.painted.size > before) this.#on.edited();
  }

  /**
   * Changes a cell, but only once in a stroke.
   * @param {Stroke} stroke
   * @param {Cell} cell
   * @param {number} change
   */
  #paint(stroke, cell, change) {
    const city = this.#city;
    const index = cell.y * city.width + cell.x;
    if (!city.contains(cell) || stroke.painted.has(index)) return;
    stroke.painted.add(index);

    const cost = clamp(city.cost(cell) + change, 9);
    if (cost === city.cost(cell)) return;

    // One undo takes back the whole stroke.
    if (!stroke.remembered) city.remember();
    stroke.remembered = true;

    city.set(cell, cost);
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

// Draws the map.

import { DARK, FRONT, HEAT, LIGHT, ROUTE, SETTLED, inkOn } from "./palette.js";

/** @typedef {import("./api.js").Cell} Cell */
/** @typedef {import("./api.js").Route} Route */
/** @typedef {import("./city.js").City} City */
/** @typedef {{wavefront: import("./api.js").Wavefront, upTo: number, statesPerCell: number}} Overlay */
/** @typedef {{best: Route | null, overBlocks: Route | null, overlay: Overlay | null, selected: Cell | null}} Scene */

/** The least side of a cell, in CSS pixels, that has room for its digit. */
const DIGITS_FROM = 15;
const LARGEST_CELL = 72;
/** The newest share of all states, which is drawn as the wavefront. */
const FRONT_SHARE = 0.025;

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

export class Board {
  #canvas;
  #frame;
  #city;
  #pen;
  /** One pixel a cell. */
  #pixels = document.createElement("canvas");
  /** A cell's side in CSS pixels. */
  #side = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} frame The room that the canvas may fill.
   * @param {City} city
   */
  constructor(canvas, frame, city) {
    this.#canvas = canvas;
    this.#frame = frame;
    this.#city = city;
    this.#pen = penOf(canvas);
  }

  /**
   * The cell under a pointer, which may be outside the city.
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.#city.width),
      y: Math.floor(((clientY - top) / height) * this.#city.height),
    };
  }

  /** @param {Scene} scene */
  draw({ best, overBlocks, overlay, selected }) {
    if (this.#city.width === 0) return;

    this.#fit();
    this.#cells(overlay);

    const roomy = this.#side >= DIGITS_FROM;
    if (roomy) this.#lattice();

    const width = roomy ? this.#side * 0.52 : Math.max(2.5, this.#side * 0.55);
    const covered = new Set();
    if (best) this.#best(best, width, covered);
    if (overBlocks) this.#overBlocks(overBlocks, roomy ? this.#side * 0.33 : 0);

    if (roomy) this.#digits(covered, overlay);
    if (selected) this.#selection(selected);
  }

  #fit() {
    const { width, height } = this.#city;
    const ratio = window.devicePixelRatio;
    const room = Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height, LARGEST_CELL) * ratio;

    // Whole device pixels keep the cells even, where that wastes little room.
    const pixels = room >= 8 ? Math.floor(room) : room;
    this.#side = pixels / ratio;

    const canvas = this.#canvas;
    const across = Math.max(1, Math.round(width * pixels));
    const down = Math.max(1, Math.round(height * pixels));
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    canvas.style.width = `${across / ratio}px`;
    canvas.style.height = `${down / ratio}px`;

    const pen = this.#pen;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.imageSmoothingEnabled = pixels < 1;
    pen.lineJoin = "round";
    pen.lineCap = "round";
  }

  /** @param {Overlay | null} overlay */
  #cells(overlay) {
    const { width, height, digits } = this.#city;
    const image = new ImageData(width, height);

    for (let cell = 0; cell < digits.length; cell++) {
      const heat = HEAT[digits[cell]];
      const [tint, strength] = overlay ? tintOf(overlay, cell) : [heat, 0];
      for (let channel = 0; channel < 3; channel++) {
        image.data[4 * cell + channel] = heat[channel] + (tint[channel] - heat[channel]) * strength;
      }
      image.data[4 * cell + 3] = 255;
    }

    this.#pixels.width = width;
    this.#pixels.height = height;
    penOf(this.#pixels).putImageData(image, 0, 0);
    this.#pen.drawImage(this.#pixels, 0, 0, width * this.#side, height * this.#side);
  }

  #lattice() {
    const { width, height } = this.#city;
    const pen = this.#pen;
    const side = this.#side;

    pen.fillStyle = "rgb(255 255 255 / 35%)";
    for (let x = 1; x < width; x++) pen.fillRect(x * side, 0, 1, height * side);
    for (let y = 1; y < height; y++) pen.fillRect(0, y * side, width * side, 1);
  }

  /**
   * @param {Route} route
   * @param {number} width
   * @param {Set<number>} covered Gets the cells that the route passes.
   */
  #best(route, width, covered) {
    const path = new Path2D();
    const at = { x: 0, y: 0 };
    path.moveTo(...this.#centre(at));
    covered.add(0);

    for (const end of [{ ...at }, ...route.runs]) {
      path.lineTo(...this.#centre(end));
      while (at.x !== end.x || at.y !== end.y) {
        at.x += Math.sign(end.x - at.x);
        at.y += Math.sign(end.y - at.y);
        covered.add(at.y * this.#city.width + at.x);
      }
    }

    this.#stroke(path, LIGHT, width + 3);
    this.#stroke(path, ROUTE, width);
  }

  /**
   * Dashed where it is legal, and heavy where it is not.
   * @param {Route} route
   * @param {number} offset Keeps the line clear of the digits and of the best route.
   */
  #overBlocks(route, offset) {
    const legal = new Path2D();
    const illegal = new Path2D();
    let start = { x: 0, y: 0 };

    for (const end of route.runs) {
      const path = end.legal ? legal : illegal;
      path.moveTo(...this.#centre(start, offset));
      path.lineTo(...this.#centre(end, offset));
      start = end;
    }

    const thin = Math.max(1.2, this.#side * 0.05);
    this.#stroke(legal, LIGHT, thin + 2);
    this.#stroke(legal, DARK, thin, [thin * 1.5, thin * 2.5]);
    this.#stroke(illegal, LIGHT, thin * 2.6 + 2);
    this.#stroke(illegal, DARK, thin * 2.6);
  }

  /**
   * @param {Set<number>} covered
   * @param {Overlay | null} overlay
   */
  #digits(covered, overlay) {
    const { width, digits } = this.#city;
    const pen = this.#pen;
    pen.font = `600 ${Math.max(9, this.#side * 0.38)}px Inter, system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";

    for (const [cell, digit] of digits.entries()) {
      const tinted = overlay && tintOf(overlay, cell)[1] > 0.6;
      const ink = tinted ? DARK : inkOn(digit);
      pen.fillStyle = covered.has(cell) ? LIGHT : ink;

      const [x, y] = this.#centre({ x: cell % width, y: Math.floor(cell / width) });
      pen.fillText(String(digit), x, y + 0.5);
    }
  }

  /** @param {Cell} cell */
  #selection(cell) {
    const [x, y] = this.#centre(cell);
    const side = Math.max(this.#side - 3, 10);

    const path = new Path2D();
    path.rect(x - side / 2, y - side / 2, side, side);
    this.#stroke(path, LIGHT, 5);
    this.#stroke(path, DARK, 2.5);
  }

  /**
   * @param {Cell} cell
   * @returns {[number, number]}
   */
  #centre({ x, y }, offset = 0) {
    return [(x + 0.5) * this.#side + offset, (y + 0.5) * this.#side - offset];
  }

  /**
   * @param {Path2D} path
   * @param {string} strokeStyle
   * @param {number} lineWidth
   * @param {number[]} dashes
   */
  #stroke(path, strokeStyle, lineWidth, dashes = []) {
    this.#pen.strokeStyle = strokeStyle;
    this.#pen.lineWidth = lineWidth;
    this.#pen.setLineDash(dashes);
    this.#pen.stroke(path);
  }
}

/**
 * The colour that the overlay lays on a cell, and how strongly.
 * @param {Overlay} overlay
 * @param {number} cell
 * @returns {[import("./palette.js").Rgb, number]}
 */
function tintOf({ wavefront: { settled, first, last, count }, upTo, statesPerCell }, cell) {
  const age = upTo - first[cell];
  if (first[cell] === 0 || age < 0) return [SETTLED, 0];
  if (upTo < settled && age <= settled * FRONT_SHARE) return [FRONT, 0.9];

  // Only the first and the last are known, so a cell's states are taken to come evenly between them.
  const soFar = count[cell] * Math.min(1, (age + 1) / (last[cell] - first[cell] + 1));
  return [SETTLED, 0.2 + 0.55 * Math.min(1, soFar / statesPerCell)];
}

// The map's colours. Costs get steadily darker, so the scale reads with any colour vision.

/** @typedef {readonly number[]} Rgb */

/** @type {Rgb[]} */
export const HEAT = [
  [255, 252, 238], [254, 240, 196], [253, 222, 156], [250, 199, 118], [244, 171, 88],
  [233, 141, 69], [208, 106, 54], [176, 76, 48], [138, 50, 44], [96, 30, 38],
];
export const SETTLED = [23, 162, 176];
export const FRONT = [225, 255, 255];
export const ROUTE = "#1247b8";
export const DARK = "#111111";
export const LIGHT = "#ffffff";

/** @param {number} cost */
export const inkOn = (cost) => (cost < 7 ? DARK : LIGHT);

// Requests to the Rust solvers.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{heatLoss: number, runs: (Cell & {legal: boolean})[]}} Route
 * @typedef {{best: Route | null, overBlocks: Route | null, possible: number, micros: number}} Solution
 * @typedef {{settled: number, first: number[], last: number[], count: number[], settledByLoss: number[], micros: number}} Wavefront
 * @typedef {(number | null)[][]} States The heat loss by heading, clockwise from up, and run length.
 */

/** The server understood the request, and says what is wrong with it. */
export class Refusal extends Error {}

/**
 * @template T
 * @param {string} route
 * @param {Record<string, number | boolean>} [query]
 * @param {string | Blob} [body]
 * @returns {Promise<T>}
 */
export async function post(route, query = {}, body = "") {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const response = await fetch(`/api/${route}?${parameters}`, { method: "POST", body });
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/**
 * Runs one task at a time, and of those that arrive meanwhile only the newest.
 * So replies come in order, and a dragged slider builds no backlog.
 */
export class Lane {
  /** @type {(() => Promise<void>) | null} */
  #next = null;
  #settled;
  busy = false;

  /** @param {(failure: unknown) => void} settled Called after each task, with its error or null. */
  constructor(settled) {
    this.#settled = settled;
  }

  /** @param {() => Promise<void>} task */
  run(task) {
    this.#next = task;
    if (!this.busy) void this.#drain();
  }

  async #drain() {
    this.busy = true;
    while (this.#next) {
      const task = this.#next;
      this.#next = null;
      const failure = await task().then(() => null, (error) => error);
      this.busy = this.#next !== null;
      this.#settled(failure);
    }
  }
}

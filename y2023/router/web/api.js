// Requests to the Rust solvers.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{name: string, rows?: string[], error?: string}} ListedCity It has rows, or else the reason why not.
 * @typedef {{heatLoss: number, runs: (Cell & {legal: boolean})[]}} Route
 * @typedef {{best: Route | null, overBlocks: Route | null, possible: number, micros: number}} Solution
 * @typedef {{settled: number, first: number[], last: number[], count: number[], settledByLoss: number[], micros: number}} Wavefront
 * @typedef {{loss: number, number: number}} State Its heat loss, and its place in the order of settling.
 * @typedef {{isStart: boolean, byHeading: (State | null)[][]}} States By heading, clockwise from up, and run length.
 */

/** The server's limit on a request, in bytes. */
export const LARGEST_BODY = 2 << 20;

/** What was asked for cannot be done, and the server or the page says why. */
export class Refusal extends Error {}

/** The server is stopped, or silent for too long. */
export class NoAnswer extends Error {}

/** The time-outs in milliseconds. These two routes search every state, which can take a while. */
const PATIENCE = new Map([["wavefront", 45_000], ["states", 45_000]]);
const USUAL_PATIENCE = 8000;

/**
 * @template T
 * @param {string} route
 * @param {Record<string, number | boolean>} [query]
 * @param {string | ArrayBuffer} [body]
 * @param {AbortSignal} [abandoned] Ends the request, and so the server's work on it.
 * @returns {Promise<T>}
 */
export async function post(route, query = {}, body = "", abandoned = new AbortController().signal) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) parameters.set(name, String(value));

  const patience = PATIENCE.get(route) ?? USUAL_PATIENCE;
  const signal = AbortSignal.any([abandoned, AbortSignal.timeout(patience)]);

  const { ok, text } = await exchange(`/api/${route}?${parameters}`, { method: "POST", body, signal });
  if (!ok) throw new Refusal(text);
  return JSON.parse(text);
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function exchange(url, request) {
  try {
    const response = await fetch(url, request);
    const text = await response.text();
    return { ok: response.ok, text };
  } catch {
    throw new NoAnswer();
  }
}

/** @typedef {(abandoned: AbortSignal) => Promise<void>} Task */

/**
 * Runs one task at a time, and of those that arrive meanwhile only the newest.
 * So replies come in order, and a dragged slider builds no backlog.
 */
export class Lane {
  /** @type {Task | null} */
  #next = null;
  #current = new AbortController();
  #settled;
  busy = false;

  /** @param {(failure: unknown) => void} settled Called after each task, with its error or null. */
  constructor(settled) {
    this.#settled = settled;
  }

  /** @param {Task} task */
  run(task) {
    this.#next = task;
    if (!this.busy) void this.#drain();
  }

  /** Gives up the task that is under way, and any that waits. */
  abandon() {
    this.#next = null;
    this.#current.abort();
  }

  async #drain() {
    this.busy = true;
    while (this.#next) {
      const task = this.#next;
      this.#next = null;
      this.#current = new AbortController();

      const failure = await task(this.#current.signal).then(() => null, (error) => error);
      this.busy = this.#next !== null;
      this.#settled(this.#current.signal.aborted ? null : failure);
    }
  }
}

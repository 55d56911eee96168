// What a reload keeps. It lives in the tab alone, so an input is gone when the tab is closed.

/** @typedef {{name: string, text: string, min: number, max: number, draft: string}} Session */

const KEY = "crucible-router";
const VERSION = 1;

/** @param {Session} session */
export function keep(session) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...session }));
  } catch {
    // Storage may be turned off, and the page works without it.
  }
}

/** @returns {Session | null} */
export function recall() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    /** @type {string[]} */
    const rows = saved.text.trimEnd().split("\n");
    const isGrid = rows.every((row) => /^\d+$/.test(row) && row.length === rows[0].length);
    return saved.version === VERSION && isGrid ? saved : null;
  } catch {
    return null;
  }
}

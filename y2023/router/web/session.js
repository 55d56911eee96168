// What a reload keeps. It lives in the tab alone, so an input is gone when the tab is closed.

import { LARGEST_BODY } from "./api.js";

/** @typedef {{name: string, text: string, min: number, max: number, draft: string}} Session */

const KEY = "crucible-router";
const VERSION = 1;

/**
 * Storage is small, so a draft that does not fit is left out, and never costs the city its place.
 * @param {Session} session
 */
export function keep(session) {
  const canBeLoaded = session.draft.length <= LARGEST_BODY;
  if (canBeLoaded && store(session)) return;

  store({ ...session, draft: "" });
}

/**
 * @param {Session} session
 * @returns {boolean} Whether it was stored.
 */
function store(session) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...session }));
    return true;
  } catch {
    // Storage may be full or turned off, and the page works without it.
    return false;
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

// The banner. Each source of trouble has its own entry, so one's success hides no other's failure.

import { NoAnswer, Refusal } from "./api.js";
import { find, say } from "./dom.js";
import { resetWait, watchForServer } from "./outage.js";

export const NOT_ANSWERING = "The router's server is not answering. Start it again with cargo run -p crucible-router; your city is still here.";

/** @type {Map<string, string>} */
const troubles = new Map();

/** @type {Set<string>} The sources whose last request had no answer. They stay here while it is tried again. */
const unanswered = new Set();

/** @param {unknown} failure */
export function explain(failure) {
  if (failure instanceof NoAnswer) return NOT_ANSWERING;
  if (failure instanceof Refusal) return `Not solved: ${failure.message}.`;
  return `The page's own script failed: ${failure}. Reload the page; your city is kept.`;
}

/**
 * @param {string} source
 * @param {unknown} failure What it threw, or null if it went well.
 */
export function report(source, failure) {
  if (failure === null) troubles.delete(source);
  else troubles.set(source, explain(failure));
  showBanner();

  if (failure instanceof NoAnswer) {
    unanswered.add(source);
    void watchForServer();
  } else {
    unanswered.delete(source);
  }

  if (unanswered.size === 0) resetWait();
}

/** Drops all that the server's silence caused, and keeps any other trouble. */
export function forgetOutage() {
  for (const [source, message] of troubles) {
    if (message === NOT_ANSWERING) troubles.delete(source);
  }
  showBanner();
}

function showBanner() {
  find("trouble", HTMLElement).hidden = troubles.size === 0;
  say("trouble-text", [...new Set(troubles.values())].join(" "));
  placeBanner();
}

/** In a narrow window, the banner stands at the top until the map's tools have scrolled past its place at the bottom. */
export function placeBanner() {
  const banner = find("trouble", HTMLElement);
  if (banner.hidden) return;

  banner.classList.remove("raised");
  const bannerTop = banner.getBoundingClientRect().top;
  const toolsBottom = find("tools", HTMLElement).getBoundingClientRect().bottom;

  banner.classList.toggle("raised", toolsBottom > bannerTop);
}

// The ways to take a city out, as text that the day reads.

import { find, say } from "./dom.js";

/** How long a message stays, and a download's address works, in milliseconds. */
const A_WHILE = 4000;

/** @param {import("./city.js").City} city */
export function offerToSave(city) {
  find("copy", HTMLButtonElement).addEventListener("click", () => void copy(city.text()));
  find("download", HTMLButtonElement).addEventListener("click", () => download(city.text()));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say("copied", "Copied.");
  } catch {
    say("copied", "The browser refused to copy. Use Download instead.");
  }

  setTimeout(() => say("copied", ""), A_WHILE);
}

/** @param {string} text */
function download(text) {
  const file = new Blob([text], { type: "text/plain" });
  const address = URL.createObjectURL(file);

  const link = document.createElement("a");
  link.href = address;
  link.download = "city.txt";
  link.click();

  setTimeout(() => URL.revokeObjectURL(address), A_WHILE);
}

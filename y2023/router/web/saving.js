// The ways to take a city out, as text that the day reads.

import { find, say } from "./dom.js";

/** How long a message stays, and a download's address works, in milliseconds. */
const A_WHILE = 4000;

/** @param {import("./city.js").City} city */
export function offerToSave(city) {
  find("copy", HTMLButtonElement).addEventListener("click", async () => {
    const refused = "The browser refused to copy. Use Download instead.";
    say("copied", await navigator.clipboard.writeText(city.text()).then(() => "Copied.", () => refused));
    setTimeout(() => say("copied", ""), A_WHILE);
  });
  find("download", HTMLButtonElement).addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([city.text()], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: "city.txt" }).click();
    setTimeout(() => URL.revokeObjectURL(href), A_WHILE);
  });
}

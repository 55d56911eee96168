// Notices when a server that stopped answering is back.

/** Times in milliseconds. */
const BETWEEN_KNOCKS = 1000;
const LONGEST_KNOCK = 8000;
const LONGEST_FIRST_WAIT = 60_000;

const returns = new EventTarget();
let watching = false;
let firstWait = BETWEEN_KNOCKS;

/** @param {() => void} listener Called at the end of each outage. */
export function onServerBack(listener) {
  returns.addEventListener("back", listener);
}

/** Knocks until the server answers, and then tells the listeners. */
export async function watchForServer() {
  if (watching) return;
  watching = true;

  await sleep(firstWait);
  // A server that answers the first knock may only be too slow for its task, so it is given that task ever less often.
  firstWait = Math.min(2 * firstWait, LONGEST_FIRST_WAIT);

  while (!(await answersKnock())) {
    firstWait = BETWEEN_KNOCKS;
    await sleep(BETWEEN_KNOCKS);
  }

  watching = false;
  returns.dispatchEvent(new Event("back"));
}

/** It asks for a file, since that takes none of the solvers' places. */
async function answersKnock() {
  try {
    const response = await fetch("/icon.svg", { method: "HEAD", signal: AbortSignal.timeout(LONGEST_KNOCK) });
    return response.ok;
  } catch {
    return false;
  }
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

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

  await waitBeforeFirstKnock();

  while (!(await answersKnock())) {
    resetWait();
    await sleep(BETWEEN_KNOCKS);
  }

  watching = false;
  returns.dispatchEvent(new Event("back"));
}

/** Goes back to the shortest wait, and cuts short a longer one that has begun. */
export function resetWait() {
  firstWait = BETWEEN_KNOCKS;
}

async function waitBeforeFirstKnock() {
  const wait = firstWait;

  // A server that answers the first knock may only be too slow for its task, so it is given that task ever less often.
  firstWait = Math.min(2 * firstWait, LONGEST_FIRST_WAIT);

  // It sleeps in steps, so that it notices a reset.
  for (let waited = 0; waited < Math.min(wait, firstWait); waited += BETWEEN_KNOCKS) {
    await sleep(BETWEEN_KNOCKS);
  }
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

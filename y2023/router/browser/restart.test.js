// The page outlives its server: the buttons agree with the grid, and no painting is lost.

import assert from "node:assert/strict";
import { idle, load } from "./harness.js";
import { blockWatch, drag, onPage, paste, press, read, withRouter } from "./steps.js";

/** @typedef {import("playwright-core").Page} Page */

const FOUR_CELLS = "12\n34\n";
const SIX_CELLS = "123\n456\n";

/**
 * Waits until a city of this many cells is on show, and gives the names of the lit city buttons.
 * @param {Page} page
 * @param {number} cells
 */
async function litOver(page, cells) {
  await page.waitForSelector(`#cells:text-is('${cells}')`);
  await page.waitForSelector("#cities button");
  await idle(page);
  return page.locator("#cities [aria-pressed=true]").allTextContents();
}

/**
 * Asks a stopped server for a hill of 625 cells.
 * @param {Page} page
 */
async function failToLoadHill(page) {
  await page.selectOption("#side", "25");
  await press(page, "New hill");
  await page.waitForSelector("#trouble:has-text('not answering')");
}

onPage("a reload after a restart shows the new given file, and undo the old one unlit", (page) => withRouter(page, { given: FOUR_CELLS }, async (own) => {
  await own.restart({ given: SIX_CELLS });
  await page.reload();
  assert.deepEqual(await litOver(page, 6), ["Given file"]);

  await press(page, "Undo");
  assert.deepEqual(await litOver(page, 4), []);

  await page.reload();
  assert.deepEqual(await litOver(page, 4), []);
}));

onPage("a reload after a restart shows the user's new input, and unlights one that is gone", (page) => withRouter(page, { input: FOUR_CELLS }, async (own) => {
  await load(page, "Your input", 4);
  await own.restart({ input: SIX_CELLS });
  await page.reload();
  assert.deepEqual(await litOver(page, 6), ["Your input"]);

  await own.restart();
  await page.reload();
  assert.deepEqual(await litOver(page, 6), []);
}));

onPage("a painting stays through a restart with another file and a reload", (page) => withRouter(page, { given: FOUR_CELLS }, async (own) => {
  await drag(page, [12, 12], [12, 12]);
  await page.keyboard.press("+");

  await own.restart({ given: SIX_CELLS });
  await page.reload();

  assert.deepEqual(await litOver(page, 4), []);
  assert.deepEqual(await read(page, "heat-loss"), ["7"]);
}));

onPage("a button loads what the restarted server has, with no reload", (page) => withRouter(page, { given: FOUR_CELLS }, async (own) => {
  await own.restart({ given: SIX_CELLS });
  await press(page, "Given file");
  assert.deepEqual(await litOver(page, 6), ["Given file"]);

  await own.restart({ input: FOUR_CELLS });
  await press(page, "Your input");
  assert.deepEqual(await litOver(page, 4), ["Your input"]);
  assert.equal(await page.textContent("#load-error"), "");
}));

onPage("coming back to the window unlights a button whose file has changed", (page) => withRouter(page, { given: FOUR_CELLS }, async (own) => {
  await own.restart({ given: SIX_CELLS });
  await page.evaluate(() => dispatchEvent(new Event("focus")));

  await page.waitForSelector("[aria-pressed=false]:text-is('Given file')");
  assert.deepEqual(await litOver(page, 4), []);
}));

onPage("an input that is fetched while the router runs is found", (page) => withRouter(page, {}, async (own) => {
  await press(page, "Your input");
  await page.waitForSelector("#load-error:has-text('no input of yours')");

  own.saveInput(FOUR_CELLS);
  await press(page, "Your input");

  assert.deepEqual(await litOver(page, 4), ["Your input"]);
  assert.equal(await page.textContent("#load-error"), "");
}));

onPage("the banner goes by itself when the server is back, and the painting is solved", (page) => withRouter(page, {}, async (own) => {
  await own.stop();
  await failToLoadHill(page);
  await drag(page, [0, 6], [12, 6]);

  await own.restart();
  await page.waitForSelector("#trouble", { state: "hidden" });

  assert.deepEqual(await read(page, "heat-loss", "cells"), ["103", "169"]);
}));

onPage("Try again does not put an older load over a newer painting", (page) => withRouter(page, {}, async (own) => {
  await blockWatch(page);
  await own.stop();
  await failToLoadHill(page);
  await drag(page, [0, 6], [12, 6]);

  await own.restart();
  await press(page, "Try again");
  await page.waitForSelector("#trouble", { state: "hidden" });

  assert.deepEqual(await read(page, "heat-loss", "cells"), ["103", "169"]);
  assert.match(await page.textContent("#load-error"), /Not loaded, because you changed the city/);
}));

onPage("a load that waited for the server is done when it is back", (page) => withRouter(page, {}, async (own) => {
  await own.stop();
  await failToLoadHill(page);

  await own.restart();

  assert.deepEqual(await litOver(page, 625), []);
  assert.ok(await page.isHidden("#trouble"));
}));

onPage("the paste box stops blaming a server that is back", (page) => withRouter(page, {}, async (own) => {
  await own.stop();
  await paste(page, FOUR_CELLS);
  await page.waitForSelector("#paste-error:has-text('not answering')");

  await own.restart();
  await page.waitForSelector("#paste-error:empty", { state: "attached" });

  assert.equal(await page.inputValue("textarea"), FOUR_CELLS);
}));

onPage("a slow load does not replace what was painted meanwhile", async (page) => {
  await page.route(/api.hill/, () => {});
  const asked = page.waitForRequest(/api.hill/);
  await press(page, "New hill");
  await asked;

  await drag(page, [0, 6], [12, 6]);

  await page.waitForSelector("#load-error:has-text('you changed the city')");
  assert.deepEqual(await read(page, "heat-loss", "cells"), ["103", "169"]);
});

onPage("what the first release of the page stored opens whole", async (page) => {
  const stored = { version: 1, name: "", text: SIX_CELLS, min: 1, max: 2, draft: "12\n3x" };
  await page.addInitScript((json) => sessionStorage.setItem("crucible-router", json), JSON.stringify(stored));
  await page.reload();

  assert.deepEqual(await read(page, "heat-loss", "cells", "min-value", "max-value"), ["11", "6", "1", "2"]);
  assert.equal(await page.inputValue("textarea"), stored.draft);
});

/**
 * From here on, the test decides how much time passes on the page.
 * @param {Page} page
 */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/**
 * Fails every search for a route, and asks for one.
 * @param {Page} page
 */
async function beginOutage(page) {
  await page.route(/api.route/, (route) => route.abort());
  await page.dispatchEvent("#max", "input");
  await page.waitForSelector("#trouble");
}

/**
 * Moves the page's clock on, and says whether the page knocked at the server meanwhile.
 * @param {Page} page
 * @param {number} seconds
 */
async function knocksWithin(page, seconds) {
  await page.evaluate(() => {
    const { fetch } = window;
    window.knocked = false;
    window.fetch = (url, request) => {
      window.knocked ||= url === "/icon.svg";
      return fetch(url, request);
    };
  });

  for (let second = 0; second < seconds; second++) await page.clock.runFor(1000);
  return page.evaluate(() => window.knocked);
}

/**
 * Lets the page try a route again after this wait, and fail again.
 * @param {Page} page
 * @param {number} seconds
 */
async function failAgainAfter(page, seconds) {
  const failed = page.waitForEvent("requestfailed", (request) => request.url().includes("api/route"));
  assert.ok(await knocksWithin(page, seconds));

  await failed;
  await page.waitForSelector("#trouble");
}

/**
 * Lets searches for a route through again, and gives a promise of the first one's end.
 * @param {Page} page
 */
async function endOutage(page) {
  await page.unroute(/api.route/);

  const answered = page.waitForEvent("requestfinished", (request) => request.url().includes("api/route"));
  return { answered };
}

onPage("each new outage starts with the shortest retry delay", async (page) => {
  await stopClock(page);

  for (const outage of ["first", "second", "third"]) {
    await beginOutage(page);
    const { answered } = await endOutage(page);

    assert.ok(await knocksWithin(page, 1), outage);
    await answered;
  }
});

onPage("the retry delay grows while a task fails, and a successful Try again resets it", async (page) => {
  await stopClock(page);
  await beginOutage(page);
  await failAgainAfter(page, 1);
  await failAgainAfter(page, 2);
  await failAgainAfter(page, 4);
  assert.equal(await knocksWithin(page, 2), false, "the delay has grown");

  const { answered } = await endOutage(page);
  await press(page, "Try again");
  await answered;

  await beginOutage(page);
  assert.ok(await knocksWithin(page, 1), "the delay is reset");
});

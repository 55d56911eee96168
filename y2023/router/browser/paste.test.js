// The paste box: mending its text, cancelling, and text that is far too large.

import assert from "node:assert/strict";
import { CLIPBOARD, drag, onPage, paste, pasteByKeys, press, read } from "./steps.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Selects a part of the box's text, or with equal ends puts the caret there.
 * @param {Page} page
 * @param {number} start
 * @param {number} end
 */
async function selectInBox(page, start, end) {
  await page.focus("textarea");
  await page.$eval("textarea", (box, range) => box.setSelectionRange(range.start, range.end), { start, end });
}

const TOO_MUCH_TO_STORE = {
  "6 MB of digits": { text: "1".repeat(6_000_000), refusal: "larger than 2 MiB" },
  // Each of these takes six characters in JSON.
  "1 MB of binary data": { text: "\u0001".repeat(1_000_000), refusal: "binary data" },
};

for (const [what, { text, refusal }] of Object.entries(TOO_MUCH_TO_STORE)) {
  onPage(`edits survive a reload after a paste of ${what} is refused`, async (page) => {
    await pasteByKeys(page, text);
    await page.waitForSelector(`#load-error:has-text('${refusal}')`);

    await drag(page, [0, 6], [12, 6]);
    assert.deepEqual(await read(page, "heat-loss"), ["103"]);

    await page.reload();
    assert.deepEqual(await read(page, "heat-loss"), ["103"]);
  }, CLIPBOARD);
}

const WAYS_TO_CANCEL = {
  Cancel: (page) => press(page, "Cancel"),
  Escape: (page) => page.keyboard.press("Escape"),
};

for (const [way, cancel] of Object.entries(WAYS_TO_CANCEL)) {
  onPage(`${way} stops a load that has begun, and keeps its text`, async (page) => {
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await page.route(/api.parse/, (route) => hold(route));

    await paste(page, "12\n34");
    const route = await held;

    await cancel(page);
    await route.continue();

    // Only a request that the page gave up has no response.
    const response = await route.request().response();
    assert.ok(response === null, "the load went on");

    assert.deepEqual(await read(page, "cells"), ["169"]);
    assert.equal(await page.inputValue("textarea"), "12\n34");
    assert.ok(await page.isHidden("#trouble"));
  });
}

onPage("a paste into the box mends one place and leaves the rest", async (page) => {
  await paste(page, "123\n4x6\n789");
  await page.waitForSelector("#paste-error:has-text('line 2, column 2')");

  await selectInBox(page, 5, 6);
  await pasteByKeys(page, "5");
  assert.equal(await page.inputValue("textarea"), "123\n456\n789");

  await selectInBox(page, 4, 4);
  await pasteByKeys(page, "000\n");
  assert.equal(await page.inputValue("textarea"), "123\n000\n456\n789");

  await pasteByKeys(page, "111\n222\n");
  assert.equal(await page.inputValue("textarea"), "123\n000\n111\n222\n456\n789");

  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("textarea"), "123\n000\n456\n789");
}, CLIPBOARD);

onPage("a paste reaches the box while the focus is on Load", async (page) => {
  await paste(page, "123\n45");
  await page.waitForSelector("#paste-error:has-text('ragged')");

  await pasteByKeys(page, "6");
  assert.equal(await page.inputValue("textarea"), "123\n456");

  await page.focus("#paste-load");
  await pasteByKeys(page, "12\n34\n");
  assert.equal(await page.inputValue("textarea"), "12\n34\n");
}, CLIPBOARD);

const FIRST_PASTE = "123\n456\n789\n123\n";

const SECOND_PASTES = {
  "straight after the first": { second: "12\n34\n" },
  "of the same width": { second: "111\n222\n" },
  "of one row": { second: "12" },
  "after text with no last newline": { first: FIRST_PASTE.trim(), second: "111\n222" },
  "of one row after one row": { first: "12345", second: "12" },
  "at the start of the text": { second: "111\n222\n", caret: 0 },
  "in the middle of a row": { second: "111\n222\n", caret: 5 },
  "between rows of another width": { second: "12\n34\n", caret: 4 },
};

for (const [what, { first = FIRST_PASTE, second, caret }] of Object.entries(SECOND_PASTES)) {
  onPage(`a shorter paste ${what} replaces the text, and Ctrl-Z takes it back`, async (page) => {
    await press(page, "Paste…");
    await pasteByKeys(page, first);
    if (caret !== undefined) await selectInBox(page, caret, caret);

    await pasteByKeys(page, second);
    assert.equal(await page.inputValue("textarea"), second);

    await page.keyboard.press("Control+z");
    assert.equal(await page.inputValue("textarea"), first);
  }, CLIPBOARD);
}

// Narrow windows and touch screens.

import assert from "node:assert/strict";
import { idle, load } from "./harness.js";
import { CLIPBOARD, PHONE, blockWatch, onPage, openFile, paste, pasteByKeys, press, read } from "./steps.js";

/** @typedef {import("playwright-core").Page} Page */

const NARROW = { viewport: { width: 400, height: 640 }, ...CLIPBOARD };
const SHORT = { viewport: { width: 640, height: 340 }, ...CLIPBOARD };
const USUAL = { viewport: { width: 1366, height: 800 }, ...CLIPBOARD };

/** Rows as long as a real input's, with an x in column 100 of the second. */
const LONG_LINES = `${"1".repeat(141)}\n${"2".repeat(99)}x${"2".repeat(41)}\n`;

/**
 * Whether an element is in the window from its top to its bottom, with nothing over it.
 * @param {Page} page
 * @param {string} selector
 */
function isInView(page, selector) {
  return page.$eval(selector, (element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 2, y)));
  });
}

/**
 * Where a message's caret is drawn, in characters and lines from its last x, and whether it can be seen.
 * @param {Page} page
 * @param {string} selector
 */
function caretIn(page, selector) {
  return page.$eval(selector, (message) => {
    const boxes = new Map();
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);

    while (texts.nextNode()) {
      for (const match of texts.currentNode.data.matchAll(/[x^]/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, match.index);
        range.setEnd(texts.currentNode, match.index + 1);
        boxes.set(match[0], range.getBoundingClientRect());
      }
    }

    const fault = boxes.get("x");
    const caret = boxes.get("^");
    const lineHeight = parseFloat(getComputedStyle(message).lineHeight) || caret.height;
    return {
      charactersAside: Math.round(Math.abs(caret.left - fault.left) / caret.width),
      linesBelow: Math.round((caret.top - fault.top) / lineHeight),
      seen: message.contains(document.elementFromPoint(caret.left + 2, caret.top + 2)),
    };
  });
}

for (const [shape, options] of Object.entries({ narrow: NARROW, short: SHORT })) {
  onPage(`in a ${shape} window, a refusal's message comes into view`, async (page) => {
    await pasteByKeys(page, "12\n3x");
    await page.waitForSelector("#load-error:has-text('line 2')");
    assert.ok(await isInView(page, "#load-error"), "a paste on the page");

    await page.evaluate(() => scrollTo(0, 0));
    await openFile(page, "x");
    await page.waitForSelector("#load-error:has-text('line 1')");
    assert.ok(await isInView(page, "#load-error"), "a file");

    await paste(page, LONG_LINES);
    await page.waitForSelector("#paste-error:has-text('column 100')");
    assert.ok(await isInView(page, "#paste-error"), "a paste in the box");
  }, options);
}

onPage("in a narrow window, the state counts are in view from every control", async (page) => {
  assert.ok(await isInView(page, "#result dl"), "at first");

  for (const control of ["Part 2", "Corridor", "Animate"]) {
    await press(page, control);
    assert.ok(await isInView(page, "#result dl"), control);
  }
}, NARROW);

onPage("the largest city's counts fit the narrowest window", async (page) => {
  await page.selectOption("#side", "500");
  await load(page, "New hill", 250_000);

  assert.ok(await page.$eval("#result dl", (counts) => counts.scrollWidth <= counts.clientWidth));
}, { viewport: { width: 320, height: 600 } });

for (const [shape, options] of Object.entries({ narrow: NARROW, usual: USUAL })) {
  onPage(`in a ${shape} window, the caret stands under its column of a long line`, async (page) => {
    const underTheFault = { charactersAside: 0, linesBelow: 1, seen: true };

    await openFile(page, LONG_LINES);
    await page.waitForSelector("#load-error:has-text('column 100')");
    await page.locator("#load-error").scrollIntoViewIfNeeded();
    assert.deepEqual(await caretIn(page, "#load-error"), underTheFault);

    await paste(page, LONG_LINES);
    await page.waitForSelector("#paste-error:has-text('column 100')");
    assert.deepEqual(await caretIn(page, "#paste-error"), underTheFault);
  }, options);
}

onPage("on a touch screen, one cell is raised, lowered and undone", async (page) => {
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  const { width, height } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").tap({ position: { x: width - 5, y: height - 5 } });

  await tap("Raise the cell");
  await tap("Raise the cell");
  assert.deepEqual(await read(page, "selection", "heat-loss"), ["Column 13, row 13 costs 5.", "104"]);

  await tap("Lower the cell");
  assert.deepEqual(await read(page, "selection", "heat-loss"), ["Column 13, row 13 costs 4.", "103"]);

  await tap("Undo");
  assert.deepEqual(await read(page, "heat-loss"), ["104"]);
}, PHONE);

onPage("on a touch screen, arrows reach a cell that is smaller than a finger", async (page) => {
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  await openFile(page, `${"1".repeat(141)}\n`.repeat(141));
  await page.waitForSelector("#cells:text-is('19,881')");
  await idle(page);

  // The first tap selects the top left cell.
  for (const way of ["right", "right", "right", "right", "down", "down", "left", "up"]) await tap(`Select ${way}`);
  await tap("Raise the cell");
  assert.deepEqual(await read(page, "pad-cell"), ["Column 3, row 2 costs 2."]);

  await tap("Select left");
  assert.deepEqual(await read(page, "pad-cell"), ["Column 2, row 2 costs 1."]);
}, PHONE);

/**
 * The buttons, lists and sliders in a part of the page that the banner overlaps.
 * @param {Page} page
 * @param {string} part
 */
function underBanner(page, part) {
  return page.locator(part).locator("button, select, input").evaluateAll((controls) => {
    const banner = document.querySelector("#trouble").getBoundingClientRect();

    function isCovered(control) {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      return left < banner.right && right > banner.left && top < banner.bottom && bottom > banner.top;
    }

    return controls.filter(isCovered).map((control) => control.id || control.textContent);
  });
}

/**
 * Scrolls, and waits until the page has been told of it.
 * @param {Page} page
 * @param {number} top
 */
function scrollPage(page, top) {
  return page.evaluate((top) => {
    scrollTo(0, top);
    return new Promise(requestAnimationFrame);
  }, top);
}

const WINDOWS = {
  "a usual window": USUAL,
  "a small laptop's window": { viewport: { width: 920, height: 600 } },
  "a narrow window": NARROW,
  "a short window": SHORT,
  "a phone": PHONE,
  "the narrowest phone": { ...PHONE, viewport: { width: 320, height: 568 } },
};

for (const [shape, options] of Object.entries(WINDOWS)) {
  onPage(`the banner leaves Undo, Redo and the map's other tools free in ${shape}`, async (page) => {
    await blockWatch(page);
    await page.route(/api.route/, (route) => route.abort());
    await press(page, "Part 2");
    await page.waitForSelector("#trouble");

    const { height } = page.viewportSize();
    const pageHeight = await page.evaluate(() => document.documentElement.scrollHeight);

    for (let top = 0; top <= pageHeight - height; top += 20) {
      await scrollPage(page, top);
      const covered = await underBanner(page, "#map");
      assert.deepEqual(covered, [], `scrolled by ${top}`);
      assert.ok(await isInView(page, "#trouble-text"), `scrolled by ${top}`);
    }

    await scrollPage(page, pageHeight);
    const controls = await page.locator("#controls .card").last().boundingBox();
    const banner = await page.locator("#trouble").boundingBox();
    assert.ok(controls.y + controls.height <= banner.y, "the end of the controls scrolls clear");
  }, options);
}

/**
 * The pieces of text that reach out of their card, the verdict, the counts or the window.
 * @param {Page} page
 */
async function cutOffTexts(page) {
  await idle(page);

  return page.evaluate(() => {
    const cutOff = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);

    while (texts.nextNode()) {
      const text = texts.currentNode;
      const range = new Range();
      range.selectNode(text);

      const drawn = range.getBoundingClientRect();
      if (drawn.width === 0) continue;

      const holder = text.parentElement.closest("#verdict, dl, #controls .card, body");
      const room = holder.getBoundingClientRect();
      const fitsAcross = drawn.left >= room.left && drawn.right <= room.right;
      const fitsDown = drawn.top >= room.top && drawn.bottom <= room.bottom;
      if (!fitsAcross || !fitsDown) cutOff.push(text.data);
    }
    return cutOff;
  });
}

for (const [device, options] of Object.entries({ window: {}, phone: PHONE })) {
  onPage(`no text is cut off in a ${device} of 320 pixels`, async (page) => {
    await page.getByLabel("cells alone").check();
    await page.getByLabel("Show explored states").check();
    await page.locator("canvas").click();
    assert.deepEqual(await cutOffTexts(page), [], "a cell's states");

    await page.getByLabel("Minimum run").fill("15");
    assert.deepEqual(await cutOffTexts(page), [], "no legal route");

    await page.getByLabel("Minimum run").fill("10");
    await page.selectOption("#side", "500");
    await load(page, "New hill", 250_000);
    assert.deepEqual(await cutOffTexts(page), [], "the largest numbers");
  }, { ...options, viewport: { width: 320, height: 640 } });
}

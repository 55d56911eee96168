// What the tests share: a router and a browser for each file, and a user's usual steps.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { idle, startBrowser, startRouter } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser;
export let router;
before(async () => {
  router = await startRouter({ input: "1111\n9991\n" });
  browser = await startBrowser();
});
after(() => Promise.all([browser?.close(), router?.stop()]));

/** A test on a fresh page, which must throw nothing, break no policy and ask no other host. */
export function onPage(name, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
    await page.goto(router.url);
    await idle(page);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

export async function read(page, ...ids) {
  await idle(page);
  return Promise.all(ids.map((id) => page.textContent(`#${id}`)));
}
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());

/** Drags across the 13 × 13 sample, from one cell to another. */
export async function drag(page, from, to) {
  const box = await page.locator("canvas").boundingBox();
  const at = ([x, y]) => [box.x + ((x + 0.5) * box.width) / 13, box.y + ((y + 0.5) * box.height) / 13];
  await page.mouse.move(...at(from));
  await page.mouse.down();
  await page.mouse.move(...at(to));
  await page.mouse.up();
}

export async function paste(page, text) {
  if (!(await page.isVisible("dialog"))) await press(page, "Paste…");
  await page.fill("textarea", text);
  await press(page, "Load");
}

/**
 * Pastes with Ctrl-V, wherever the focus is. The page needs the CLIPBOARD option.
 * @param {Page} page
 * @param {string} text
 */
export async function pasteByKeys(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/**
 * @param {Page} page
 * @param {string} text
 */
export function openFile(page, text) {
  return page.setInputFiles("#file", { name: "city.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/**
 * Keeps the page from noticing that the server is back, so that the test can press Try again.
 * @param {Page} page
 */
export function blockWatch(page) {
  return page.route(/icon.svg/, (route) => route.abort());
}

/** Opens the page on a router of its own, which the test may stop, suspend, or restart with other options. */
export async function withRouter(page, options, body) {
  let running = await startRouter(options);
  const { url } = running;

  const own = {
    url,
    stop: () => running.stop(),
    signal: (name) => running.signal(name),
    saveInput: (text) => running.saveInput(text),
    async restart(newOptions = {}) {
      await running.stop();
      running = await startRouter({ ...newOptions, port: new URL(url).port });
    },
  };

  try {
    await page.goto(url);
    await idle(page);
    await body(own);
  } finally {
    await own.stop();
  }
}

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { idle, load, startBrowser, startRouter } from "./harness.js";

let browser, router;
before(async () => {
  router = await startRouter({ input: "1111\n9991\n" });
  browser = await startBrowser();
});
after(() => Promise.all([browser?.close(), router?.stop()]));

/** A test on a fresh page, which must throw nothing, break no policy and ask no other host. */
function onPage(name, body, options = {}) {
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

async function read(page, ...ids) {
  await idle(page);
  return Promise.all(ids.map((id) => page.textContent(`#${id}`)));
}
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());

/** Drags across the 13 × 13 sample, from one cell to another. */
async function drag(page, from, to) {
  const box = await page.locator("canvas").boundingBox();
  const at = ([x, y]) => [box.x + ((x + 0.5) * box.width) / 13, box.y + ((y + 0.5) * box.height) / 13];
  await page.mouse.move(...at(from));
  await page.mouse.down();
  await page.mouse.move(...at(to));
  await page.mouse.up();
}

async function paste(page, text) {
  if (!(await page.isVisible("dialog"))) await press(page, "Paste…");
  await page.fill("textarea", text);
  await press(page, "Load");
}

onPage("the presets give the samples' numbers", async (page) => {
  assert.deepEqual(await read(page, "heat-loss", "cells", "possible"), ["102", "169", "2,028"]);
  assert.match((await read(page, "settled"))[0], /^1,5[456]\d$/);
  const first = await picture(page);
  await press(page, "Part 2");
  assert.deepEqual(await read(page, "heat-loss", "possible", "min-value", "max-value"), ["94", "6,760", "4", "10"]);
  assert.notEqual(await picture(page), first);
  await load(page, "Corridor", 60);
  assert.deepEqual(await read(page, "heat-loss"), ["71"]);
  assert.match(await page.getByRole("status").first().innerText(), /Heat loss\s+71\s+with runs of 4 to 10/);
});

onPage("a slider solves while it is held, and pushes the other along", async (page) => {
  await page.getByLabel("Minimum run").fill("2");
  await page.getByLabel("Maximum run").fill("6");
  assert.deepEqual(await read(page, "heat-loss"), ["97"]);
  const box = await page.getByLabel("Minimum run").boundingBox();
  await page.mouse.move(box.x + box.width / 6, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 10 });
  assert.deepEqual(await read(page, "heat-loss", "max-value"), ["No legal route", "15"]);
});

onPage("dragging paints each cell once, shift lowers, and undo takes back a stroke", async (page) => {
  // Every route crosses row 6, and the best one does so in one cell.
  await drag(page, [0, 6], [12, 6]);
  assert.deepEqual(await read(page, "heat-loss"), ["103"]);
  await page.keyboard.down("Shift");
  await drag(page, [12, 6], [0, 6]);
  await drag(page, [0, 6], [12, 6]);
  await page.keyboard.up("Shift");
  assert.deepEqual(await read(page, "heat-loss"), ["101"]);
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await read(page, "heat-loss"), ["103"]);
  await press(page, "Undo");
  await drag(page, [12, 12], [12, 12]);
  assert.deepEqual(await read(page, "heat-loss", "selection"), ["102", "Column 13, row 13 costs 3."]);
  assert.ok(await page.isDisabled("#undo"));
});

onPage("the keyboard alone selects, lists states and edits", async (page) => {
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  assert.deepEqual(await read(page, "selection"), ["Column 3, row 1 costs 1."]);
  const rows = await page.locator("#state-rows tr").allInnerTexts();
  assert.deepEqual([rows.length, rows[1].split("\t")[2]], [3, "5"]);
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown", "+", "+", "-"]) await page.keyboard.press(key);
  assert.deepEqual(await read(page, "selection", "heat-loss"), ["Column 13, row 13 costs 4.", "103"]);
  await page.getByLabel("Maximum run").press("ArrowRight");
  assert.deepEqual(await read(page, "possible"), ["2,704"]);
});

onPage("every control has a name", async (page) => {
  const controls = (await page.locator("body").ariaSnapshot()).split("\n").filter((line) => /- '?(button|slider|checkbox|combobox|application)/.test(line));
  assert.ok(controls.length > 15);
  assert.deepEqual(controls.filter((line) => !line.includes('"')), []);
});

onPage("a bad paste is located and shown as text, and the grid stays", async (page) => {
  await paste(page, "123\n4<b>6</b>");
  await page.waitForSelector("#paste-error:has-text('line 2, column 2')");
  assert.match(await page.textContent("#paste-error"), /4<b>6/);
  assert.deepEqual(await read(page, "heat-loss", "cells"), ["102", "169"]);
  await page.fill("textarea", " 12\n 34\n");
  await load(page, "Load", 4);
  assert.deepEqual(await read(page, "heat-loss"), ["6"]);
  await load(page, "Undo", 169);
});

onPage("the user's input, a file and the largest hill load", async (page) => {
  await load(page, "Your input", 8);
  assert.deepEqual(await read(page, "heat-loss"), ["4"]);
  const choose = (buffer) => page.setInputFiles("#file", { name: "city.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("\ufeff123\r\n456\r\n789\r\n", "utf16le"));
  await page.waitForSelector("#heat-loss:text-is('20')");
  await choose(Buffer.from("1".repeat(501)));
  await page.waitForSelector("#load-error:has-text('at most 500')");
  await page.selectOption("#side", "500");
  await load(page, "New hill", 250_000);
  assert.match((await read(page, "heat-loss"))[0], /^\d{4}$/);
});

onPage("the search plays, pauses and scrubs", async (page) => {
  const plain = await picture(page);
  await page.getByLabel("Show explored states").check();
  assert.match((await read(page, "progress"))[0], /^(1,5\d\d) of \1 states, up to a heat loss of 102/);
  assert.notEqual(await picture(page), plain);

  await press(page, "Animate");
  await page.waitForFunction(() => /^\d\d+ of/.test(document.querySelector("#progress").textContent));
  await press(page, "Pause");
  await page.waitForSelector("#play:text-is('Resume')");
  const paused = await picture(page);
  await page.waitForTimeout(200);
  assert.equal(await picture(page), paused);

  await page.getByLabel("States settled so far").fill("1");
  assert.match((await read(page, "progress"))[0], /^1 of .* heat loss of 0\./);
  await page.getByLabel("States settled so far").fill("1500");
  await press(page, "Resume");
  await page.waitForSelector("#progress:has-text('heat loss of 102')");
  await page.getByLabel("Show explored states").uncheck();
  await idle(page);
  assert.equal(await picture(page), plain);
});

onPage("a search over cells alone is shown to cheat", async (page) => {
  const plain = await picture(page);
  await page.getByLabel("cells alone").check();
  assert.match((await read(page, "blocks-note"))[0], /^It loses 78, but \d of its runs/);
  assert.notEqual(await picture(page), plain);
});

onPage("a slow reply never overwrites a newer one", async (page) => {
  const held = [];
  await page.route(/max=10|parse/, (route) => void held.push(route));
  await press(page, "Part 2");
  await paste(page, "1");
  await press(page, "Cancel");
  await press(page, "Part 1");
  await press(page, "Corridor");
  assert.ok(held.length >= 2);
  for (const route of held) {
    await route.continue();
    await (await route.request().response()).finished();
  }
  assert.deepEqual(await read(page, "heat-loss", "possible", "cells"), ["59", "720", "60"]);
});

onPage("a stopped server is reported, and the page carries on once it is back", async (page) => {
  const other = await startRouter();
  await page.goto(other.url);
  await idle(page);
  await other.stop();
  await press(page, "Part 2");
  await page.waitForSelector("#trouble:has-text('not answering')");
  const again = await startRouter({ port: new URL(other.url).port });
  try {
    await press(page, "Try again");
    assert.deepEqual(await read(page, "heat-loss"), ["94"]);
    assert.ok(await page.isHidden("#trouble"));
  } finally {
    await again.stop();
  }
});

onPage("on a phone nothing overflows, and a tap selects", async (page) => {
  await page.locator("canvas").tap({ position: { x: 5, y: 5 } });
  assert.deepEqual(await read(page, "selection"), ["Column 1, row 1 costs 2."]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

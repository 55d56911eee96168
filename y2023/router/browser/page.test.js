import assert from "node:assert/strict";
import { idle, load, startRouter } from "./harness.js";
import { PHONE, blockWatch, drag, onPage, paste, picture, press, read } from "./steps.js";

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

onPage("idle time is not play time", async (page) => {
  await page.clock.install();
  await press(page, "Animate");
  await page.clock.runFor(7000);
  await page.waitForSelector("#play:text-is('Animate')");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 7000));
  await press(page, "Animate");
  await page.clock.runFor(100);
  assert.match(await page.textContent("#progress"), /^\d\d? of/);
  assert.ok(await page.isVisible("#key-front:has-text('Wavefront')"));
});

onPage("a cell's states follow the scrubber, and the start has its own", async (page) => {
  const table = async () => (await idle(page), (await page.innerText("#state-rows")).replace(/\s+/g, " ").trim());
  await drag(page, [0, 0], [0, 0]);
  assert.match(await table(), /^Start 0 1 \d+/);
  await page.getByLabel("States settled so far").fill("1");
  assert.equal(await table(), "Start 0 1 · · · · 2 · · · · 3 · · · ·");
  await drag(page, [0, 1], [0, 1]);
  assert.equal(await table(), "1 · · · · 2 · · · · 3 · · · ·");
  await page.getByLabel("States settled so far").fill("2");
  assert.equal(await table(), "1 · · 3 · 2 · · · · 3 · · · ·");
});

onPage("runs of 1 to 3 are Part 1, and shift does not edit while dragging only selects", async (page) => {
  await page.getByLabel("Minimum run").fill("1");
  await page.selectOption("#tool", "only selects");
  await page.keyboard.down("Shift");
  await drag(page, [0, 6], [12, 6]);
  assert.deepEqual(await read(page, "heat-loss"), ["102"]);
  assert.ok(await page.isVisible("[aria-pressed=true]:text-is('Part 1')") && await page.isDisabled("#undo"));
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
    // An abandoned request has no response.
    await (await route.request().response())?.finished();
  }
  assert.deepEqual(await read(page, "heat-loss", "possible", "cells"), ["59", "720", "60"]);
});

onPage("a stopped server is reported, and the page carries on once it is back", async (page) => {
  const other = await startRouter();
  await page.goto(other.url);
  await idle(page);
  await blockWatch(page);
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
}, PHONE);

onPage("on a phone the result, the map and a banner are in view from every control", async (page) => {
  await page.route(/wavefront/, (route) => route.fulfill({ status: 422, body: "x".repeat(90) }));
  for (const control of ["Part 2", "Corridor", "Animate"]) {
    await press(page, control);
    await page.waitForSelector("#trouble");
    const covered = await page.evaluate(() => ["#heat-loss", "canvas", "#trouble-text"].filter((selector) => {
      const element = document.querySelector(selector);
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return right > 360 || [top + 4, bottom - 4].some((y) => document.elementFromPoint(left + 4, y) !== element);
    }));
    assert.deepEqual(covered, [], control);
  }
  await page.setInputFiles("#file", { name: "city.txt", mimeType: "text/plain", buffer: Buffer.from(`${"1".repeat(99)}\n1`) });
  await page.waitForSelector("#load-error:has-text('ragged')");
  assert.ok(await page.$eval("#load-error", (error) => error.scrollWidth <= error.clientWidth));
}, PHONE);

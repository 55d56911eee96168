// The page keeps the user's work, and never shows a wrong number.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, idle, load, startRouter } from "./harness.js";
import { CLIPBOARD, PHONE, blockWatch, drag, onPage, openFile, paste, pasteByKeys, picture, press, read, router, withRouter } from "./steps.js";

/** How many pixels of the map have the best route's colour. */
const routePixels = (page) => page.$eval("canvas", (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, at) => at % 4 === 0 && red === 0x12 && data[at + 2] === 0xb8).length;
});

onPage("a paste replaces what the box held", async (page) => {
  await paste(page, "1x");
  await page.waitForSelector("#paste-error:has-text('line 1')");
  for (let times = 0; times < 2; times++) {
    await page.click("textarea");
    await pasteByKeys(page, "12\n34\n");
    await press(page, "Load");
    await page.waitForSelector("dialog", { state: "hidden" });
    assert.deepEqual(await read(page, "heat-loss", "cells"), ["6", "4"]);
    await press(page, "Paste…");
  }
}, CLIPBOARD);

onPage("a suspended server's last answer goes, and its silence is reported", (page) => withRouter(page, {}, async (own) => {
  assert.ok(await routePixels(page) > 0);
  await blockWatch(page);
  own.signal("SIGSTOP");
  await drag(page, [0, 6], [12, 6]);
  await page.waitForSelector("#heat-loss:text-is('…')");
  assert.equal(await routePixels(page), 0);
  await page.waitForSelector("#trouble:has-text('not answering')");
  own.signal("SIGCONT");
  await press(page, "Try again");
  await page.waitForSelector("#heat-loss:text-is('103')");
  await page.waitForSelector("#trouble", { state: "hidden" });
}));

onPage("with the server stopped, a new city has no answer and a paste waits", (page) => withRouter(page, {}, async (own) => {
  await own.stop();
  await press(page, "Corridor");
  await page.waitForSelector("#trouble:has-text('not answering')");
  await page.waitForSelector("#cells:text-is('60')");
  assert.deepEqual([await page.textContent("#heat-loss"), await routePixels(page)], ["…", 0]);
  await pasteByKeys(page, "12\n34\n");
  await page.waitForSelector("#paste-error:has-text('not answering')");
  const again = await startRouter({ port: new URL(own.url).port });
  try {
    await load(page, "Load", 4);
    assert.deepEqual(await read(page, "heat-loss"), ["6"]);
  } finally {
    await again.stop();
  }
}), CLIPBOARD);

onPage("one request's success hides no other's failure, and the banner moves nothing", async (page) => {
  const before = await page.locator("canvas").boundingBox();
  await blockWatch(page);
  await page.route(/api.route/, (route) => route.abort());
  await drag(page, [0, 6], [12, 6]);
  await idle(page);
  assert.ok(await page.isVisible("#trouble:has-text('not answering')"));
  assert.deepEqual(await page.locator("canvas").boundingBox(), before);
});

onPage("a script error is not blamed on the server", async (page) => {
  await page.evaluate(() => {
    const decode = TextDecoder.prototype.decode;
    TextDecoder.prototype.decode = () => {
      TextDecoder.prototype.decode = decode;
      throw new TypeError("planted");
    };
  });
  await page.getByLabel("cells alone").check();
  await page.waitForSelector("#trouble:has-text('planted')");
  assert.doesNotMatch(await page.textContent("#trouble"), /server/);
});

onPage("a damaged input of the user's shows its error", (page) => withRouter(page, { input: "12\n3x" }, async () => {
  await press(page, "Your input");
  assert.match(await page.textContent("#load-error"), /day17.txt: line 2, column 2/);
}));

onPage("a reload and Back keep the grid and the rules, in this tab only", async (page) => {
  await drag(page, [0, 6], [12, 6]);
  await page.getByLabel("Maximum run").fill("5");
  const before = await read(page, "heat-loss", "max-value");
  await page.reload();
  assert.deepEqual(await read(page, "heat-loss", "max-value"), before);
  await page.goto(`${router.url}icon.svg`);
  await page.goBack();
  assert.deepEqual(await read(page, "heat-loss", "max-value"), before);
  await page.getByLabel("Maximum run").fill("3");
  assert.deepEqual([await read(page, "heat-loss"), await page.evaluate(() => localStorage.length)], [["103"], 0]);
  await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.setItem("crucible-router", "{damaged")));
  await page.reload();
  assert.deepEqual(await read(page, "heat-loss"), ["102"]);
});

onPage("a copy and a download are text that the day reads", async (page) => {
  await drag(page, [0, 6], [12, 6]);
  await press(page, "Copy");
  await page.waitForSelector("#copied:text-is('Copied.')");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const file = await download.path();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), readFileSync(file, "utf8"));
  assert.equal(JSON.parse(execFileSync(build("y2023"), ["17", "--json", "--input", file])).part1, "103");
}, CLIPBOARD);

onPage("redo brings back what undo took, until a new edit", async (page) => {
  await drag(page, [0, 6], [12, 6]);
  await idle(page);
  const painted = await picture(page);
  for (const redo of [() => press(page, "Redo"), () => page.keyboard.press("Control+Shift+z")]) {
    await press(page, "Undo");
    assert.deepEqual(await read(page, "heat-loss"), ["102"]);
    await redo();
    assert.deepEqual([await read(page, "heat-loss"), await picture(page)], [["103"], painted]);
  }
  await press(page, "Undo");
  await load(page, "Corridor", 60);
  assert.ok(await page.isDisabled("#redo"));
});

onPage("a dropped file loads", async (page) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["123\n456\n789"], "city.txt"));
    return data;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await page.waitForSelector("#heat-loss:text-is('20')");
});

onPage("a small city does not wait behind abandoned searches", async (page) => {
  const finished = [];
  page.on("requestfinished", (request) => request.url().includes("wavefront") && finished.push(request.postData().length));
  await page.selectOption("#side", "500");
  await page.getByLabel("Maximum run").fill("15");
  await idle(page);
  // Were these searches to go on, they would use up the server's eight places.
  for (let hills = 0; hills < 12; hills++) {
    await Promise.all([page.waitForRequest((request) => request.url().includes("wavefront")), press(page, "New hill")]);
  }
  await load(page, "Corridor", 60);
  assert.ok(await page.isHidden("#trouble"));
  assert.deepEqual(finished.filter((length) => length > 1000), []);
});

/** @param {(folder: string) => Promise<void>} body */
async function withFolder(body) {
  const folder = mkdtempSync(join(tmpdir(), "router-files-"));
  try {
    await body(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Drops what is at a path on the page, as a file manager does.
 * @param {import("playwright-core").Page} page
 * @param {string} path
 */
async function dropPath(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };

  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
}

for (const [what, name] of Object.entries({ "folder": ".", "file that is gone": "gone.txt" })) {
  onPage(`a dropped ${what} is refused, and not blamed on the server`, (page) => withFolder(async (folder) => {
    await dropPath(page, join(folder, name));
    await page.waitForSelector("#load-error:not(:empty), #trouble:visible");

    assert.ok(await page.isHidden("#trouble"));
    assert.match(await page.textContent("#load-error"), /a folder, or a file that cannot be read/);
    assert.deepEqual(await read(page, "cells"), ["169"]);
  }));
}

onPage("a chosen file that is deleted during an outage is refused after it", (page) => withFolder(async (folder) => {
  const file = join(folder, "city.txt");
  writeFileSync(file, "12\n34\n");

  await blockWatch(page);
  await page.route(/api.parse/, (route) => route.abort());
  await page.setInputFiles("#file", file);
  await page.waitForSelector("#trouble");

  rmSync(file);
  await page.unroute(/api.parse/);
  await press(page, "Try again");
  await page.waitForSelector("#load-error:not(:empty), #trouble:visible");

  assert.ok(await page.isHidden("#trouble"));
  assert.match(await page.textContent("#load-error"), /cannot be read/);
}));

/**
 * Goes to another page, and presses the browser's Back.
 * @param {import("playwright-core").Page} page
 */
async function leaveAndComeBack(page) {
  await page.goto(`${router.url}icon.svg`);
  await page.goBack();
  await idle(page);
}

onPage("after Back, Compare and the explored states are drawn as their boxes say", async (page) => {
  await page.getByLabel("cells alone").check();
  await page.getByLabel("Show explored states").check();
  const notes = await read(page, "blocks-note", "progress");
  const drawn = await picture(page);

  await leaveAndComeBack(page);

  assert.ok(await page.isChecked("#blocks"));
  assert.deepEqual(await read(page, "blocks-note", "progress"), notes);
  assert.ok(await picture(page) === drawn, "the map is as it was");
});

onPage("after Back, a finger paints with the tool that is shown", async (page) => {
  await page.selectOption("#tool", "raises");
  await leaveAndComeBack(page);
  assert.equal(await page.inputValue("#tool"), "1");

  // Every route crosses column 6. A stroke upwards is one that the browser would take for scrolling.
  const box = await page.locator("canvas").boundingBox();
  const browser = await page.context().newCDPSession(page);

  for (let row = 12; row >= 0; row--) {
    const finger = { x: box.x + box.width / 2, y: box.y + ((row + 0.5) * box.height) / 13 };
    const type = row === 12 ? "touchStart" : "touchMove";
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [finger] });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  assert.deepEqual(await read(page, "heat-loss"), ["103"]);
}, PHONE);

onPage("the button of the city on show adds no undo step, and keeps Redo", async (page) => {
  await drag(page, [0, 6], [12, 6]);
  await press(page, "Undo");

  await load(page, "Sample", 169);
  assert.ok(await page.isDisabled("#undo"));

  await press(page, "Redo");
  assert.deepEqual(await read(page, "heat-loss"), ["103"]);
});

onPage("a paste of the grid on show adds no undo step, and its button lights without one", async (page) => {
  await openFile(page, "1111\n9991\n");
  await page.waitForSelector("#cells:text-is('8')");
  await load(page, "Corridor", 60);
  await load(page, "Undo", 8);

  await paste(page, "1111\n9991\n");
  await page.waitForSelector("dialog", { state: "hidden" });
  await load(page, "Your input", 8);
  assert.ok(await page.isVisible("[aria-pressed=true]:text-is('Your input')"));
  assert.ok(await page.isEnabled("#redo"));

  await press(page, "Undo");
  assert.deepEqual(await read(page, "cells"), ["169"]);
});

// Saves the page at laptop and phone widths, light and dark, on the sample and on a generated hill.
// Usage: npm run screenshots -- FOLDER

import { join } from "node:path";
import { idle, load, startBrowser, startRouter } from "./harness.js";

const devices = {
  laptop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
const [router, browser] = [await startRouter(), await startBrowser()];
try {
  for (const [device, options] of Object.entries(devices)) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await browser.newPage({ ...options, colorScheme });
      const save = async (scene) => {
        await idle(page);
        // On a phone the city is sticky, and a full-page picture would catch it halfway down.
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({ path: join(process.argv[2] ?? ".", `${device}-${colorScheme}-${scene}.png`), fullPage: true });
      };
      await page.goto(router.url);
      await idle(page);
      await page.getByLabel("cells alone").check();
      await page.locator("canvas").click();
      await save("sample");
      await page.getByLabel("cells alone").uncheck();
      await load(page, "New hill", 141 * 141);
      await save("hill");
      await page.getByLabel("States settled so far").fill("120000");
      await save("wavefront");
    }
  }
} finally {
  await Promise.all([browser.close(), router.stop()]);
}

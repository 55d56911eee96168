// Measures the time from a slider's input to the frame that draws its route.
// Usage: npm run redraw [-- FILE]; without a file, on a generated 141 × 141 hill.

import { readFileSync } from "node:fs";
import { load, startBrowser, startRouter } from "./harness.js";

const input = process.argv[2] && readFileSync(process.argv[2], "utf8");
const [router, browser] = [await startRouter({ input }), await startBrowser()];
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await page.goto(router.url);
  await load(page, input ? "Your input" : "New hill", input ? input.replace(/\D/g, "").length : 141 * 141);
  const times = await page.evaluate(async () => {
    const [slider, verdict, times] = [document.querySelector("#max"), document.querySelector("#verdict-detail"), []];
    for (let step = 0; step < 200; step++) {
      const answered = new Promise((done) => new MutationObserver(done).observe(verdict, { childList: true }));
      const start = performance.now();
      slider.value = 4 + (step % 12);
      slider.dispatchEvent(new Event("input"));
      await answered;
      // A task queued from the next frame runs after that frame has been painted.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  });
  const at = (share) => `${times[Math.floor(share * (times.length - 1))].toFixed(1)} ms`;
  console.log(`input to redraw, ${times.length} steps: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
} finally {
  await Promise.all([browser.close(), router.stop()]);
}

// Starts the real router, and a real Chromium from PATH or from the CHROMIUM variable.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

let executable;

/** The executable of a package of the workspace. */
export function build(name) {
  const args = ["build", "--quiet", "-p", name, "--message-format=json-render-diagnostics"];
  const messages = execFileSync("cargo", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return messages.trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/**
 * Starts a router with a home of its own.
 * @param {{port?: number | string, input?: string, given?: string}} options `input` is the text of the user's
 * input, and `given` that of the file for `--input`.
 */
export async function startRouter({ port = 0, input, given } = {}) {
  executable ??= build("crucible-router");
  const home = mkdtempSync(join(tmpdir(), "router-"));
  mkdirSync(join(home, "2023"));

  const saveInput = (text) => writeFileSync(join(home, "2023", "day17.txt"), text);
  if (input) saveInput(input);

  const args = ["--no-open", "--port", String(port)];
  if (given) {
    const file = join(home, "given.txt");
    writeFileSync(file, given);
    args.push("--input", file);
  }

  const env = { ...process.env, AOC_HOME: home, AOC_INPUTS: home };
  const child = spawn(executable, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [url] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  return { url, stop, saveInput, signal: (name) => child.kill(name) };
}

export function startBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("there is no Chromium on PATH; install it, or set CHROMIUM");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];
  return chromium.launch({ executablePath, args });
}

/** Waits until the page has drawn all that it was asked for. */
export const idle = (page) => page.waitForSelector("#result[aria-busy=false] #settled:not(:text('…'))");

/** Clicks something that loads a city of this many cells. */
export async function load(page, button, cells) {
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.waitForSelector(`#cells:text-is('${cells.toLocaleString("en")}')`);
  await idle(page);
}

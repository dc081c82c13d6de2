// The real binary and real Chromium, on loopback only. tests/zeitnot/browser.rs runs these tests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const TABLET = { width: 1180, height: 820 };
export const LAPTOP = { width: 1280, height: 720 };

export function tempFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "zeitnot-browser-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const environment = (home) => ({ ...process.env, ZEITNOT_HOME: home, ZEITNOT_HOST: "127.0.0.1" });

export const run = (home, commandLine) => execFileSync(process.env.ZEITNOT, commandLine.split(" "), { env: environment(home), encoding: "utf8", maxBuffer: 1 << 28 });

export const solutions = (home, bomb) => JSON.parse(run(home, `generate ${bomb} --json --solutions`));

/** Starts a command that prints the station's address first. */
export async function start(t, home, commandLine) {
  const game = spawn(process.env.ZEITNOT, commandLine.split(" "), { env: environment(home), stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => game.kill());
  const lines = createInterface(game.stdout)[Symbol.asyncIterator]();
  const waitFor = async (text) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.includes(text)) return line.value;
    }
    assert.fail(`the game never printed ${text}`);
  };
  return { address: await waitFor(""), waitFor, type: (line) => game.stdin.write(`${line}\n`) };
}

/** Starts Chromium. With `hasWebGl` it draws WebGL2 in software. An emulated pixel ratio alone does not reach a canvas. */
export function launch(hasWebGl = false, pixelRatio = 1) {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const graphics = hasWebGl ? ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] : ["--disable-gpu"];
  return chromium.launch({ executablePath, args: [...graphics, `--force-device-scale-factor=${pixelRatio}`, "--disable-quic", "--no-proxy-server"] });
}

/** Opens a browser whose pages fail the test on a script error, a policy violation or a request outside `site`. */
export async function openBrowser(t, site, viewport, { hasWebGl, ...options } = {}) {
  const browser = await launch(hasWebGl, options.deviceScaleFactor);
  const context = await browser.newContext({ viewport, hasTouch: viewport !== LAPTOP, ...options });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  // Bevy writes its errors to the log, in colour.
  context.on("console", (message) => /Content Security Policy|%cERROR|panicked/.test(message.text()) && errors.push(message.text()));
  context.on("request", (request) => request.url().startsWith(site) || errors.push(request.url()));
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export async function openPage(t, address, viewport, prepare = async () => {}) {
  const page = await (await openBrowser(t, address.replace(/[^/]*$/, ""), viewport)).newPage();
  await prepare(page);
  await page.goto(address);
  return page;
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Types each line into the tracker's field. */
export async function write(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel("Squares heard").fill(line);
    await page.getByLabel("Squares heard").press("Enter");
  }
}

export const waitForText = (page, selector, text) => page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor();

/** Checks that nothing overflows sideways. If `ZEITNOT_SHOTS` names a folder, also saves a screenshot there. */
export async function checkLayout(page, name) {
  const widths = await page.evaluate(() => [document.documentElement, ...document.querySelectorAll("section")].map((part) => part.scrollWidth - part.clientWidth));
  assert.equal(Math.max(...widths), 0, `${name} is too wide`);
  if (process.env.ZEITNOT_SHOTS) await page.screenshot({ path: join(process.env.ZEITNOT_SHOTS, `${name}.png`) });
}

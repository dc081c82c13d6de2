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
export const LAPTOP = { width: 1280, height: 720 };

export function tempFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "zeitnot-browser-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const environment = (home) => ({ ...process.env, ZEITNOT_HOME: home, ZEITNOT_HOST: "127.0.0.1" });

export const run = (home, commandLine) => execFileSync(process.env.ZEITNOT, commandLine.split(" "), { env: environment(home), encoding: "utf8" });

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

/** Opens a page that fails its test on a script error, a policy violation or a request to another site. */
export async function openPage(t, address, viewport, prepare = async () => {}) {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"] });
  const page = await (await browser.newContext({ viewport, hasTouch: viewport !== LAPTOP })).newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address.replace(/[^/]*$/, "")) || errors.push(request.url()));
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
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

// Measures the game in Chromium, beside a bare Bevy scene in the same module: node benches/site.js FOLDER-OF-THE-SITE

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";
import sirv from "sirv";

const ROUNDS = 3;
const FRAMES = 30;
/** The frames before these are left out, because the camera is still moving in. */
const WARM_UP_FRAMES = 25;
/** Eleven modules: the bomb that `zeitnot generate full-case --seed 1` describes. */
const FULL_CASE = "Z1-07EGJ-0R20G-30G2G-C1W11-05GR6-682T";

/** @typedef {{seconds: number, phase?: string, at: number}} Frame */

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Opens the game in a new browser, and returns the time to its fifth frame and its mean frame time, in milliseconds.
 * @param {string} address @param {string} quality @param {number} frameCount
 */
async function measure(address, quality, frameCount) {
  const executablePath = process.env.PATH?.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-proxy-server"];
  const browser = await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(`
    localStorage.setItem("zeitnot/settings.json", '{"version":1,"quality":"${quality}"}');
    globalThis.drawn = [];
    addEventListener("zeitnot-line", ({ detail }) => drawn.push({ ...JSON.parse(detail), at: performance.now() }));
  `);
  await page.goto(address);
  await page.waitForFunction(`drawn.length >= ${frameCount}`, null, { polling: 500, timeout: 600_000 });
  /** @type {Frame[]} */
  const frames = await page.evaluate("drawn");
  await browser.close();
  // The browser may draw several frames in a burst, so the mean is taken and not the median.
  const timed = frames.slice(-FRAMES);
  return { start: frames[4].at, frame: (1000 * timed.reduce((sum, { seconds }) => sum + seconds, 0)) / timed.length };
}

/** @param {string} what @param {number[]} measured @param {number[]} against @param {number} [target] */
function printRow(what, measured, against, target) {
  const ratio = median(measured) / median(against);
  const verdict = target === undefined ? "" : `${target}×${ratio > target ? " MISSED" : ""}`;
  console.log(`| ${what} | ${median(measured).toFixed(0)} ms | ${median(against).toFixed(0)} ms | ${ratio.toFixed(2)}× | ${verdict} |`);
}

const server = createServer(sirv(process.argv[2] ?? "dist/site", { dev: true })).listen(0, "127.0.0.1");
await once(server, "listening");
const play = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/play/`;

for (const quality of ["low", "full"]) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      baseline: await measure(`${play}?meter=baseline`, quality, WARM_UP_FRAMES + FRAMES),
      bomb: await measure(`${play}?meter#bomb=${FULL_CASE}`, quality, WARM_UP_FRAMES + FRAMES),
      menu: await measure(`${play}?meter`, quality, 5),
    });
  }
  printRow(`frame, 11 modules, ${quality} quality`, rounds.map(({ bomb }) => bomb.frame), rounds.map(({ baseline }) => baseline.frame), 1.5);
  printRow(`start to the menu, ${quality} quality`, rounds.map(({ menu }) => menu.start), rounds.map(({ baseline }) => baseline.start));
}
server.close();

// The front page and the expert's page, with no server behind them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { LAPTOP, PHONE, TABLET, checkLayout, click, openBrowser, run, solutions, tempFolder, waitForText, write } from "../browser/harness.js";
import { host } from "./host.js";

async function open(t, path, viewport, { prepare, ...options } = {}) {
  const { site, stop } = await host(t);
  const page = await (await openBrowser(t, site, viewport, options)).newPage();
  await prepare?.(page);
  await page.goto(site + path);
  return { page, site, stop };
}

test("the front page fits every screen, and leads to the manual", async (t) => {
  const { page } = await open(t, "", PHONE);
  for (const [name, size] of Object.entries({ laptop: LAPTOP, tablet: TABLET, phone: PHONE })) {
    await page.setViewportSize(size);
    await checkLayout(page, `front-${name}`);
  }
  assert.ok(await page.locator("img").evaluate((picture) => picture.naturalWidth > 0));
  assert.equal(await page.getByRole("navigation").getByRole("link").count(), 3);
  await page.getByRole("link", { name: "Be the expert" }).click();
  await waitForText(page, "#index a", "Shoddy Chess");
});

test("after one visit the manual, the tracker, the bot and the debrief work offline", async (t) => {
  const bomb = solutions(tempFolder(t), "--seed 3 --modules shoddy-chess,wires*3");
  const { number, coordinates } = bomb.modules[0].seen;
  const { page, site, stop } = await open(t, "expert/", PHONE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await devtools.send("Network.clearBrowserCache");
  stop();

  await page.goto(`${site}expert/index.html?from=home#module-wires`);
  await waitForText(page, "#module-wires h2", "Wires");
  await click(page, "Tracker");
  await click(page, "Assist");
  await write(page, String(number), ...coordinates);
  await waitForText(page, ".stage", `Stage ${coordinates.length + 1}`);
  await checkLayout(page, "site-tracker");
  await click(page, "Expert");
  await page.getByLabel("Say to the bot expert").fill("wires blue white blue");
  await click(page, "Tell");
  await waitForText(page, ".bot", "wire 2");

  await page.reload();
  await waitForText(page, ".bot", "wire 2");
  await click(page, "Debrief");
  await page.getByLabel("Bomb code").fill(`${site}play/#bomb=${bomb.code}`);
  await click(page, "Unlock");
  await waitForText(page, "#debrief", "What the bomb held");
  assert.ok(await page.locator("#trouble").isHidden());
});

test("the defuser's link shows where the expert's sheet went wrong, and a bad link gets a message", async (t) => {
  const bomb = solutions(tempFolder(t), "--seed 3 --modules shoddy-chess,wires*4");
  const { number, coordinates } = bomb.modules[0].seen;
  const { page, site } = await open(t, "expert/", LAPTOP);
  await click(page, "Assist");
  await write(page, String(number), coordinates[0], "?", coordinates[2]);
  await waitForText(page, ".stage", "Stage 4");

  const linked = await page.context().newPage();
  await linked.goto(`${site}expert/#bomb=${bomb.code}`);
  await waitForText(linked, "#debrief", /stage 2/i);
  await checkLayout(linked, "site-debrief");
  await linked.goto(`${site}expert/#bomb=${bomb.code.slice(0, -3)}`);
  await waitForText(linked, "#trouble", "mistyped or cut short");
  await click(linked, "Tracker");
  await waitForText(linked, ".stage", "Stage 4");
});

test("taps that are made while the rules cannot be loaded are kept for when they can", async (t) => {
  const prepare = (page) => page.context().route("**/rules_bg.wasm", (route) => route.abort());
  const { page } = await open(t, "expert/", LAPTOP, { prepare, serviceWorkers: "block" });
  await waitForText(page, "#trouble", "The rules could not be loaded");
  await write(page, "43");
  await page.context().unrouteAll();
  await waitForText(page, "#trackers", "Game 43");
  await page.locator("#trouble").waitFor({ state: "hidden" });
});

test("a link or the index sets the rule seed of the manual and the bot, and Forget Me Not has its tracker", async (t) => {
  const bomb = solutions(tempFolder(t), "--seed 3 --rule-seed 2 --modules forget-me-not,wires*5");
  const { page } = await open(t, "expert/#rules=2", PHONE);
  await waitForText(page, "#rules-shown", "Rule seed 2");
  await page.getByRole("link", { name: "Wires", exact: true }).click();
  await waitForText(page, "#module-wires", "first blue");
  await checkLayout(page, "site-rule-seed");
  await click(page, "Expert");
  await page.getByLabel("Say to the bot expert").fill("wires blue white blue");
  await click(page, "Tell");
  await waitForText(page, ".bot", "wire 1");

  await click(page, "Tracker");
  await click(page, "Forget Me Not");
  await page.getByLabel("The digits that it showed").fill(bomb.modules[0].seen.digits.join(" "));
  await waitForText(page, "#digit-answers", "under Notes");
  await click(page, "Notes");
  const { serial, lit, unlit, ports } = bomb.edgework;
  await page.getByLabel("Serial number").fill(serial);
  for (const label of [...lit, ...unlit, ...unlit]) await page.locator(`[data-indicator=${label}]`).click();
  if (ports.flat().includes("serial")) await click(page, "Serial");
  await click(page, "Tracker");
  await waitForText(page, "#digit-answers", `Press ${bomb.modules[0].answer.press.join("").replace(/.../, "$& ")}`);
  await checkLayout(page, "site-digits");
  await click(page, "Debrief");
  await page.getByLabel("Bomb code").fill(bomb.code);
  await click(page, "Unlock");
  await waitForText(page, "#debrief", "digits and answers were all right");

  await click(page, "Manual");
  await page.getByRole("link", { name: "Index" }).click();
  for (const [seed, where, shown] of [["x", "#trouble", "not a rule seed"], ["#42", "#rules-shown", "Rule seed 42"]]) {
    await page.getByLabel("Rule seed").fill(seed);
    await click(page, "Use");
    await waitForText(page, where, shown);
  }
  await page.reload();
  await waitForText(page, "#rules-shown", "Rule seed 42");

  // Every page now reads as that of a manual that was written for this seed.
  const folder = tempFolder(t);
  run(folder, `manual --out ${folder} --rule-seed 42`);
  const [shown, written] = await page.evaluate((html) => {
    const parts = (manual) => [...manual.querySelectorAll("#manual article :is(p, .table, .mazes)")].map((part) => part.innerHTML);
    return [parts(document), parts(new DOMParser().parseFromString(html, "text/html"))];
  }, readFileSync(`${folder}/index.html`, "utf8"));
  assert.deepEqual(shown, written);
});

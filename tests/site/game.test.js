// The game in real Chromium, on WebGL2 in software.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LAPTOP, TABLET, openBrowser, run, solutions, tempFolder, waitForText } from "../browser/harness.js";
import { host } from "./host.js";
import { Player } from "./player.js";

async function open(t, fragment, { viewport = LAPTOP, deviceScaleFactor, prepare } = {}) {
  const { site } = await host(t);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await openBrowser(t, site, viewport, { hasWebGl: true, deviceScaleFactor, permissions });
  const player = await Player.open(context, site, fragment, { byTouch: viewport !== LAPTOP, prepare });
  return { player, page: player.page, context, site };
}

const oneWire = (t) => solutions(tempFolder(t), "--seed 3 --modules wires --time 59:59");

async function cutWire(player, bomb, slot) {
  await player.zoomIn(`module ${slot + 1}`);
  await player.press(`wire ${bomb.modules[slot].answer.cut}`);
  await player.waitFor(({ bomb }, slot) => bomb.modules[slot].solved, slot);
}

async function copied(player, button) {
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.choose(button);
  await player.waitFor((state) => state.widgets_still);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test("a link opens a bomb, a reload resumes it, and Shoddy Chess is defused by clicks", async (t) => {
  const home = tempFolder(t);
  const bomb = solutions(home, "--seed 3 --modules shoddy-chess,wires*2 --time 59:59");
  const countSounds = () => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.sounds++;
      start.call(this);
    };
  };
  const { player, page, site } = await open(t, `#bomb=${bomb.code}`, { prepare: (page) => page.addInitScript(countSounds) });
  await player.waitForPhase("Ticking");
  await player.shoot("game-bomb");
  assert.equal(await page.evaluate("sounds"), 0);
  await cutWire(player, bomb, 1);
  await page.waitForFunction("sounds > 0");

  await player.reload();
  const resumed = await player.waitForPhase("Paused");
  assert.deepEqual(resumed.bomb.modules.map(({ solved }) => solved), [false, true, false]);
  await player.choose("Resume");
  await cutWire(player, bomb, 2);
  await player.zoomOut();
  await player.zoomIn("module 1");
  await player.waitFor(({ bomb }) => !bomb.modules[0].busy);
  await player.shoot("game-board");
  await player.rebuildBoard(bomb.modules[0].answer);
  await player.waitForText("Defused");
  assert.equal(await copied(player, "Copy link"), `${site}play/#bomb=${bomb.code}`);
  await player.shoot("game-debrief");

  await player.reload();
  await player.waitForText("Defused");
  for (const label of ["Menu", "Open file"]) await player.choose(label);
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Export everything")]);
  run(home, `restore ${await download.path()}`);
  assert.deepEqual(JSON.parse(run(home, "history --json")).result, "won");
});

test("on a tablet a bomb is turned and defused by touch, and the picture follows the window", async (t) => {
  const bomb = oneWire(t);
  const { player, page } = await open(t, `#bomb=${bomb.code}`, { viewport: TABLET, deviceScaleFactor: 2 });
  await player.waitForPhase("Ticking");
  await player.waitFor(({ bomb }) => bomb.still && bomb.spots["module 1"]);
  await player.swipe([200, 400], [772, 400]);
  await player.waitFor(({ bomb }) => !bomb.spots["module 1"]);
  await player.shoot("tablet-turned");
  await player.reload();
  await player.choose("Resume");
  await player.zoomIn("module 1");
  await player.shoot("tablet-module");
  await player.zoomOut();

  await page.setViewportSize({ width: 820, height: 1180 });
  await page.locator("#sideways").tap();
  await page.waitForFunction(() => document.querySelector("canvas").width === 820 * devicePixelRatio);
  await player.waitFor(({ bomb }) => bomb.still && bomb.spots["module 1"][1] > 820);
  await player.shoot("tablet-upright");
  await cutWire(player, bomb, 0);
  await player.waitForText("Defused");
});

test("a drill's link opens it, and a tap on its field brings a keyboard", async (t) => {
  const { player, page, site } = await open(t, "#drill=first-game", { viewport: { width: 844, height: 390 } });
  await player.waitForText("Type it now");
  await player.shoot("phone-drill");
  await player.clickAt((await player.waitFor((state) => state.text_field)).text_field);
  await page.getByLabel("Text for the game").fill("31");
  await page.keyboard.press("Enter");
  await player.choose("Next");
  await player.waitForText("to a4");
  for (const label of ["Pause", "Give up", "Yes, give up"]) await player.choose(label);
  assert.match(await copied(player, "Copy link"), new RegExp(`^${site}play/#drill=first-game&seed=\\d+$`));
});

test("a bad link gets a message and the menu, from which two people play and share a debrief", async (t) => {
  const { player, page, context, site } = await open(t, "#bomb=Z1-ABCDE-FG");
  assert.equal((await player.waitForText("mistyped or cut short")).screen, "Menu");
  await player.shoot("game-bad-link");
  for (const label of ["Close", "With a friend"]) await player.choose(label);
  await player.waitForText(`${site}expert/#rules=1`);
  await player.shoot("game-lobby");
  for (const label of ["Start", "Pause", "Give up", "Yes, give up"]) await player.choose(label);
  const link = await copied(player, "Link for your expert");
  await page.close();
  const expert = await context.newPage();
  await expert.goto(link);
  await waitForText(expert, "#debrief", "What the bomb held");
});

test("a hidden tab pauses the daily bomb, and a second tab does not take it over", async (t) => {
  const { player, page, context, site } = await open(t, "#daily");
  await player.waitForPhase("Ticking");
  const today = new Date().toISOString().slice(0, 10).replaceAll("-", "");
  assert.ok(page.url().endsWith(solutions(tempFolder(t), `--seed ${today}`).code), page.url());
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.waitForPhase("Paused");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("unfinished")));

  const second = await Player.open(context, site, "");
  assert.ok(!("Resume your bomb" in (await second.waitForText("Play a bomb")).widgets));
  await page.close();
  await second.reload();
  await second.waitForText("Resume your bomb");
});

const REFUSALS = {
  full: () => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(count, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "does not let": () => Object.defineProperty(window, "localStorage", { get: () => atob("forbidden!") }),
};

for (const [message, refuse] of Object.entries(REFUSALS)) {
  test(`a store that refuses (${message}) is reported once, and play goes on`, async (t) => {
    const bomb = oneWire(t);
    const { player } = await open(t, `#bomb=${bomb.code}`, { prepare: (page) => page.addInitScript(refuse) });
    await player.waitForText(message);
    await player.choose("Close");
    await cutWire(player, bomb, 0);
    await player.choose("Progress");
    const { widgets } = await player.waitForText("Defused");
    assert.ok(!Object.keys(widgets).some((label) => label.includes(message)));
  });
}

test("a log is dropped, and a backup from the desktop is picked and imported", async (t) => {
  const home = tempFolder(t);
  for (const command of ["new-module padlock", "play --text --seed 3 --modules padlock", `backup ${home}/all.json`]) run(home, command);
  const { player, page } = await open(t, "");
  await page.evaluate((log) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([log], "last-night.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, readFileSync("tests/fixtures/community/two-bombs.log", "utf8"));
  await player.waitForText("Round 1: Double Trouble");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.choose("Browse…")]);
  await chooser.setFiles(join(home, "all.json"));
  await player.waitForText("1 game and 1 module");
  await player.shoot("game-backup");
  await player.choose("Import it");
  await player.waitForText("Added 3 files");
  await player.reload();
  await player.choose("Progress");
  await player.waitForText("abandoned");
});

test("CLUELESS answers from a worker", async (t) => {
  const { player, page } = await open(t, "#chess");
  await player.choose("White");
  await page.keyboard.press("6");
  await player.choose("e2, pawn");
  const [worker] = await Promise.all([page.waitForEvent("worker"), player.choose("e4, empty")]);
  await player.waitFor(({ widgets }) => widgets.e4 && widgets["Your move"]);
  await worker.evaluate(() => {
    const send = postMessage;
    globalThis.postMessage = (reply) => send((globalThis.reply = reply));
  });
  await player.choose("Hint H");
  await player.waitForText("Try ");
  assert.match((await worker.evaluate("reply")).text, /^{"Hint":"\w{4}"}$/);
});

test("the course, both bots and pasting work", async (t) => {
  const { player, page } = await open(t, "#course");
  await player.waitFor((state) => state.screen === "Course");
  await player.shoot("game-course");
  await page.keyboard.press("Escape");
  for (const label of ["With a bot", "Start"]) await player.choose(label);
  await player.waitForPhase("Ticking");
  await page.evaluate(() => navigator.clipboard.writeText("wires blue white blue"));
  // The field for the bot is the one widget without a label.
  await player.choose("");
  await player.waitFor((state) => state.text_field);
  await page.keyboard.press("Control+v");
  await player.waitForText("wires blue white blue");
  await page.keyboard.press("Enter");
  await player.waitForText("wire 2");
  for (const label of ["Pause", "Save and go to the menu", "With a bot", "I am the expert", "Start"]) await player.choose(label);
  await player.waitFor((state) => state.phase === "Ticking" && state.text_field);
  await page.keyboard.type("how many strikes?\n");
  await player.waitForText("0 of 3 strikes");
  await player.shoot("game-bot-defuser");
});

test("without WebGL2, or without its module, the page says so", async (t) => {
  const { site } = await host(t);
  const page = await (await openBrowser(t, site, LAPTOP, { hasWebGl: true })).newPage();
  await page.route("**/game_bg.wasm*", (route) => route.abort());
  await page.goto(`${site}play/`);
  await waitForText(page, "#message", "could not be loaded");
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await waitForText(page, "#message", "needs WebGL2");
  await page.getByRole("link", { name: "Open the expert’s page" }).click();
  await waitForText(page, "#index a", "Shoddy Chess");
});

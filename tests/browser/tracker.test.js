import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, checkLayout, click, openPage, solutions, start, tempFolder, waitForText, write } from "./harness.js";

const stages = (page) => page.locator(".stages input").evaluateAll((inputs) => inputs.map((input) => input.value).join(" "));

async function waitForStages(page, expected) {
  const isShown = (expected) => [...document.querySelectorAll(".stages input")].map((input) => input.value).join(" ") === expected;
  await page.waitForFunction(isShown, expected).catch(async () => assert.equal(await stages(page), expected));
}

async function openTracker(t, viewport) {
  const station = await start(t, tempFolder(t), "station");
  const page = await openPage(t, station.address, viewport);
  await click(page, "Tracker");
  return { page, station };
}

test("two tabs follow each other, and neither overwrites the other's work", async (t) => {
  const { page: old, station } = await openTracker(t, LAPTOP);
  const fresh = await old.context().newPage();
  await fresh.goto(station.address);
  await write(fresh, "43", "h2h4");
  await click(fresh, "Notes");
  await fresh.fill("#notes", "written in the new tab");
  await waitForStages(old, "h4");
  await write(old, "a7a6");
  await waitForStages(old, "h4 a6");
  await click(old, "Notes");
  await fresh.reload();
  await waitForStages(fresh, "h4 a6");
  assert.deepEqual([await old.inputValue("#notes"), await fresh.inputValue("#notes")], Array(2).fill("written in the new tab"));
});

test("a stage is changed, inserted and deleted, and everything can be taken back", async (t) => {
  const { page } = await openTracker(t, PHONE);
  await write(page, "h4 a6 e4");
  await waitForStages(page, "h4 a6 e4");
  for (const [button, list] of [["Insert before stage 2", "h4 ? a6 e4"], ["Delete stage 3", "h4 a6"], ["Clear", ""]]) {
    await click(page, button);
    await waitForStages(page, list);
    await click(page, "Undo");
    await waitForStages(page, "h4 a6 e4");
  }

  await page.getByLabel("Stage 2").fill("?");
  await waitForStages(page, "h4 ? e4");
  for (const [label, text, saved] of [["Stage 1", "h", "h4"], ["Number", "4", ""]]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.locator(".stage").click();
    await waitForText(page, ".remark.bad", `'${text}'`);
    assert.equal(await page.getByLabel(label, { exact: true }).inputValue(), saved);
  }

  await write(page, "g6 z9 e2");
  await waitForText(page, ".remark.bad", "z9");
  const field = await page.getByLabel("Squares heard").evaluate(({ value, selectionStart, selectionEnd }) => [value, value.slice(selectionStart, selectionEnd)]);
  assert.deepEqual(field, ["g6 z9 e2", "z9"]);

  await click(page, "+ Another");
  await click(page, "Game A");
  await click(page, "Remove");
  await waitForStages(page, "");
  await click(page, "Bring back");
  await waitForStages(page, "h4 ? e4");
  await click(page, "Notes");
  await click(page, "Clear for a new bomb");
  await waitForStages(page, "");
  await page.click("#restore");
  await click(page, "Tracker");
  await click(page, "Game B");
  await waitForStages(page, "h4 ? e4");

  await click(page, "Notes");
  await page.fill("#batteries", "-7");
  assert.equal(await page.inputValue("#batteries"), "7");
});

test("a thousand stages fit, also after a wrong one", async (t) => {
  const { page } = await openTracker(t, LAPTOP);
  await write(page, "level assist", "43", "h4 c1");
  await write(page, ...Array(20).fill("e4 ".repeat(49)), "e4 ".repeat(18));
  await page.getByLabel("Stage 1000").waitFor();
  assert.ok((await page.evaluate(() => localStorage.getItem("zeitnot-station").length)) < 10_000);
  await click(page, "Undo");
  await waitForText(page, ".stage", "Stage 983");
});

test("on the smallest phone, upright or sideways, the board, the queues, the stage and Undo are in view together", async (t) => {
  const { page } = await openTracker(t, SMALL_PHONE);
  await write(page, "43", "h2h4", "a7a6", "e2e4");
  await waitForText(page, ".stage", "Stage 4");
  for (const viewport of [SMALL_PHONE, SIDEWAYS, PHONE, LAPTOP]) {
    await page.setViewportSize(viewport);
    const faults = await page.evaluate(() => {
      const panel = document.getElementById("panel-tracker");
      panel.scrollTop = 0;
      const room = panel.getBoundingClientRect();
      const isOutside = ({ top, right, bottom }) => top < room.top || right > room.right || bottom > Math.min(room.bottom, innerHeight);
      const parts = [...panel.querySelectorAll('.board, .queue, .stage, #entry, [data-deed=\'"undo"\']')];
      const targets = [...document.querySelectorAll("#panel-tracker :is(button, input, .target), #tabs button")].filter((target) => target.getClientRects().length > 0);
      const isSmall = ({ width, height }) => Math.min(width, height) < 39.9;
      const names = (elements, isWrong) => elements.filter((element) => isWrong(element.getBoundingClientRect())).map((element) => element.outerHTML.slice(0, 80));
      return { parts: parts.length, outside: names(parts, isOutside), small: names(targets, isSmall) };
    });
    assert.deepEqual(faults, { parts: 6, outside: [], small: [] }, JSON.stringify(viewport));
    await checkLayout(page, `tracker-${viewport.width}`);
  }
});

test("a fallen king is an alarm, with every piece to dictate", async (t) => {
  const { page } = await openTracker(t, SMALL_PHONE);
  const [{ seen, answer }] = solutions(tempFolder(t), "--seed 3 --modules shoddy-chess,wires*41").modules;
  await write(page, "level assist", seen.number, seen.coordinates.join(" "));
  for (const level of ["Assist", "Board"]) {
    await click(page, level);
    await page.locator(`button[aria-pressed="true"]:text("${level}")`).waitFor();
    await waitForText(page, ".alarm", "!!!");
    assert.equal(await page.textContent(".stage"), `Stage ${seen.coordinates.length}`);
  }
  const dictated = (await page.textContent(".moved")).match(/\w+\u00a0\w\d/g).map((entry) => entry.split("\u00a0").reverse());
  assert.deepEqual(Object.fromEntries(dictated), Object.fromEntries(Object.entries(answer.board).filter(([square]) => !answer.preplaced.includes(square))));
  await page.locator(".stage").scrollIntoViewIfNeeded();
  await checkLayout(page, "tracker-alarm");
});

test("without a connection, taps are listed and the other game stays in view", async (t) => {
  const { page } = await openTracker(t, PHONE);
  await write(page, "level assist", "43", "h4");
  await waitForStages(page, "h4");
  await click(page, "+ Another");
  await waitForStages(page, "");
  await page.context().setOffline(true);
  await click(page, "Game 43");
  await waitForStages(page, "h4");
  await page.getByLabel("a6", { exact: true }).click();
  await waitForText(page, "#pending", "a6");
  await waitForText(page, "#trouble", "No connection");
  await checkLayout(page, "tracker-offline");
  await page.context().setOffline(false);
  await waitForStages(page, "h4 a6");
  await page.locator("#trouble").waitFor({ state: "hidden" });
});

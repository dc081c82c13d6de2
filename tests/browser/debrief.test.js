import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL_PHONE, checkLayout, click, openPage, solutions, start, tempFolder, waitForText, write } from "./harness.js";

const verdicts = (page) => page.locator("#debrief h3:has-text('Shoddy Chess') ~ .item strong").allTextContents();

test("two experts get one debrief, which judges each board by their trackers as they stood then", async (t) => {
  const [home, bomb] = [tempFolder(t), "--seed 3 --modules shoddy-chess,wires*3 --time 60:00"];
  const [{ seen }, ...wires] = solutions(home, bomb).modules;
  assert.deepEqual([seen.number, ...seen.coordinates], ["81", "g3", "b6"]);
  const game = await start(t, home, `play --text --host ${bomb}`);
  const [first, second] = [await openPage(t, game.address, SMALL_PHONE), await openPage(t, game.address, SMALL_PHONE)];
  for (const page of [first, second]) await waitForText(page, "#status", "Running");

  await click(first, "Tracker");
  await write(first, "18", "a4");
  await first.getByLabel("Stage 1").waitFor();
  await click(first, "Notes");
  await click(first, "Clear for a new bomb");
  await click(first, "Tracker");
  await write(first, "81", "g2g3", "b7b5");
  await first.getByLabel("b5 BP2").waitFor();
  await click(second, "Tracker");
  await write(second, "81", "g3 ?");
  await second.getByLabel("Stage 2").waitFor();

  for (const [index, { answer }] of wires.entries()) game.type(`!${index + 2} cut ${answer.cut}`);
  game.type("!1 place wp7 g3 bp2 b5\n!1 submit");
  await game.waitFor("Strike on");
  await write(first, "fix 2 b6");
  await first.getByLabel("b6 BP2").waitFor();
  game.type("!1 clear b5\n!1 place bp2 b6\n!1 submit");
  for (const [index, page] of [first, second].entries()) {
    await waitForText(page, "#you", `expert ${index + 1}`);
    await waitForText(page, "#debrief", "Defused");
  }
  assert.deepEqual(await verdicts(first), ["Misheard call. ", "Unread stage. "]);
  await first.getByText("Misheard call.").scrollIntoViewIfNeeded();
  await checkLayout(first, "team-debrief");
  assert.ok(await first.locator("#debrief .table").first().evaluate((table) => table.scrollWidth <= table.clientWidth));

  await click(second, "Tracker");
  await write(second, "fix 2 h1");
  await waitForText(second, ".stages", "2");
  await second.reload();
  await waitForText(second, "#debrief", "Defused");
  assert.equal(await second.innerHTML("#debrief"), await first.innerHTML("#debrief"));
});

test("a debrief by code has the final board, survives a reload and goes with a bad code", async (t) => {
  const home = tempFolder(t);
  const page = await openPage(t, (await start(t, home, "station")).address, SMALL_PHONE);
  const { code } = solutions(home, "--seed 3 --modules shoddy-chess,wires*3");
  const unlock = async (text) => {
    await page.getByLabel("Bomb code").fill(text);
    await click(page, "Unlock");
  };
  await click(page, "Debrief");
  await unlock(`Bomb ${code}`);
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("zeitnot-station")).bomb.code);
  await page.reload();
  await page.locator("#debrief .board").waitFor();
  await unlock(`${code}X`);
  await waitForText(page, "#trouble", "mistyped");
  assert.equal(await page.innerHTML("#debrief"), "");
  await click(page, "Notes");
  assert.ok(await page.locator("#trouble").isHidden());
});

test("the bot defuser hears a double tap once, says when time is up, and a line that was not sent stays in the field", async (t) => {
  const game = await start(t, tempFolder(t), "play --defuser bot --seed 3 --modules wires,button --time 0:25");
  const page = await openPage(t, game.address, SMALL_PHONE);
  const doubleTap = (name) => page.getByRole("button", { name, exact: true }).evaluate((button) => [button.click(), button.click()]);
  const field = page.getByLabel("Say to the defuser");
  await doubleTap("Start the clock");
  await field.fill("the wires");
  await doubleTap("Say");
  await click(page, "Notes");
  await page.locator("#tab-talk.unread").waitFor();
  await waitForText(page, "#debrief", "Exploded");
  assert.deepEqual(await page.locator("#talk .player").allTextContents(), ["the wires"]);
  assert.match(await page.locator("#talk .bot").last().textContent(), /time has run out/);

  await doubleTap("New bomb");
  await waitForText(page, "#status", "Running");
  await field.fill("cut 1");
  assert.ok(await page.locator("#trouble").isHidden());
  await page.context().setOffline(true);
  await click(page, "Say");
  await waitForText(page, "#trouble", "not sent");
  assert.equal(await field.inputValue(), "cut 1");
});

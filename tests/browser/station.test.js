import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { LAPTOP, PHONE, click, checkLayout, openPage, tempFolder, waitForText, solutions, start } from "./harness.js";

const tap = (page, label) => page.locator(`#tracker [aria-label^="${label}"]`).click();
const tapPiece = (page, piece) => page.locator(`#tracker rect[aria-label$=" ${piece}"]`).click();

test("an expert on a phone tracks a game by taps, through a reload and a dropped connection, to the debrief", async (t) => {
  const [home, bomb] = [tempFolder(t), "--seed 5 --modules shoddy-chess,wires*7 --time 60:00"];
  const [{ seen, answer }, ...wires] = solutions(home, bomb).modules;
  const game = await start(t, home, `play --text --host --share-clock ${bomb}`);
  const page = await openPage(t, game.address, PHONE);
  await waitForText(page, "#clock", "0 of 3 strikes");
  await checkLayout(page, "phone-manual");

  await click(page, "Notes");
  await page.fill("#notes", "<img src=x onerror=alert(1)> odd");
  await page.fill("#serial", "AB3CD5");
  await click(page, "FRK");
  await checkLayout(page, "phone-notes");
  await click(page, "Tracker");
  await page.getByLabel("Number", { exact: true }).fill(seen.number);
  await waitForText(page, "#trackers", `Game ${seen.number}`);

  for (const [index, square] of seen.coordinates.entries()) {
    game.type(`!${index + 2} cut ${wires[index].answer.cut}`);
    await game.waitFor(`stage ${index + 1}: ${square}`);
    if (index === 3) await page.reload();
    if (index === 4) await page.context().setOffline(true);
    await tapPiece(page, answer.movers[index]);
    await tap(page, square);
    if (index === 4) {
      await waitForText(page, "#trouble", "No connection");
      await page.context().setOffline(false);
    }
    await page.getByLabel(`${square} ${answer.movers[index]}`).waitFor();
  }
  await checkLayout(page, "phone-tracker");
  await page.setViewportSize(LAPTOP);
  await page.getByRole("link", { name: "Shoddy Chess" }).click();
  await checkLayout(page, "laptop-tracker");
  await page.setViewportSize(PHONE);
  await click(page, "Notes");
  assert.equal(await page.inputValue("#notes"), "<img src=x onerror=alert(1)> odd");
  assert.equal(await page.inputValue("#serial"), "AB3CD5");
  assert.equal(await page.locator("img").count(), 0);
  await waitForText(page, "[data-indicator]", "FRK lit");

  game.type(`!8 cut ${wires[6].answer.cut}`);
  const [forgotten, ...others] = Object.entries(answer.board).filter(([square]) => !answer.preplaced.includes(square));
  for (const pieces of [others, [forgotten]]) {
    game.type(`!1 place ${pieces.map(([square, piece]) => `${piece} ${square}`).join(" ")}`);
    game.type("!1 submit");
  }
  await game.waitFor("Wrong entry");
  for (const text of ["Defused", new RegExp(`Wrong entry[^.]*\\.[^.]*${forgotten[0]}`), "Timeline", "Time per module"]) {
    await waitForText(page, "#debrief", text);
  }
  await checkLayout(page, "phone-debrief");
  await page.setViewportSize(LAPTOP);
  await checkLayout(page, "laptop-debrief");

  await click(page, "Same bomb again");
  await game.waitFor(`number ${seen.number}`);
  await waitForText(page, "#trackers", "Game A");
  assert.equal(await page.innerHTML("#debrief"), "");
});

test("an expert talks the bot defuser through a bomb", async (t) => {
  const [home, bomb] = [tempFolder(t), "--seed 8 --modules shoddy-chess,wires,keypad,maze,knob --time 60:00"];
  const { edgework, modules } = solutions(home, bomb);
  const [chess, wires, keypad, maze] = modules;
  const game = await start(t, home, `play --defuser bot ${bomb}`);
  const page = await openPage(t, game.address, PHONE);
  const say = async (line, reply) => {
    await page.getByLabel("Say to the defuser").fill(line);
    await click(page, "Say");
    await waitForText(page, reply ? "#talk .bot" : "#debrief", reply ?? "Defused");
  };
  await click(page, "Start the clock");
  await waitForText(page, "#talk .bot", `the number is ${chess.seen.number}`);
  await say("What is the serial?", edgework.serial);
  await say("<b>2</b>", "Which module");
  await waitForText(page, "#talk .player", "<b>2</b>");
  await say("2", wires.seen.wires.join(", "));
  await say(`2 cut ${wires.answer.cut}`, `stage 1: ${chess.seen.coordinates[0]}`);
  await say(`!3 press ${keypad.answer.press[1]} 1 2`, "1 of 3");
  await checkLayout(page, "phone-talk");
  await say(`!3 press ${keypad.answer.press.join(" ")}`, `stage 2: ${chess.seen.coordinates[1]}`);
  await say(`4 move ${maze.answer.moves}`, "the board is open");
  await say(`1 place ${chess.answer.movers.map((piece, index) => `${piece} ${chess.seen.coordinates[index]}`).join(" ")}`, "I have placed");
  await say("1 submit");
  await waitForText(page, "#debrief", "1 strike");
});

test("alone, the station opens stored work, offers repairs, keeps two games apart and unlocks a debrief", async (t) => {
  const home = tempFolder(t);
  const stored = readFileSync(new URL("../fixtures/station-v1.json", import.meta.url), "utf8");
  const game = await start(t, home, "station");
  const page = await openPage(t, game.address, LAPTOP, (page) => page.addInitScript((work) => localStorage.setItem("zeitnot-station", work), stored));
  await page.getByLabel("a6 BP1").waitFor();
  assert.equal(await page.inputValue("#notes"), "stage 2 was hard to hear");
  await click(page, "Assist");
  await tap(page, "d4");
  await waitForText(page, ".remark", /WP5.*d4/);
  await checkLayout(page, "laptop-repair");
  await page.getByRole("button", { name: "stage 3 is e4, not d4" }).click();
  await page.getByLabel("e4 WP5").waitFor();

  const { code, modules } = solutions(home, "--seed 5 --modules shoddy-chess,wires*7");
  const { number, coordinates } = modules[0].seen;
  await click(page, "+ Another");
  await page.getByLabel("Number", { exact: true }).fill(number);
  await waitForText(page, "#trackers", `Game ${number}`);
  await page.getByLabel("Squares heard").fill(`${coordinates[0]} d4`);
  await click(page, "Note");
  await page.getByLabel("Stage 2").waitFor();
  await click(page, "Game 43");
  await page.getByLabel("e4 WP5").waitFor();

  await click(page, "Debrief");
  await page.getByLabel("Bomb code").fill(`${code}X`);
  await click(page, "Unlock");
  await waitForText(page, "#trouble", "mistyped");
  await page.getByLabel("Bomb code").fill(code);
  await click(page, "Unlock");
  await waitForText(page, "#debrief", new RegExp(`Misheard call.*2.*${coordinates[1]}.*d4`));
});

test("the station opens what release 0.1.0 stored in the browser", async (t) => {
  const stored = readFileSync(new URL("../fixtures/release-0.1.0/station.json", import.meta.url), "utf8");
  const game = await start(t, tempFolder(t), "station");
  const page = await openPage(t, game.address, LAPTOP, (page) => page.addInitScript((work) => localStorage.setItem("zeitnot-station", work), stored));
  const values = (ids) => Promise.all(ids.map((id) => page.inputValue(id)));

  // The last move was tapped without a connection, so it is sent only now.
  for (const piece of ["h4 WP8", "a6 BP1", "e4 WP5"]) await page.getByLabel(piece).waitFor();
  await click(page, "Game 71");
  await page.getByLabel("h2 WP8").waitFor();
  assert.deepEqual(await values(['[aria-label="Stage 1"]', '[aria-label="Stage 2"]']), ["h3", "?"]);
  const pads = await page.evaluate(() => JSON.parse(localStorage.getItem("zeitnot-station")).bomb.trackers.map((tracker) => tracker.pad));
  assert.deepEqual(pads[0], JSON.parse(stored).bomb.trackers[0].pad);

  await click(page, "Notes");
  assert.deepEqual(await values(["#notes", "#serial", "#batteries", "#holders"]), ["the third call was faint", "AB3CD5", "3", "2"]);
  assert.deepEqual(await page.locator('#panel-notes [aria-pressed="true"]').allTextContents(), ["CAR dark", "FRK lit", "Parallel"]);
  await page.click("#restore");
  assert.equal(await page.inputValue("#serial"), "ZZ9XY7");
});

test("someone with the real game talks to the bot expert on a phone, through a reload", async (t) => {
  const station = await start(t, tempFolder(t), "station");
  const page = await openPage(t, station.address, PHONE);
  const tell = async (line, reply) => {
    await page.getByLabel("Say to the bot expert").fill(line);
    await click(page, "Tell");
    await waitForText(page, "#expert-log", reply);
  };
  await click(page, "Expert");
  await checkLayout(page, "phone-expert-empty");
  await tell("<img src=x onerror=alert(1)>", "<img src=x");
  await tell("four wires, two red and two blue", "serial number");
  await page.reload();
  await tell("it ends in seven", "Cut wire 2");
  await click(page, "Why?");
  await waitForText(page, "#expert-log", "2 or more red wires");
  await checkLayout(page, "phone-expert");
  await page.setViewportSize(LAPTOP);
  await checkLayout(page, "laptop-expert");
  assert.equal(await page.locator("img").count(), 0);

  await click(page, "New bomb");
  await tell("wires red red blue blue", "serial number");
  assert.equal(await page.locator("#expert-log p").count(), 2);
});

test("the bot expert dictates a board in groups, and only with a voice of this device", async (t) => {
  const giveVoices = () => {
    const voices = [{ name: "remote", lang: "en-US", default: true, localService: false }, { name: "local", lang: "en-GB", localService: true }];
    globalThis.spoken = [];
    globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const speak = ({ text, voice }) => globalThis.spoken.push(`${voice.name}: ${text}`);
    Object.defineProperty(globalThis, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
  };
  const { address } = await start(t, tempFolder(t), "station");
  const page = await openPage(t, address, PHONE, (page) => page.addInitScript(giveVoices));
  const takeSpoken = () => page.evaluate(() => globalThis.spoken.splice(0));
  await click(page, "Expert");
  await page.getByLabel("The bot's voice").selectOption("Voice on");
  assert.deepEqual(await takeSpoken(), ["local: I have the manual."]);
  for (const [line, reply] of [["shoddy 43 h4 a6 e4 g6 e2", "Stage 5"], ["the board is open", "press a king"]]) {
    await page.getByLabel("Say to the bot expert").fill(line);
    await click(page, "Tell");
    await waitForText(page, "#expert-log", reply);
  }
  assert.equal((await takeSpoken()).at(-1), "local: shoddy chess, place white pawn 8 on hotel 4, black pawn 7 on golf 6.");
  await checkLayout(page, "phone-expert-voice");
  await click(page, "Say the next ones");
  assert.match((await takeSpoken()).join(" "), /then press a king\.$/);
  assert.ok(await page.locator("#next-group").isHidden());
});

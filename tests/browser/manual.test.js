import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { LAPTOP, SMALL_PHONE, checkLayout, openPage, run, tempFolder, waitForText } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";

async function openManual(t) {
  const home = tempFolder(t);
  const folder = join(home, "modules", "trap");
  mkdirSync(folder, { recursive: true });
  const rules = "rules: {face: [{part: key, name: <i>, at: [0, 0]}], table: [{then: [<i>]}]}";
  writeFileSync(join(folder, "module.yaml"), `version: 1\nmodule: {id: trap, name: "${MARKUP}", seconds: 9}\n${rules}\n`);
  writeFileSync(join(folder, "manual.md"), `<script>alert(1)</script>\n\nMind the ${MARKUP} and [this](javascript:alert(1)).\n`);
  return openPage(t, pathToFileURL(run(home, `manual --out ${join(home, "manual")}`).trim()).href, LAPTOP);
}

test("from a file, the manual is searched, and markup in a user's module stays text", async (t) => {
  const page = await openManual(t);
  await checkLayout(page, "manual-index");
  await page.fill("#search", "PITCHFORK");
  await page.keyboard.press("Enter");
  await waitForText(page, "h2", "Keypad");
  await checkLayout(page, "manual-keypad");
  await page.fill("#search", "mind the img");
  await page.keyboard.press("Enter");
  for (const text of ["<script>alert(1)</script>", `Mind the ${MARKUP}`, "<i>"]) await waitForText(page, "#module-trap", text);
  await waitForText(page, "#open-pages", MARKUP);
  assert.equal(await page.locator("img, main script, main i, a[href^=javascript]").count(), 0);
});

test("a board's labels stay on their lines from 50 % to 300 %", async (t) => {
  const page = await openManual(t);
  await page.getByRole("link", { name: "Shoddy Chess" }).click();
  await waitForText(page, "h2", "Shoddy Chess");
  for (const zoom of [0.5, 1, 1.5, 3]) {
    const drift = await page.evaluate((zoom) => {
      document.body.style.zoom = zoom;
      const boxes = (selector) => [...document.querySelector(".board").querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const [squares, labels] = [boxes("rect"), boxes(".label")];
      return labels.map((label, index) => {
        const [square, [start, length]] = [squares[9 * (index >> 1)], index % 2 ? ["y", "height"] : ["x", "width"]];
        return Math.abs(label[start] + label[length] / 2 - square[start] - square[length] / 2) / square[length];
      });
    }, zoom);
    assert.ok(drift.length === 16 && Math.max(...drift) < 0.1, `${zoom}: ${drift}`);
  }
});

test("it prints with every page, and no more sheets than the long ones need, on A4 and Letter", async (t) => {
  const page = await openManual(t);
  const pages = await page.locator(".page").count();
  // Besides the built-in modules: the user's own, the index and three pages of reference.
  assert.equal(pages, readdirSync(new URL("../../modules", import.meta.url)).length + 5);
  for (const format of ["A4", "Letter"]) {
    const path = process.env.ZEITNOT_SHOTS && join(process.env.ZEITNOT_SHOTS, `manual-${format}.pdf`);
    const sheets = (await page.pdf({ format, path })).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok(sheets >= pages && sheets <= pages + 4, `${format}: ${sheets} sheets for ${pages} pages`);
  }
});

test("search forgives apostrophes and plurals, reads captions and goes to the match, and a page keeps its place", async (t) => {
  const page = await openManual(t);
  await page.setViewportSize(SMALL_PHONE);
  for (const [words, title] of [["whos", "Who's on First"], ["who’s on", "Who's on First"], ["mazes", "Maze"], ["DVI", "Edgework"], ["red: now a press removes", "Shoddy Chess"]]) {
    await page.fill("#search", words);
    await page.locator("#results a", { has: page.locator(`b:text-is("${title}")`) }).click();
    await page.locator(".page:not([hidden]) .found").waitFor();
    const { y } = await page.locator(".found").boundingBox();
    assert.ok(y >= 0 && y < SMALL_PHONE.height, words);
  }
  const position = await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(scrollY))));
  await page.locator("#open-pages a", { hasText: "Maze" }).click();
  await waitForText(page, "h2", "Maze");
  await page.locator("#open-pages a", { hasText: "Shoddy Chess" }).click();
  await waitForText(page, "h2", "Shoddy Chess");
  assert.ok(position > 500);
  assert.equal(await page.evaluate(() => scrollY), position);
});

test("on the smallest phone no Morse letter is wrapped, and no keypad name is cut in the middle of a word", async (t) => {
  const page = await openManual(t);
  await page.setViewportSize(SMALL_PHONE);
  for (const [id, cells, unit] of [["morse-code", "td:has-text('•')", "^.+$"], ["keypad", ".glyph small", "\\w+"]]) {
    await page.evaluate((id) => (location.hash = `module-${id}`), id);
    await page.locator(`#module-${id}`).waitFor();
    const lines = await page.locator(`#module-${id} ${cells}`).evaluateAll((cells, unit) => {
      return cells.flatMap((cell) => [...cell.textContent.matchAll(new RegExp(unit, "g"))].map((match) => {
        const range = new Range();
        range.setStart(cell.firstChild, match.index);
        range.setEnd(cell.firstChild, match.index + match[0].length);
        return new Set([...range.getClientRects()].map((box) => box.top)).size;
      }));
    }, unit);
    assert.ok(lines.length >= 10 && lines.every((count) => count === 1), `${id}: ${lines}`);
    await page.locator(`#module-${id} .table`).first().scrollIntoViewIfNeeded();
    await checkLayout(page, `manual-${id}-360`);
  }
});

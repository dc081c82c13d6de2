// The rules on 32-bit WebAssembly, against the native binary.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { LAPTOP, openBrowser, run, tempFolder } from "../browser/harness.js";
import { host } from "./host.js";

/** Calls a function of the small module in Chromium with each text, and returns the replies. */
async function ask(t, name, texts) {
  const { site } = await host(t);
  const page = await (await openBrowser(t, site, LAPTOP)).newPage();
  await page.goto(site);
  const call = async ([name, texts]) => {
    const rules = await import("./expert/rules.js");
    await rules.default();
    return texts.map((text) => rules[name](text));
  };
  return (await page.evaluate(call, [name, texts])).map((reply) => JSON.parse(reply));
}

const lines = (text) => text.split("\n").filter(Boolean);

test("1,000 codes deal the same bombs as natively", async (t) => {
  const home = tempFolder(t);
  const bombs = [
    "--seed 1 --count 400",
    "--seed 1 --count 200 --pool all --rule-seed 2147483647",
    "--seed 4294967000 --count 300 --modules shoddy-chess,chess,lousy-chess,knob,venting-gas,capacitor-discharge,maze,memory",
    "--seed 18446744073709550000 --count 100 --modules shoddy-chess*2,wires*60,button,complicated-wires",
  ];
  const native = bombs.flatMap((bomb) => lines(run(home, `generate ${bomb} --json --solutions`))).map((line) => JSON.parse(line));
  assert.equal(new Set(native.map(({ code }) => code)).size, 1000);
  const inBrowser = await ask(t, "generate", native.map(({ code }) => code));
  native.forEach((bomb, index) => assert.deepEqual(inBrowser[index], bomb));
});

const CASES = "../shared/cases";

test("the recorded cases get the original modules' answers", { skip: !existsSync(CASES) && `${CASES} is missing` }, async (t) => {
  const files = readdirSync(CASES).filter((name) => /^(classic|chess-modules|shoddy-chess|community-modules|rule-seeds)\.jsonl$/.test(name));
  const cases = files.flatMap((name) => lines(readFileSync(`${CASES}/${name}`, "utf8")));
  assert.equal(cases.length, 1880);
  const answers = await ask(t, "solve", cases);
  cases.forEach((line, index) => assert.deepEqual(answers[index], JSON.parse(line).answer, line));
});

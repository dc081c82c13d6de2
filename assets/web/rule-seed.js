// Keeps the manual on the right rule seed: that of the bomb in a round, and otherwise the one that the expert chose.

import { showError } from "./banner.js";
import { all, byId, onSubmit, setText } from "./dom.js";
import { RequestRefused, attempt, request } from "./server.js";
import { change, work } from "./work.js";

const TABLES = ".table, .mazes";

/** The seed of the tables that are on the page. */
export let ruleSeed = Number(byId("panel-manual").dataset.ruleSeed);

/** @param {string} seed The seed as it was typed. */
async function showManualFor(seed) {
  if (seed !== String(ruleSeed)) {
    const reply = await (await request("manual", seed)).json();
    for (const page of all("#manual article")) {
      const { note, figures = "" } = reply.pages[page.id] ?? reply;
      const oldTables = page.querySelectorAll(TABLES);
      new DOMParser().parseFromString(figures, "text/html").querySelectorAll(TABLES).forEach((table, index) => oldTables[index].replaceWith(table));
      page.querySelector(".seed-note")?.replaceChildren(...(note ? [note] : []));
    }
    ruleSeed = reply.rule_seed;
  }
  setText("rules-shown", ruleSeed === 1 ? "" : `Rule seed ${ruleSeed}`);
}

/** @param {number} stationSeed @param {boolean} isAlone Whether the station has no game behind it. */
export async function followRuleSeed(stationSeed, isAlone) {
  const mayChoose = isAlone && stationSeed === 1;
  byId("rule-seed").hidden = !mayChoose;
  try {
    await showManualFor((mayChoose && work.ruleSeed) || String(stationSeed));
  } catch (error) {
    if (!(error instanceof RequestRefused)) throw error;
    change(() => (work.ruleSeed = undefined));
    showError(error.message);
  }
}

onSubmit("rule-seed", (input) =>
  attempt(async () => {
    await showManualFor(input.value.trim() || "1");
    change(() => (work.ruleSeed = String(ruleSeed)));
    input.value = "";
  }),
);

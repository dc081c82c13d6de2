// Switches the station's tabs, and keeps the page in step with the round.

import { showConnection, showError } from "./banner.js";
import { showCodeDebrief, showRoundDebrief } from "./debrief.js";
import { showDigits, updateDigitAnswers } from "./digits.js";
import { addMessage, all, byId, onSubmit, setText } from "./dom.js";
import { showEdgework } from "./edgework.js";
import { showExpert } from "./expert.js";
import { followRuleSeed } from "./rule-seed.js";
import { AddressExpired, attempt, connection, request, sendLine } from "./server.js";
import { flush, showTrackers } from "./trackers.js";
import { change, clearForNewBomb, followOtherTabs, swapWithLastBomb, work } from "./work.js";

/**
 * @typedef {object} State
 * @property {"alone" | "waiting" | "running" | "paused" | "ended"} phase
 * @property {number} round
 * @property {number} rule_seed
 * @property {{timer: string, strikes: string} | null} clock
 * @property {number} [you] The number by which the debrief calls this expert, if there are several.
 * @property {{by_bot: boolean, text: string}[] | null} talk
 */

const STATUS = { alone: "", waiting: "Joined, not started", running: "Running", paused: "Paused", ended: "Round over" };
/** On a screen this wide, the manual is always beside the other panels. */
const wide = matchMedia("(min-width: 1000px)");

let phase = "";
/** The round that this tab shows. Another tab may have cleared the work for the next one already. */
let round = work.round;
/** Whether a new round has been asked for, and has not begun yet. */
let isAsking = false;

function showPanel(panel = work.panel) {
  change(() => (work.panel = panel));
  const shown = byId(`tab-${panel}`).hidden || (wide.matches && panel === "manual") ? "tracker" : panel;
  for (const tab of all("[data-panel]")) {
    const name = tab.dataset.panel;
    tab.setAttribute("aria-current", String(name === shown));
    byId(`panel-${name}`).hidden = name !== shown && !(wide.matches && name === "manual");
  }
  byId(`tab-${shown}`).classList.remove("unread");
  // A hidden panel forgets how far it was scrolled.
  for (const log of all(".messages")) log.scrollTop = log.scrollHeight;
}

function showWork() {
  showEdgework();
  showExpert();
  showTrackers();
  showDigits();
  if (phase === "alone") showCodeDebrief();
}

/** @param {State} state */
async function showState(state) {
  const isNewRound = state.round !== round && state.round !== 0;
  if (isNewRound) {
    change(() => {
      if (work.round !== state.round) clearForNewBomb();
      work.round = round = state.round;
    });
    byId("talk").replaceChildren();
    showWork();
  }
  setText("status", STATUS[state.phase]);
  setText("clock", state.clock ? `${state.clock.timer} · ${state.clock.strikes}` : "");
  setText("you", `You are expert ${state.you}.`);
  byId("you").hidden = !state.you;
  for (const { by_bot: byBot, text } of state.talk ?? []) addMessage(byId("talk"), text, byBot);
  if (state.talk?.length && byId("panel-talk").hidden) byId("tab-talk").classList.add("unread");
  if (state.phase === phase && !isNewRound) return;

  const [hasBot, hasEnded] = [state.talk !== null, state.phase === "ended"];
  await showRoundDebrief(hasEnded);
  // An error was about the phase that is now over.
  if (phase) showError();
  document.body.dataset.phase = phase = state.phase;
  isAsking = false;
  byId("tab-talk").hidden = !hasBot;
  byId("tab-expert").hidden = hasBot;
  byId("start").hidden = state.phase !== "waiting";
  byId("say").hidden = hasEnded || state.phase === "waiting";
  byId("ways-on").hidden = !hasEnded;
  byId("unlock").hidden = state.phase !== "alone";
  byId("no-debrief").hidden = hasEnded || state.phase === "alone";
  if (state.phase === "alone") showCodeDebrief();
  if (hasEnded) showPanel("debrief");
  else if (hasBot && (isNewRound || state.phase === "waiting")) showPanel("talk");
  else showPanel(isNewRound && work.panel === "debrief" ? "manual" : work.panel);
}

async function poll() {
  try {
    const query = `expert=${work.expert}&round=${round}&heard=${byId("talk").childElementCount}`;
    /** @type {State} */
    const state = await (await request(`state?${query}`)).json();
    await followRuleSeed(state.rule_seed, state.phase === "alone");
    await showState(state);
    showConnection();
    flush();
    updateDigitAnswers();
  } catch (error) {
    setText("status", "Not connected");
    setText("clock", "");
    showConnection(error instanceof AddressExpired ? "Zeitnot was restarted. Open its new address; your work is kept." : connection.whenLost);
  }
  setTimeout(poll, connection.pollMilliseconds);
}

for (const tab of all("[data-panel]")) {
  tab.addEventListener("click", () => {
    showError();
    showPanel(tab.dataset.panel);
    updateDigitAnswers();
  });
}
wide.addEventListener("change", () => showPanel());

for (const button of all("[data-ask]")) {
  button.addEventListener("click", async () => {
    if (isAsking) return;
    isAsking = true;
    if (!(await attempt(() => request(button.dataset.ask ?? "", {})))) isAsking = false;
  });
}

for (const [id, apply] of Object.entries({ clear: clearForNewBomb, forget: clearForNewBomb, restore: swapWithLastBomb })) {
  byId(id).addEventListener("click", () => {
    change(apply);
    showWork();
  });
}

onSubmit("say", (input) => sendLine(input, (line) => request("say", line)));

followOtherTabs(showWork);
showWork();
if (connection.isAlone) showState({ phase: "alone", round: 0, rule_seed: 1, clock: null, talk: null });
poll();

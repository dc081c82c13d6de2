// Switches the station's tabs, and keeps the page in step with the round.

import { addMessage, all, byId, showError, onSubmit, setText } from "./dom.js";
import { showEdgework } from "./edgework.js";
import { showExpert } from "./expert.js";
import { RequestRefused, request } from "./server.js";
import { flush, showTrackers } from "./trackers.js";
import { clearForNewBomb, save, swapWithLastBomb, work } from "./work.js";

/**
 * @typedef {object} State
 * @property {"alone" | "waiting" | "running" | "paused" | "ended"} phase
 * @property {number} round
 * @property {{timer: string, strikes: string} | null} clock
 * @property {{by_bot: boolean, text: string}[] | null} talk
 */

const POLL_MILLISECONDS = 500;
const STATUS = { alone: "", waiting: "Joined, not started", running: "Running", paused: "Paused", ended: "Round over" };
/** On a screen this wide, the manual is always beside the other panels. */
const wide = matchMedia("(min-width: 1000px)");

let phase = "";
let isOffline = false;

function showPanel(panel = work.panel) {
  work.panel = panel;
  save();
  const shown = byId(`tab-${panel}`).hidden || (wide.matches && panel === "manual") ? "tracker" : panel;
  for (const tab of all("[data-panel]")) {
    const name = tab.dataset.panel;
    tab.ariaCurrent = String(name === shown);
    byId(`panel-${name}`).hidden = name !== shown && !(wide.matches && name === "manual");
  }
  // A hidden panel forgets how far it was scrolled.
  for (const log of all(".messages")) log.scrollTop = log.scrollHeight;
}

function showWork() {
  showEdgework();
  showExpert();
  return showTrackers();
}

/** @param {State} state */
async function showState(state) {
  const isNewRound = state.round !== work.round && state.round !== 0;
  if (isNewRound) {
    work.round = state.round;
    clearForNewBomb();
    byId("talk").replaceChildren();
    showWork();
  }
  setText("status", STATUS[state.phase]);
  setText("clock", state.clock ? `${state.clock.timer} · ${state.clock.strikes}` : "");
  for (const { by_bot: byBot, text } of state.talk ?? []) addMessage(byId("talk"), text, byBot);
  if (state.phase === phase && !isNewRound) return;

  const [hasBot, hasEnded] = [state.talk !== null, state.phase === "ended"];
  // The debrief needs every tracker edit, so pending ones are sent first.
  await flush();
  byId("debrief").innerHTML = hasEnded ? await (await request("debrief")).text() : "";
  document.body.dataset.phase = phase = state.phase;
  byId("tab-talk").hidden = !hasBot;
  byId("tab-expert").hidden = hasBot;
  byId("start").hidden = state.phase !== "waiting";
  byId("say").hidden = hasEnded || state.phase === "waiting";
  byId("ways-on").hidden = !hasEnded;
  byId("unlock").hidden = state.phase !== "alone";
  byId("no-debrief").hidden = hasEnded || state.phase === "alone";
  if (hasEnded) showPanel("debrief");
  else if (hasBot && (isNewRound || state.phase === "waiting")) showPanel("talk");
  else showPanel(isNewRound && work.panel === "debrief" ? "manual" : work.panel);
}

async function poll() {
  try {
    const query = `expert=${work.expert}&round=${work.round}&heard=${byId("talk").childElementCount}`;
    await showState(await (await request(`state?${query}`)).json());
    if (isOffline) showError();
    isOffline = false;
    flush();
  } catch (error) {
    isOffline = true;
    const hasOwnMessage = error instanceof Error && error.constructor === Error;
    showError(hasOwnMessage ? error.message : "No connection to Zeitnot. You can carry on: your taps are kept and will be sent when it is back.");
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

/** Runs `action` and shows the error if the server rejects it. `poll` reports a lost connection. @param {() => Promise<unknown>} action */
async function attempt(action) {
  try {
    await action();
    showError();
  } catch (error) {
    if (error instanceof RequestRefused) showError(error.message);
  }
}

for (const tab of all("[data-panel]")) tab.addEventListener("click", () => showPanel(tab.dataset.panel));
for (const button of all("[data-ask]")) button.addEventListener("click", () => attempt(() => request(button.dataset.ask ?? "", {})));
wide.addEventListener("change", () => showPanel());

for (const [id, change] of Object.entries({ clear: clearForNewBomb, forget: clearForNewBomb, restore: swapWithLastBomb })) {
  byId(id).addEventListener("click", () => {
    change();
    showWork();
  });
}

onSubmit("say", (input) =>
  attempt(async () => {
    const line = input.value;
    if (line.trim()) await request("say", line);
    if (input.value === line) input.value = "";
  }),
);

onSubmit("unlock", (input) =>
  attempt(async () => {
    const pads = work.bomb.trackers.map((tracker) => tracker.pad);
    byId("debrief").innerHTML = await (await request("debrief", { code: input.value, pads })).text();
  }),
);

showWork();
poll();

// The Debrief tab: the debrief of the round that has ended, or of a bomb whose code the expert enters.

import { digitNotes } from "./digits.js";
import { byId, fieldOf, onSubmit } from "./dom.js";
import { attempt, request } from "./server.js";
import { flush } from "./trackers.js";
import { change, work } from "./work.js";

/** The code whose debrief is shown or on its way. */
let shownCode = "";

/** @param {boolean} hasEnded */
export async function showRoundDebrief(hasEnded) {
  // The server has escaped it.
  byId("debrief").innerHTML = hasEnded ? await (await request("debrief")).text() : "";
}

/** @param {string} code */
async function unlock(code) {
  shownCode = code;
  byId("debrief").replaceChildren();
  await flush();
  const isUnlocked = await attempt(async () => {
    const html = await (await request("debrief", { code, pads: work.bomb.trackers.map((tracker) => tracker.pad), digits: digitNotes() })).text();
    if (code === shownCode) byId("debrief").innerHTML = html;
  });
  if (code !== shownCode) return;
  // A bad code from a link stays, or another tab would drop it before the link's own tab could say what is wrong.
  shownCode = isUnlocked || code === work.bomb.code ? code : "";
  change(() => (work.bomb.code = shownCode || undefined));
}

/** Shows the debrief that was unlocked for the bomb at hand, if there is one. */
export function showCodeDebrief() {
  const code = work.bomb.code ?? "";
  if (code === shownCode) return;
  fieldOf(byId("unlock")).value = shownCode = code;
  if (code) unlock(code);
  else byId("debrief").replaceChildren();
}

onSubmit("unlock", (input) => unlock(input.value));

// Everything that the expert has written, kept in the browser. docs/formats.md gives the layout.
//
// Several tabs may have the station open. Each change therefore starts from what is stored, and is stored at once.

import { showError } from "./banner.js";

/**
 * @typedef {string | Record<string, unknown>} Deed One tap or entry, which only the server interprets.
 *
 * @typedef {object} Tracker
 * @property {number} id
 * @property {string | null} title
 * @property {{level: string, edits?: unknown[], undone?: unknown[]}} pad The scratchpad.
 * @property {Deed[]} deeds The actions that the server has not yet confirmed, oldest first.
 *
 * @typedef {object} Bomb The expert's work on one bomb.
 * @property {Tracker[]} trackers
 * @property {Tracker[]} [removed] The trackers that can be brought back, the latest last.
 * @property {Record<string, string>} edgework
 * @property {{said: string, reply: string}[]} [conversation] The talk with the bot expert.
 * @property {string} [digits] What Forget Me Not showed, as it was typed.
 * @property {string} [code] The bomb code that unlocked the debrief.
 *
 * @typedef {object} Work
 * @property {number} version
 * @property {number} expert
 * @property {number} round
 * @property {string} panel
 * @property {number} tracker
 * @property {string} notes
 * @property {string} [boss] Which boss the Tracker tab is for.
 * @property {string} [ruleSeed] The rule seed that the expert chose, where no game sets one.
 * @property {Bomb} bomb
 * @property {Bomb | null} lastBomb
 */

const KEY = "zeitnot-station";
const VERSION = 1;

const randomId = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} level @returns {Tracker} */
export const newTracker = (level) => ({ id: randomId(), title: null, pad: { level }, deeds: [] });

/** @type {Work} */
export const work = {
  version: VERSION,
  expert: randomId(),
  round: 0,
  panel: "manual",
  tracker: 0,
  notes: "",
  bomb: { trackers: [newTracker("board")], edgework: {} },
  lastBomb: null,
};

let canSave = true;
/** The stored text that `work` was last read from or written as. @type {string | null} */
let stored = null;
let showOtherTabsWork = () => {};

/** Takes over what is stored, and returns whether another tab had changed it. */
function refresh() {
  try {
    const text = localStorage.getItem(KEY);
    if (!canSave || text === null || text === stored) return false;
    const found = JSON.parse(text);
    if (found.version !== VERSION) throw new Error("another version");
    // Each tab keeps its own place.
    Object.assign(work, found, stored === null ? {} : { panel: work.panel, tracker: work.tracker });
    work.tracker = Math.min(work.tracker, work.bomb.trackers.length - 1);
    stored = text;
    return true;
  } catch {
    canSave = false;
    showError("The work stored in this browser cannot be read, and was left untouched. New work will not survive a reload.");
    return false;
  }
}

/** Changes the work, and stores it. `apply` must find what it changes through `work`. @param {() => unknown} apply */
export function change(apply) {
  const wasStale = refresh();
  const before = JSON.stringify(work);
  apply();
  const text = JSON.stringify(work);
  try {
    if (canSave && (text !== before || stored === null)) {
      localStorage.setItem(KEY, text);
      stored = text;
    }
  } catch {
    showError("This browser refuses to store your work, so it will not survive a reload.");
  }
  if (wasStale) queueMicrotask(showOtherTabsWork);
}

/** Calls `show` whenever another tab has changed the work. @param {() => void} show */
export function followOtherTabs(show) {
  showOtherTabsWork = show;
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, () => refresh() && show());
}

/** @param {Tracker} tracker */
export const isUsed = ({ pad, deeds }) => Boolean(pad.edits?.length || pad.undone?.length || deeds.length);

/** Clears the trackers, the digits, the edgework and the conversation, keeping a copy that `swapWithLastBomb` can restore. */
export function clearForNewBomb() {
  const { trackers, removed = [], edgework, conversation, digits } = work.bomb;
  if ([...trackers, ...removed].some(isUsed) || conversation?.length || digits || Object.values(edgework).some(Boolean)) {
    work.lastBomb = work.bomb;
  }
  work.bomb = { trackers: [newTracker(trackers[0].pad.level)], edgework: {} };
  work.tracker = 0;
}

export function swapWithLastBomb() {
  [work.bomb, work.lastBomb, work.tracker] = [work.lastBomb ?? work.bomb, work.bomb, 0];
}

refresh();
change(() => {});

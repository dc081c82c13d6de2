// Everything that the expert has written, kept in the browser. docs/formats.md gives the layout.

import { showError } from "./dom.js";

/**
 * @typedef {object} Tracker
 * @property {number} id
 * @property {string | null} title
 * @property {{level: string}} pad The scratchpad, which only the server interprets.
 * @property {unknown[]} deeds The actions that the server has not yet confirmed, oldest first.
 *
 * @typedef {object} Bomb The expert's work on one bomb.
 * @property {Tracker[]} trackers
 * @property {Record<string, string>} edgework
 * @property {{said: string, reply: string}[]} [conversation] The talk with the bot expert.
 *
 * @typedef {object} Work
 * @property {number} version
 * @property {number} expert
 * @property {number} round
 * @property {string} panel
 * @property {number} tracker
 * @property {string} notes
 * @property {Bomb} bomb
 * @property {Bomb | null} lastBomb
 */

const KEY = "zeitnot-station";
const VERSION = 1;

const randomId = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} level @returns {Tracker} */
export const newTracker = (level) => ({ id: randomId(), title: null, pad: { level }, deeds: [] });

let canSave = true;

/** @returns {Work} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (stored?.version === VERSION) return stored;
    if (stored) throw new Error("another version");
  } catch {
    canSave = false;
    showError("The work stored in this browser cannot be read, and was left untouched. New work will not survive a reload.");
  }
  const bomb = { trackers: [newTracker("board")], edgework: {} };
  return { version: VERSION, expert: randomId(), round: 0, panel: "manual", tracker: 0, notes: "", bomb, lastBomb: null };
}

export const work = load();

export function save() {
  try {
    if (canSave) localStorage.setItem(KEY, JSON.stringify(work));
  } catch {
    showError("This browser refuses to store your work, so it will not survive a reload.");
  }
}

/** Clears the trackers, the edgework and the conversation, keeping a copy that `swapWithLastBomb` can restore. */
export function clearForNewBomb() {
  const { trackers, edgework, conversation } = work.bomb;
  const hasTracked = trackers.some((tracker) => tracker.title || tracker.deeds.length > 0);
  if (hasTracked || conversation?.length || Object.values(edgework).some(Boolean)) {
    work.lastBomb = work.bomb;
  }
  work.bomb = { trackers: [newTracker(trackers[0].pad.level)], edgework: {} };
  work.tracker = 0;
  save();
}

export function swapWithLastBomb() {
  [work.bomb, work.lastBomb, work.tracker] = [work.lastBomb ?? work.bomb, work.bomb, 0];
  save();
}

// The Shoddy Chess trackers. No rule of chess is here: each tap is stored, and then sent to the server in order.

import { byId, showError, fieldOf } from "./dom.js";
import { RequestRefused, request } from "./server.js";
import { newTracker, save, work } from "./work.js";

/** @typedef {import("./work.js").Tracker} Tracker */

const MAX_TRACKERS = 8;
const view = byId("tracker");

/** The trackers whose current state the server has not seen. @type {Set<Tracker>} */
const stale = new Set();
/** @type {Promise<void> | null} */
let sending = null;

const current = () => work.bomb.trackers[work.tracker];

function showTabs() {
  const tabs = work.bomb.trackers.map((tracker, index) => {
    const button = document.createElement("button");
    button.textContent = tracker.title ? `Game ${tracker.title}` : `Game ${"ABCDEFGH"[index]}`;
    button.ariaPressed = String(index === work.tracker);
    button.onclick = () => choose(index);
    return button;
  });
  byId("trackers").replaceChildren(...tabs);
  byId("add-tracker").hidden = tabs.length >= MAX_TRACKERS;
  byId("remove-tracker").hidden = tabs.length === 1;
}

/** Replaces the tracker's markup, keeping the keyboard focus and any text being typed. @param {string} html */
function draw(html) {
  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const action = focused?.getAttribute("data-deed");
  const typed = focused instanceof HTMLInputElement && focused.form?.dataset.form === "note" ? focused.value : null;
  // The server has escaped it.
  view.innerHTML = html;
  const control = action ? view.querySelector(`[data-deed="${CSS.escape(action)}"]`) : null;
  if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
  const note = view.querySelector('[data-form="note"]');
  if (note && typed !== null) Object.assign(fieldOf(note), { value: typed }).focus({ preventScroll: true });
}

/** @param {Tracker} tracker */
async function send(tracker) {
  const { id, pad, deeds } = tracker;
  const sent = Math.min(deeds.length, 1);
  try {
    const answer = await (await request("tracker", { expert: work.expert, round: work.round, id, pad, deed: deeds[0] })).json();
    Object.assign(tracker, { pad: answer.pad, title: answer.title });
    if (tracker === current()) draw(answer.html);
  } catch (error) {
    if (!(error instanceof RequestRefused)) throw error;
    showError(error.message);
  }
  deeds.splice(0, sent);
  if (deeds.length === 0) stale.delete(tracker);
  save();
  showTabs();
}

/** Sends every pending action. If the connection is down, they stay pending. @returns {Promise<void>} */
export function flush() {
  sending ??= (async () => {
    while (stale.size > 0) await send([...stale][0]);
  })()
    .catch(() => {})
    .finally(() => (sending = null));
  return sending;
}

export function showTrackers() {
  for (const tracker of work.bomb.trackers) stale.add(tracker);
  showTabs();
  return flush();
}

/** @param {number} index */
function choose(index) {
  work.tracker = index;
  save();
  view.replaceChildren();
  showTrackers();
}

/** @param {unknown} action */
function queueAction(action) {
  current().deeds.push(action);
  stale.add(current());
  save();
  flush();
}

/** @param {Event} event */
function press(event) {
  const action = /** @type {Element} */ (event.target).closest("[data-deed]")?.getAttribute("data-deed");
  if (action) queueAction(JSON.parse(action));
}

/** @param {HTMLFormElement} form */
function submit(form) {
  const input = fieldOf(form);
  const text = input.value;
  if (text === input.defaultValue) return;
  if (form.dataset.form === "note") input.value = "";
  else input.defaultValue = text;
  queueAction(form.dataset.form === "fix" ? { fix: [Number(form.dataset.stage), text] } : { [form.dataset.form ?? ""]: text });
}

view.addEventListener("click", press);
view.addEventListener("keydown", (event) => {
  if (event.target instanceof SVGElement && [" ", "Enter"].includes(event.key)) {
    event.preventDefault();
    press(event);
  }
});
view.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(/** @type {HTMLFormElement} */ (event.target));
});
// A phone's number pad has no Enter key.
view.addEventListener("input", (event) => {
  const { form, value } = /** @type {HTMLInputElement} */ (event.target);
  if (form && form.dataset.form !== "note" && /^(\d\d|[a-h][1-8])$/i.test(value)) submit(form);
});

byId("add-tracker").addEventListener("click", () => choose(work.bomb.trackers.push(newTracker(current().pad.level)) - 1));
byId("remove-tracker").addEventListener("click", () => {
  if (current().title && !confirm(`Remove game ${current().title}?`)) return;
  const [removed] = work.bomb.trackers.splice(work.tracker, 1);
  // An empty sheet takes its place in the debrief.
  stale.add({ ...newTracker("board"), id: removed.id });
  choose(0);
});

// The Shoddy Chess trackers. No rule of chess is here: each tap is stored, and then sent to the server in order.

import { showError } from "./banner.js";
import { byId, fieldOf, onSubmit, setText } from "./dom.js";
import { RequestRefused, request } from "./server.js";
import { change, isUsed, newTracker, work } from "./work.js";

/** @typedef {import("./work.js").Tracker} Tracker @typedef {import("./work.js").Deed} Deed */

const MAX_TRACKERS = 8;
const view = byId("tracker");
const entry = fieldOf(byId("entry"));

/** The latest picture of each tracker by its id, with the state that it shows. @type {Map<number, {html: string, state: string}>} */
const pictures = new Map();
/** The lines that were typed in this tab and are not yet confirmed. @type {Set<unknown>} */
const typedLines = new Set();
/** @type {Promise<void> | null} */
let sending = null;
let isBehind = false;
/** The markup is not replaced under a finger, as that would lose the tap. */
let isPointerDown = false;
/** @type {string | null} */
let drawn = null;

const current = () => work.bomb.trackers[work.tracker];
const ids = () => work.bomb.trackers.map((tracker) => tracker.id);

/** Returns all that the server has to know of a tracker, as a text to compare. @param {Tracker} tracker */
const stateOf = (tracker) => JSON.stringify([work.round, ids(), tracker.pad]);

/** @param {Deed} deed */
const inWords = (deed) => (typeof deed === "string" ? deed : Object.values(deed).flat().filter((part) => typeof part !== "object").join(" "));

function showTabs() {
  const titles = work.bomb.trackers.map((tracker, index) => `Game ${tracker.title ?? "ABCDEFGH"[index]}`);
  const tabs = byId("trackers");
  while (tabs.childElementCount > titles.length) tabs.lastElementChild?.remove();
  for (const [index, title] of titles.entries()) {
    const button = tabs.children[index] ?? tabs.appendChild(Object.assign(document.createElement("button"), { onclick: () => choose(() => index) }));
    if (button.textContent !== title) button.textContent = title;
    button.setAttribute("aria-pressed", String(index === work.tracker));
  }
  byId("add-tracker").hidden = titles.length >= MAX_TRACKERS;
  byId("remove-tracker").hidden = titles.length === 1;
  byId("bring-back").hidden = !work.bomb.removed?.length || titles.length >= MAX_TRACKERS;
}

/** Shows the current tracker, keeping the keyboard focus and any text that is being typed. */
function draw() {
  const { id, deeds } = current();
  showTabs();
  setText("pending", `Kept until Zeitnot is back: ${deeds.map(inWords).join(", ")}`);
  byId("pending").hidden = !isBehind || deeds.length === 0;
  const html = pictures.get(id)?.html ?? "";
  if (html === drawn || isPointerDown) return;

  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const name = focused instanceof HTMLInputElement ? "aria-label" : "data-deed";
  const typed = focused instanceof HTMLInputElement && focused.value !== focused.defaultValue ? focused.value : null;
  // Removing a field that was typed in would otherwise submit it.
  if (focused instanceof HTMLInputElement) focused.defaultValue = focused.value;
  // The server has escaped it.
  view.innerHTML = drawn = html;
  const control = focused && view.querySelector(`[${name}="${CSS.escape(focused.getAttribute(name) ?? "")}"]`);
  if (control instanceof HTMLInputElement && typed !== null) control.value = typed;
  if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
}

/** Puts a refused line back into the field, with its typo selected. @param {string} line @param {{start: number, end: number}} typo */
function markTypo(line, { start, end }) {
  entry.value = `${line} ${entry.value}`.trim();
  entry.setAttribute("aria-invalid", "true");
  entry.focus({ preventScroll: true });
  entry.setSelectionRange(start, end);
}

/** Sends a tracker with its oldest pending action, if it has one. @param {Tracker} tracker */
async function send(tracker) {
  const [{ id, pad, deeds: [deed] }, state] = [tracker, stateOf(tracker)];
  let answer = { pad, title: tracker.title, html: pictures.get(id)?.html ?? "", typo: undefined };
  try {
    answer = await (await request("tracker", { expert: work.expert, round: work.round, id, ids: ids(), pad, deed })).json();
  } catch (error) {
    if (!(error instanceof RequestRefused)) throw error;
    showError(error.message);
  }
  change(() => {
    // Another tab may have had this action confirmed meanwhile.
    const now = work.bomb.trackers.find((tracker) => tracker.id === id);
    if (!now || stateOf(now) !== state || (deed && JSON.stringify(now.deeds[0]) !== JSON.stringify(deed))) return;
    if (deed) now.deeds.shift();
    Object.assign(now, { pad: answer.pad, title: answer.title });
    pictures.set(id, { html: answer.html, state: stateOf(now) });
  });
  const line = typeof deed === "object" ? deed.note : null;
  if (typedLines.delete(line) && answer.typo) markTypo(String(line), answer.typo);
  // The picture may be the same as before, while a field in it has text that was refused.
  if (deed) drawn = null;
}

/** Sends every pending action. If the connection is down, they stay pending. @returns {Promise<void>} */
export function flush() {
  /** @param {Tracker} tracker */
  const isStale = (tracker) => tracker.deeds.length > 0 || pictures.get(tracker.id)?.state !== stateOf(tracker);
  const next = () => [current(), ...work.bomb.trackers].find(isStale);
  sending ??= (async () => {
    for (let tracker = next(); tracker; tracker = next()) {
      await send(tracker);
      isBehind = false;
      draw();
    }
  })()
    .catch(() => {
      isBehind = true;
      draw();
    })
    .finally(() => (sending = null));
  return sending;
}

export function showTrackers() {
  draw();
  return flush();
}

/** Changes the list of trackers, and opens the one whose index `apply` returns. @param {() => number} apply */
function choose(apply) {
  change(() => (work.tracker = apply()));
  showTrackers();
}

/** @param {Deed} deed */
function queueAction(deed) {
  change(() => current().deeds.push(deed));
  showTrackers();
}

/** @param {Event} event */
function press(event) {
  const deed = /** @type {Element} */ (event.target).closest("[data-deed]")?.getAttribute("data-deed");
  if (deed) queueAction(JSON.parse(deed));
}

/** Sends the number or the square of one stage, if it has been changed. @param {HTMLFormElement | null} form */
function submit(form) {
  const input = form && fieldOf(form);
  if (!input || input.value === input.defaultValue) return;
  input.defaultValue = input.value;
  queueAction(form.dataset.form === "fix" ? { fix: [Number(form.dataset.stage), input.value] } : { number: input.value });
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
view.addEventListener("focusout", (event) => submit(/** @type {Element} */ (event.target).closest("form")));
// A phone's number pad has no Enter key.
view.addEventListener("input", (event) => {
  const { form, value } = /** @type {HTMLInputElement} */ (event.target);
  if (/^(\d\d|[a-h][1-8]|\?)$/i.test(value)) submit(form);
});
view.addEventListener("pointerdown", () => (isPointerDown = true));
for (const name of ["pointerup", "pointercancel"]) {
  // The click comes after this event.
  addEventListener(name, () => setTimeout(() => ((isPointerDown = false), draw()), 30));
}

entry.addEventListener("input", () => entry.removeAttribute("aria-invalid"));
onSubmit("entry", (input) => {
  const note = input.value.trim();
  input.value = "";
  input.removeAttribute("aria-invalid");
  if (!note) return;
  typedLines.add(note);
  queueAction({ note });
});

byId("add-tracker").addEventListener("click", () => choose(() => work.bomb.trackers.push(newTracker(current().pad.level)) - 1));
byId("remove-tracker").addEventListener("click", () =>
  choose(() => {
    const removed = work.bomb.trackers.length > 1 ? work.bomb.trackers.splice(work.tracker, 1) : [];
    work.bomb.removed = [...(work.bomb.removed ?? []), ...removed.filter(isUsed)];
    return 0;
  }),
);
byId("bring-back").addEventListener("click", () => choose(() => work.bomb.trackers.push(...(work.bomb.removed?.splice(-1) ?? [])) - 1));

// Keys, pasting, and a field for the on-screen keyboard, which a canvas cannot bring up.

import { byId } from "./cover.js";

/** A field that gets the keyboard this soon after a tap on it got it from that tap. */
const TAP_MILLISECONDS = 3000;

const form = byId("typing");
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));

/** The left, top, right and bottom of the game's text field that has the keyboard. It is empty if none has. @type {number[]} */
let field = [];
/** @type {PointerEvent | null} */
let lastTap = null;

function openIfTapped() {
  const MARGIN = 12;
  const [left, top, right, bottom] = field;
  if (!lastTap || performance.now() - lastTap.timeStamp > TAP_MILLISECONDS) return;
  const { clientX: x, clientY: y } = lastTap;
  if (x > left - MARGIN && x < right + MARGIN && y > top - MARGIN && y < bottom + MARGIN) {
    lastTap = null;
    form.hidden = false;
    input.focus();
  }
}

/** The game calls this when its keyboard moves to another field, or to none. @param {Float32Array} edges */
export function setTextField(edges) {
  field = [...edges];
  // Moving the focus sends the game an event, which must not arrive in the middle of a frame.
  setTimeout(openIfTapped);
}

/** @param {HTMLElement} canvas @param {typeof import("./game.js")} game */
export function listenForText(canvas, game) {
  canvas.addEventListener("keydown", (event) => {
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
    if (!isForBrowser) event.preventDefault();
  });
  addEventListener("paste", (event) => event.target !== input && game.paste(event.clipboardData?.getData("text/plain") ?? ""));

  // Without this, the browser would move the focus back to the canvas after the tap.
  canvas.addEventListener("touchend", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => {
    form.hidden = true;
    canvas.focus();
  });
  canvas.addEventListener("pointerup", (event) => {
    lastTap = event.pointerType === "touch" ? event : null;
    openIfTapped();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    game.enterLine(input.value);
    input.value = "";
    form.hidden = true;
    canvas.focus();
  });
}

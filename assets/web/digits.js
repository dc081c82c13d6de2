// The tracker of Forget Me Not. It shares its tab with that of Shoddy Chess, and takes the edgework from the notes.

import { all, byId, field } from "./dom.js";
import { RequestRefused, request } from "./server.js";
import { change, work } from "./work.js";

/** The request whose answers are shown or on their way. */
let sent = "";
let isSending = false;

/** Returns the digits, with the edgework on which their answers depend. */
export function digitNotes() {
  const { edgework, digits = "" } = work.bomb;
  const marked = (/** @type {string} */ state) => Object.keys(edgework).filter((name) => name !== "serial" && edgework[name] === state);
  return { digits, serial: edgework.serial ?? "", lit: marked("lit"), unlit: marked("dark"), ports: marked("present") };
}

/** Fetches the answers if the notes have changed. Without a connection it shows none, until it is called again. */
export async function updateDigitAnswers() {
  const body = { expert: work.expert, round: work.round, notes: digitNotes() };
  if (isSending || JSON.stringify(body) === sent || (!sent && !body.notes.digits)) return;
  isSending = true;
  try {
    // The server has escaped it.
    byId("digit-answers").innerHTML = await (await request("digits", body)).text();
  } catch (error) {
    byId("digit-answers").textContent = error instanceof RequestRefused ? error.message : "The answers will appear when the connection is back.";
    if (!(error instanceof RequestRefused)) return void (sent = "failed");
  } finally {
    isSending = false;
  }
  sent = JSON.stringify(body);
  updateDigitAnswers();
}

export function showDigits() {
  const isShown = work.boss === "digits";
  [byId("digit-sheet").hidden, byId("sheet").hidden] = [!isShown, isShown];
  field("digits").value = work.bomb.digits ?? "";
  updateDigitAnswers();
}

for (const button of all("[data-boss]")) {
  button.addEventListener("click", () => {
    change(() => (work.boss = button.dataset.boss));
    showDigits();
    byId("panel-tracker").scrollTop = 0;
  });
}

field("digits").addEventListener("input", () => {
  change(() => (work.bomb.digits = field("digits").value));
  updateDigitAnswers();
});

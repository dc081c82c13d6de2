// The edgework form and the notes.

import { all, byId, field } from "./dom.js";
import { save, work } from "./work.js";

const FIELDS = ["serial", "batteries", "holders"];
/** The state that an indicator's button takes when it is tapped. @type {Record<string, string>} */
const NEXT_INDICATOR_STATE = { "": "lit", lit: "dark", dark: "" };

export function showEdgework() {
  const { edgework } = work.bomb;
  for (const id of FIELDS) field(id).value = edgework[id] ?? "";
  for (const button of all("[data-indicator]")) {
    const label = button.dataset.indicator ?? "";
    button.ariaPressed = String(Boolean(edgework[label]));
    button.textContent = edgework[label] ? `${label} ${edgework[label]}` : label;
  }
  for (const button of all("[data-port]")) button.ariaPressed = String(Boolean(edgework[button.dataset.port ?? ""]));
  field("notes").value = work.notes;
  byId("restore").hidden = work.lastBomb === null;
}

for (const id of FIELDS) {
  field(id).addEventListener("input", () => {
    work.bomb.edgework[id] = field(id).value;
    save();
  });
}

for (const button of all("[data-indicator], [data-port]")) {
  button.addEventListener("click", () => {
    const { indicator, port = "" } = button.dataset;
    const { edgework } = work.bomb;
    if (indicator) edgework[indicator] = NEXT_INDICATOR_STATE[edgework[indicator] ?? ""];
    else edgework[port] = edgework[port] ? "" : "present";
    save();
    showEdgework();
  });
}

field("notes").addEventListener("input", () => {
  work.notes = field("notes").value;
  save();
});

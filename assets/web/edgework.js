// The edgework form and the notes.

import { all, byId, field } from "./dom.js";
import { change, work } from "./work.js";

const FIELDS = ["serial", "batteries", "holders"];
/** The state that an indicator's button takes when it is tapped. @type {Record<string, string>} */
const NEXT_INDICATOR_STATE = { "": "lit", lit: "dark", dark: "" };

export function showEdgework() {
  const { edgework } = work.bomb;
  for (const id of FIELDS) field(id).value = edgework[id] ?? "";
  for (const button of all("[data-indicator]")) {
    const label = button.dataset.indicator ?? "";
    button.setAttribute("aria-pressed", String(Boolean(edgework[label])));
    button.textContent = edgework[label] ? `${label} ${edgework[label]}` : label;
  }
  for (const button of all("[data-port]")) button.setAttribute("aria-pressed", String(Boolean(edgework[button.dataset.port ?? ""])));
  field("notes").value = work.notes;
  byId("restore").hidden = work.lastBomb === null;
}

for (const id of FIELDS) {
  field(id).addEventListener("input", () => {
    const input = field(id);
    if (!input.validity.valid) input.value = input.value.replace(/\D/g, "").slice(0, input.validity.rangeOverflow ? -1 : undefined);
    change(() => (work.bomb.edgework[id] = input.value));
  });
}

for (const button of all("[data-indicator], [data-port]")) {
  button.addEventListener("click", () => {
    const { indicator, port = "" } = button.dataset;
    change(() => {
      const { edgework } = work.bomb;
      if (indicator) edgework[indicator] = NEXT_INDICATOR_STATE[edgework[indicator] ?? ""];
      else edgework[port] = edgework[port] ? "" : "present";
    });
    showEdgework();
  });
}

field("notes").addEventListener("input", () => {
  change(() => (work.notes = field("notes").value));
});

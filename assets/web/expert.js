// The Expert tab: a conversation with the bot expert, for someone who plays the real game alone.

import { addMessage, byId, onSubmit, showError } from "./dom.js";
import { RequestRefused, request } from "./server.js";
import { save, work } from "./work.js";

/** Lines are sent one at a time, because each reply depends on the lines before it. */
let lastRequest = Promise.resolve();

export function showExpert() {
  const log = byId("expert-log");
  log.replaceChildren();
  for (const { said, reply } of work.bomb.conversation ?? []) {
    addMessage(log, said, false);
    addMessage(log, reply, true);
  }
  byId("expert-intro").hidden = log.childElementCount > 0;
}

/** Says a line to the bot, and returns whether it arrived. @param {string} line */
async function say(line) {
  const conversation = (work.bomb.conversation ??= []);
  try {
    const earlier = conversation.map((exchange) => exchange.said);
    const { say: reply } = await (await request("expert", { earlier, line })).json();
    conversation.push({ said: line, reply });
    save();
    addMessage(byId("expert-log"), line, false);
    addMessage(byId("expert-log"), reply, true);
    byId("expert-intro").hidden = true;
    showError();
    return true;
  } catch (error) {
    if (error instanceof RequestRefused) showError(error.message);
    return false;
  }
}

onSubmit("tell", (input) => {
  const line = input.value.trim();
  if (!line) return;
  input.value = "";
  lastRequest = lastRequest.then(async () => {
    if (!(await say(line)) && !input.value) input.value = line;
  });
});

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => {
    lastRequest = lastRequest.then(async () => void (await say(button.getAttribute("data-say") ?? "")));
  });
}

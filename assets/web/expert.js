// The Expert tab: a conversation with the bot expert, for someone who plays the real game alone.

import { addMessage, byId, field, onSubmit } from "./dom.js";
import { ruleSeed } from "./rule-seed.js";
import { attempt, request, sendLine } from "./server.js";
import { speak, stopSpeaking } from "./voice.js";
import { change, work } from "./work.js";

/** Lines are sent one at a time, because each reply depends on the lines before it. */
let lastRequest = Promise.resolve();

/** The groups of sentences that the bot has still to dictate. @type {string[][]} */
let groups = [];

function speakNextGroup() {
  stopSpeaking();
  const rate = Number(field("speech-rate").value);
  const hasSpoken = rate > 0 && (groups.shift() ?? []).every((sentence) => speak(sentence, rate));
  if (rate > 0 && !hasSpoken) {
    field("speech-rate").value = "0";
    addMessage(byId("expert-log"), "This browser has no English voice that works offline, so I will only write.", true);
  }
  byId("next-group").hidden = !hasSpoken || groups.length === 0;
}

byId("next-group").addEventListener("click", speakNextGroup);
byId("speech-rate").addEventListener("change", () => {
  groups = [["I have the manual."]];
  speakNextGroup();
});

export function showExpert() {
  const log = byId("expert-log");
  log.replaceChildren();
  for (const { said, reply } of work.bomb.conversation ?? []) {
    addMessage(log, said, false);
    addMessage(log, reply, true);
  }
  byId("expert-intro").hidden = log.childElementCount > 0;
}

/** Says a line to the bot, after those that are still on their way. @param {string} line */
function say(line) {
  const exchange = async () => {
    const earlier = (work.bomb.conversation ?? []).map(({ said }) => said);
    const { say: reply, spoken } = await (await request("expert", { earlier, line, rule_seed: ruleSeed })).json();
    change(() => (work.bomb.conversation ??= []).push({ said: line, reply }));
    addMessage(byId("expert-log"), line, false);
    addMessage(byId("expert-log"), reply, true);
    byId("expert-intro").hidden = true;
    groups = spoken;
    speakNextGroup();
  };
  return (lastRequest = lastRequest.then(exchange, exchange));
}

onSubmit("tell", (input) => sendLine(input, say));

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => attempt(() => say(button.getAttribute("data-say") ?? "")));
}

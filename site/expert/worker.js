// Runs the module of the rules. It answers each message in order, or sends `null` if the module cannot be used.

import load, * as rules from "./rules.js";

const loaded = load();
// A failure is answered with the first message, which may come later.
loaded.catch(() => {});

/** @param {MessageEvent<{route: import("./rules-client.js").Route, request: string}>} message */
onmessage = async ({ data: { route, request } }) => {
  try {
    await loaded;
    postMessage({ text: rules[route](request), isRefusal: false });
  } catch (error) {
    postMessage(typeof error === "string" ? { text: error, isRefusal: true } : null);
  }
};

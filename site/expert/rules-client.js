// Asks the rules, which run in a worker so that a long search never freezes the page.

/**
 * @typedef {"state" | "tracker" | "digits" | "manual" | "expert" | "debrief" | "think"} Route A function of src/web/rules.rs.
 * @typedef {{text: string, isRefusal: boolean}} Reply
 */

/** @type {Worker | null} */
let worker = null;
/** The requests that have no reply yet, oldest first. @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
const waiting = [];

/** Fails every waiting request. The next one starts a new worker. */
function stop() {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.splice(0)) reject(new Error("The rules could not be loaded."));
}

/** @param {Route} route @param {string} request @returns {Promise<Reply>} */
export function askRules(route, request) {
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data ? waiting.shift()?.resolve(data) : stop());
    worker.onerror = stop;
  }
  worker.postMessage({ route, request });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

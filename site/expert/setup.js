// Prepares the station's page for a site with no server: the rules run in a worker, and the files are kept for offline use.

import { askRules } from "./rules-client.js";
import { connection } from "./server.js";
import { change, work } from "./work.js";

/** @typedef {import("./rules-client.js").Route} Route */

connection.send = async (path, body) => {
  const { text, isRefusal } = await askRules(/** @type {Route} */ (path.split("?")[0]), JSON.stringify(body ?? null));
  return new Response(text, { status: isRefusal ? 422 : 200 });
};
// No game is behind the page, so a poll only tries again after the rules have failed to load.
connection.pollMilliseconds = 5000;
connection.isAlone = true;
connection.whenLost = "The rules could not be loaded, so only the manual and the notes work. Go online once; your work is kept.";

/** Takes the bomb code or the rule seed out of a link from a defuser, and returns whether there was one. */
function takeLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [code, ruleSeed] = [fields.get("bomb"), fields.get("rules")];
  if (code === null && ruleSeed === null) return false;
  change(() => {
    if (ruleSeed !== null) [work.ruleSeed, work.panel] = [ruleSeed, "manual"];
    if (code !== null) [work.bomb.code, work.panel] = [code, "debrief"];
  });
  history.replaceState(null, "", location.pathname);
  return true;
}

takeLink();
addEventListener("hashchange", () => takeLink() && location.reload());

// A browser offers service workers only over HTTPS and on this machine. The page works without one, but not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});

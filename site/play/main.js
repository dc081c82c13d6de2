// Loads the game's module, and passes on to it what happens in the page.

import { byId, showFailure, showProgress } from "./cover.js";
import load, * as game from "./game.js";
import { listenForText } from "./keyboard.js";
import { listenForFiles } from "./page.js";
import { prepareStorage } from "./storage.js";

const canvas = byId("game");

/** Fetches the module, and counts its bytes as they pass. A host that compresses it does not tell their number. */
async function download() {
  const { bytes, version } = document.body.dataset;
  const response = await fetch(`game_bg.wasm?${version}`);
  if (!response.ok || !response.body) throw new Error(`The game's module was answered with ${response.status}.`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      showProgress(received / Number(bytes), "Loading the game…");
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function listen() {
  listenForText(canvas, game);
  listenForFiles(game);
  document.addEventListener("visibilitychange", () => document.hidden && game.hide());
  // The game changes the address without this event, so it means that the player has opened another link.
  addEventListener("hashchange", () => location.reload());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => showFailure("The browser has taken the graphics away. Reload to go on; your game is saved."));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure("Zeitnot was stopped by a bug. What was saved is safe. Reload to go on.");
  });
  byId("sideways").addEventListener("click", () => (byId("sideways").hidden = true));
}

async function main() {
  if (!globalThis.WebAssembly || !hasWebGl2()) {
    const lacking = globalThis.WebAssembly ? "WebGL2" : "WebAssembly";
    return showFailure(`The game needs ${lacking}, which this browser lacks or has turned off. Try another browser, or turn on hardware acceleration.`);
  }
  try {
    await load({ module_or_path: await download() });
  } catch (error) {
    console.error(error);
    return showFailure("The game could not be loaded. Check your connection, and reload.");
  }
  showProgress(1, "Setting up the workshop…");
  await prepareStorage(game.notify);
  listen();
  game.start();
}

main();

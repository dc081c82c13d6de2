// What the game asks of the page. src/app/platform/browser/page.rs imports these functions.

import { askRules } from "../expert/rules-client.js";
import { byId, hideCover } from "./cover.js";

/** A file is held in memory whole, and no backup is larger. */
const MAX_FILE_MIB = 256;

/** Returns the address of the front page. */
export const siteAddress = () => new URL("..", location.href).href;

export const fragment = () => location.hash;

/** Returns the id of the game that this tab showed before a reload. @returns {string | undefined} */
export const shownGame = () => history.state?.game;

/** Changes the address without adding to the browser's history. @param {string} fragment @param {string | undefined} game */
export function setAddress(fragment, game) {
  history.replaceState({ game }, "", location.pathname + location.search + (fragment && `#${fragment}`));
}

/** @param {string} address */
export const openAddress = (address) => open(address, "_blank", "noopener");

const picker = Object.assign(document.createElement("input"), { type: "file" });

export const pickFile = () => picker.click();

/** Hands the game each file that is picked or dropped. @param {typeof import("./game.js")} game */
export function listenForFiles(game) {
  /** @param {File | undefined} file */
  const openFile = async (file) => {
    if (!file) return;
    if (file.size > MAX_FILE_MIB << 20) return game.notify(`${file.name} is larger than ${MAX_FILE_MIB} MiB, which is the most that a browser opens.`);
    const content = await file.arrayBuffer().catch(() => null);
    if (content) game.openFile(file.name, new Uint8Array(content));
    else game.notify(`${file.name} could not be read. Give a file, and not a folder.`);
  };
  // The field is cleared, so that the same file can be picked again.
  picker.addEventListener("change", () => openFile(picker.files?.[0]).then(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}

/** Offers a text as a download. @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a text. Where the browser refuses, the text is shown for the player to copy. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A dialog must not open in the middle of a frame.
    setTimeout(() => prompt("Copy this:", text));
  }
}

/** Asks CLUELESS in the worker. @param {string} request */
export const think = async (request) => (await askRules("think", request)).text;

/** Shows the game, which has drawn its first whole frame. */
export function reveal() {
  hideCover();
  byId("game").focus();
}

/** Returns an option for a test or a benchmark, from the address. @param {string} name */
export const devOption = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** Passes a line to a test or a benchmark. @param {string} line */
export const printLine = (line) => dispatchEvent(new CustomEvent("zeitnot-line", { detail: line }));

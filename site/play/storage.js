// The game's files in the browser's store. src/store/browser.rs imports these functions.
//
// What the browser refuses stays in memory, so that play goes on and everything can still be exported.

const ADVICE = "You can play on, but new games will be gone when this tab closes. “Export everything”, under Open file, keeps them.";

/** The files that the browser has refused. @type {Map<string, string>} */
const unsaved = new Map();
/** Tells the player of a refusal. It is `null` once that has been done. @type {((text: string) => void) | null} */
let warn = null;

/** Returns what `use` returns, or `undefined` if the browser refuses. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    warn?.(`${isFull ? "This browser’s store is full." : "This browser does not let Zeitnot store anything."} ${ADVICE}`);
    warn = null;
    return undefined;
  }
}

export const keys = () => [...(withStorage(Object.keys) ?? []), ...unsaved.keys()];

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? undefined;

/** @param {string} key @param {string} text */
export function write(key, text) {
  unsaved.set(key, text);
  withStorage((storage) => {
    storage.setItem(key, text);
    unsaved.delete(key);
  });
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(key));
  // There may be room now for the file that takes its place.
  const latest = [...unsaved].at(-1);
  if (latest) write(...latest);
}

// Locks keep two tabs from playing the same game. The browser answers late, so the game is told what was last seen.

/** The function that releases each of this tab's locks. @type {Map<string, (value?: unknown) => void>} */
const ownLocks = new Map();
/** @type {Set<string | undefined>} */
let otherTabsLocks = new Set();
/** This tab holds a lock of this name, by which it finds its own id among the holders. */
const TAB = `zeitnot-tab-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

async function lookAtLocks() {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const ownId = held.find(({ name }) => name === TAB)?.clientId;
  otherTabsLocks = new Set(held.filter(({ clientId }) => clientId !== ownId).map(({ name }) => name));
}

/** Returns whether the lock was free. Where the browser has no locks, it always is. @param {string} key */
export function lock(key) {
  if (ownLocks.has(key) || otherTabsLocks.has(key)) return false;
  const released = new Promise((release) => ownLocks.set(key, release));
  navigator.locks?.request(key, () => released).catch(() => {});
  return true;
}

/** @param {string} key */
export function unlock(key) {
  ownLocks.get(key)?.();
  ownLocks.delete(key);
}

/** @param {(text: string) => void} notify */
export async function prepareStorage(notify) {
  // The game is in the middle of a frame when it stores something.
  warn = (text) => setTimeout(() => notify(text));
  lock(TAB);
  await lookAtLocks();
  setInterval(lookAtLocks, 1000);
}

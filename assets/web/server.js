// Requests to the game. Addresses are relative, so each carries the token.

import { showError } from "./banner.js";

const TIMEOUT_MILLISECONDS = 10_000;

/** The server was reached, but it rejected the request. */
export class RequestRefused extends Error {}

/** The server no longer knows this page's token. */
export class AddressExpired extends Error {}

/** @param {string} path @param {unknown} body @returns {Promise<Response>} */
function sendOverHttp(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  // Safari before version 16 has no `AbortSignal.timeout`.
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT_MILLISECONDS);
  return fetch(path, { signal: controller.signal, ...(body === undefined ? {} : post) });
}

/** How the page reaches the rules. The static site has no server, and replaces this. */
export const connection = {
  send: sendOverHttp,
  pollMilliseconds: 500,
  /** Whether it is known without asking that no game is behind the page. */
  isAlone: false,
  whenLost: "No connection to Zeitnot, or it was closed. Your tracker and notes are kept.",
};

/** Sends a GET, or a POST if there is a `body`. @param {string} path @param {unknown} [body] @returns {Promise<Response>} */
export async function request(path, body) {
  const response = await connection.send(path, body);
  if (response.status === 403) throw new AddressExpired();
  if (!response.ok) throw new RequestRefused(await response.text());
  return response;
}

/** Runs `action`, says so if it fails, and returns whether it worked. @param {() => Promise<unknown>} action */
export async function attempt(action) {
  try {
    await action();
    showError();
    return true;
  } catch (error) {
    showError(error instanceof RequestRefused ? error.message : "No connection to Zeitnot, so that was not sent. Try again when it is back.");
    return false;
  }
}

/**
 * Takes the line out of a field at once, so that a second tap cannot send it again, and puts it back if it is not sent.
 * @param {HTMLInputElement} input @param {(line: string) => Promise<unknown>} send
 */
export async function sendLine(input, send) {
  const line = input.value.trim();
  input.value = "";
  if (line && !(await attempt(() => send(line)))) input.value = `${line} ${input.value}`.trim();
}

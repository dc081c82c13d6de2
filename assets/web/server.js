// Requests to the game. Addresses are relative, so each carries the token.

/** The server was reached, but it rejected the request. */
export class RequestRefused extends Error {}

/** Sends a GET, or a POST if there is a `body`. @param {string} path @param {unknown} [body] @returns {Promise<Response>} */
export async function request(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { signal: AbortSignal.timeout(10_000), ...(body === undefined ? {} : post) });
  if (response.status === 403) throw new Error("Zeitnot was restarted. Open its new address; your work is kept.");
  if (!response.ok) throw new RequestRefused(await response.text());
  return response;
}

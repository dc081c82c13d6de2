// Requests to the game. Addresses are relative, so each carries the token.

/** The server was reached, and said no. */
export class Refusal extends Error {}

/** Posts `body` as JSON, if there is one. @param {string} path @param {unknown} [body] @returns {Promise<Response>} */
export async function request(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { signal: AbortSignal.timeout(10_000), ...(body === undefined ? {} : post) });
  if (response.status === 403) throw new Error("Zeitnot was started again. Open its new address; your work is kept.");
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

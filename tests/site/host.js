// A plain file host on loopback, which serves the site from a sub-path and sends no special header.

import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

const SUB_PATH = "/someone/zeitnot";

/** Returns the address of the front page, and a function that stops the host. */
export async function host(t) {
  const serve = sirv(process.env.ZEITNOT_SITE, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { site: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}

// Serves a folder to this machine only: node scripts/serve.js FOLDER PORT

import { createServer } from "node:http";

import sirv from "sirv";

const [folder, port] = process.argv.slice(2);

createServer(sirv(folder, { dev: true }))
  .on("error", (error) => {
    console.error(`zeitnot: the site cannot be served: ${error.message}. Name another port in PORT.`);
    process.exitCode = 1;
  })
  .listen(Number(port), "127.0.0.1", () => console.log(`http://127.0.0.1:${port}/`));

// Serves a folder on loopback: serve.ts [PORT]

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const servedir = fileURLToPath(new URL("../../build/site", import.meta.url));
const wanted = process.argv[2];
const server = await context({});
const { port } = await server
  .serve({ servedir, host: "127.0.0.1", ...(wanted ? { port: Number(wanted) } : {}) })
  .catch(() => {
    console.error(`error: port ${wanted} is taken or not allowed; choose another`);
    process.exit(1);
  });
console.log(`Afterglow is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);

// Serves the current folder to a headless Chromium, and keeps the files that its page sends back.
// The arguments are that page, and more flags for Chromium.

import { spawn } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };
let browser;

function finish(error) {
  if (error) console.error(error);
  browser.on("close", () => process.exit(error ? 1 : 0)).kill();
}

const server = createServer(async (request, response) => {
  const path = `.${new URL(request.url, "http://127.0.0.1").pathname}`;
  if (request.method === "GET") {
    const file = await readFile(path).catch(() => null);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    return response.end(file);
  }
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  if (path === "./done") return finish(chunks.join(""));
  await writeFile(path, chunks);
  response.end();
});

server.listen(0, "127.0.0.1", () => {
  const flags = [
    "--headless", "--user-data-dir=../profile", ...process.argv.slice(3),
    "--disable-background-networking", "--disable-component-update", "--no-first-run", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ];
  browser = spawn(process.env.AFTERGLOW_CHROMIUM ?? "chromium", [...flags, `http://127.0.0.1:${server.address().port}/${process.argv[2]}`]);
  browser.on("error", (error) => {
    console.error(error.message);
    process.exit(127);
  });
  browser.stdout.resume();
  browser.stderr.resume();
  setTimeout(finish, 800_000, "Chromium did not finish.");
});

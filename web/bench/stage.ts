// What the browser's benchmarks share: the server, the browser, their inputs and their tables.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Engine } from "../src/engine/engine";
import { HEIGHT, WIDTH, type Work } from "./contender";

declare global {
  const afterglow: Engine;
}

export const ROUNDS = Number(process.env.ROUNDS ?? 9);
export const DESKTOP = { width: 1440, height: 900 };
const PLAIN = "fx=grayscale&fx=posterize&fx=vignette&fx=scanlines";
export const LINKS: Record<Work, string> = {
  grayscale: "fx=grayscale",
  pixelated: `fx=pixelate,size:4&${PLAIN}`,
  plain: PLAIN,
  bloom: "fx=bloom",
};
/** ANGLE's back end: "gl-egl", "vulkan", "metal" or "d3d11" for a GPU. */
const ANGLE = process.env.ANGLE ?? "swiftshader";
export const ON_GPU = ANGLE !== "swiftshader";

/** This runs as build/bench/run.mjs. */
export const root = fileURLToPath(new URL("..", import.meta.url));
export const input = join(root, "bench/input.png");
export const photo = join(root, "bench/large.png");
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
};

/** Its pages are isolated, which gives them a clock that is fine enough for one frame. */
export const server = createServer(async ({ url = "/" }, response) => {
  const path = new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html");
  const body = await readFile(join(root, path)).catch(() => {});
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    ...(extname(path) === ".jpg" && { "Cache-Control": "max-age=3600" }),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  response.end(body);
});
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));

export const addressOf = (path: string): string =>
  `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`;

export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.AFTERGLOW_CHROMIUM ?? "",
    args: [
      `--use-angle=${ANGLE}`,
      "--use-gl=angle",
      "--enable-gpu",
      "--ignore-gpu-blocklist",
      "--enable-unsafe-swiftshader",
    ],
  });
export const browser = await launch();

export async function open(
  path: string,
  prepare?: () => void,
  viewport = { width: WIDTH, height: HEIGHT },
): Promise<Page> {
  const page = await browser.newPage({
    viewport,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(300_000);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(addressOf(path));
  return page;
}

// What the browser's benchmarks share: the server, the browser, their inputs and their tables.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import type { Engine } from "../src/engine/engine";
import { launchChromium, serve } from "../tools/browser";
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
export const PEERS = ["postprocessing", "pixi"];

export const root = fileURLToPath(new URL("../../build", import.meta.url));
const folder = join(root, "bench");
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

export function render(name: string, size: string): string {
  execFileSync(join(root, "native/afterglow"), [
    "render",
    "scene:lagoon",
    "--size",
    size,
    "--fx",
    "grain",
    "-o",
    join(folder, name),
  ]);
  return join(folder, name);
}

for (const name of ["floor", ...PEERS]) {
  await build({
    entryPoints: [`bench/${name}.ts`],
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
  });
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><body><script type="module" src="${name}.js"></script>`,
  );
}
export const input = render("input.png", `${WIDTH}x${HEIGHT}`);
export const server = await serve(root);
export const browser = await launchChromium();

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
  // tsx wraps named functions in a call to this.
  await page.addInitScript("window.__name = (f) => f");
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${server.origin}/${path}`);
  return page;
}

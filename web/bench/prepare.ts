// Fills build/bench with the peers' pages, the inputs, and run.mjs. With build/site beside it, that
// runs on any machine that has Node, playwright-core and Chromium.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { DRESSERS, HEIGHT, PEERS, WIDTH } from "./contender";

const root = fileURLToPath(new URL("../../build", import.meta.url));
const outdir = join(root, "bench");

for (const name of ["floor", ...PEERS]) {
  await build({
    entryPoints: [`bench/${name}.ts`],
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
  });
  writeFileSync(
    join(outdir, `${name}.html`),
    `<!doctype html><body><script type="module" src="${name}.js"></script>`,
  );
}
const afterglow = (...words: string[]): unknown =>
  execFileSync(join(root, "native/afterglow"), words, { cwd: outdir });
const render = (name: string, size: string): unknown =>
  afterglow("render", "scene:lagoon", "--size", size, "--fx", "grain", "-o", name);

render("input.png", `${WIDTH}x${HEIGHT}`);
render("large.png", "4000x3000");

rmSync(join(outdir, "wall"), { recursive: true, force: true });
await build({
  entryPoints: Object.keys(DRESSERS).map((name) => `bench/wall/${name}.ts`),
  outdir: join(outdir, "wall"),
  bundle: true,
  minify: true,
  format: "esm",
});
const DITHER = "#v=1&fx=pixelate,size:2&fx=posterize,bits:2,dither:bayer4";
afterglow("port", "--to", "element", "--link", DITHER, "-o", "wall/dither");
for (const [count, size, width, height] of [
  [1, "1280x800", 1280, 800],
  [100, "288x180", 144, 90],
] as const) {
  render(`wall/${count}.jpg`, size);
  const style = `body{margin:0}p{float:left;margin:0}p,img{width:${width}px;height:${height}px}`;
  const pictures = Array.from({ length: count }, (_, i) => `<p><img src="${count}.jpg?${i}"></p>`);
  const page = `<!doctype html><style>${style}img{display:block}</style>${pictures.join("")}`;
  writeFileSync(join(outdir, `wall/${count}.html`), page);
}

await build({
  entryPoints: ["bench/run.ts"],
  outfile: join(outdir, "run.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});

// Fills build/bench with the peers' pages, the inputs, and run.mjs. With build/site beside it, that
// runs on any machine that has Node, playwright-core and Chromium.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { HEIGHT, PEERS, WIDTH } from "./contender";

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
for (const [name, size] of [
  ["input.png", `${WIDTH}x${HEIGHT}`],
  ["large.png", "4000x3000"],
] as const) {
  const words = [
    "render",
    "scene:lagoon",
    "--size",
    size,
    "--fx",
    "grain",
    "-o",
    join(outdir, name),
  ];
  execFileSync(join(root, "native/afterglow"), words);
}
await build({
  entryPoints: ["bench/run.ts"],
  outfile: join(outdir, "run.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});

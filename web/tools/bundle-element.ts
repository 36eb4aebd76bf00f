// Builds the web element into a folder of the site, and packs the same files for npm.

import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Jobs } from "built/compiler.js";
import { type BuildOptions, build } from "esbuild";
import { functionsOf, unwrap } from "../src/engine/module";
import { loadModule, made, web } from "./modules";

/** Each look as a module, since any bundler and any Content-Security-Policy can load one. */
async function compileGallery(folder: string): Promise<void> {
  const jobs = functionsOf<Jobs>(await loadModule("compiler"));
  const entries = [];
  await mkdir(join(folder, "looks"), { recursive: true });
  for (const { id, link } of jobs.gallery()) {
    const file = jobs.lookFile({ link, files: [], allowsCode: false, keepsPixels: false });
    await writeFile(join(folder, `looks/${id}.js`), `export default ${unwrap(file)}`);
    entries.push(`"${id}": () => import("./looks/${id}.js")`);
  }
  await writeFile(join(made, "gallery.js"), `export default {${entries.join()}}`);
}

async function pack(folder: string): Promise<void> {
  const packages = join(web, "../build/packages");
  const staged = join(packages, "afterglow-look");
  await rm(packages, { recursive: true, force: true });
  await cp(folder, staged, { recursive: true });
  await cp(join(web, "element/package"), staged, { recursive: true });
  await cp(join(web, "../LICENSE"), join(staged, "LICENSE"));
  const manifest = {
    name: "afterglow-look",
    version: await readFile(join(made, "version.txt"), "utf8"),
    description: "Retro screen effects on any picture, video or canvas, as a custom element",
    license: "MIT",
    type: "module",
    exports: {
      ".": { types: "./index.d.ts", default: "./afterglow-look.js" },
      "./react": { types: "./react.d.ts" },
    },
  };
  await writeFile(join(staged, "package.json"), JSON.stringify(manifest, null, 2));
  execFileSync("npm", ["pack", "--silent", staged], { cwd: packages });
  await rm(staged, { recursive: true });
}

export async function bundleElement(folder: string): Promise<void> {
  await compileGallery(folder);
  const options: BuildOptions = {
    absWorkingDir: web,
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    alias: { built: made },
  };
  const lazy = ["./compiler.js", "./looks/*"];
  await build({ ...options, entryPoints: ["element/afterglow-look.ts"], external: lazy });
  await build({ ...options, entryPoints: ["element/compiler.ts", "element/compiler-worker.ts"] });
  await cp(join(made, "compiler.wasm"), join(folder, "compiler.wasm"));
  await pack(folder);
}

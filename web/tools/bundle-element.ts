// Builds the web element into a folder of the site, packs those files for npm, and adds its demo.

import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Jobs } from "built/compiler.js";
import { type BuildOptions, build } from "esbuild";
import { minify } from "terser";
import demoLooks from "../element/demo/looks.json";
import { functionsOf, unwrap } from "../src/engine/module";
import { iconSvg } from "./icon";
import { loadModule, made, web } from "./modules";

const jobs = functionsOf<Jobs>(await loadModule("compiler"));
const lookFile = (link: string): string =>
  unwrap(jobs.lookFile({ link, files: [], allowsCode: false, keepsPixels: false }));

const OPTIONS: BuildOptions = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  alias: { built: made },
  loader: { ".ttf": "file" },
};

/** Each look as a module, since any bundler and any Content-Security-Policy can load one. */
async function compileGallery(folder: string): Promise<void> {
  const entries = [];
  await mkdir(join(folder, "looks"), { recursive: true });
  for (const { id, link } of jobs.gallery()) {
    await writeFile(join(folder, `looks/${id}.js`), `export default ${lookFile(link)}`);
    entries.push(`"${id}": () => import("./looks/${id}.js")`);
  }
  const banner = { js: `const LOOKS = {${entries.join()}};` };
  await build({ ...OPTIONS, outdir: folder, entryPoints: ["element/gallery.ts"], banner });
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

async function addDemo(folder: string): Promise<void> {
  const [demo, outdir] = [join(web, "element/demo"), join(folder, "demo")];
  await build({ ...OPTIONS, outdir, entryPoints: [join(demo, "demo.ts"), join(demo, "demo.css")] });
  await cp(join(demo, "index.html"), join(folder, "index.html"));
  await cp(join(demo, "media"), outdir, { recursive: true });
  await writeFile(join(outdir, "icon.svg"), iconSvg());
  for (const [name, link] of Object.entries(demoLooks))
    await writeFile(join(outdir, `${name}.json`), lookFile(link));
}

/** Terser gets 4% more out of it. */
async function squeeze(path: string): Promise<void> {
  const options = { module: true, ecma: 2020, compress: { passes: 3 } } as const;
  await writeFile(path, (await minify(await readFile(path, "utf8"), options)).code ?? "");
}

export async function bundleElement(outdir: string): Promise<void> {
  await compileGallery(outdir);
  const external = ["./actions.js", "./compiler.js", "./gallery.js"];
  await build({ ...OPTIONS, outdir, entryPoints: ["element/afterglow-look.ts"], external });
  await squeeze(join(outdir, "afterglow-look.js"));
  const entryPoints = ["element/actions.ts", "element/compiler.ts", "element/compiler-worker.ts"];
  await build({ ...OPTIONS, outdir, entryPoints });
  await cp(join(made, "compiler.wasm"), join(outdir, "compiler.wasm"));
  await pack(outdir);
  await addDemo(outdir);
}

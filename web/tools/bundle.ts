// Builds build/site from web/ and the WebAssembly modules in build/wasm. While the presets' module
// is still to be built, the site knows it by names without a hash, and --add-presets supplies those.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import subsetFont from "subset-font";
import { bundleElement } from "./bundle-element";
import { iconPng, iconSvg } from "./icon";
import { made, web } from "./modules";

const site = join(web, "../build/site");
/** Where the site will be published, for link previews and for links copied on this machine. */
const address = process.env.AFTERGLOW_ADDRESS
  ? new URL(process.env.AFTERGLOW_ADDRESS).href.replace(/\/?$/, "/")
  : "";

const digest = (data: string | Buffer): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 12);

/** ImGui needs TrueType, and the page uses the same two files. */
async function cutFonts(): Promise<void> {
  const latin = String.fromCharCode(...Array(0x100).keys());
  for (const weight of [400, 600]) {
    const file = join(
      web,
      `node_modules/@fontsource/inter/files/inter-latin-${weight}-normal.woff2`,
    );
    const options = { targetFormat: "sfnt" as const, keepFeatures: ["kern"], noHinting: true };
    await writeFile(
      join(made, `inter-${weight}.ttf`),
      await subsetFont(await readFile(file), `${latin}–—‘’“”…•−`, options),
    );
  }
}

/** Returns the entry's file name. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: site,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    entryNames: "[name]-[hash]",
    alias: { built: made },
    loader: { ".wasm": "file", ".ttf": "file", ".glsl": "text" },
    ...options,
    metafile: true,
  });
  return basename(
    Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry)?.[0] ?? "",
  );
}

async function emit(stem: string, extension: string, data: string | Buffer): Promise<string> {
  const name = `${stem}-${digest(data)}.${extension}`;
  await writeFile(join(site, name), data);
  return name;
}

async function emitManifest(): Promise<string> {
  const icons = [];
  for (const side of [192, 512]) {
    icons.push({
      src: await emit("icon", "png", iconPng(side)),
      sizes: `${side}x${side}`,
      type: "image/png",
    });
  }
  const colors = { background_color: "#0b0b0f", theme_color: "#14141a" };
  return emit(
    "app",
    "webmanifest",
    JSON.stringify({ name: "Afterglow", start_url: "./", display: "standalone", icons, ...colors }),
  );
}

async function emitProgram(name: string, entry: string): Promise<ProgramFiles> {
  const alias = { built: made, "built/any-worker.js": join(made, `${name}.js`) };
  return {
    script: await bundle(entry, { entryNames: `${name}-[hash]`, alias }),
    module: await emit(name, "wasm", await readFile(join(made, `${name}.wasm`))),
  };
}

const PRESETS_TO_COME = { script: "preset-worker.js", module: "preset-worker.wasm" };
const presetsModule = join(made, PRESETS_TO_COME.module);

if (process.argv.includes("--add-presets")) {
  await copyFile(presetsModule, join(site, PRESETS_TO_COME.module));
  await bundle("src/worker/presets.ts", { entryNames: "preset-worker" });
  process.exit();
}

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await cutFonts();

const programs: typeof PROGRAMS = {
  reader: await emitProgram("reader", "src/worker/worker.ts"),
  worker: await emitProgram("worker", "src/worker/worker.ts"),
  writer: await emitProgram("writer", "src/worker/worker.ts"),
  importer: existsSync(presetsModule)
    ? await emitProgram("preset-worker", "src/worker/presets.ts")
    : PRESETS_TO_COME,
};
const names: Record<string, string> = {
  address,
  release: await readFile(join(made, "version.txt"), "utf8"),
  script: await bundle("src/main.ts", {
    splitting: true,
    define: { PROGRAMS: JSON.stringify(programs) },
  }),
  styles: await bundle("styles/site.css"),
  icon: await emit("icon", "svg", iconSvg()),
  "touch-icon": await emit("icon", "png", iconPng(192)),
  manifest: await emitManifest(),
};
const files = (await readdir(site)).sort();
const template = await readFile(join(web, "index.html"), "utf8");
names.module = files.find((file) => /^page-.*\.wasm$/.test(file)) ?? "";
names.version = digest(template + address + files.join());

await writeFile(
  join(site, "index.html"),
  template.replace(/\{\{([\w-]+)\}\}/g, (_, name: string) => names[name] ?? ""),
);
await copyFile(join(web, "preview.png"), join(site, "preview.png"));
await bundle("src/offline/service-worker.ts", {
  entryNames: "[name]",
  format: "iife",
  define: { VERSION: JSON.stringify(names.version), FILES: JSON.stringify(files) },
});
await bundleElement(join(site, "element"));

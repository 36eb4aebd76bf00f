// Cuts build/wasm/page.wasm in two: the functions that a first frame runs, and the rest. To learn
// which those are, a copy that notes each call draws some links here, on a GL that does nothing.
// A function on the wrong side costs time and no more; see src/engine/page-module.ts.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { takePixels } from "../src/engine/heap-image";
import { instantiate } from "../src/engine/module";
import type { PageModule, Shell } from "../src/engine/native";

const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"];

/** The opening look, and the kinds of link that people share most. */
const LINKS = [
  "",
  "#v=1&fx=pixelate,size:4&fx=grayscale&fx=posterize&fx=vignette&fx=scanlines&embed=1",
  "#v=1&fx=pixelate,blocks:160,sample:edges&fx=fit-tones&fx=palette,colors:db32&scale=4",
  "#v=1&fx=resize,width:960&fx=adjust,exposure:0~0.1@0.5_smooth~0&fx=bloom,tint:ff7030&loop=2",
];

/** Every program links, though not by the first time that it is asked. */
function idleGl(canvas: object): unknown {
  const [COMPLETION_STATUS, ACTIVE_UNIFORMS, VERSION] = [0x91b1, 0x8b86, 0x1f02];
  const asked = new Set<object>();
  const answers: Record<string | symbol, unknown> = {
    canvas,
    getSupportedExtensions: () => ["KHR_parallel_shader_compile"],
    getParameter: (topic: number) => (topic === VERSION ? "WebGL 2.0" : 4096),
    getShaderParameter: () => 1,
    getProgramParameter: (program: object, topic: number) =>
      topic === COMPLETION_STATUS
        ? asked.size === asked.add(program).size
        : topic !== ACTIVE_UNIFORMS,
  };
  return new Proxy(answers, { get: (_, name) => answers[name] ?? ((): object => ({})) });
}

/** What src/main.ts has the engine do until its first frames are drawn. */
function rehearse(module: PageModule, link: string): void {
  const tickets: number[] = [];
  const shell: Partial<Shell> = {
    remind: (ticket) => tickets.push(ticket),
    post: (ticket, _task, _parcel, image) => {
      tickets.push(ticket);
      void takePixels(image);
    },
  };
  // It will do for a table, and for a count of colours.
  const reply = { words: ["1", "0"], image: { width: 1, height: 1, data: new Uint8Array(4) } };
  const page = new module.Page(shell as Shell);
  page.state();
  page.bringsPicture(link);
  for (const words of [["open", link], ["forget-history"]]) page.command(["look", ...words]);
  page.files();
  const panel = (x: number, width: number, height: number) => ({ x, y: 0, width, height });
  for (let frame = 0; frame < 12; frame++) {
    // A desktop's window, which enlarges the picture, and a phone's, which reduces it.
    const [width, side] = frame < 8 ? [1400, 300] : [400, 0];
    page.setLayout({
      ...{ width, height: 900, pixelRatio: 1, margin: 16, statistics: false, handles: true },
      picture: panel(side, width - side, 900),
      inspector: panel(0, side, 200),
      timeline: panel(side, width - side, 60),
    });
    page.draw(frame / 60);
    page.state();
    page.time();
    module.inputIsWaiting();
    for (const ticket of tickets.splice(0)) page.receive(ticket, reply);
    if (frame === 6) page.command(["time", "hold"]);
  }
}

async function profileOf(instrumented: string, made: string): Promise<Uint8Array> {
  const canvas = { getContext: (): unknown => idleGl(canvas) };
  Object.assign(globalThis, { window: {}, document: { querySelector: () => canvas } });
  const { default: create } = await import(pathToFileURL(join(made, "page.js")).href);
  let exports: WebAssembly.Exports = {};
  const module = await instantiate<PageModule>(create, async (imports) => {
    const { instance } = await WebAssembly.instantiate(readFileSync(instrumented), imports);
    exports = instance.exports;
    return instance;
  });
  module.warmUp();
  module.adoptContext("#canvas");
  for (const link of LINKS) rehearse(module, link);
  await setImmediate();

  // The module is not used again, so any of its memory will do.
  const write = exports.__write_profile as (address: number, room: number) => number;
  return module.HEAPU8.slice(0, write(0, module.HEAPU8.length));
}

/** Writes page-first.wasm and page-rest.wasm into `made`, beside page.wasm. */
export async function splitPage(made: string): Promise<void> {
  const binaryen = readFileSync(join(made, "binaryen.txt"), "utf8").trim();
  const run = (tool: string, words: string): void => {
    const features = FEATURES.map((name) => `--enable-${name}`);
    execFileSync(join(binaryen, "bin", tool), [...features, ...words.split(" ")], { cwd: made });
  };
  // Functions with like names have like code, which compresses better side by side.
  run("wasm-opt", "page.wasm --reorder-functions-by-name --strip-debug -o page-sorted.wasm");
  run("wasm-split", "page-sorted.wasm --instrument -o page-noting.wasm");
  writeFileSync(join(made, "page.profile"), await profileOf(join(made, "page-noting.wasm"), made));
  run(
    "wasm-split",
    "page-sorted.wasm --profile page.profile --export-prefix % -o1 page-first.wasm -o2 page-rest.wasm",
  );
}

// compiler.js, which is loaded on first use: the looks that need Afterglow's C++, in a worker.

import type { Jobs, LookOrder, Pixels } from "built/compiler.js";
import { Playback } from "../player/playback.js";
import type { Recipe } from "../player/recipe.js";
import { buffersIn, type Result, unwrap } from "../src/engine/module";
import { type Child, sizeOf } from "./child";
import type { Kit } from "./easel";
import type { LookFile } from "./looks";
import { samplesOf } from "./samples";
import type * as stage from "./stage";

/** What the element's own module lends for drawing. */
interface Stage extends Pick<typeof stage, "holdEasel" | "release"> {
  measuring(recipe: Recipe): Promise<Kit>;
}

const IDLE_MS = 3000;
const UNSTARTED =
  "the compiler did not start; it needs compiler-worker.js and compiler.wasm beside compiler.js, " +
  "and a Content-Security-Policy with worker-src and 'wasm-unsafe-eval'";

let worker: Worker | undefined;
let idling: ReturnType<typeof setTimeout> | undefined;
/** It answers in order. */
const waiting: ((reply: Result<unknown>) => void)[] = [];

function end(): void {
  worker?.terminate();
  worker = undefined;
  for (const answer of waiting.splice(0)) answer({ error: UNSTARTED });
}

function spawn(): Worker {
  const home = import.meta.url;
  // Bundlers look for exactly this expression.
  if (new URL(home).origin === location.origin)
    return new Worker(new URL("./compiler-worker.js", import.meta.url), { type: "module" });
  // A worker's script must be the page's own, but may import another origin's.
  const script = `import ${JSON.stringify(new URL("compiler-worker.js", home))}`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(address, { type: "module" });
}

async function call<Name extends Exclude<keyof Jobs, "gallery">>(
  job: Name,
  ...given: Parameters<Jobs[Name]>
): Promise<Extract<ReturnType<Jobs[Name]>, { value: unknown }>["value"]> {
  clearTimeout(idling);
  worker ??= Object.assign(spawn(), {
    onerror: end,
    onmessage({ data }: MessageEvent<Result<unknown>>) {
      waiting.shift()?.(data);
      if (!waiting.length) idling = setTimeout(end, IDLE_MS);
    },
  });
  worker.postMessage({ job, given }, job === "runRoutine" ? buffersIn(given) : []);
  return unwrap(await new Promise<Result<never>>((answer) => waiting.push(answer as never)));
}

function orderOf(file: Partial<LookFile>, allowsCode: boolean, keepsPixels: boolean): LookOrder {
  const files = Object.entries(file.files ?? {}).map(([name, text]) => ({ name, text }));
  return { link: file.link ?? "", files, allowsCode, keepsPixels };
}

export const fileFor = async (...order: Parameters<typeof orderOf>): Promise<LookFile> =>
  JSON.parse(await call("lookFile", orderOf(...order)));

export const runRoutine = (words: string[], pixels: Pixels): Promise<Pixels> =>
  call("runRoutine", words, pixels);

/** The result of a survey's recipe, for each sample of the picture at each of its times. */
async function survey(kit: Kit, picture: Child, times: number[], stage: Stage): Promise<Pixels[]> {
  const easel = stage.holdEasel(kit);
  const playback = new Playback(kit.recipe);
  const end = kit.recipe.passes.length;
  const frames: Pixels[] = [];
  easel.subject = undefined;
  try {
    for await (const sample of samplesOf(picture)) {
      easel.supply(-1, sample, sizeOf(sample));
      // A clip's samples take the times in turn.
      for (const time of sample === picture ? times : [times[frames.length % times.length]]) {
        playback.time = easel.passes.given.time = time ?? 0;
        playback.update();
        easel.passes.prepare(playback.values);
        await easel.draw(end);
        frames.push(easel.read(easel.passes.target(end - 1)));
      }
    }
  } finally {
    stage.release(easel);
  }
  return frames;
}

/** Fits the look to this picture. The compiler asks for each measurement that it lacks. */
export async function recipeFor(file: LookFile, picture: Child, stage: Stage): Promise<Recipe> {
  // Its code was allowed when the file was made.
  const order = orderOf(file, true, false);
  const moves = !(picture instanceof HTMLImageElement);
  const surveyed: Pixels[][] = [];
  for (;;) {
    const compiled = await call("compile", order, sizeOf(picture), moves, surveyed);
    const recipe: Recipe = JSON.parse(compiled.recipe);
    if (!compiled.times.length) return recipe;
    surveyed.push(await survey(await stage.measuring(recipe), picture, compiled.times, stage));
  }
}

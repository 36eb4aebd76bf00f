// The one WebGL context. It holds what its users need, and goes when the last of them does.

import {
  decodeTable,
  link,
  newSurface,
  type Program,
  type Surface,
  upload,
} from "../player/gpu.js";
import type { Recipe } from "../player/recipe.js";
import { Easel, type Kit } from "./easel";

export interface User {
  /** The one that it draws, or is about to. */
  recipe?: Recipe;
  fail(cause: unknown): void;
  restart(): void;
}

/** Long enough for an element to be moved, or for a slider's next step. */
const GRACE_MS = 1000;
const LOST = "the WebGL context was lost";

export const users = new Set<User>();
const easels = new Set<Easel>();
/** By their text, which many recipes share. */
const programs = new Map<string, Promise<Program>>();
const tables = new Map<string, Promise<Surface>>();
let context: WebGL2RenderingContext | undefined;
let isSweepDue = false;

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

function forget(): void {
  for (const held of [easels, programs, tables]) held.clear();
}

function open(): WebGL2RenderingContext {
  const canvas = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1);
  const gl = canvas?.getContext("webgl2", { antialias: false, depth: false });
  if (!gl) throw new Error("this browser has no WebGL 2");
  canvas.addEventListener("webglcontextlost", (event) => {
    if (gl !== context) return;
    event.preventDefault();
    for (const user of users) user.fail(new Error(LOST));
  });
  canvas.addEventListener("webglcontextrestored", () => {
    forget();
    for (const user of users) user.restart();
  });
  return gl;
}

async function loadTable(gl: WebGL2RenderingContext, text: string): Promise<Surface> {
  const file = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(file.length).map((_, i) => file.charCodeAt(i));
  const bitmap = await decodeTable(new Blob([bytes]));
  const table = upload(gl, newSurface(gl), bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return table;
}

export async function prepare(recipe: Recipe): Promise<Kit> {
  context ??= open();
  const gl = context;
  if (gl.isContextLost()) throw new Error(LOST);
  const [linked, loaded] = await Promise.all([
    Promise.all(
      recipe.passes.map(({ shader }) =>
        shader ? cached(programs, shader, () => link(gl, shader)) : undefined,
      ),
    ),
    Promise.all(recipe.tables.map((text) => cached(tables, text, () => loadTable(gl, text)))),
  ]);
  return { gl, recipe, programs: linked, tables: loaded };
}

/** Stills take turns on one easel. A subject that is drawn again gets its own, which keeps its pixels. */
export function holdEasel(kit: Kit, subject?: object, isAgain?: boolean): Easel {
  const isFit = (it: Easel): boolean =>
    it.kit.recipe === kit.recipe && !it.isHeld && (!isAgain || it.subject === subject);
  const easel = [...easels].find(isFit) ?? new Easel(kit);
  easels.add(easel);
  easel.isHeld = easel.isWarm = true;
  return easel;
}

export function release(easel?: Easel): void {
  if (easel) easel.isHeld = false;
  if (!isSweepDue) setTimeout(sweep, GRACE_MS);
  isSweepDue = true;
}

function sweep(): void {
  isSweepDue = false;
  const gl = context;
  for (const easel of easels) {
    if (easel.isWarm && users.size) release();
    else if (!easel.isHeld && easels.delete(easel)) easel.dispose();
    easel.isWarm = false;
  }
  const recipes = [...users, ...[...easels].map(({ kit }) => kit)].map(({ recipe }) => recipe);
  const needed = new Set(
    recipes.flatMap((it) => (it ? [...it.tables, ...it.passes.map(({ shader }) => shader)] : [])),
  );
  const drop = <Held>(cache: Map<string, Promise<Held>>, free: (held: Held) => void): void => {
    for (const [text, held] of cache)
      if (!needed.has(text) && cache.delete(text)) held.then(free, () => {});
  };
  drop(programs, ({ program }) => gl?.deleteProgram(program));
  drop(tables, ({ texture }) => gl?.deleteTexture(texture));
  if (users.size) return;
  context = undefined;
  forget();
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
}

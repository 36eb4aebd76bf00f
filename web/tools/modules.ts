// The WebAssembly modules of build/wasm, in Node.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CreateModule, instantiate, type Module } from "../src/engine/module";

export const web = fileURLToPath(new URL("..", import.meta.url));
export const made = join(web, "../build/wasm");

export async function loadModule(name: string): Promise<Module> {
  // The modules are built for a browser, and look for these as they load.
  Object.assign(globalThis, { self: globalThis, window: {}, document: {} });
  const script = await readFile(join(made, `${name}.js`), "base64");
  const create: CreateModule = (await import(`data:text/javascript;base64,${script}`)).default;
  const code = await WebAssembly.compile(await readFile(join(made, `${name}.wasm`)));
  return instantiate(create, (imports) => WebAssembly.instantiate(code, imports));
}

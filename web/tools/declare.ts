// Writes build/wasm/NAME.d.ts for each WebAssembly module, from what its twin says of its
// functions. With those, tsc checks the shell against the C++ that answers it.

import { readFile, writeFile } from "node:fs/promises";
import { type CreateModule, instantiate } from "../src/engine/module";

const PREAMBLE = `// Written by web/tools/declare.ts.
import type { CreateModule, Result } from "../../web/src/engine/module";
declare const create: CreateModule;
export default create;
`;

// The modules are built for a browser, and look for these as they load.
Object.assign(globalThis, { self: globalThis, window: {}, document: {} });

for (const name of ["page", "reader", "worker", "writer", "preset-worker"]) {
  const file = (ending: string): URL =>
    new URL(`../../build/wasm/${name}${ending}`, import.meta.url);
  const script = await readFile(file("-types.js"), "base64");
  const create: CreateModule = (await import(`data:text/javascript;base64,${script}`)).default;
  const code = await WebAssembly.compile(await readFile(file("-types.wasm")));
  const module = await instantiate(create, (imports) => WebAssembly.instantiate(code, imports));
  module.names();
  await writeFile(file(".d.ts"), PREAMBLE + module.declarations());
}

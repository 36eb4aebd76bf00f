// Writes build/wasm/NAME.d.ts for each WebAssembly module, from what its twin says of its
// functions. With those, tsc checks the shell against the C++ that answers it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadModule, made } from "./modules";

const PREAMBLE = `// Written by web/tools/declare.ts.
import type { CreateModule, Result } from "../../web/src/engine/module";
declare const create: CreateModule;
export default create;
`;

for (const name of ["page", "reader", "worker", "writer", "compiler", "preset-worker"]) {
  const module = await loadModule(`${name}-types`);
  module.names();
  await writeFile(join(made, `${name}.d.ts`), PREAMBLE + module.declarations());
}

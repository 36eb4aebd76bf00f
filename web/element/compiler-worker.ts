// The compiler's Web Worker.

import create from "built/compiler.js";
import { functionsOf } from "../src/engine/module";
import { serve } from "../src/worker/serve";

const code = fetch(new URL("./compiler.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

serve(create, functionsOf, code);

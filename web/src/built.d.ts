// What tools/bundle.ts supplies. A binary file's default export is its address.
// tools/declare.ts writes the types of each WebAssembly module beside it.

declare module "built/any-worker.js" {
  const create: import("./engine/module").CreateModule;
  export default create;
}

declare module "*.glsl" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.ttf" {
  const address: string;
  export default address;
}

interface ProgramFiles {
  script: string;
  module: string;
}

declare const PROGRAMS: Record<"reader" | "worker" | "writer" | "importer", ProgramFiles>;

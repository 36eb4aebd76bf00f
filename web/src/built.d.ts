// What tools/bundle.ts supplies. A binary file's default export is its address.

declare module "built/page.js" {
  const create: (
    options: import("./engine/module").ModuleOptions,
  ) => Promise<import("./engine/native").PageModule>;
  export default create;
}

declare module "built/worker.js" {
  const create: (
    options: import("./engine/module").ModuleOptions,
  ) => Promise<import("./engine/native").WorkerModule>;
  export default create;
}

declare module "built/preset-worker.js" {
  const create: (
    options: import("./engine/module").ModuleOptions,
  ) => Promise<import("./engine/native").ImporterModule>;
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

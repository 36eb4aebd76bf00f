// Loading an Emscripten module and the files beside it.

export interface ModuleOptions {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}

/** Not streamed: a static host may not know the type of a .wasm file. */
export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(address, document.baseURI));
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.arrayBuffer();
}

export function instantiate<Module>(
  create: (options: ModuleOptions) => Promise<Module>,
  link: (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm: (imports, done) => void link(imports).then(done, reject),
    }).then(resolve, reject);
  });
}

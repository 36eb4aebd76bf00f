// Loading an Emscripten module and the files beside it.

/** See src/platform/js/api.cpp. */
export interface Module {
  HEAPU8: Uint8Array;
  names(): string[];
  call(place: number, given: unknown[]): unknown;
  declarations(): string;
}

export type CreateModule = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<Module>;

/** `Api` is an interface from the module's own declarations. */
export function functionsOf<Api>(module: Module): Api {
  return Object.fromEntries(
    module.names().map((name, place) => [name, (...given: unknown[]) => module.call(place, given)]),
  ) as Api;
}

/** What C++ gives where it may fail. */
export type Result<Value> = { value: Value; error?: undefined } | { error: string };

export function unwrap<Value>(result: Result<Value>): Value {
  if (result.error !== undefined) throw new Error(result.error);
  return result.value;
}

/** The memory that a message can hand over instead of copying. */
export function buffersIn(message: unknown): ArrayBuffer[] {
  if (message instanceof Uint8Array) return [message.buffer as ArrayBuffer];
  return message && typeof message === "object" ? Object.values(message).flatMap(buffersIn) : [];
}

/** Not streamed: a static host may not know the type of a .wasm file. */
export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(address, document.baseURI));
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.arrayBuffer();
}

export function instantiate(
  create: CreateModule,
  link: (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm: (imports, done) => void link(imports).then(done, reject),
    }).then(resolve, reject);
  });
}

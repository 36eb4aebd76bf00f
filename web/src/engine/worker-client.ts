// A Web Worker with a module of its own. It starts on first use, and anew after it has died or been ended.

import importerModule from "built/preset-worker.wasm";
import workerModule from "built/worker.wasm";
import { download } from "./module";
import { buffersOf, type Parcel, unwrap } from "./parcel";

export class WorkerDied extends Error {
  constructor() {
    super(
      "the background worker stopped, perhaps for lack of memory; try again, or use a smaller picture",
    );
  }
}

interface Program {
  title: string;
  script: string;
  module: string;
  compiled?: Promise<WebAssembly.Module>;
}

const CODECS: Program = { title: "the codecs", script: WORKER_SCRIPT, module: workerModule };
export const IMPORTER: Program = {
  title: "the shader compilers",
  script: IMPORTER_SCRIPT,
  module: importerModule,
};

function compileOnce(program: Program): Promise<WebAssembly.Module> {
  program.compiled ??= download(program.module).then(WebAssembly.compile);
  program.compiled.catch(() => {
    program.compiled = undefined;
  });
  return program.compiled;
}

interface Waiting {
  resolve(reply: Parcel[]): void;
  reject(error: unknown): void;
}

export class WorkerClient {
  private worker: Worker | undefined;
  /** The worker answers in order. */
  private waiting: Waiting[] = [];

  constructor(private readonly program = CODECS) {}

  /** The parcels' pixels and bytes are handed over, and so are empty afterwards. */
  callWithAll(job: string, parcels: Parcel[]): Promise<Parcel[]> {
    this.worker ??= this.spawn();
    this.worker.postMessage({ job, parcels }, buffersOf(parcels));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async call(job: string, parcel: Parcel = {}): Promise<ReturnType<typeof unwrap>> {
    return unwrap((await this.callWithAll(job, [parcel]))[0]);
  }

  /** Cancels whatever it is doing, and frees its memory. */
  end(reason: unknown = new DOMException("cancelled", "AbortError")): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private spawn(): Worker {
    const { program } = this;
    const worker = new Worker(new URL(program.script, document.baseURI), { type: "module" });
    const fail = (error: Error): void => {
      if (this.worker === worker) this.end(error);
    };
    worker.onmessage = ({ data }: MessageEvent<Parcel[]>) => this.waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new WorkerDied());
    };
    compileOnce(program).then(
      (module) => worker.postMessage(module),
      () =>
        fail(new Error(`${program.title} could not be loaded; check the connection and try again`)),
    );
    return worker;
  }
}

/** Runs `work` with a worker of its own, which ends afterwards, or as soon as `signal` aborts. */
export async function withWorker<Result>(
  work: (worker: WorkerClient) => Promise<Result>,
  signal?: AbortSignal,
  program = CODECS,
): Promise<Result> {
  const worker = new WorkerClient(program);
  signal?.addEventListener("abort", () => worker.end());
  try {
    return await work(worker);
  } finally {
    worker.end();
  }
}

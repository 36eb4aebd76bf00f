// A Web Worker with the codecs. It starts on first use, and anew after it has died or been ended.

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

let compiled: Promise<WebAssembly.Module> | undefined;

function compileOnce(): Promise<WebAssembly.Module> {
  compiled ??= download(workerModule).then(WebAssembly.compile);
  compiled.catch(() => {
    compiled = undefined;
  });
  return compiled;
}

interface Waiting {
  resolve(reply: Parcel[]): void;
  reject(error: unknown): void;
}

export class WorkerClient {
  private worker: Worker | undefined;
  /** The worker answers in order. */
  private waiting: Waiting[] = [];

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
    const worker = new Worker(new URL(WORKER_SCRIPT, document.baseURI), { type: "module" });
    const fail = (error: Error): void => {
      if (this.worker === worker) this.end(error);
    };
    worker.onmessage = ({ data }: MessageEvent<Parcel[]>) => this.waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new WorkerDied());
    };
    compileOnce().then(
      (module) => worker.postMessage(module),
      () => fail(new Error("the codecs could not be loaded; check the connection and try again")),
    );
    return worker;
  }
}

/** Runs `work` with a worker of its own, which ends afterwards, or as soon as `signal` aborts. */
export async function withWorker<Result>(
  work: (worker: WorkerClient) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new WorkerClient();
  signal?.addEventListener("abort", () => worker.end());
  try {
    return await work(worker);
  } finally {
    worker.end();
  }
}

// Jobs for Web Workers. A worker starts on first use, and anew after it has died or been ended.

import { buffersOf, type Parcel, unwrap } from "./parcel";
import { type Program, programFor } from "./programs";

export class WorkerDied extends Error {
  constructor() {
    super(
      "the background worker stopped, perhaps for lack of memory; try again, or use a smaller picture",
    );
  }
}

interface Running {
  worker: Worker;
  /** It answers in order. */
  waiting: { resolve(reply: Parcel[]): void; reject(error: unknown): void }[];
}

/** Has a worker of its own for each program that its jobs need. */
export class WorkerClient {
  private readonly running = new Map<Program, Running>();

  /** The parcels' pixels and bytes are handed over, and so are empty afterwards. */
  callWithAll(job: string, parcels: Parcel[]): Promise<Parcel[]> {
    const program = programFor(job);
    const { worker, waiting } = this.running.get(program) ?? this.spawn(program);
    worker.postMessage({ job, parcels }, buffersOf(parcels));
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  async call(job: string, parcel: Parcel = {}): Promise<ReturnType<typeof unwrap>> {
    return unwrap((await this.callWithAll(job, [parcel]))[0]);
  }

  /** Cancels whatever its workers are doing, and frees their memory. */
  end(reason: unknown = new DOMException("cancelled", "AbortError")): void {
    for (const { worker, waiting } of this.running.values()) {
      worker.terminate();
      for (const { reject } of waiting.splice(0)) reject(reason);
    }
    this.running.clear();
  }

  private spawn(program: Program): Running {
    const worker = new Worker(new URL(program.files.script, document.baseURI), { type: "module" });
    const running: Running = { worker, waiting: [] };
    this.running.set(program, running);
    const fail = (error: Error): void => {
      if (this.running.get(program) === running) this.end(error);
    };
    worker.onmessage = ({ data }: MessageEvent<Parcel[]>) => running.waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new WorkerDied());
    };
    program.compile().then(
      (module) => worker.postMessage(module),
      () =>
        fail(new Error(`${program.title} could not be loaded; check the connection and try again`)),
    );
    return running;
  }
}

/** Runs `work` with workers of its own, which end afterwards, or as soon as `signal` aborts. */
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

// Jobs for Web Workers. A worker starts on first use, and anew after it has died or been ended.

import { buffersIn, type Result, unwrap } from "./module";
import type { Program } from "./programs";

export class WorkerDied extends Error {
  constructor() {
    super(
      "the background worker stopped, perhaps for lack of memory; try again, or use a smaller picture",
    );
  }
}

type Given<Job> = Job extends (...given: infer Parameters) => unknown ? Parameters : never;
type Answer<Job> = Job extends (...given: never) => infer Reply
  ? Reply extends { value: infer Value }
    ? Value
    : never
  : never;

interface Running {
  worker: Worker;
  /** It answers in order. */
  waiting: { resolve(reply: Result<unknown>): void; reject(error: unknown): void }[];
}

/** Has a worker of its own for each program that its jobs need. */
export class WorkerClient {
  private readonly running = new Map<Program, Running>();

  /** Pixels and bytes are handed over, and so are empty afterwards. */
  async call<Jobs, Name extends keyof Jobs>(
    program: Program<Jobs>,
    job: Name,
    ...given: Given<Jobs[Name]>
  ): Promise<Answer<Jobs[Name]>> {
    const { worker, waiting } = this.running.get(program) ?? this.spawn(program);
    worker.postMessage({ job, given }, buffersIn(given));
    const reply = await new Promise<Result<unknown>>((resolve, reject) =>
      waiting.push({ resolve, reject }),
    );
    return unwrap(reply) as Answer<Jobs[Name]>;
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
    worker.onmessage = ({ data }: MessageEvent<Result<unknown>>) =>
      running.waiting.shift()?.resolve(data);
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
export async function withWorker<Value>(
  work: (worker: WorkerClient) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const worker = new WorkerClient();
  signal?.addEventListener("abort", () => worker.end());
  try {
    return await work(worker);
  } finally {
    worker.end();
  }
}

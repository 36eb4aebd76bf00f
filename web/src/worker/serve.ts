// What a Web Worker does: it is sent its compiled module, and jobs, which it answers in order.

import { buffersIn, type CreateModule, instantiate, type Module } from "../engine/module";

interface Job {
  job: string;
  given: unknown[];
}

/** `jobsOf` gives the functions that the jobs name. */
export function serve(create: CreateModule, jobsOf: (module: Module) => object): void {
  let started: (module: Promise<Module>) => void;
  const module = new Promise<Module>((resolve) => {
    started = resolve;
  });

  const jobs = module.then(jobsOf);

  async function run({ job, given }: Job): Promise<void> {
    const reply: unknown = Reflect.get(await jobs, job)(...given);
    postMessage(reply, { transfer: buffersIn(reply) });
  }

  addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
    if (data instanceof WebAssembly.Module)
      started(instantiate(create, (imports) => WebAssembly.instantiate(data, imports)));
    // A module that has trapped cannot be trusted again: the page ends this worker.
    else run(data).catch(reportError);
  });
}

// What a Web Worker does: it starts its module, and answers jobs in order.

import { buffersIn, type CreateModule, instantiate, type Module } from "../engine/module";

interface Job {
  job: string;
  given: unknown[];
}

const sentCode = (): Promise<WebAssembly.Module> =>
  new Promise((resolve) => {
    addEventListener("message", ({ data }) => data instanceof WebAssembly.Module && resolve(data));
  });

/** `jobsOf` gives the functions that the jobs name. Without `code`, the page sends the module. */
export function serve(
  create: CreateModule,
  jobsOf: (module: Module) => object,
  code = sentCode(),
): void {
  const link = async (imports: WebAssembly.Imports) => WebAssembly.instantiate(await code, imports);
  const jobs = instantiate(create, link).then(jobsOf);

  async function run({ job, given }: Job): Promise<void> {
    const reply: unknown = Reflect.get(await jobs, job)(...given);
    postMessage(reply, { transfer: buffersIn(reply) });
  }

  addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
    // A module that has trapped cannot be trusted again: the page ends this worker.
    if (!(data instanceof WebAssembly.Module)) run(data).catch(reportError);
  });
}

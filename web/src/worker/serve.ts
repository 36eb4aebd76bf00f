// What a Web Worker does: it is sent its compiled module, and jobs, which it answers in order.

import { instantiate, type ModuleOptions } from "../engine/module";
import { buffersOf, type Parcel } from "../engine/parcel";

interface Job {
  job: string;
  parcels: Parcel[];
}

export function serve<Module>(
  create: (options: ModuleOptions) => Promise<Module>,
  answer: (module: Module, job: string, parcels: Parcel[]) => Parcel[],
): void {
  let started: (module: Promise<Module>) => void;
  const module = new Promise<Module>((resolve) => {
    started = resolve;
  });

  async function run({ job, parcels }: Job): Promise<void> {
    const reply = answer(await module, job, parcels);
    postMessage(reply, { transfer: buffersOf(reply) });
  }

  addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
    if (data instanceof WebAssembly.Module)
      started(instantiate(create, (imports) => WebAssembly.instantiate(data, imports)));
    // A module that has trapped cannot be trusted again: the page ends this worker.
    else run(data).catch(reportError);
  });
}

// The Web Worker: it is sent the compiled module, and jobs, which it answers in order.

import create from "built/worker.js";
import { instantiate } from "../engine/module";
import type { WorkerModule } from "../engine/native";
import { buffersOf, type Parcel } from "../engine/parcel";

interface Job {
  job: string;
  parcels: Parcel[];
}

let started: (module: Promise<WorkerModule>) => void;
const module = new Promise<WorkerModule>((resolve) => {
  started = resolve;
});

async function run({ job, parcels }: Job): Promise<void> {
  const reply = (await module).call(job, parcels);
  postMessage(reply, { transfer: buffersOf(reply) });
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) started(instantiate(create, data));
  // A module that has trapped cannot be trusted again: the page ends this worker.
  else run(data).catch(reportError);
});

// The modules that run in Web Workers. Each is downloaded and compiled once, when it is first wanted.

import importerModule from "built/preset-worker.wasm";
import readerModule from "built/reader.wasm";
import workerModule from "built/worker.wasm";
import writerModule from "built/writer.wasm";
import { download } from "./module";

export class Program {
  private compiled: Promise<WebAssembly.Module> | undefined;

  constructor(
    readonly title: string,
    readonly script: string,
    private readonly module: string,
  ) {}

  compile(): Promise<WebAssembly.Module> {
    this.compiled ??= download(this.module).then(WebAssembly.compile);
    this.compiled.catch(() => {
      this.compiled = undefined;
    });
    return this.compiled;
  }
}

export const READER = new Program("the decoders", SCRIPTS.reader, readerModule);
const WORKER = new Program("the palette tools", SCRIPTS.worker, workerModule);
const WRITER = new Program("the encoders", SCRIPTS.writer, writerModule);
const IMPORTER = new Program("the shader compilers", SCRIPTS.importer, importerModule);

const JOBS = new Map([
  [READER, ["classify", "name-file", "open-picture", "motion", "frame", "tone-map"]],
  [WRITER, ["write-frame", "port"]],
  [IMPORTER, ["files", "bundle"]],
]);

export function programFor(job: string): Program {
  return [...JOBS].find(([, jobs]) => jobs.includes(job))?.[0] ?? WORKER;
}

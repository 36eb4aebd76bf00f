// The modules that run in Web Workers. Each is downloaded and compiled once, when it is first wanted.

import { download } from "./module";

export class Program {
  private compiled: Promise<WebAssembly.Module> | undefined;

  constructor(
    readonly title: string,
    readonly files: ProgramFiles,
  ) {}

  compile(): Promise<WebAssembly.Module> {
    this.compiled ??= download(this.files.module).then(WebAssembly.compile);
    this.compiled.catch(() => {
      this.compiled = undefined;
    });
    return this.compiled;
  }
}

export const READER = new Program("the decoders", PROGRAMS.reader);
const WORKER = new Program("the palette tools", PROGRAMS.worker);
const WRITER = new Program("the encoders", PROGRAMS.writer);
const IMPORTER = new Program("the shader compilers", PROGRAMS.importer);

const JOBS = new Map([
  [READER, ["classify", "name-file", "open-picture", "motion", "frame", "tone-map"]],
  [WRITER, ["write-frame", "port"]],
  [IMPORTER, ["files", "bundle"]],
]);

export function programFor(job: string): Program {
  return [...JOBS].find(([, jobs]) => jobs.includes(job))?.[0] ?? WORKER;
}

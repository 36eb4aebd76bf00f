// The modules that run in Web Workers. Each is downloaded and compiled once, when it is first wanted.

import { download } from "./module";

export class Program<Jobs = unknown> {
  /** Only its type is used. */
  declare readonly jobs: Jobs;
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

export const READER = new Program<import("built/reader.js").Jobs>("the decoders", PROGRAMS.reader);
export const TOOLS = new Program<import("built/worker.js").Jobs>(
  "the palette tools",
  PROGRAMS.worker,
);
export const WRITER = new Program<import("built/writer.js").Jobs>("the encoders", PROGRAMS.writer);
export const IMPORTER = new Program<import("../worker/presets").PresetJobs>(
  "the shader compilers",
  PROGRAMS.importer,
);

// The WebGL2 context, which the browser may take away and give back at any time.

import { checkReadBack } from "./read-back";

const EXTENSIONS = [
  "EXT_color_buffer_float",
  "EXT_color_buffer_half_float",
  "KHR_parallel_shader_compile",
  "OES_texture_float_linear",
  "WEBGL_debug_renderer_info",
];

export class Context {
  readonly gl: WebGL2RenderingContext;
  readonly largestSide: number;
  /** From the loss until everything has been told of the restoration. */
  private away = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false });
    if (!gl) {
      throw new Error(
        "Afterglow needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or use a current Firefox, Chrome or Safari.",
      );
    }
    this.gl = gl;
    this.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.enableExtensions();
  }

  get lost(): boolean {
    return this.away || this.gl.isContextLost();
  }

  watch(changed: (lost: boolean) => void): void {
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or it would never be restored
      this.away = true;
      changed(true);
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.away = false;
      this.enableExtensions();
      changed(false);
    });
  }

  /** Throws, saying how to allow it, if the browser falsifies the pixels that are read back. */
  checkReadBack(): void {
    if (!this.lost) checkReadBack(this.gl);
  }

  /** Asks until an answer comes with the context alive: pixels read without it are worthless. */
  async survive<Reply>(ask: (reply: (value: Reply) => void) => void): Promise<Reply> {
    for (;;) {
      if (this.lost)
        await new Promise((done) =>
          this.canvas.addEventListener("webglcontextrestored", done, { once: true }),
        );
      const watching = new AbortController();
      const answer = await new Promise<[Reply] | undefined>((done) => {
        this.canvas.addEventListener("webglcontextlost", () => done(undefined), {
          signal: watching.signal,
        });
        ask((value) => done(this.lost ? undefined : [value]));
      }).finally(() => watching.abort());
      if (answer) return answer[0];
    }
  }

  private enableExtensions(): void {
    for (const name of EXTENSIONS) this.gl.getExtension(name);
  }
}

// What each contender's page offers the benchmark.

export const WIDTH = 1920;
export const HEIGHT = 1080;

export const PEERS = ["postprocessing", "pixi"];

/** The modules of wall/, and their names. */
export const DRESSERS = { element: "Afterglow", paper: "Paper", vfx: "VFX-JS" };

export type Work = "grayscale" | "pixelated" | "plain" | "bloom";

export interface Contender {
  gl: WebGL2RenderingContext;
  /** Redraws the whole stack. */
  draw(): void;
}

declare global {
  interface Window {
    contender: Contender;
    /** When the first frame had been drawn, in milliseconds since navigation began. */
    firstFrame: number;
  }
}

/** Sets up the work that the fragment names, on input.png. */
export async function compete(
  prepare: (picture: ImageBitmap, work: Work) => Contender | Promise<Contender>,
): Promise<void> {
  const picture = await createImageBitmap(await (await fetch("input.png")).blob());
  const contender = await prepare(picture, location.hash.slice(1) as Work);
  contender.draw();
  const { gl } = contender;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  Object.assign(window, { contender, firstFrame: performance.now() });
}

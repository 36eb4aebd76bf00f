import type { Playback } from "./playback.js";

export interface Surface {
  texture: WebGLTexture;
  width: number;
  height: number;
}

/** Each `time` is in seconds. Without one, it is the look's `time`. */
export interface Look extends Playback {
  /** Draws a canvas, an image or a video through the look, and gives the output the result's size. */
  draw(picture: TexImageSource, time?: number): void;
  /** The same, but the output keeps its size, and the result is as large as fits. */
  drawToFit(picture: TexImageSource, time?: number): void;
  /** From texture to texture, both with the bottom row first. The result is good until the next call. */
  apply(texture: WebGLTexture, width: number, height: number, time?: number): Surface;
  /** The picture's pixel that the last frame showed at this pixel of the output, from the top left. */
  toGame(x: number, y: number): [number, number];
  dispose(): void;
}

/** Takes the canvas to draw on, or a WebGL 2 context of your own. */
export function createLook(output: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext): Promise<Look>;

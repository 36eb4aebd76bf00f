// A page of pictures, on which each contender puts its nearest effect to an ordered dither.

export interface Dresser {
  /** It is done when the last picture has been drawn. */
  dress(pictures: HTMLImageElement[]): Promise<void>;
  /** Draws them all again, with another value. */
  change(step: number): Promise<unknown>;
}

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

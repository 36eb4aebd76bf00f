/**
 * A look's numbers, switches and colours, by effect and parameter, as in `crt_curvature`. A colour
 * reads as red, green and blue from 0 to 1, and also takes "#rrggbb".
 */
export type Values = Record<string, number | boolean | number[] | string>;

/** Shows its `<img>`, `<video>` or `<canvas>` through a look. */
export declare class AfterglowLook extends HTMLElement {
  /** A look of the gallery, such as "pixel-art", or the address of a look's file. */
  look: string | null;
  /** A link from Afterglow's page, in place of `look`. */
  link: string | null;
  /** Plays only under the pointer, or once on coming into view. */
  trigger: "hover" | "view" | null;
  /** Lets an effect that has a place follow the pointer. */
  follow: "pointer" | null;

  /** In seconds. Assigning it pauses the look at that moment, and null lets it play again. */
  get time(): number;
  set time(seconds: number | string | null);

  /** Assign to one of them, or several at once. Such a value no longer follows its keyframes. */
  values: Values;

  /** For the first frame of the present look and picture. It is rejected with the cause of a failure. */
  readonly ready: Promise<void>;

  play(): void;
  pause(): void;
  /** Plays the loop from its start, and stays at its end. Gives false if it was cut short. */
  playOnce(): Promise<boolean>;
  /** From black at 0 to the picture at 1, by the look's own fade. Gives false if it was cut short. */
  fade(to: number, seconds?: number): Promise<boolean>;
  fadeIn(seconds?: number): Promise<boolean>;
  fadeOut(seconds?: number): Promise<boolean>;

  /** Runs a hit or a transition once, such as "shake". It gives false if it was fired again before the end. */
  fire(effect: string, seconds?: number): Promise<boolean>;
  fireBack(effect: string, seconds?: number): Promise<boolean>;
  /** Gives a "transition" its second picture, or an "overlay" another, as it is at the next frame. */
  setPicture(effect: string, picture: TexImageSource): Promise<void>;
  /** Gives a "text" other words. */
  setWords(effect: string, words: string): Promise<void>;
}

export interface AfterglowLookAttributes {
  look?: string;
  link?: string;
  time?: number | string;
  trigger?: "hover" | "view";
  follow?: "pointer";
  values?: Values;
  /** Lets a link run the effect code that it carries. */
  "allow-code"?: boolean;
  /** Takes the picture for pixel art, and leaves out the look's own pixelation. */
  "keep-pixels"?: boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "afterglow-look": AfterglowLook;
  }
}

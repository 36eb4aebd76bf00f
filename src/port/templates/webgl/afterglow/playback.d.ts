/** Red, green and blue as stored, each from 0 to 1. */
export type Color = [number, number, number];

export type PaletteName = {{palettes}};

export interface Values {
  // {{values}}
}

/** What a game can change while a look runs. */
export interface Playback {
  /** The parameters, and a switch for each effect. */
  values: Values;
  /** Off, the picture passes through unchanged. */
  enabled: boolean;
  /** Turn it off to take over the parameters that move. */
  playKeyframes: boolean;
  /** Seconds since the look began. */
  time: number;
  /** How fast a pass or a filter moves `time` on. 0 holds it. */
  speed: number;
  /** The size of the game's own pixels, if it draws them enlarged. With 0, every drawn pixel counts. */
  pixelSize: number;
  palette: PaletteName;
  readonly palettes: readonly PaletteName[];

  /** Glides to a brightness from 0 to 1. It gives false if another fade took over before the end. */
  fade(to: number, seconds?: number): Promise<boolean>;
  fadeIn(seconds?: number): Promise<boolean>;
  fadeOut(seconds?: number): Promise<boolean>;
  /** Plays the keyframes from their start, and holds their end. */
  playOnce(): Promise<boolean>;
  /** Plays them round and round again, as at the start. */
  playLoop(): void;

  /** Runs a hit or a transition once, such as "shake". It gives false if it was fired again before the end. */
  fire(effect: string, seconds?: number): Promise<boolean>;
  fireBack(effect: string, seconds?: number): Promise<boolean>;
  /** Gives a "transition" its second picture, or an "overlay" another, as it is at the next frame. */
  setPicture(effect: string, picture: TexImageSource): void;
  /** Gives a "text" other words. */
  setWords(effect: string, words: string): void;
}

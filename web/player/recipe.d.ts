// A compiled look, as Afterglow writes it, and what the player needs of whatever draws it.

/** A number, a switch, or red, green and blue as stored, each from 0 to 1. */
export type Value = number | boolean | number[];
export type Values = Record<string, Value>;

/** A place among the recipe's formulas. */
export type Place = number;

/** What a frame supplies to the formulas, beside the parameters. */
export interface Given {
  /** The source's size. */
  width: number;
  height: number;
  /** The output's. With 0, the look chooses. */
  room_width: number;
  room_height: number;
  /** 1 if a result of another shape is to fill the room, and not to fit within it. */
  covers: number;
  time: number;
  /** A place among the palettes. */
  palette: number;
  /** The pointer on the result, from 0 to 1. */
  x: number;
  y: number;
}

/** A constant, a variable, or an operation on earlier formulas. */
export type Formula =
  | number
  | [kind: "given", name: keyof Given]
  | [kind: "value", name: string]
  | [kind: "channel", name: string, channel: number]
  | [operation: Operation, a: Place, b?: Place, c?: Place];

export type Operation =
  | ("+" | "-" | "*" | "/" | "<" | "pick")
  | ("min" | "max" | "abs" | "floor" | "ceil" | "sqrt" | "pow" | "sin" | "cos");

export type UniformType = "float" | "int" | "vec2" | "ivec2" | "vec3";

/** Pass `i` draws target `i`, and target -1 is the source. */
export interface Pass {
  /** Its name in a port, and its text in the web element. */
  shader: string;
  /** The target that holds the picture so far. */
  input: number;
  size: [Place, Place];
  /** Whether its target is RGBA16F. */
  isHalf?: boolean;
  /** While that is not 0, the pass would only copy its input. */
  isIdle?: Place;
  /** If it is no shader but runs on the CPU: the routine's name and its arguments. */
  routine?: string[];
  /** A target; or else the first of `tables` tables, which is one or one for each palette. */
  textures: [name: string, index: number, tables?: number][];
  uniforms: [name: string, type: UniformType, x: Place, y?: Place, z?: Place][];
}

export interface Key {
  /** Its place in the loop, from 0 to 1. */
  at: number;
  /** The way to the next key. */
  ease: "linear" | "smooth" | "step";
  /** A number, or a colour's three levels from 0 to 255. */
  parts: number[];
}

export interface Track {
  name: string;
  isWhole: boolean;
  keys: Key[];
}

export interface Recipe {
  values: Values;
  keyframes: Track[];
  /** In seconds. */
  loop: number;
  /** The moment at which its link was paused, if it was. */
  time?: number;
  /** The only size of source that it takes, if its grid was fitted to one. */
  source?: Sized;
  /** The parameter that a fade moves. */
  fade: string;
  /** The parameters that give an effect its place, across and down, from 0 to 1. */
  handles: [string, string][];
  palettes: string[];
  /** Their names in a port. In the web element, each is a WebP in base64url. */
  tables: string[];
  /** Where those lie that a game may replace, by names such as `text_words`. */
  places: Record<string, number>;
  passes: Pass[];
  /** The place in the source's pixels that the result shows under the pointer. */
  pointer: [Place, Place];
  /** How many of the formulas a frame needs. The rest are the pointer's. */
  drawing: number;
  formulas: Formula[];
}

export interface Sized {
  width: number;
  height: number;
}

/** A game's picture for a table. Each time that one is given, this is a new object. */
export interface Supplied extends Sized {
  picture: TexImageSource;
}

/** WebGL itself, three.js or PixiJS. */
export interface Painter<Target extends Sized> {
  /** Starts a pass, which draws into a target of its own. */
  begin(pass: number, width: number, height: number, isHalf?: boolean): void;
  bind(name: string, target: Target): void;
  bindTable(name: string, table: number, supplied?: Supplied): void;
  set(name: string, type: UniformType, x: number, y?: number, z?: number): void;
  /** Draws the pass, and returns its target. */
  finish(): Target;
}

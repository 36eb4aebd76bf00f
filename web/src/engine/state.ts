// What the engine says about itself; see src/platform/web/state.cpp and src/app/catalogue_json.cpp.

import type { RomFormat } from "./export";

export const SOURCE_LAYER = -1;
export const OUTPUT_LAYER = -2;

export interface Param {
  name: string;
  label: string;
  type: "number" | "int" | "flag" | "choice" | "color" | "palette" | "picture" | "lut" | "preset";
  default: number | string;
  min: number | null;
  max: number | null;
  step: number | null;
  choices: string[];
  choiceTitles: string[];
  range: string;
  help: string;
}

export interface Definition {
  id: string;
  title: string;
  summary: string;
  also: string;
  about: string;
  example: string;
  category?: string;
  params: Param[];
}

export const takesPreset = ({ params }: Definition): boolean =>
  params.some(({ type }) => type === "preset");

export interface NamedLook {
  id: string;
  title: string;
  category: string;
  link: string;
  also: string;
  /** A better recipe has its place in the gallery. */
  retired: boolean;
}

export interface Catalogue {
  effects: Definition[];
  scenes: Definition[];
  looks: NamedLook[];
  palettes: { id: string; title: string; credit: string; also: string; colors: string }[];
}

export interface Field extends Param {
  /** The link's text, with any keyframes. */
  track: string;
  /** At the playhead. */
  value: string;
  changed: boolean;
  /** Whether it is the opacity, the blend mode or a setting of the region. */
  mixing: boolean;
  /** To stand above it; or empty. */
  heading: string;
  position?: number;
  colors?: string;
}

export interface Selection {
  layer: number;
  id: string;
  title: string;
  fields: Field[];
  /** What a console effect has used, and any faults that it has found; or empty. */
  status: string;
}

/** See src/look/document.hpp. */
export interface Source {
  file: string;
  name: string;
  keepsPixels: boolean;
  tag: string;
  /** The file that holds a sheet's JSON, or empty. */
  atlas: string;
  /** Of the part in use, in seconds; or empty. */
  start: string;
  end: string;
}

export interface Sharing {
  /** Unlike the address's, it may hold the user's picture. */
  link: string;
  tooLong: boolean;
  /** Whether the picture is to travel, whether it does, and how. */
  wanted: boolean;
  travels: boolean;
  reduced: boolean;
  /** The last effect that is already applied to it, or "". */
  appliedUpTo: string;
  /** The last effect with a region that may be hiding something, or ""; and whether that may show. */
  hiddenBy: string;
  reveals: boolean;
  whyItStays: string;
  leftOut: string[];
}

export interface Effect {
  id: string;
  title: string;
  off: boolean;
  rests: boolean;
  makesBlocks: boolean;
  /** A hash of its shaders. */
  code: string;
  origin: "built-in" | "carried" | "preset";
}

export interface State {
  /** For the address. */
  link: string;
  /** The same, never with a picture. */
  lookLink: string;
  source: Source;
  /** What the link and the source name by hash. */
  files: string[];
  settled: boolean;
  scene: string;
  sceneTitle: string;
  /** The source's name, unless that is the sample or could not be opened. */
  picture: string;
  pictureCameInLink: boolean;
  /** Changes when the thumbnails are out of date. */
  thumbnails: string;
  stack: Effect[];
  /** The `code` of each effect that has hung or lost the GPU. */
  barred: string[];
  selection: Selection;
  result: {
    width: number;
    height: number;
    colors: number;
    leavesPalette: string;
    tooFine: string;
  } | null;
  canUndo: boolean;
  canRedo: boolean;
  moves: boolean;
  playing: boolean;
  loop: number;
  scale: number;
  /** An exact size as "WxH", or empty. */
  output: string;
  outputContains: boolean;
  timelineHeight: number;
  zoom: number;
  fitted: boolean;
  split: boolean;
  keepPixels: boolean;
  pixelArt: boolean;
  /** `guess` is the frame size of a picture that looks like a sheet, and is not yet cut as one.
   * `cutOff` names the frames that the look outgrows, and `padding` is the room that it needs. */
  sheet: {
    cut: boolean;
    guess: string;
    fault: string;
    remark: string;
    cutOff: string;
    padding: number;
  };
  sharing: Sharing;
  /** The files for a real machine that the stack can give. */
  rom: { title: string; formats: RomFormat[] } | null;
  /** Of the user's picture, if it has frames of its own. */
  motion: { seconds: number; frames: number; plays: number; sound: boolean; tags: string[] } | null;
  /** Why the link that was last opened waits for the user's word, or "". */
  heldLink: string;
  notices: string[];
}

export interface PortTarget {
  id: string;
  title: string;
  summary: string;
  checked: string;
  refusal: string;
  /** Whether a game can be given more palettes to change to. */
  takesPalettes: boolean;
  hasDemo: boolean;
}

export interface NamedPalette {
  name: string;
  colors: string;
}

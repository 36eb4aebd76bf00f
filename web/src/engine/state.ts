// What the engine says about itself; see src/platform/web/state.cpp and src/app/catalogue_json.cpp.

export const SOURCE_LAYER = -1;
export const OUTPUT_LAYER = -2;

export interface Param {
  name: string;
  label: string;
  type: "number" | "int" | "flag" | "choice" | "color" | "palette" | "picture" | "lut";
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

export interface NamedLook {
  id: string;
  title: string;
  category: string;
  link: string;
  also: string;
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
  position?: number;
  colors?: string;
}

export interface Selection {
  layer: number;
  id: string;
  title: string;
  fields: Field[];
}

export interface State {
  link: string;
  settled: boolean;
  scene: string;
  sceneTitle: string;
  picture: string;
  pictureCameInLink: boolean;
  /** Changes when the thumbnails are out of date. */
  thumbnails: string;
  stack: { id: string; title: string; off: boolean; makesBlocks: boolean }[];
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
  timelineHeight: number;
  zoom: number;
  fitted: boolean;
  split: boolean;
  includesPicture: boolean;
  /** Unlike `link`, it may hold a picture with effects already applied. */
  sentLink: string;
  linkTooLong: boolean;
  pictureTravels: boolean;
  /** The last effect that is already applied to it, or "". */
  appliedUpTo: string;
  spoilsPixelArt: boolean;
  leftOut: string[];
  notices: string[];
}

export interface PortTarget {
  id: string;
  title: string;
  summary: string;
  checked: string;
  refusal: string;
}

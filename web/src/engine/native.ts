// What the WebAssembly modules export; see web, worker and presets in src/platform.

import type { Motion, Soundtrack } from "../sources/motion";
import type { Plan, Settings, Sink, Step, VideoVerdict } from "./export";
import type { NativeInput } from "./input";
import type { Parcel } from "./parcel";
import type { NamedPalette } from "./state";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  pixelRatio: number;
  picture: Rect;
  margin: number;
  inspector: Rect;
  timeline: Rect;
  statistics: boolean;
  handles: boolean;
}

/** What an inspector can ask the shell to do for a parameter of the selected layer. */
export type Request = "type" | "load" | "save";

/** What a file is to be decoded as: the source, or the value of a parameter. */
export type FileType = "source" | "picture" | "lut";

/** Pixels in the engine's memory. */
export interface HeapImage {
  width(): number;
  height(): number;
  /** A view that lasts until that memory next grows. */
  bytes(): Uint8Array;
  delete(): void;
}

export interface Shell {
  post(ticket: number, task: string, parcel: Parcel, image: HeapImage): void;
  remind(ticket: number): void;
  request(action: Request, param: string): void;
  fetch(ticket: number, file: string, type: FileType): void;
  fetchPreset(ticket: number, file: string): void;
  decode(ticket: number, motion: Motion, index: number): void;
}

export interface NativeSnapshot {
  /** Leaves the image empty. */
  setPicture(image: HeapImage): void;
  soundtrack(): Soundtrack | undefined;
  setPalette(colors: string): void;
  /** These two give nothing while the look is being measured. */
  plan(settings: Settings): Plan | undefined;
  start(settings: Settings): Plan | undefined;
  fitVideo(bytes: number): VideoVerdict;
  advance(sink: Sink, seconds: number): Step;
  loseContext(): void;
  delete(): void;
}

export interface PortOrder {
  target: string;
  /** The site's, for the link in the port's README. */
  address: string;
  palettes: NamedPalette[];
  includesPicture: boolean;
  live: "all" | "none";
}

export interface NativePage {
  command(words: string[]): string;
  showPanels(regularFont: Uint8Array, boldFont: Uint8Array): void;
  setLayout(layout: Layout): void;
  draw(seconds: number): boolean;
  state(): string;
  time(): number;
  landmarks(): string;
  portTargets(): string;
  receive(ticket: number, reply: Parcel): void;
  setContextLost(lost: boolean): void;
  /** These three leave the image empty. The engine closes a motion once nothing uses it. */
  openPicture(image: HeapImage, motion: Motion | undefined, file: string, name: string): void;
  addFile(image: HeapImage, file: string, type: FileType): void;
  deliverFile(ticket: number, image: HeapImage, motion: Motion | undefined): void;
  refuseFile(ticket: number, cause: string): void;
  usePreset(file: string, packed: Uint8Array): void;
  effectSource(index: number): string;
  /** Those that undo or redo may need, with spaces between. */
  files(): string;
  inlineFile(file: string): Uint8Array<ArrayBuffer> | null;
  travellingFile(): Uint8Array<ArrayBuffer> | null;
  bringsPicture(link: string): boolean;
  bringsCode(link: string): boolean;
  snapshot(): NativeSnapshot;
  preparePort(order: PortOrder, reply: (request: Parcel[] | Parcel) => void): void;
  thumbnail(
    link: string,
    ownScene: boolean,
    width: number,
    height: number,
    reply: (frame: Parcel) => void,
  ): void;
  explain(id: string, place: number): Parcel[] | null;
}

export interface PageModule extends NativeInput {
  HEAPU8: Uint8Array;
  Page: new (shell: Shell) => NativePage;
  HeapImage: new (width: number, height: number) => HeapImage;
  warmUp(): void;
  adoptContext(canvas: string): void;
  catalogue(): string;
  /** See src/effect/search.hpp. */
  finds(query: string, names: string): boolean;
}

export interface WorkerModule {
  call(job: string, parcels: Parcel[]): Parcel[];
}

export interface ImporterModule {
  importFiles(preset: string, find: (path: string) => Parcel): Parcel[];
  importBundle(bundle: Uint8Array): Parcel[];
}

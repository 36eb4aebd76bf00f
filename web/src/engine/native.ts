// What the two WebAssembly modules export; see src/platform/web and src/platform/worker.

import type { NativeInput } from "./input";
import type { Parcel, Pixels } from "./parcel";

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
}

/** What an inspector can ask the shell to do for a parameter of the selected layer. */
export type Request = "type" | "load" | "save";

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
  request(action: Request, param: string): void;
}

export interface NativeSnapshot {
  measure(): Parcel;
  schedule(fps: number, delays: number[]): Parcel;
  setPicture(pixels: Pixels, nextFrame: boolean): void;
  render(time: number, opaque: boolean, reply: (frame: Parcel) => void): void;
  link(): string;
  preparePort(target: string, address: string, reply: (request: Parcel[] | Parcel) => void): void;
  delete(): void;
}

export interface NativePage {
  command(words: string[]): string;
  setLayout(layout: Layout): void;
  draw(seconds: number): boolean;
  state(): string;
  time(): number;
  landmarks(): string;
  portTargets(): string;
  receive(ticket: number, reply: Parcel): void;
  setContextLost(lost: boolean): void;
  /** Leaves the image empty. */
  openPicture(image: HeapImage, name: string, length: number, asSource: boolean): void;
  setFrame(pixels: Pixels): void;
  addFile(name: string, pixels: Pixels): void;
  snapshot(scale: number, loop: number): NativeSnapshot;
  thumbnail(
    link: string,
    ownScene: boolean,
    width: number,
    height: number,
    reply: (frame: Parcel) => void,
  ): void;
  explain(id: string): Parcel[] | null;
}

export interface PageModule extends NativeInput {
  HEAPU8: Uint8Array;
  Page: new (shell: Shell, regularFont: Uint8Array, boldFont: Uint8Array) => NativePage;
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

// An export's settings, plan and frames; see src/platform/web/snapshot.cpp and src/export.

import type { Pixels } from "./parcel";

export type Format = "png" | "gif" | "apng" | "mp4" | "webm" | "sheet" | "frames";

/** What is left out follows the look and the source. */
export interface Settings {
  /** Of the file, for a sheet's JSON to give. */
  name?: string;
  padding?: number | undefined;
  extrude?: number | undefined;
  format: Format;
  /** 0 is the source's size. */
  scale?: number;
  "max-side"?: number;
  loop?: number;
  fps?: number;
  start?: number;
  end?: number;
  plays?: number;
}

export interface FileSpec {
  format: Format;
  width: number;
  height: number;
  frames: number;
  lengthMs: number;
  /** Frames a second, for a video. */
  rate: number;
  /** 0 is for ever. */
  plays: number;
  columns: number;
  padding: number;
  extrusion: number;
}

export interface Remedy {
  setting: "scale" | "fps" | "max-side" | "end";
  value: number;
}

export type Plan = { file: FileSpec; atlas?: string } | { error: string; remedy?: Remedy };

export interface ExportFrame {
  image: Pixels;
  palette: string;
  link: string;
  /** One for each of the file's frames that it stands for. */
  delaysMs: number[];
  last: boolean;
}

export interface Sink {
  ready(): boolean;
  add(frame: ExportFrame): void;
}

export type Step =
  | {
      progress: "waiting" | "advanced" | "done";
      position: number;
      /** Seconds until a camera's next frame is due. */
      pause: number;
    }
  | { error: string };

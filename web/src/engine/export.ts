// An export's settings, plan and frames; see src/platform/web/snapshot.cpp and src/export.

import type { Pixels } from "./parcel";

/** For real machines, by their files' endings. */
export type RomFormat = "nes" | "gb" | "gbc" | "sfc" | "gen" | "sms" | "prg" | "tap" | "scr";

export type Format =
  | RomFormat
  | "png"
  | "jpeg"
  | "webp-still"
  | "gif"
  | "webp"
  | "apng"
  | "mp4"
  | "webm"
  | "sheet"
  | "frames";

export const isStill = (format: Format): boolean => ["png", "jpeg", "webp-still"].includes(format);
export const isVideo = (format: Format): boolean => format === "mp4" || format === "webm";
/** Whether it counts how often it plays. */
export const isLoop = (format: Format): boolean => ["gif", "webp", "apng"].includes(format);
/** Whether it can be fitted into a number of bytes. */
export const canFit = (format: Format): boolean =>
  isVideo(format) || ["gif", "webp", "webp-still"].includes(format);

/** What is left out follows the look and the source. */
export interface Settings {
  /** Of the file, for a sheet's JSON to give. */
  name?: string;
  padding?: number | undefined;
  extrude?: number | undefined;
  format: Format;
  /** 0 is the source's size. */
  scale?: number;
  /** An exact size, as a link has it. */
  output?: string;
  "max-side"?: number;
  fps?: number;
  plays?: number;
  quality?: number;
  /** In bytes. */
  "max-size"?: number;
  /** What may go to fit that: "frames", "pixels" or "either". */
  shrink?: string;
  mute?: boolean;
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
  /** "WxH". */
  grid: string;
  quality?: number;
  mostBytes?: number;
  shrink: string;
  /** For a video that keeps its source's sound: where in the source it starts, in seconds. */
  soundStart?: number;
  /** For a ROM; see RomFade in src/console/write/rom.hpp. */
  fade: number[];
  fadeStretches: number[];
}

export interface Remedy {
  setting: "scale" | "fps" | "max-side" | "end";
  value: number;
}

/** `remarks` say how the look was fitted to its source. Some may be empty. */
export type Plan =
  | { file: FileSpec; remarks: string[]; atlas?: string; atlasEnding?: string }
  | { error: string; remedy?: Remedy };

/** How to encode a video again, so that it is smaller; see src/export/video_fitter.hpp. */
export interface VideoTry {
  width: number;
  height: number;
  bitrate: number;
  soundBitrate: number;
}

export type VideoVerdict = { remark: string } | VideoTry | { error: string };

export interface ExportFrame {
  image: Pixels;
  palette: string;
  link: string;
  /** One for each of the file's frames that it stands for. */
  delaysMs: number[];
  last: boolean;
  /** For a ROM. */
  notes: Uint8Array;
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

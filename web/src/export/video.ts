// MP4 and WebM through WebCodecs. This module is loaded on demand.

import {
  BufferTarget,
  Conversion,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { FileSpec } from "../engine/export";
import type { Soundtrack } from "../sources/motion";
import type { Writer } from "./write";

/** Generous, since dither and scanlines are all detail. */
const BITS_PER_PIXEL = 0.6;
const BITRATES = { least: 2e6, most: 40e6 };

function bitrateOf({ width, height, frames, lengthMs }: FileSpec): number {
  const wanted = (BITS_PER_PIXEL * width * height * 1000 * frames) / lengthMs;
  return Math.round(Math.min(Math.max(wanted, BITRATES.least), BITRATES.most));
}

/** Null if this browser has none for a file of that size. */
export function codecFor(file: FileSpec): Promise<VideoCodec | null> {
  const { format, width, height } = file;
  const codecs: VideoCodec[] = format === "mp4" ? ["avc"] : ["vp9", "vp8"];
  return getFirstEncodableVideoCodec(codecs, { width, height, bitrate: bitrateOf(file) });
}

export function describeLack({ format, width, height }: FileSpec): string {
  return `this browser cannot encode ${format === "mp4" ? "H.264" : "VP9"} at ${width}×${height}`;
}

/** It gives the output the source's sound, as far as the file reaches. */
function soundFor(file: FileSpec, sound: Soundtrack, output: Output): Promise<Conversion> {
  const start = sound.firstFrame + (file.soundStart ?? 0);
  return Conversion.init({
    input: sound.input,
    output,
    composable: true,
    tracks: "primary",
    video: { discard: true },
    trim: { start, end: start + file.lengthMs / 1000 },
    showWarnings: false,
  });
}

export async function videoWriter(file: FileSpec, soundtrack?: Soundtrack): Promise<Writer> {
  const codec = await codecFor(file);
  if (!codec) throw new Error(`${describeLack(file)}; try the other video format, or GIF`);
  const container =
    file.format === "mp4"
      ? new Mp4OutputFormat({ fastStart: "in-memory" })
      : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });
  const track = new VideoSampleSource({ codec, bitrate: bitrateOf(file) });
  const steady = Math.round((file.rate * file.lengthMs) / 1000) === file.frames;
  output.addVideoTrack(track, steady ? { frameRate: file.rate } : {});
  const wanted = file.soundStart !== undefined && soundtrack;
  const conversion = wanted ? await soundFor(file, wanted, output) : undefined;
  const sound = conversion?.utilizedTracks.length ? conversion : undefined;
  await output.start();

  let clockMs = 0;
  return {
    remark: conversion && !sound ? "it is silent, since this browser cannot convert its sound" : "",
    add: async ({ image, delaysMs }) => {
      const delayMs = delaysMs.reduce((sum, delay) => sum + delay);
      const sample = new VideoSample(image.data, {
        format: "RGBX",
        codedWidth: image.width,
        codedHeight: image.height,
        timestamp: clockMs / 1000,
        duration: delayMs / 1000,
      });
      clockMs += delayMs;
      await track.add(sample).finally(() => sample.close());
    },
    finish: async () => {
      await sound?.execute();
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: container.mimeType });
    },
    cancel: () => output.cancel(),
  };
}

// MP4 and WebM through WebCodecs. This module is loaded on demand.

import type { FileSpec, VideoTry } from "built/page.js";
import {
  ALL_FORMATS,
  BlobSource,
  BufferTarget,
  Conversion,
  type ConversionAudioOptions,
  canEncodeAudio,
  getFirstEncodableVideoCodec,
  Input,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Snapshot } from "../engine/snapshot";
import type { Soundtrack } from "../sources/decoded";
import type { Writer } from "./writer";

/** Generous, since dither and scanlines are all detail. */
const BITS_PER_PIXEL = 0.6;
const BITRATES = { least: 2e6, most: 40e6 };

const SOUND_BITRATE = 160_000;

/** The steps of quality that halve a file. */
const HALVING = 17;

function bitrateOf({
  format,
  size,
  frames,
  lengthMs,
  quality = format.usualQuality,
}: FileSpec): number {
  const wanted = (BITS_PER_PIXEL * size.width * size.height * 1000 * frames) / lengthMs;
  const usual = Math.min(Math.max(wanted, BITRATES.least), BITRATES.most);
  return Math.round(usual * 2 ** ((quality - format.usualQuality) / HALVING));
}

/** Null if this browser has none for a file of that size. */
export function codecFor(file: FileSpec): Promise<VideoCodec | null> {
  const { format, size } = file;
  const codecs: VideoCodec[] = format.name === "mp4" ? ["avc"] : ["vp9", "vp8"];
  return getFirstEncodableVideoCodec(codecs, { ...size, bitrate: bitrateOf(file) });
}

export function describeLack({ format, size: { width, height } }: FileSpec): string {
  return `this browser cannot encode ${format.name === "mp4" ? "H.264" : "VP9"} at ${width}×${height}`;
}

/** It gives the output the source's sound, as far as the file reaches. */
async function soundFor(file: FileSpec, sound: Soundtrack, output: Output): Promise<Conversion> {
  // An MP4 may hold Opus or FLAC too, but many players refuse it then.
  const own = await (await sound.input.getPrimaryAudioTrack())?.getCodec();
  const needsAac = file.format.name === "mp4" && own !== "aac" && own !== "mp3";
  if (needsAac && !(await canEncodeAudio("aac")))
    (await import("@mediabunny/aac-encoder")).registerAacEncoder();
  const start = sound.firstFrame + (file.soundStart ?? 0);
  return Conversion.init({
    input: sound.input,
    output,
    composable: true,
    tracks: "primary",
    video: { discard: true },
    audio: needsAac ? { codec: "aac", bitrate: SOUND_BITRATE } : {},
    trim: { start, end: start + file.lengthMs / 1000 },
    showWarnings: false,
  });
}

function outputFor({ format }: FileSpec): Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget> {
  const container =
    format.name === "mp4"
      ? new Mp4OutputFormat({ fastStart: "in-memory" })
      : new WebMOutputFormat();
  return new Output({ format: container, target: new BufferTarget() });
}

const blobOf = ({ target, format }: ReturnType<typeof outputFor>): Blob =>
  new Blob([target.buffer ?? ""], { type: format.mimeType });

/** The sound stays as it is, if this browser cannot encode it. */
async function encodeAgain(
  file: FileSpec,
  master: Blob,
  codec: VideoCodec,
  next: VideoTry,
  signal?: AbortSignal,
): Promise<Blob> {
  const { size, bitrate, soundBitrate } = next;
  const input = new Input({ source: new BlobSource(master), formats: ALL_FORMATS });
  const convert = async (audio: ConversionAudioOptions): Promise<Blob> => {
    const output = outputFor(file);
    const video = { codec, ...size, bitrate, fit: "fill" } as const;
    const conversion = await Conversion.init({ input, output, video, audio, showWarnings: false });
    if (audio.bitrate && conversion.discardedTracks.length > 0) return convert({});
    signal?.addEventListener("abort", () => void conversion.cancel());
    await conversion.execute().finally(() => signal?.throwIfAborted());
    return blobOf(output);
  };
  const audio = {
    bitrate: soundBitrate,
    codec: file.format.name === "mp4" ? "aac" : "opus",
  } as const;
  return convert(soundBitrate ? audio : {}).finally(() => input.dispose());
}

export async function videoWriter(
  file: FileSpec,
  snapshot: Snapshot,
  signal?: AbortSignal,
): Promise<Writer> {
  const codec = await codecFor(file);
  if (!codec) throw new Error(`${describeLack(file)}; try the other video format, or GIF`);
  const output = outputFor(file);
  const track = new VideoSampleSource({ codec, bitrate: bitrateOf(file) });
  const steady = Math.round((file.rate * file.lengthMs) / 1000) === file.frames;
  output.addVideoTrack(track, steady ? { frameRate: file.rate } : {});
  const wanted = file.soundStart !== undefined && snapshot.soundtrack;
  const conversion = wanted ? await soundFor(file, wanted, output) : undefined;
  const sound = conversion?.utilizedTracks.length ? conversion : undefined;
  await output.start();

  let clockMs = 0;
  const writer: Writer = {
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
      const master = blobOf(output);
      for (let best = master; ; ) {
        const verdict = snapshot.fitVideo(best.size);
        if (typeof verdict === "string") {
          writer.remark = [writer.remark, verdict].filter(Boolean).join("; ");
          return best;
        }
        best = await encodeAgain(file, master, codec, verdict, signal);
      }
    },
    cancel: () => output.cancel(),
  };
  return writer;
}

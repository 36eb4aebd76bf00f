// MP4 and WebM through WebCodecs. This module is loaded on demand.

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Pixels } from "../engine/parcel";
import { type Film, framesOf } from "./frames";

const CODECS: Record<"mp4" | "webm", VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };
/** Generous, since dither and scanlines are all detail. */
const BITS_PER_PIXEL = 0.6;
const BITRATES = { least: 2e6, most: 40e6 };

const even = (side: number): number => side + (side % 2);

/** Codecs need even sides. The last row and column are repeated. */
function padded(
  { width, height, data }: Pixels,
  size: { width: number; height: number },
): Uint8Array {
  if (even(width) !== size.width || even(height) !== size.height) {
    throw new Error("the look changes its size as it plays; remove the keyframes that do that");
  }
  if (width === size.width && height === size.height) return data;
  const source = new Uint32Array(data.buffer);
  const target = new Uint32Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const row = source.subarray(Math.min(y, height - 1) * width).subarray(0, width);
    target.set(row, y * size.width);
    target[(y + 1) * size.width - 1] = row[width - 1] ?? 0;
  }
  return new Uint8Array(target.buffer);
}

export async function encodeVideo(film: Film, format: "mp4" | "webm"): Promise<Blob> {
  const { width, height } = film.snapshot.measure();
  const size = { width: even(width), height: even(height) };
  const fps =
    (1000 * film.moments.length) / film.moments.reduce((sum, { delayMs }) => sum + delayMs, 0);
  const bitrate = Math.round(
    Math.min(Math.max(BITS_PER_PIXEL * width * height * fps, BITRATES.least), BITRATES.most),
  );
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { ...size, bitrate });
  if (!codec) {
    throw new Error(
      `this browser cannot encode ${format === "mp4" ? "H.264" : "VP9"} at ${width}×${height}; try the other video format, a smaller scale, or GIF`,
    );
  }

  const container =
    format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });
  const track = new VideoSampleSource({ codec, bitrate });
  const steady = film.moments.every(({ delayMs }) => Math.abs(delayMs - 1000 / fps) < 1);
  output.addVideoTrack(track, steady ? { frameRate: fps } : {});
  await output.start();
  try {
    let ms = 0;
    for await (const { image, delayMs } of framesOf(film, true)) {
      const layout = { format: "RGBX", codedWidth: size.width, codedHeight: size.height } as const;
      const sample = new VideoSample(padded(image, size), {
        ...layout,
        timestamp: ms / 1000,
        duration: delayMs / 1000,
      });
      await track.add(sample).finally(() => sample.close());
      ms += delayMs;
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer ?? ""], { type: container.mimeType });
}

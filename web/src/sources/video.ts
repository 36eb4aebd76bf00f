// Video files, decoded frame by frame by the browser. This module is loaded on demand.

import type { Pixels } from "built/page.js";
import {
  ALL_FORMATS,
  BlobSource,
  CanvasSink,
  EncodedPacketSink,
  Input,
  type InputVideoTrack,
  type WrappedCanvas,
} from "mediabunny";
import { WorkerClient } from "../engine/worker-client";
import { oneAtATime, type Picture } from "./decoded";
import { canToneMap, toneMapped } from "./hdr";
import { pixelsOf } from "./pixels";

/** Further ahead than this, seeking is quicker than decoding all that lies between. */
const MOST_SKIPPED = 30;

/** When each frame starts, and then when the last one ends, in seconds. */
async function timesOf(track: InputVideoTrack): Promise<number[]> {
  const starts: number[] = [];
  let end = 0;
  for await (const packet of new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  })) {
    if (packet.timestamp >= 0) starts.push(packet.timestamp);
    end = Math.max(end, packet.timestamp + packet.duration);
  }
  return [...starts.sort((a, b) => a - b), end];
}

/** Small video that names no colour matrix is BT.601. The library would take all for BT.709. */
async function settleMatrix(track: InputVideoTrack): Promise<void> {
  const config = await track.getDecoderConfig();
  const { codedWidth = 0, codedHeight = 0, colorSpace } = config ?? {};
  if (!config || colorSpace?.matrix || codedWidth >= 1280 || codedHeight >= 720) return;
  track.getDecoderConfig = async () => ({
    ...config,
    colorSpace: { ...colorSpace, matrix: "smpte170m" },
  });
}

export async function openVideo(file: Blob, format: string): Promise<Picture> {
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track || !(await track.canDecode())) {
    input.dispose();
    throw new Error(`this browser cannot play this ${format} file; convert it to MP4 or WebM`);
  }
  await settleMatrix(track);
  const times = await timesOf(track);
  const ms = (index: number): number => Math.round(1000 * (times[index] ?? 0));
  const delays = times.slice(1).map((_, i) => Math.max(1, ms(i + 1) - ms(i)));

  const sink = new CanvasSink(track, { poolSize: 2, alpha: await track.canBeTransparent() });
  const isHdr = /pq|hlg/.test((await track.getColorSpace()).transfer ?? "");
  const mapper = isHdr && (await canToneMap(track, times[0] ?? 0)) ? new WorkerClient() : undefined;
  let frames: AsyncGenerator<Pick<WrappedCanvas, "canvas">, void> | undefined;
  let next = 0;
  const frame = oneAtATime(async (index): Promise<Pixels> => {
    if (!frames || index < next || index > next + MOST_SKIPPED) {
      await frames?.return();
      const start = times[index] ?? 0;
      frames = mapper ? toneMapped(track, start, mapper) : sink.canvases(start);
      next = index;
    }
    for (; next < index; next++) await frames.next();
    const { value } = await frames.next();
    next++;
    if (!value) throw new Error("the video is cut short; export it again");
    return pixelsOf(value.canvas, value.canvas.width, value.canvas.height);
  });
  const close = (): void => {
    mapper?.end();
    input.dispose();
  };
  const hasSound = await input.getPrimaryAudioTrack();
  const sound = hasSound ? { input, firstFrame: times[0] ?? 0 } : undefined;
  return {
    image: await frame(0),
    dimmed: isHdr && !mapper,
    motion: { delays, plays: 0, tags: [], sound, frame, close },
  };
}

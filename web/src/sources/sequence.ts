// An animated AVIF, decoded frame by frame by the browser. This module is loaded on demand.

import type { Pixels } from "built/page.js";
import { bytesOf, oneAtATime, type Picture } from "./decoded";
import { pixelsOf } from "./pixels";

const TYPE = "image/avif";

/** Nothing where the browser cannot give its frames. */
export async function openSequence(file: Blob): Promise<Picture | undefined> {
  if (!(await globalThis.ImageDecoder?.isTypeSupported(TYPE))) return undefined;
  const decoder = new ImageDecoder({
    type: TYPE,
    data: await bytesOf(file),
    preferAnimation: true,
  });
  const withFrame = async <Value>(
    frameIndex: number,
    use: (frame: VideoFrame) => Value,
  ): Promise<Value> => {
    const { image } = await decoder.decode({ frameIndex });
    try {
      return use(image);
    } finally {
      image.close();
    }
  };
  const delays: number[] = [];
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    // Only a frame knows its time. Ends are rounded, so that the delays add up.
    for (let end = 0, index = 0; index < (decoder.tracks.selectedTrack?.frameCount ?? 0); index++) {
      const start = end;
      end += await withFrame(index, ({ duration }) => (duration ?? 0) / 1000);
      delays.push(Math.max(Math.round(end) - Math.round(start), 1));
    }
  } catch {
    decoder.close();
    throw new Error("the AVIF is damaged or cut short; download or export it again");
  }
  const frame = oneAtATime(
    (index): Promise<Pixels> =>
      withFrame(index, (image) => pixelsOf(image, image.displayWidth, image.displayHeight)),
  );
  const repeats = decoder.tracks.selectedTrack?.repetitionCount ?? 0;
  const plays = Number.isFinite(repeats) ? repeats + 1 : 0;
  const image = await frame(0);
  const close = (): void => decoder.close();
  if (delays.length > 1) return { image, motion: { delays, plays, tags: [], frame, close } };
  close();
  return { image };
}

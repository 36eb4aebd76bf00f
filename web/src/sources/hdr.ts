// HDR video, brought down to sRGB as the command line does it. Browsers make it much darker.

import { type InputVideoTrack, VideoSample, VideoSampleSink } from "mediabunny";
import { READER } from "../engine/programs";
import type { WorkerClient } from "../engine/worker-client";

/** Whether it is the usual kind of HDR, and can be read. A hardware decoder may hide its planes. */
export async function canToneMap(track: InputVideoTrack, start: number): Promise<boolean> {
  const sample = await new VideoSampleSink(track).getSample(start);
  const { primaries, matrix, fullRange } = await track.getColorSpace();
  sample?.close();
  return `${sample?.format} ${primaries} ${matrix}` === "I420P10 bt2020 bt2020-ncl" && !fullRange;
}

export async function* toneMapped(
  track: InputVideoTrack,
  start: number,
  worker: WorkerClient,
): AsyncGenerator<{ canvas: OffscreenCanvas }, void> {
  const { transfer } = await track.getColorSpace();
  const canvas = new OffscreenCanvas(await track.getDisplayWidth(), await track.getDisplayHeight());
  for await (const sample of new VideoSampleSink(track).samples(start)) {
    const { codedWidth, codedHeight, rotation, flip, timestamp } = sample;
    const bytes = new Uint8Array(sample.allocationSize());
    await sample.copyTo(bytes).finally(() => sample.close());
    const size = { width: codedWidth, height: codedHeight };
    const { data } = await worker.call(READER, "toneMap", bytes, size, `${transfer}` === "pq");
    const shape = { codedWidth, codedHeight, rotation, flip, timestamp };
    const mapped = new VideoSample(data, { format: "RGBA", ...shape });
    const context = canvas.getContext("2d");
    if (context) mapped.drawWithFit(context, { fit: "fill" });
    mapped.close();
    yield { canvas };
  }
}

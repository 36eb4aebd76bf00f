// The moving formats that our own encoders write, in a worker.

import { bytesIn } from "../engine/parcel";
import { withWorker } from "../engine/worker-client";
import { type Entry, zip } from "./files";
import { type Film, framesOf } from "./frames";
import { encodePng } from "./still";

const TYPES = { gif: "image/gif", apng: "image/apng", sheet: "image/png" };

export function encodeMovie(film: Film, format: keyof typeof TYPES): Promise<Blob> {
  return withWorker(async (worker) => {
    const parts: Blob[] = [];
    for await (const { image, palette, delayMs } of framesOf(film)) {
      if (parts.length === 0) {
        const size = `${image.width}x${image.height}`;
        await worker.call("start-movie", {
          words: [
            format,
            size,
            String(film.moments.length),
            film.playOnce ? "1" : "0",
            film.snapshot.link,
            palette,
          ],
        });
      }
      parts.push(
        new Blob([bytesIn(await worker.call("add-frame", { words: [String(delayMs)], image }))]),
      );
    }
    return new Blob([...parts, bytesIn(await worker.call("finish-movie"))], {
      type: TYPES[format],
    });
  }, film.progress.signal);
}

export function encodeNumberedPngs(film: Film, stem: string): Promise<Blob> {
  return withWorker((worker) => {
    async function* entries(): AsyncGenerator<Entry> {
      let number = 0;
      for await (const frame of framesOf(film)) {
        yield {
          path: `${stem}-${String(++number).padStart(4, "0")}.png`,
          bytes: await encodePng(worker, frame),
        };
      }
    }
    return zip(entries());
  }, film.progress.signal);
}

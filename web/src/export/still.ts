// One frame as a PNG, with its link inside.

import type { Engine } from "../engine/engine";
import { bytesIn } from "../engine/parcel";
import { type Overrides, type RenderedFrame, Snapshot } from "../engine/snapshot";
import { type WorkerClient, withWorker } from "../engine/worker-client";

export async function encodePng(
  worker: WorkerClient,
  { image, link, palette }: RenderedFrame,
): Promise<Uint8Array<ArrayBuffer>> {
  return bytesIn(await worker.call("encode-png", { words: [link, palette], image }));
}

/** The frame that is on the screen. */
export async function renderStill(
  engine: Engine,
  overrides: Overrides = {},
  signal?: AbortSignal,
): Promise<Blob> {
  await engine.drawn();
  const frame = await Snapshot.during(engine, overrides, (snapshot) =>
    snapshot.render(engine.page.time()),
  );
  return new Blob([await withWorker((worker) => encodePng(worker, frame), signal)], {
    type: "image/png",
  });
}

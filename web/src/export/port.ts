// The look as the files of a port.

import type { Engine } from "../engine/engine";
import { bytesIn, type Parcel, unwrap } from "../engine/parcel";
import type { NamedPalette } from "../engine/state";
import { withWorker } from "../engine/worker-client";
import type { Entry } from "./files";

/** `address` is the site's, for the link in the port's README. */
export async function writePort(
  engine: Engine,
  target: string,
  address: string,
  palettes: NamedPalette[],
  signal: AbortSignal,
): Promise<Entry[]> {
  await engine.drawn();
  engine.context.checkReadBack();
  const reply = await engine.context.survive<Parcel[] | Parcel>((answer) =>
    engine.page.preparePort(target, address, palettes, answer),
  );
  const request = Array.isArray(reply) ? reply : [unwrap(reply)];
  const files = await withWorker((worker) => worker.callWithAll("port", request), signal);
  return files.map(unwrap).map((file) => ({ path: file.words[0] ?? "", bytes: bytesIn(file) }));
}

// The look as the files of a port.

import type { Engine } from "../engine/engine";
import type { PortOrder } from "../engine/native";
import { bytesIn, type Parcel, unwrap } from "../engine/parcel";
import { withWorker } from "../engine/worker-client";
import type { Entry } from "./files";

export async function writePort(
  engine: Engine,
  order: PortOrder,
  signal: AbortSignal,
): Promise<Entry[]> {
  await engine.drawn();
  engine.context.checkReadBack();
  const reply = await engine.context.survive<Parcel[] | Parcel>((answer) =>
    engine.page.preparePort(order, answer),
  );
  const request = Array.isArray(reply) ? reply : [unwrap(reply)];
  const files = await withWorker((worker) => worker.callWithAll("port", request), signal);
  return files.map(unwrap).map((file) => ({ path: file.words[0] ?? "", bytes: bytesIn(file) }));
}

// The look as the files of a port.

import type { PackedPort, PortChoices } from "built/page.js";
import type { Engine } from "../engine/engine";
import { type Result, unwrap } from "../engine/module";
import { WRITER } from "../engine/programs";
import { withWorker } from "../engine/worker-client";
import type { Entry } from "./files";

export async function writePort(
  engine: Engine,
  order: PortChoices,
  signal: AbortSignal,
): Promise<Entry[]> {
  await engine.drawn();
  engine.context.checkReadBack();
  const port = await engine.context.survive<Result<PackedPort>>((reply) =>
    engine.page.preparePort(order, reply),
  );
  return withWorker((worker) => worker.call(WRITER, "writePort", unwrap(port)), signal);
}

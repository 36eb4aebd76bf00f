// The look as the files of a port.

import type { PackedPort, PortChoices } from "built/page.js";
import type { Engine } from "../engine/engine";
import { type Result, unwrap } from "../engine/module";
import { WRITER } from "../engine/programs";
import { withWorker } from "../engine/worker-client";
import type { Entry } from "./files";

/** The target for a web page. */
export const ELEMENT = "element";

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

/** The files of this site that play a look's file on another. */
export function elementFiles(port: Entry[]): Promise<Entry[]> {
  const look = port.find(({ path }) => path === "my-look.json");
  const isCompiled = "recipe" in JSON.parse(new TextDecoder().decode(look?.bytes));
  const compiler = isCompiled ? [] : ["compiler.js", "compiler-worker.js", "compiler.wasm"];
  return Promise.all(
    ["afterglow-look.js", ...compiler].map(async (path) => {
      const response = await fetch(`element/${path}`).catch(() => Response.error());
      if (!response.ok) throw new Error(`${path} could not be fetched; it needs a connection.`);
      return { path, bytes: new Uint8Array(await response.arrayBuffer()) };
    }),
  );
}

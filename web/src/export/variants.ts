// One picture in each of several palettes, into a ZIP.

import type { ExportChoices, NamedPalette } from "built/page.js";
import type { Engine } from "../engine/engine";
import { type Progress, Snapshot } from "../engine/snapshot";
import { withWorker } from "../engine/worker-client";
import { freshName } from "./batch";
import { type Entry, stemOf, zip } from "./files";
import { writeFile } from "./write";

/** A palette's name is its file's. Each is "STEM-PALETTE.png", with its JSON if it has one. An animated sprite becomes a sheet. */
export async function zipVariants(
  engine: Engine,
  palettes: NamedPalette[],
  progress: Progress,
): Promise<File> {
  await engine.drawn();
  const { scene, picture, keepPixels, motion, sheet } = engine.state;
  const stem = scene || stemOf(picture) || "sample";
  const format = engine.format(keepPixels && motion && !sheet.cut && !scene ? "sheet" : "png");
  const { signal } = progress;
  const taken = new Set<string>();

  async function* entries(snapshot: Snapshot): AsyncGenerator<Entry> {
    for (const [index, { name, colors }] of palettes.entries()) {
      progress.report(index, palettes.length);
      snapshot.setPalette(colors);
      const path = freshName(`${stem}-${stemOf(name)}`, taken);
      const settings: ExportChoices = { format, name: path };
      const png = await withWorker(
        (worker) => writeFile(snapshot, settings, worker, "", { signal }),
        signal,
      );
      yield { path, bytes: new Uint8Array(await png.arrayBuffer()) };
      const plan = await snapshot.plan(settings);
      if ("atlas" in plan && plan.atlas)
        yield { path: `${stemOf(path)}.json`, bytes: new TextEncoder().encode(plan.atlas) };
    }
  }

  const archive = await Snapshot.during(engine, (snapshot) => zip(entries(snapshot)));
  return new File([archive], `${stem}-variants.zip`, { type: archive.type });
}

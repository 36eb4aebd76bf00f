// What an export would give in this browser, or why it cannot be made and what would do instead.

import type { ExportChoices } from "built/page.js";
import type { Engine } from "../engine/engine";
import { Snapshot } from "../engine/snapshot";
import type { Plan } from "../engine/state";

/** The limits to offer for a result's longer side. */
export const SIDES = [3840, 1920, 1280, 640];

/** The engine's plan, unless the browser's video encoder would refuse it. */
export function forecast(engine: Engine, settings: ExportChoices): Promise<Plan> {
  return Snapshot.during(engine, async (snapshot) => {
    const plan = await snapshot.plan(settings);
    if ("error" in plan || settings.format.kind !== "video") return plan;
    const { codecFor, describeLack } = await import("./video");
    if (await codecFor(plan.file)) return plan;
    const error = describeLack(plan.file);
    for (const value of SIDES) {
      const smaller = await snapshot.plan({ ...settings, maxSide: value });
      if ("file" in smaller && (await codecFor(smaller.file)))
        return { error, remedy: { setting: "max_side", value } };
    }
    return { error: `${error}; try the other video format, or GIF` };
  });
}

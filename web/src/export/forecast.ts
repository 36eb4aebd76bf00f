// What an export would give in this browser, or why it cannot be made and what would do instead.

import type { Engine } from "../engine/engine";
import { isVideo, type Plan, type Settings } from "../engine/export";
import { Snapshot } from "../engine/snapshot";

/** The limits to offer for a result's longer side. */
export const SIDES = [3840, 1920, 1280, 640];

/** The engine's plan, unless the browser's video encoder would refuse it. */
export function forecast(engine: Engine, settings: Settings): Promise<Plan> {
  return Snapshot.during(engine, async (snapshot) => {
    const plan = await snapshot.plan(settings);
    if ("error" in plan || !isVideo(settings.format)) return plan;
    const { codecFor, describeLack } = await import("./video");
    if (await codecFor(plan.file)) return plan;
    const error = describeLack(plan.file);
    for (const value of SIDES) {
      const smaller = await snapshot.plan({ ...settings, "max-side": value });
      if ("file" in smaller && (await codecFor(smaller.file)))
        return { error, remedy: { setting: "max-side", value } };
    }
    return { error: `${error}; try the other video format, or GIF` };
  });
}

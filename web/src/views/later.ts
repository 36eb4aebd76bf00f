// The parts of the page that a first frame does without. They load once it is on the screen.

import type { Engine } from "../engine/engine";
import type { Sources } from "../sources/sources";
import { connectExport } from "./export-dialog";
import { connectGallery } from "./gallery";
import { connectGuest } from "./guest";
import { connectIntake } from "./intake";
import { connectParameterDialogs } from "./parameter-dialogs";
import { connectPopups } from "./popups";
import { connectPort } from "./port-dialog";
import { connectPresets } from "./presets";
import { connectShare } from "./share";
import { connectShortcuts } from "./shortcuts";

export function connectLaterViews(engine: Engine, sources: Sources): void {
  connectIntake(engine, sources);
  connectParameterDialogs(engine, sources);
  connectPresets(engine);
  connectShare(engine);
  connectExport(engine);
  connectPort(engine, sources);
  connectShortcuts(engine);
  connectPopups(engine);
  connectGuest(engine);
  connectGallery(engine, sources);
}

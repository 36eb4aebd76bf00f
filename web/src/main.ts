// Starts the engine and connects each part of the page to it.

import { messageOf } from "./dom";
import { connectCanvas } from "./engine/canvas";
import { Engine } from "./engine/engine";
import { connectWatchdog } from "./engine/watchdog";
import { giveUp } from "./notice";
import { Sources } from "./sources/sources";
import { connectAddress } from "./views/address";
import { connectCarriedCode } from "./views/code";
import { connectControls } from "./views/controls";
import { connectExport } from "./views/export-dialog";
import { connectGallery } from "./views/gallery";
import { connectGuest } from "./views/guest";
import { connectIntake } from "./views/intake";
import { connectParameterDialogs } from "./views/parameter-dialogs";
import { connectPopups } from "./views/popups";
import { connectPort } from "./views/port-dialog";
import { connectPresets } from "./views/presets";
import { connectShare } from "./views/share";
import { connectShortcuts } from "./views/shortcuts";
import { connectStack } from "./views/stack";
import { connectToolbar } from "./views/toolbar";

async function start(): Promise<void> {
  const engine = await Engine.start();
  const sources = new Sources(engine);
  connectWatchdog(engine);
  connectCarriedCode(engine);
  await connectAddress(engine, sources);
  connectCanvas(engine);
  connectToolbar(engine, sources);
  connectIntake(engine, sources);
  connectStack(engine);
  connectControls(engine);
  connectParameterDialogs(engine, sources);
  connectPresets(engine);
  connectShare(engine);
  connectExport(engine);
  connectPort(engine, sources);
  connectShortcuts(engine);
  connectPopups(engine);
  connectGuest(engine);
  engine.command("look", "forget-history");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) engine.command("time", "hold");
  Object.assign(window, { afterglow: engine });

  // The picture is shown first.
  const shown = engine.drawn().then(() => new Promise((next) => setTimeout(next)));
  await engine.busy(shown.then(() => connectGallery(engine, sources)));
  await engine.drawn();
  // Without a secure origin or storage the page simply needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error: unknown) => giveUp(messageOf(error)));

// Starts the engine and connects each part of the page to it: first those that show the picture.

import { byId, messageOf, onClick } from "./dom";
import { connectCanvas } from "./engine/canvas";
import { Engine, notLoaded } from "./engine/engine";
import { followPointers } from "./engine/pointers";
import { READER } from "./engine/programs";
import { connectWatchdog } from "./engine/watchdog";
import { giveUp } from "./notice";
import { Sources } from "./sources/sources";
import { connectAddress } from "./views/address";
import { connectCarriedCode } from "./views/code";
import { connectControls } from "./views/controls";
import { connectStack } from "./views/stack";
import { connectToolbar } from "./views/toolbar";

/** A picture that takes longer than this must not keep the user from choosing another. */
const PATIENCE_MS = 1000;

async function finish(engine: Engine, sources: Sources): Promise<void> {
  const shown = engine.drawn().then(() => byId("splash").remove());
  await Promise.race([shown, new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
  const loading = Promise.all([import("./views/later"), engine.complete()]);
  const [{ connectLaterViews }] = await loading.catch(notLoaded);
  // For the first photo. A failure is told when one is opened.
  void READER.compile().catch(() => {});
  followPointers(engine);
  connectLaterViews(engine, sources);
}

async function start(): Promise<void> {
  // A file can be chosen at once, and opens when the page has loaded.
  onClick("open-button", () => byId("open").click());
  const engine = await Engine.start();
  const sources = new Sources(engine);
  await connectWatchdog(engine);
  connectCarriedCode(engine);
  await connectAddress(engine, sources);
  connectToolbar(engine, sources);
  connectStack(engine);
  connectControls(engine);
  connectCanvas(engine);
  engine.command("forgetHistory");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) engine.command("hold");
  Object.assign(window, { afterglow: engine });

  await engine.busy(finish(engine, sources));
  await engine.drawn();
  // Without a secure origin or storage the page simply needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error: unknown) => giveUp(messageOf(error)));

// Chromium and a loopback server, for the tests, the benchmark and the tools.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { context } from "esbuild";
import { type Browser, chromium } from "playwright-core";

const find = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Options for a test that is skipped without these programs, except in CI. */
export function needing(...names: string[]): { skip: string | false } {
  const absent = names.find((name) => !find(name));
  return { skip: !process.env.AFTERGLOW_STRICT && !!absent && `${absent} is not installed` };
}

export function onPath(name: string): string {
  const found = find(name);
  if (!found) throw new Error(`${name} is not on PATH`);
  return found;
}

function launch(program: string, flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.AFTERGLOW_CHROMIUM ?? (program || onPath("chromium")),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
}

/** `AFTERGLOW_CHROMIUM`, or else the one on the path, with software WebGL. */
export const launchChromium = (...flags: string[]): Promise<Browser> => launch("", flags);

/** The same for half the work, by Chromium's headless shell if that is installed. */
export function launchLightChromium(...flags: string[]): Promise<Browser> {
  const shell = find("chromium-headless-shell");
  return launch(shell ?? "", ["--disable-gpu-compositing", ...flags]);
}

/** Serves a folder on any free port; call `dispose` afterwards. */
export async function serve(
  servedir: string,
): Promise<{ origin: string; dispose(): Promise<void> }> {
  const server = await context({});
  const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
  return { origin: `http://127.0.0.1:${port}`, dispose: () => server.dispose() };
}

// Loads a look's shaders and tables. This file is the same for every look.

import { PASSES, TABLES } from "./recipe.js";

async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot load ${response.url}: status ${response.status}.`);
  return response;
}

// A bundler finds the files by the shape of these addresses.
async function fetchShader(name) {
  return (await fetchFile(new URL(`./shaders/${name}.frag`, import.meta.url))).text();
}

async function fetchTable(name) {
  const file = await (await fetchFile(new URL(`./tables/${name}.png`, import.meta.url))).blob();
  return createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

/** The shaders are in the order of the passes' numbers, with the edge at both ends. */
export async function loadFiles() {
  const [shaders, tables] = await Promise.all([
    Promise.all(["edge", ...PASSES].map(fetchShader)),
    Promise.all(TABLES.map(fetchTable)),
  ]);
  return { shaders: [...shaders, shaders[0]], tables };
}

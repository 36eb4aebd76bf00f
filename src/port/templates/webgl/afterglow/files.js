// Loads a look's shaders and tables. This file is the same for every look.

import { decodeTable } from "./player/gpu.js";
import recipe from "./recipe.js";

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
  return decodeTable(await (await fetchFile(new URL(`./tables/${name}.png`, import.meta.url))).blob());
}

/** The shaders are in the order of the passes, and then the edge's twice: for taking and for giving. */
export async function loadFiles() {
  const [shaders, tables] = await Promise.all([
    Promise.all([...recipe.passes.map(({ shader }) => shader), "edge"].map(fetchShader)),
    Promise.all(recipe.tables.map(fetchTable)),
  ]);
  return { shaders: [...shaders, shaders.at(-1)], tables };
}

// The page's own module, which tools/split.ts has cut in two: the functions that a first frame runs,
// and the rest. The second part puts its functions into the first one's table, over placeholders.

import create from "built/page.js";
import firstPart from "built/page-first.wasm";
import restPart from "built/page-rest.wasm";
import { download, instantiate } from "./module";
import type { PageModule } from "./native";

/** A call cannot wait for a promise. Only text can be fetched without one, a character a byte. */
function downloadAtOnce(address: string): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(address, document.baseURI), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${address} answered ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export interface SplitModule {
  module: PageModule;
  /** Until this has resolved, a call that needs the rest holds the page up while it is fetched. */
  complete(): Promise<void>;
}

export async function loadPageModule(): Promise<SplitModule> {
  let primary: WebAssembly.Exports = {};
  let whole = false;
  const add = (rest: WebAssembly.Module): void => {
    if (!whole) new WebAssembly.Instance(rest, { primary });
    whole = true;
  };
  const standIn =
    (place: number) =>
    (...values: unknown[]): unknown => {
      if (!whole) add(new WebAssembly.Module(downloadAtOnce(restPart)));
      const table = Object.values(primary).find((entry) => entry instanceof WebAssembly.Table);
      return table?.get(place)(...values);
    };
  const placeholder = new Proxy({}, { get: (_, place) => standIn(Number(place)) });

  const compiled = await WebAssembly.compile(await download(firstPart));
  const module = await instantiate(create, async (imports) => {
    const instance = await WebAssembly.instantiate(compiled, { ...imports, placeholder });
    primary = instance.exports;
    return instance;
  });
  return {
    module,
    complete: async () =>
      whole ? undefined : add(await WebAssembly.compile(await download(restPart))),
  };
}

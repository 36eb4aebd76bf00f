// Finds the look that an element's attributes name.

import type { Recipe } from "../player/recipe.js";

/** What Afterglow exports as my-look.json. The gallery's modules hold the same. */
export interface LookFile {
  /** Of the recipe's form. If it is another than ours, the link is compiled afresh. */
  version: number;
  link: string;
  /** The pictures and tables that the link names by hash, each a WebP in base64url. */
  files?: Record<string, string>;
  /** It is absent if it depends on the picture, or needs the CPU. */
  recipe?: Recipe;
}

const VERSION = 1;

/** Elements with the same look share its file, for as long as one of them has it. */
const loaded = new Map<string, WeakRef<Promise<LookFile>>>();

export const compiler = (): Promise<typeof import("./compiler")> => import("./compiler.js");

async function readLook(look: string): Promise<LookFile> {
  if (!/[./]/.test(look)) return (await import("./gallery.js")).galleryLook(look);
  const response = await fetch(look);
  if (!response.ok) throw new Error(`${look} answered ${response.status}`);
  const file = await response.json().catch(() => {});
  if (typeof file?.link !== "string") throw new Error(`${look} is not a look's file`);
  return file;
}

async function load(
  look: string | null,
  link: string | null,
  allowsCode: boolean,
  keepsPixels: boolean,
): Promise<LookFile> {
  if (link) return (await compiler()).fileFor({ link }, allowsCode, keepsPixels);
  if (!look) throw new Error("it needs the attribute look or link");
  const file = await readLook(look);
  if (file.version === VERSION && !keepsPixels) return file;
  // A file is the site's own, like its scripts.
  return (await compiler()).fileFor(file, true, keepsPixels);
}

export function lookOf(host: Element): Promise<LookFile> {
  const order = [
    host.getAttribute("look"),
    host.getAttribute("link"),
    host.hasAttribute("allow-code"),
    host.hasAttribute("keep-pixels"),
  ] as const;
  const key = JSON.stringify(order);
  const file = loaded.get(key)?.deref() ?? load(...order);
  loaded.set(key, new WeakRef(file));
  return file;
}

// The gallery's looks. It is a module of its own on the site, so that the element need not list them.

import type { LookFile } from "./looks";

/** The bundler fills it in. */
declare const LOOKS: Record<string, () => Promise<{ default: LookFile }>>;

export async function galleryLook(look: string): Promise<LookFile> {
  const load = Object.entries(LOOKS).find(([id]) => id === look.trim().toLowerCase())?.[1];
  if (load) return (await load()).default;
  throw new Error(`there is no look "${look}"; there are ${Object.keys(LOOKS).join(", ")}`);
}

// The tab's history entries. The address holds an entry's look, and its state names the source.
// Each claims its files, so that Back, Forward and a reload find them.

import type { StoredSource } from "built/page.js";
import type { Engine } from "../engine/engine";
import { freshId, ofTab, recall, remember } from "../preferences";
import { claim, hold, holdOnly, readFile } from "./files";
import { sourceOfFirstFormat } from "./first-format";
import { asSource, linkFor } from "./stored-source";

const RENEWAL_MS = 24 * 3600 * 1000;

const isOwn = ({ file }: StoredSource): boolean => file.startsWith("asset-");

/** From the current entry: its source, and every file that its link holds or names. */
function dropPictures(): void {
  const link = location.hash.replace(/&picture[\w-]*=[^&]*|,[\w-]+:(data|asset)-[\w-]*/gi, "");
  writeEntry({ id: freshId(), source: { file: "", name: "" }, written: Date.now() }, link);
}

export class Entries {
  /** The files of each entry that this page has written. A copy of the tab has entries of its own. */
  private readonly claims = new Map<string, string[]>();
  private recorded = "";

  constructor(private readonly engine: Engine) {
    setInterval(() => {
      for (const [id, files] of this.claims) void claim(id, files);
    }, RENEWAL_MS);
  }

  /** The current entry's link. One from before the pictures were forgotten loses its own now. */
  link(): string {
    const { id, source, written = 0 } = history.state ?? {};
    if (id && written < Number(recall("forgotten", ofTab))) dropPictures();
    return linkFor(location.hash, source);
  }

  /** Where the browser lets a page walk its own entries, they lose their pictures at once. */
  async forget(): Promise<void> {
    remember("forgotten", String(Date.now()), ofTab);
    this.claims.clear();
    const here = globalThis.navigation?.currentEntry?.key;
    if (!here) return;
    for (const { key, sameDocument } of navigation.entries()) {
      if (!sameDocument) continue;
      await navigation.traverseTo(key).finished;
      dropPictures();
    }
    await navigation.traverseTo(here).finished;
  }

  /** The source to come back to under this link; or undefined, to leave that to the link. */
  async sourceFor(link: string, pageIsNew: boolean): Promise<StoredSource | undefined> {
    const brings = (): boolean => this.engine.page.bringsPicture(link);
    const own = asSource(history.state?.source);
    // The link's copy is better than none.
    if (own) return isOwn(own) && brings() && !(await readFile(own.file)) ? undefined : own;
    if (!pageIsNew) return undefined;

    const last = recall("source", ofTab);
    const firstFormatTab = last === null && recall("tab", ofTab);
    if (!firstFormatTab) return last && !brings() ? asSource(JSON.parse(last)) : undefined;
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return brings() && visit?.type !== "reload" ? undefined : sourceOfFirstFormat(firstFormatTab);
  }

  /** Brings the current entry up to date with the document. */
  record(): void {
    const { source, files } = this.engine.state;
    const known: unknown = history.state?.id;
    const id = typeof known === "string" && this.claims.has(known) ? known : freshId();
    const next = JSON.stringify([id, source, files]);
    if (next === this.recorded) return;
    this.recorded = next;
    writeEntry({ id, source, written: Date.now() });
    remember("source", isOwn(source) ? JSON.stringify(source) : "", ofTab);

    const before = this.claims.get(id) ?? [];
    this.claims.set(id, files);
    if (files.join() === before.join()) return;
    for (const name of files) {
      const bytes = this.engine.page.inlineFile(name);
      if (bytes) hold(name, new Blob([bytes]));
    }
    holdOnly(new Set([...this.engine.page.filesInHistory(), ...[...this.claims.values()].flat()]));
    void this.engine.busy(claim(id, files));
  }
}

/** Safari throws if an entry is replaced more than 100 times in 30 seconds. */
export function writeEntry(state: unknown, address?: string): void {
  try {
    history.replaceState(state, "", address);
  } catch {
    // The next write makes up for it.
  }
}

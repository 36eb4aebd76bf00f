// Small things kept in the browser. Storage may be full or disabled, which does no harm.

export const ofTab = (): Storage => sessionStorage;
export const ofBrowser = (): Storage => localStorage;

export function recall(key: string, storage = ofBrowser): string | null {
  try {
    return storage().getItem(`afterglow.${key}`);
  } catch {
    return null;
  }
}

/** False if it could not be kept. */
export function remember(key: string, value: string, storage = ofBrowser): boolean {
  try {
    storage().setItem(`afterglow.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Those whose keys begin with `start`, by the rest of their keys. */
export function recallAll(start: string, storage = ofBrowser): [string, string][] {
  const prefix = `afterglow.${start}`;
  try {
    return Object.entries<string>(storage()).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );
  } catch {
    return [];
  }
}

export function forget(key: string, storage = ofBrowser): void {
  if (recall(key, storage) !== null) storage().removeItem(`afterglow.${key}`);
}

/** Sixteen hex digits that no other call gives. */
export function freshId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(16).padStart(16, "0");
}

// Keeps the site working offline. Every file but index.html has its content's hash in its name, so
// a page can only ever load the files of its own version.

declare const self: ServiceWorkerGlobalScope;
/** Set by tools/bundle.ts. */
declare const VERSION: string;
declare const FILES: string[];

const PATIENCE_MS = 2500;

// Several copies of the site may share an origin.
const family = `afterglow ${self.registration.scope} `;
const cacheName = family + VERSION;

async function store(): Promise<void> {
  const index = await fetch("./", { cache: "reload" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("a deployment is under way");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put("./", index);
}

/** Runs only once no page of the older version is open. */
async function dropOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/** All of it, since a server can also hang halfway through. */
async function fetchWhole(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual" });
  await response.clone().arrayBuffer();
  return response;
}

/** The newest page if the server gives it in good time, and otherwise the copy. */
async function answerWithPage(url: string): Promise<Response> {
  const fresh = fetchWhole(url).catch(() => Response.error());
  const late = new Promise<undefined>((give) => setTimeout(give, PATIENCE_MS));
  const first = await Promise.race([fresh, late]);
  if (first?.ok || first?.type === "opaqueredirect") return first;
  return (await caches.match("./", { cacheName })) ?? fresh;
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address === self.registration.scope) return answerWithPage(request.url);
  return (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

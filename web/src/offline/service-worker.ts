// Keeps the site working offline. Every file but index.html has its content's hash in its name, so
// a page can only ever load the files of its own version.

declare const self: ServiceWorkerGlobalScope;
/** Set by tools/bundle.ts. */
declare const VERSION: string;
declare const FILES: string[];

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

async function answer(request: Request): Promise<Response> {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  try {
    return await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  } catch {
    return (await caches.match("./", { cacheName })) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

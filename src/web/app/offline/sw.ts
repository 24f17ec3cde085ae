/// <reference lib="webworker" />
// Each version keeps its files in a cache of its own, and old caches outlive an update. Workbox's precache would
// delete the old files at once, from under another tab that is in mid-game and has yet to load one of them.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
// Caches belong to the whole origin, which may hold other apps and other copies of this one.
const FAMILY = `clock-solitaire ${scope} `;
// The page names its scripts by their hashes, so its revision changes with any of them.
const VERSION = FAMILY + FILES.map(({ revision }) => revision ?? '').join('');

async function download(url: string, hashed: boolean): Promise<Response> {
  const response =
    (hashed && (await caches.match(url))) || (await fetch(url, { cache: hashed ? 'default' : 'reload' }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Some hosts redirect index.html, and a browser will not open a page from a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function install(): Promise<void> {
  const cache = await caches.open(VERSION);
  await Promise.all(FILES.map(async ({ url, revision }) => cache.put(url, await download(url, !revision))));
}

async function answer(request: Request): Promise<Response> {
  const [path = ''] = request.url.split(/[?#]/);
  const file = path === scope ? `${scope}index.html` : path;
  const own = await caches.match(file, { cacheName: VERSION, ignoreVary: true });
  if (own) return own;
  const earlier = path.startsWith(`${scope}assets/`) && (await caches.match(file, { ignoreVary: true }));
  return earlier || fetch(request);
}

/** A tab that has just opened, and is alone, leaves nobody on an earlier version. */
async function dropEarlierVersions(): Promise<void> {
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== VERSION) await caches.delete(name);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === 'opened') event.waitUntil(dropEarlierVersions());
});

export {};

/// <reference lib="webworker" />
// Each version keeps its files in a cache of its own, and old caches outlive an update. Workbox's precache would
// delete the old files at once, from under another tab that is in mid-game and has yet to load one of them.

/** Filled in by the build. A file with a hash in its name has no revision. */
interface Listed {
  readonly url: string;
  readonly revision: string | null;
  readonly integrity?: string;
}

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly Listed[] };

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
// Caches belong to the whole origin, which may hold other apps and other copies of this one.
const FAMILY = `clock-solitaire ${scope} `;
// The page names its scripts by their hashes, so its revision changes with any of them.
const VERSION = FAMILY + FILES.map(({ revision }) => revision ?? '').join('');

/** Play goes on without the guide, fonts, icons, the manifest and the notices, and some hosts refuse their types. */
const isNeeded = ({ url }: Listed) => /^index\.html$|^assets\/.*\.(js|css|svg)$/.test(url);

/** A host may give an older file, half of one, or a page of its own, and call it a success. */
async function isGenuine({ url, integrity }: Listed, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (url.endsWith('.html')) {
    // Hosts add scripts of their own to pages, so a page is known by the files that it names.
    const named = (await response.clone().text()).match(/assets\/[\w.-]+-[\w-]{8}\.(js|css)\b/g);
    return named?.every((name) => FILES.some((file) => file.url === name)) ?? false;
  }
  if (!integrity) return true;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

async function download(file: Listed): Promise<Response> {
  const { url, revision } = file;
  const afresh = () => fetch(url, { cache: 'reload' });
  for (const source of revision ? [afresh] : [() => caches.match(url), () => fetch(url), afresh]) {
    const response = await source();
    // Some hosts redirect index.html, and a browser will not open a page from a redirected response.
    if (response && (await isGenuine(file, response)))
      return response.redirected ? new Response(response.body, response) : response;
  }
  throw new Error(`${url} is missing from the host, or is not this version's.`);
}

/** Fetches what this version still lacks. A failed install leaves the earlier one in charge, and is tried again. */
async function fill(): Promise<void> {
  const cache = await caches.open(VERSION);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const keep = async (file: Listed) => cache.put(file.url, await download(file));
  const lacking = FILES.filter(({ url }) => !kept.has(scope + url));
  await Promise.all(lacking.map((file) => (isNeeded(file) ? keep(file) : keep(file).catch(() => {}))));
}

async function answer(request: Request): Promise<Response> {
  const [path = ''] = request.url.split(/[?#]/);
  const file = path.endsWith('/') ? `${path}index.html` : path;
  const own = await caches.match(file, { cacheName: VERSION, ignoreVary: true });
  if (own) return own;
  // As a host does, for a page of the guide whose address was typed without its closing slash.
  if (FILES.some(({ url }) => scope + url === `${path}/index.html`)) return Response.redirect(`${path}/`);
  const earlier = path.startsWith(`${scope}assets/`) && (await caches.match(file, { ignoreVary: true }));
  return earlier || fetch(request);
}

/** A tab that has just opened, and is alone, leaves nobody on an earlier version. */
async function dropEarlierVersions(): Promise<void> {
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== VERSION) await caches.delete(name);
}

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === 'opened') event.waitUntil(dropEarlierVersions().then(fill));
});

export {};

// Keeps the site playable with no network. A file's path changes with its content, so a stored file is never stale.
// Only the page is asked for again, and that is how a rebuilt site is picked up.

const VERSION = {{ version | tojson }};
const STORED = {{ stored | tojson }}; // On the first visit.
const LATER = {{ later | tojson }}; // When they are first played.

const PAGE_PATIENCE_MS = 3000;
const SCOPE = registration.scope;
const CACHE = `roundsmith ${SCOPE}`;
const PAGE = `${SCOPE}?${VERSION}`;
const FILES = new Set([...STORED, ...LATER].map((name) => SCOPE + name));

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(STORED.map(async (name) => (await cache.match(SCOPE + name)) ?? cache.add(SCOPE + name)));
  await cache.add(new Request(PAGE, { cache: "reload" }));
  await skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const stale = (await cache.keys()).filter(({ url }) => url !== PAGE && !FILES.has(url));
  // The tab that found this version runs it. Any other may still run the last, so its files wait for the next rebuild.
  const tabs = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(SCOPE));
  if (tabs.length < 2) await Promise.all(stale.map((request) => cache.delete(request)));
  await clients.claim();
}

async function page(url) {
  const asked = fetch(url, { cache: "no-cache", redirect: "manual" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS));
  const response = await Promise.race([asked.catch(() => null), tooSlow]);
  if (response && response.status < 400) return response;
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? asked;
}

async function file(event, url) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(url, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(url).catch(() => Response.error());
  if (response.ok) event.waitUntil(cache.put(url, response.clone()));
  return response;
}

async function older(request, url) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET") return;
  if (FILES.has(url)) event.respondWith(file(event, url));
  else if (event.request.mode === "navigate" && [SCOPE, `${SCOPE}index.html`].includes(url)) event.respondWith(page(url));
  else if (event.request.mode !== "navigate" && url.startsWith(SCOPE)) event.respondWith(older(event.request, url));
});

// Lets the app open offline. The network is asked first, so a new version is picked up at once.

const CACHE = `nimlab ${self.registration.scope}`;
const PAGE = "./";
/** A network that is slower than this goes on updating the copy in the background. */
const PATIENCE_MS = 3000;

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const page = await response.clone().text();
  // Another program may have the port by now, or a host may answer with a page of its own.
  if (response.ok && page.includes('name="generator" content="nimlab')) await (await caches.open(CACHE)).put(PAGE, response.clone());
  return response;
}

async function freshOrKept(fresh) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh;
  const tooSlow = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => {}), tooSlow]);
  return response?.ok && !response.redirected ? response : kept;
}

self.addEventListener("install", (event) => event.waitUntil(fetchAndKeep().then(() => self.skipWaiting())));

self.addEventListener("fetch", (event) => {
  const [path] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate" || path.replace(/index\.html$/, "") !== self.registration.scope) return;
  const fresh = fetchAndKeep();
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh));
});

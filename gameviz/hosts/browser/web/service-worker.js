// Keeps the site for use offline. The build puts PAGE, FILES and LATER before this: the files that the
// app needs, and those that are kept only once they have been asked for. Their names hold their
// hashes, so a kept file is never out of date. Nobody's work is kept here.

const HOME = registration.scope;
const CACHE = `gameviz ${new URL(HOME).pathname}`;
const SLOW_MS = 3000;
const at = (name) => new URL(name, HOME).href;

// The page is kept last, so the one in the cache always has all its files.
async function keepBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (name) => (await cache.match(at(name))) ?? cache.add(at(name))));
  await cache.put(HOME, new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

// Another tab may still be running an earlier build, whose files then stay until the next one.
async function dropOldFiles() {
  await clients.claim();
  if ((await clients.matchAll({ type: "window" })).length > 1) return;
  const [cache, wanted] = [await caches.open(CACHE), new Set([HOME, ...[...FILES, ...LATER].map(at)])];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

// The host's page comes first, so that a new build shows at the next visit.
async function page(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS, kept));
  return Promise.race([fresh.then((answer) => (answer.status < 400 ? answer : kept), () => kept), slow]);
}

async function file(event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request.url);
  if (kept) return kept;
  const answer = await fetch(event.request);
  if (answer.ok) event.waitUntil(cache.put(event.request.url, answer.clone()).catch(() => {}));
  return answer;
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === at("index.html")) event.respondWith(page(event.request));
  else if (address.startsWith(at("files/"))) event.respondWith(file(event));
});

// The service worker: it holds a copy of one release, for when the host cannot be reached.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
/** A host that takes longer than this over the page counts as out of reach. */
const PATIENCE_MS = 4_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the page may share an origin.
const PREFIX = `mazesnake ${worker.registration.scope} `;
const openCache = () => caches.open(PREFIX + RELEASE);

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the host has another release by now");
  const cache = await openCache();
  await cache.addAll(FILES);
  await cache.put("./", page);
  // A tab of an earlier release holds in memory all that it needs.
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the host if it can, so that a new release is seen at once. Its files never change.
 * @param {Request} request
 */
async function respond(request) {
  const cache = await openCache();
  if (request.mode !== "navigate") return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
  const response = await fresh.catch(() => undefined);
  return response && response.status < 500 ? response : ((await cache.match("./")) ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(respond(event.request));
});

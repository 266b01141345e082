// @ts-check
// Keeps the whole site on the device, and serves it from there. scripts/build-site puts this at
// the site's root, after a line that sets `self.site`, so that any change makes a new version.

/** The types of a service worker are not among those that are checked. @type {any} */
const worker = self;
/** @type {{page: string, prefix: string, files: Record<string, {size: number, sha256: string}>, types: Record<string, string>}} */
const site = worker.site;
const ROOT = new URL(".", location.href).href;
const CACHE = `kidsgames ${ROOT}`;

/** @param {string} path An unchanged file keeps its address, so an upgrade doesn't fetch it again. */
const addressOf = (path) => `${ROOT}${path}?${site.files[path].sha256}`;

/**
 * @param {BlobPart[]} parts
 * @param {string} path Hosts differ in the types that they give, so ours go by its ending.
 */
function responseOf(parts, path) {
  const type = site.types[path.slice(path.lastIndexOf("."))] ?? "application/octet-stream";
  return new Response(new Blob(parts, { type }));
}

/**
 * The file from the device. If it isn't there yet, it is fetched, checked and kept.
 * @param {string} path
 * @param {(bytes: number) => void} [onProgress]
 */
async function kept(path, onProgress) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(addressOf(path));
  if (found) {
    onProgress?.(site.files[path].size);
    return found;
  }
  const reader = (await fetch(addressOf(path), { cache: "no-store" })).body?.getReader();
  const parts = [];
  for (let part; (part = (await reader?.read())?.value);) {
    parts.push(part);
    onProgress?.(part.length);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer()));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== site.files[path].sha256) throw new Error(`${path} is not this version's`);
  await cache.put(addressOf(path), responseOf(parts, path));
  return responseOf(parts, path);
}

async function install() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const total = Object.values(site.files).reduce((sum, file) => sum + file.size, 0);
  let [done, told] = [0, 0];
  /** @param {number} bytes */
  function tell(bytes) {
    const progress = Math.floor((100 * (done += bytes)) / total);
    if (progress > told) for (const page of pages) page.postMessage({ progress });
    told = progress;
  }
  await Promise.all(Object.keys(site.files).map((path) => kept(path, tell)));
}

async function dropOlderFiles() {
  const [cache, wanted] = [await caches.open(CACHE), Object.keys(site.files).map(addressOf)];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}

/** @type {Map<string, Promise<[Record<string, [start: number, end: number]>, ArrayBuffer]>>} */
const packs = new Map();

/** @param {string} path What follows the prefix, such as `js/page.js`. */
async function unpacked(path) {
  const name = `runtime/${path.startsWith("voice/") ? "voice" : "static"}`;
  const pack = packs.get(name) ?? Promise.all([
    kept(`${name}.json`).then((file) => file.json()),
    kept(`${name}.pack`).then((file) => file.arrayBuffer()),
  ]);
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  const [index, content] = await pack;
  // A screen's stylesheet names its parts, as `joined` in kidsgames/views/static_files.py has it.
  const joined = path in index ? null : path.match(/^styles\/(.+)\.css$/)?.[1].split("+");
  const parts = joined?.map((part) => `${part.includes(":") ? part.replace(":", "/") : `css/${part}`}.css`) ?? [path];
  if (!parts.every((part) => part in index)) return new Response(null, { status: 404 });
  return responseOf(parts.map((part) => content.slice(...index[part])), path);
}

/** @param {string} path */
function answer(path) {
  if (path === "" || path === "index.html") return responseOf([site.page], ".html");
  if (path.startsWith(site.prefix)) return unpacked(path.slice(site.prefix.length));
  return path in site.files ? kept(path) : null;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderFiles()));
worker.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(event.data === "upgrade" ? worker.skipWaiting() : worker.clients.claim());
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const response = address.startsWith(ROOT) && answer(decodeURIComponent(address.slice(ROOT.length)));
  if (response) event.respondWith(response);
});

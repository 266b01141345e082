// @ts-check
// Installs the site through its service worker, and changes to a new version when that is safe.

const QUIET_MS = 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export const isInstalled = () => Boolean(navigator.serviceWorker.controller);

/** Resolves once every file is on the device, and this page is served from there. */
export async function install() {
  const workers = navigator.serviceWorker;
  document.documentElement.dataset.installed = "false";
  workers.onmessage = ({ data }) => document.querySelector("progress")?.setAttribute("value", data.progress);
  const { installing } = await workers.register("service-worker.js");
  await new Promise((done, failed) => {
    workers.addEventListener("controllerchange", done);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && failed(""));
    // A forced reload also comes here, since it bypasses a worker that is already installed.
    workers.ready.then(({ active }) => active?.postMessage("claim"));
  });
  // Without this a browser may clear the games when it runs short of room.
  navigator.storage?.persist?.().catch(() => {});
}

export const hasUpgrade = () => Boolean(registration?.waiting);

/** @param {() => void} onUpgrade Called whenever `hasUpgrade` may have become true. */
export async function watchForUpgrades(onUpgrade) {
  const found = (registration = await navigator.serviceWorker.ready);
  const follow = () => found.installing?.addEventListener("statechange", onUpgrade);
  found.addEventListener("updatefound", follow);
  follow();
  onUpgrade();
  // The browser looks for a new version at each load, but an app on the home screen is seldom loaded.
  document.addEventListener("visibilitychange", () => document.hidden || found.update().catch(() => {}));
}

/** Loads the new version. Chrome puts that off if anything is fetched meanwhile, so it waits for quiet. */
export function upgrade() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const ask = () => (registration?.waiting ? registration.waiting.postMessage("upgrade") : location.reload());
  let timer = setTimeout(ask, QUIET_MS);
  new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(ask, QUIET_MS);
  }).observe({ type: "resource" });
}

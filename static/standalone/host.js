// @ts-check
// Carries the screens' messages to Python in a worker, and shows a first page until that has started.

import { arrived, currentAddress, hrefOf, setHost, setOnline } from "../js/connection.js";
import { all, onChange } from "../js/page.js";
import { open, receive } from "../js/screens.js";
import { setMuted } from "../js/sound.js";
import { hasUpgrade, install, isInstalled, upgrade, watchForUpgrades } from "./install.js";
import { forgetDatabase } from "./storage.js";

/**
 * @typedef {import("../js/screens.js").Drawing} Drawing
 * @typedef {{prefix: string, firstPages: Record<string, Drawing>}} Build What scripts/build-site wrote in the page.
 */

const html = document.documentElement;
/** Other sites may share this origin, so all that is stored is named after our path. */
const NAME = `kidsgames ${new URL(".", location.href).pathname}`;
const FIRST_PAGE = `${NAME} first page`;

/** @type {Build} */
const build = JSON.parse(String(document.getElementById("build")?.textContent));
/** The device's language, mute and farm. @type {Record<string, string>} */
const remembered = recall(NAME) ?? {};
/** @type {Worker | undefined} */
let python;
let isAwake = false;

/** @param {string} key */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value It is only a convenience, so full storage may refuse it.
 */
function note(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

/** The first page as this device last showed it, or else as it is before any game. */
function firstPage() {
  const last = isInstalled() && recall(FIRST_PAGE);
  const wishes = [remembered.language, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  /** @type {Drawing} */
  const page = last?.prefix === build.prefix ? last : build.firstPages[wishes.find((tag) => tag in build.firstPages) ?? "en"];
  // The stored page may be out of date, so the voice waits for the real one.
  page.tree[1]["data-say"] = "";
  return page;
}

/** @param {{address?: string, screen?: string}} message */
function send(message) {
  if (isAwake) return python?.postMessage(JSON.stringify(message));
  if (!message.address) return;
  // A child has chosen before Python has started, which will then open that screen first.
  if (message.screen) history.pushState(null, "", hrefOf(message.address));
  html.toggleAttribute("data-waiting", currentAddress() !== "/");
  python?.postMessage(JSON.stringify({ address: message.address }));
}

const isAtFirstPage = (address = currentAddress()) => address.split("?")[0] === "/";

/** The messages that are for this host alone. @type {Record<string, (content: any) => unknown>} */
const handlers = {
  /** @param {{name: string, base64: string}} file */
  async download({ name, base64 }) {
    const content = await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob();
    Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) }).click();
  },
  async forget() {
    stopPython();
    await forgetDatabase(NAME);
    for (const key of [NAME, FIRST_PAGE]) localStorage.removeItem(key);
    history.replaceState(null, "", hrefOf("/"));
    location.reload();
  },
  elsewhere: () => stop("elsewhere"),
  failed: (cause) => stop("failed", cause),
};

/** @param {MessageEvent<string>} event */
function hear({ data }) {
  const [kind, content] = JSON.parse(data);
  if (kind in handlers) return handlers[kind](content);
  receive(kind, content);
  if (kind !== "show") return;
  isAwake = true;
  if (isAtFirstPage(content.address)) note(FIRST_PAGE, { ...content, prefix: build.prefix });
}

/**
 * @param {string} notice One of those in index.html, which stays until the page is loaded again.
 * @param {unknown} [cause]
 */
function stop(notice, cause = "") {
  stopPython();
  html.dataset.stopped ??= notice;
  document.querySelector("#stopped small")?.append(String(cause));
}

/** @param {string} [language] The page's own notices come in every language. */
function showWordsIn(language) {
  for (const words of all("#status [lang], #stopped [lang]")) words.hidden = words.lang !== language;
}

/** Only the first page gives way to a new version, so that no game is broken into. */
function upgradeIfSafe() {
  if (!python || !isAtFirstPage() || !hasUpgrade()) return;
  stopPython();
  upgrade();
}

/** Every move that was shown has been stored, so this loses nothing. */
function stopPython() {
  python?.terminate();
  python = undefined;
  html.removeAttribute("data-awake");
  html.setAttribute("data-waiting", "");
}

function startPython() {
  const worker = (python = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  worker.onmessage = hear;
  worker.onerror = (error) => stop("failed", error.message);
  const visit = { ...remembered, address: currentAddress(), languages: navigator.languages.join() };
  worker.postMessage(JSON.stringify({ name: NAME, prefix: build.prefix, visit }));
  const tellVisibility = () => worker.postMessage(JSON.stringify({ visible: !document.hidden }));
  document.addEventListener("visibilitychange", tellVisibility);
  tellVisibility();
  // The newest tab takes over. It can't ask first, since a tab in the background may be frozen.
  navigator.locks.request(NAME, { steal: true }, () => new Promise(() => {})).catch(handlers.elsewhere);
}

async function start() {
  setHost({ isStatic: true, send, remember: (values) => note(NAME, Object.assign(remembered, values)) });
  setMuted(remembered.muted === "1");
  const first = firstPage();
  showWordsIn(String(first.tree[1]["data-lang"]));
  onChange((data) => data.lang, (data) => showWordsIn(data.lang));
  // After an upgrade the stored first page can't be drawn, and an empty farm would alarm a child.
  const isStandIn = first.tree[1]["data-screen-id"] === "first" && recall(FIRST_PAGE) !== null;
  html.toggleAttribute("data-waiting", isStandIn || currentAddress() !== "/");
  open(/** @type {HTMLElement} */ (document.getElementById("app")), first);
  setOnline(true);
  onChange(
    (data) => data.screenId,
    () => {
      html.toggleAttribute("data-awake", isAwake && Boolean(python));
      upgradeIfSafe();
    },
  );
  try {
    if (!isInstalled()) await arrived.then(install);
  } catch (error) {
    return stop("not-installed", error);
  }
  html.dataset.installed = "true";
  startPython();
  watchForUpgrades(upgradeIfSafe);
}

/** @param {Event} event presses.js would keep it from scrolling or clicking. */
function leaveToTheBrowser(event) {
  if (event.target instanceof Element && event.target.closest("[data-scrolls], #stopped")) event.stopPropagation();
}

for (const type of ["touchstart", "touchmove"]) addEventListener(type, leaveToTheBrowser, true);
// A link's own address is the server's form, which a static host doesn't have.
addEventListener("auxclick", (event) => event.preventDefault());
document.querySelector("#stopped button")?.addEventListener("click", () => location.reload());

if (!html.dataset.stopped) start();

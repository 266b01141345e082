// @ts-check
// Shows the screens that kidsgames/views/tab.py sends, one after another in the same document,
// and keeps the address and the Back button in step with them.

import { arrived, currentAddress, hrefOf, isOnline, isStatic, load, onConnection, reload, remember, send } from "./connection.js";
import { apply, build } from "./drawing.js";
import { afterFrame, notify, onChange, root, ScreenLife } from "./page.js";
import { fetchSheet } from "./picture.js";
import "./hand.js";
import "./invitation.js";
import "./keyboard.js";
import "./look.js";
import "./presses.js";
import "./sound.js";

/**
 * @typedef {{stylesheet: string, scripts: string[], deferredScripts: string[], sheets: string[]}} Assets
 * @typedef {{tree: import("./drawing.js").Part, title: string, assets: Assets, next: Assets[]}} Drawing
 * @typedef {Drawing & {address: string, replacing: boolean, remember: Record<string, string>}} Swap
 * @typedef {{start?: (screen: ScreenLife) => void}} Script
 */

/** @type {Map<string, Promise<HTMLLinkElement>>} */
const stylesheets = new Map();
/** @type {HTMLElement} */
let container;
/** @type {ScreenLife | null} */
let life = null;
/** The tab's messages are dealt with in order, though a new screen must wait for its files. */
let queue = Promise.resolve();
/** The address that was asked for, until a screen comes. @type {object | null} */
let wanted = null;
let shownAddress = location.href;

/** @type {Record<string, (content: any) => void | Promise<void>>} */
const handlers = {
  /** @param {Swap} swap */
  show: (swap) => show(swap, swap),
  /** @param {import("./drawing.js").Change[]} changes */
  patch(changes) {
    apply(root(), changes);
    notify();
  },
  motion: (detail) => void dispatchEvent(new CustomEvent("motion", { detail })),
  load: loadInstead,
};

/**
 * @param {HTMLElement} element Where screens are drawn.
 * @param {Drawing} first
 */
export function open(element, first) {
  container = element;
  queue = show(first);
}

/**
 * @param {string} kind
 * @param {unknown} content
 */
export function receive(kind, content) {
  const handled = queue.then(() => handlers[kind](content));
  // The error is thrown again outside the queue, so that it is reported and stops nothing.
  queue = handled.catch((error) => void Promise.reject(error));
}

/**
 * @param {Drawing} drawing
 * @param {Swap} [swap] How it came, unless it is the document's first screen.
 */
async function show({ tree, title, assets, next }, swap) {
  root()?.setAttribute("data-settling", "");
  const [stylesheet, scripts] = await fetchAssets(assets).catch(() => loadInstead(swap?.address));
  life?.end();
  const mine = (life = new ScreenLife());
  /** @param {Script} script */
  const start = (script) => mine === life && script.start?.(mine);
  // Screens reuse class names, so only one screen's styles apply at a time.
  document.querySelector("link[media=all]")?.setAttribute("media", "not all");
  stylesheet.media = "all";
  discard(root());
  container.append(build(tree));
  document.title = title;
  if (swap) enter(swap);
  scripts.forEach(start);
  notify();
  arrived.then(() => {
    // A file that doesn't come now is asked for again when it is needed.
    for (const address of assets.deferredScripts) importScript(address).then(start, () => {});
    for (const each of next) fetchAssets(each).catch(() => {});
  });
}

/**
 * Takes a screen apart, since Chrome keeps some of its elements and, through each, all the rest.
 * @param {HTMLElement | null} screen
 */
function discard(screen) {
  screen?.remove();
  afterFrame(() => screen?.querySelectorAll("div, button, a").forEach((element) => element.remove()));
}

/**
 * Loads an address that can't be shown in this document, or else the present one again.
 * @param {string} [address]
 * @returns {Promise<never>} It never settles, so that nothing more is done here.
 */
function loadInstead(address) {
  if (address && address !== currentAddress() && !isStatic()) load(address);
  else reload();
  return new Promise(() => {});
}

/** @param {Swap} swap */
function enter(swap) {
  wanted = null;
  const isHere = new URL(hrefOf(swap.address), location.href).href === location.href;
  setAddress(swap.address, swap.replacing || isHere || "public" in root().dataset);
  remember(swap.remember);
}

/**
 * @param {string} address
 * @param {boolean} replacing
 */
function setAddress(address, replacing) {
  try {
    history[replacing ? "replaceState" : "pushState"](null, "", hrefOf(address));
    shownAddress = location.href;
  } catch {
    // Safari refuses after a hundred changes in quick succession.
  }
}

/**
 * @param {Assets} assets
 * @returns {Promise<[HTMLLinkElement, Script[], unknown]>}
 */
function fetchAssets({ stylesheet, scripts, sheets }) {
  return Promise.all([
    fetchStylesheet(stylesheet),
    Promise.all(scripts.map(importScript)),
    Promise.all(sheets.map(fetchSheet)),
  ]);
}

/** @param {string} address It may be relative to the document. */
const importScript = (address) => import(new URL(address, location.href).href);

/** @param {string} href */
function fetchStylesheet(href) {
  const fetching = stylesheets.get(href) ?? new Promise((done, failed) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href });
    link.onload = () => done(link);
    link.onerror = () => {
      stylesheets.delete(href);
      failed(new Error(`${href} did not load`));
    };
    document.head.append(link);
  });
  stylesheets.set(href, fetching);
  return fetching;
}

/** @param {{address: string, screen?: string}} message It waits for the connection if need be. */
function ask(message) {
  wanted = message;
  send(message);
}

onConnection(() => isOnline() && wanted && send(wanted));
onChange((data) => data.query, ({ query }) => query && setAddress(query, true));

addEventListener("press", ({ target }) => {
  if (!(target instanceof HTMLAnchorElement)) return;
  if ("leaves" in target.dataset && !isStatic()) load(target.href);
  else ask({ address: target.pathname + target.search, screen: root().dataset.screenId });
});

addEventListener("popstate", () => {
  // At a public kiosk Back does nothing.
  if ("public" in root().dataset) history.pushState(null, "", shownAddress);
  else ask({ address: currentAddress() });
});

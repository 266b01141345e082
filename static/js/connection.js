// @ts-check
// Whether the server can be reached. While it can't, the hen sleeps and presses are dropped, and
// the page never leaves for the browser's error page.

import { lifted } from "./finger.js";
import { afterFrame, onUpdate } from "./page.js";

const ANSWER_MS = 3000;
const RETRY_MS = 700;

/**
 * @typedef {object} Host
 * @property {(message: object) => void} send To the tab, in kidsgames/views/tab.py.
 * @property {(values: Record<string, string>) => void} remember For the device's next visit.
 * @property {boolean} [isStatic] There is no server, and so only this one document. A screen's
 *   address is its fragment, as in `#/play/hens`.
 */

const html = document.documentElement;
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Host} */
let host;
let online = false;
let isLeaving = false;

export const isOnline = () => online;

/** @param {() => void} listener Called when the connection comes or goes, once there is a screen. */
export const onConnection = (listener) => listeners.push(listener);

const drawn = new Promise(onUpdate);

/** Resolves once the first screen is drawn and the server has answered. Slow work waits for it. */
export const arrived = new Promise((done) => onConnection(() => afterFrame(() => done(null))));

/** @param {Host} given */
export function setHost(given) {
  host = given;
}

/** @param {boolean} now */
export function setOnline(now) {
  online = now;
  html.toggleAttribute("data-offline", !online);
  drawn.then(() => listeners.forEach((listener) => listener()));
}

/** @param {object} message */
export function send(message) {
  if (online) host.send(message);
}

/** @param {Record<string, string>} values */
export const remember = (values) => host.remember(values);

export const isStatic = () => Boolean(host?.isStatic);

/** The screen's address, as Python knows it. */
export function currentAddress() {
  if (!isStatic()) return location.pathname + location.search;
  return location.hash.match(/^#(\/(?!\/).*)/)?.[1] ?? "/";
}

/** @param {string} address A screen's, or only a new query for the present one. */
export function hrefOf(address) {
  if (!isStatic()) return address;
  return `#${address.startsWith("?") ? currentAddress().split("?")[0] : ""}${address}`;
}

/** @param {string} address A page outside this document. */
export const load = (address) => whenServerIsUp(() => location.assign(address));
export const reload = () => whenServerIsUp(() => location.reload());

/** @param {() => void} leave Leaves this document. A second call would start the load over. */
export function whenServerIsUp(leave) {
  if (!isLeaving) tryLeaving(leave);
  isLeaving = true;
}

/** @param {() => void} leave */
async function tryLeaving(leave) {
  const tooSlow = new AbortController();
  setTimeout(() => tooSlow.abort(), ANSWER_MS);
  const isUp = isStatic() || (await fetch("/healthz", { signal: tooSlow.signal }).catch(() => null))?.ok;
  if (!isUp) {
    html.setAttribute("data-offline", "");
    setTimeout(() => tryLeaving(leave), RETRY_MS);
    return;
  }
  await lifted();
  leave();
  setTimeout(() => (isLeaving = false), ANSWER_MS); // The load may have been cancelled.
}

// A document that Back restores from the browser's cache has lost its connection.
addEventListener("pageshow", (event) => {
  isLeaving &&= !event.persisted;
  if (event.persisted) reload();
});

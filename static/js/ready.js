// Keeps the page's data-ready attribute true exactly when a press would count.

import { isOnline, onConnection } from "./connection.js";
import { onChange, onUpdate, root } from "./page.js";

// A child presses twice, and the second press must not land on whatever has just appeared.
export const SETTLE_MS = 400;
const LOST_PRESS_MS = 1500;

let screen = null;
let pressedAt = 0; // The tap that led to the first screen came before the document began to load.
let settling = null;
let awaitingReply = null;

export const isSettling = () => screen === null || settling !== null;

export function awaitReply() {
  pressedAt = performance.now();
  clearTimeout(awaitingReply);
  awaitingReply = setTimeout(replied, LOST_PRESS_MS);
  refresh();
}

function replied() {
  clearTimeout(awaitingReply);
  awaitingReply = pressedAt = null;
  refresh();
}

function settle({ screenId }) {
  // A new screen's settling time counts from the tap that led to it, since a second tap follows
  // that one.
  const isLedTo = screenId !== screen && pressedAt !== null;
  const wait = isLedTo ? SETTLE_MS - (performance.now() - pressedAt) : SETTLE_MS;
  screen = screenId;
  clearTimeout(settling);
  settling = wait > 0 ? setTimeout(settled, wait) : null;
  refresh();
}

function settled() {
  settling = null;
  refresh();
}

function refresh() {
  const page = root();
  const quiet = isOnline() && !isSettling();
  page.toggleAttribute("data-settling", !quiet);
  page.dataset.ready = quiet && awaitingReply === null && "open" in page.dataset;
}

onChange((data) => data.scene, settle);
onUpdate(replied);
onConnection(refresh);

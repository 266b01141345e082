// @ts-check
// A public kiosk starts afresh when its players have gone.

import { whenServerIsUp } from "./connection.js";
import { byName, root } from "./page.js";
import { isMuted, speak } from "./sound.js";

const IDLE_MS = 90_000;
const ANSWER_MS = 20_000;

const html = document.documentElement;
let timer = 0;
let isBackGuarded = false;

/** @param {import("./page.js").ScreenLife} screen */
export function start(screen) {
  screen.on("pointerdown", restartTimer);
  screen.on("keydown", answerByKey, true);
  screen.on("pointerup", guardBack);
  screen.onEnd(stopTimer);
  restartTimer();
}

function stopTimer() {
  html.removeAttribute("data-deserted");
  clearTimeout(timer);
}

function restartTimer() {
  stopTimer();
  timer = setTimeout(idle, IDLE_MS);
}

/** @param {KeyboardEvent} event The key that answers must not also press what lies behind. */
function answerByKey(event) {
  if (html.hasAttribute("data-deserted")) event.preventDefault();
  restartTimer();
}

// The first page has no game to lose, so it asks nothing and stays silent.
function idle() {
  const { inviting } = root().dataset;
  if (inviting === undefined) ask();
  else if (inviting === "changed" || isMuted()) startAfresh();
}

function ask() {
  html.setAttribute("data-deserted", "");
  speak(byName("still-playing")?.dataset.clip ?? "");
  timer = setTimeout(startAfresh, ANSWER_MS);
}

const startAfresh = () => whenServerIsUp(() => location.replace("/fresh"));

// Back must land in this document, where screens.js undoes it. Browsers skip an entry in the
// history that was added without a tap, so the first tap adds another.
function guardBack() {
  if (!isBackGuarded) history.pushState(null, "");
  isBackGuarded = true;
}

history.pushState(null, "");

// Turns touches into presses. Every finger counts by itself, so a resting one blocks nothing.

import { send } from "./connection.js";
import { isLive, root } from "./page.js";
import { awaitReply, isSettling } from "./ready.js";

const HOLD_MS = 1200;
const SQUASH_MS = 160;
// On an iPad a flat finger is up to 130 across, and a resting hand 230 or more.
const PALM_PX = 200;

const holds = new Map();
const undecided = new Set();

export const isPalm = (event) => Math.max(event.width, event.height) > PALM_PX;

/** VoiceOver's double tap comes as a touch with no size, which can't be held. */
const isScreenReaders = (event) => event.pointerType === "touch" && event.width < 1 && event.height < 1;

export function sendPress(name, motion) {
  const { version = 0, turnsTaken = 0, screenId } = root().dataset;
  send({ screen: screenId, press: { name, version: Number(version), turn: Number(turnsTaken), motion } });
}

export function press(button) {
  if (!mayPress(button)) return;
  button.setAttribute("data-pressed", "");
  setTimeout(() => button.removeAttribute("data-pressed"), SQUASH_MS);
  if (button.href) awaitReply();
  if (button.href || "local" in button.dataset) return button.dispatchEvent(new Event("press", { bubbles: true }));
  // Corners share their buttons' names.
  sendPress((button.closest("[data-scope]")?.dataset.scope ?? "") + button.dataset.testid);
  awaitReply();
}

function mayPress(button) {
  const settling = isSettling() || button.closest(".corner[data-settling]");
  if ("onlooker" in root().dataset && !button.closest(".tools")) return false;
  return isLive(button) && (!settling || "steady" in button.dataset);
}

function startHold(button, pointer) {
  if (!mayPress(button)) return;
  button.setAttribute("data-holding", "");
  const timer = setTimeout(() => {
    endHold(pointer);
    press(button);
  }, HOLD_MS);
  holds.set(pointer, { button, timer });
}

function endHold(pointer) {
  const hold = holds.get(pointer);
  clearTimeout(hold?.timer);
  hold?.button.removeAttribute("data-holding");
  holds.delete(pointer);
}

const actsOnRelease = (element) => element.closest("[data-acts-on]")?.dataset.actsOn === "release";

addEventListener("pointerdown", (event) => {
  const button = event.target.closest?.(".button");
  if (event.button !== 0 || isPalm(event)) return;
  if (button && isScreenReaders(event)) press(button);
  else if (button && "hold" in button.dataset) startHold(button, event.pointerId);
  else if (button && !actsOnRelease(button)) press(button);
  else if (!event.target.closest?.(".pad")) undecided.add(event.pointerId);
});

// For a child with a tremor, what counts is where the finger lifts.
addEventListener("pointerup", (event) => {
  if (!undecided.has(event.pointerId)) return;
  const button = document.elementFromPoint(event.clientX, event.clientY)?.closest(".button");
  if (button && actsOnRelease(button) && !("hold" in button.dataset)) press(button);
});

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    undecided.delete(event.pointerId);
    endHold(event.pointerId);
  });
}

addEventListener("click", (event) => {
  const button = event.target.closest?.(".button");
  if (!button) return;
  event.preventDefault();
  // A keyboard or a screen reader clicks with no finger down before it.
  if (event.detail === 0 && !event.pointerType) press(button);
  // In Chrome, a screen reader's click has a pointer that can't be held, and says that it is still
  // down.
  else if (event.buttons === 1 && "hold" in button.dataset) press(button);
});

// iOS zooms and bounces whatever touch-action says. And until Chrome knows that a touch is no
// scroll it holds back everything else, the server's answer included.
for (const type of ["contextmenu", "dragstart", "gesturestart", "touchstart", "touchmove"]) {
  addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

// Playing by keyboard. Tab, Enter and Space are the browser's own; the arrows are in tilt/pad.js.

import { glowing, isLive, onUpdate } from "./page.js";
import { press } from "./presses.js";

const html = document.documentElement;

addEventListener("pointerdown", () => html.removeAttribute("data-keyboard"));

addEventListener("keydown", (event) => {
  html.setAttribute("data-keyboard", "");
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const call = /^\d$/.test(event.key) && document.querySelector(`[data-key="${event.key}"]`);
  if (call && !event.repeat) press(call);
});

// When the focused thing has been used up, the focus goes to what comes next: never to a call,
// which the feeder's next Enter would make for somebody else.
onUpdate(() => {
  const focused = document.activeElement;
  if (!html.hasAttribute("data-keyboard") || (focused !== document.body && isLive(focused))) return;
  glowing().find((next) => !next.closest(".calls"))?.focus();
});

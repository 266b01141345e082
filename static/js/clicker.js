// The teacher steps through a class game from across the room. A clicker sends these keys.

import { isLive } from "./page.js";
import { press } from "./presses.js";

const STEPS = { PageDown: "next", ArrowRight: "next", PageUp: "back", ArrowLeft: "back" };

export const start = (screen) => screen.on("keydown", stepByKey);

function stepByKey(event) {
  const tilts = event.key.startsWith("Arrow") && [...document.querySelectorAll(".pad")].some(isLive);
  if (!(event.key in STEPS) || event.repeat || tilts) return;
  // A team's corner has a button of the same name.
  const buttons = document.querySelectorAll(`[data-testid="${STEPS[event.key]}"]`);
  const step = [...buttons].find((button) => !button.closest(".corner"));
  // Otherwise the keyboard's focus ring would move on to a pan, as if suggesting it.
  document.documentElement.removeAttribute("data-keyboard");
  if (step) press(step);
}

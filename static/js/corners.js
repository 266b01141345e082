// Each corner settles by itself, so that one child's new question holds up nobody else's finger.

import { SETTLE_MS } from "./ready.js";

const seen = new WeakMap();

/** The things to count stay where they are when the helper goes on by itself. */
const underTheFinger = (corner) => corner.dataset.stage.replace("teach", "help");

function settle(corner) {
  const was = seen.get(corner);
  if (was?.showing === underTheFinger(corner)) return;
  clearTimeout(was?.timer);
  corner.setAttribute("data-settling", "");
  const timer = setTimeout(() => corner.removeAttribute("data-settling"), SETTLE_MS);
  seen.set(corner, { showing: underTheFinger(corner), timer });
}

export const start = (screen) => screen.onUpdate(() => document.querySelectorAll(".corner").forEach(settle));

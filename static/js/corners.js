// Each corner settles by itself, so that one child's new question holds up nobody else's finger.

import { SETTLE_MS } from "./ready.js";

const seen = new WeakMap();

function settle(corner) {
  const was = seen.get(corner);
  if (was?.showing === corner.dataset.showing) return;
  clearTimeout(was?.timer);
  corner.setAttribute("data-settling", "");
  const timer = setTimeout(() => corner.removeAttribute("data-settling"), SETTLE_MS);
  seen.set(corner, { showing: corner.dataset.showing, timer });
}

export const start = (screen) => screen.onUpdate(() => document.querySelectorAll(".corner").forEach(settle));

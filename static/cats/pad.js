// How the child tilts: a finger on the pad, or the arrow keys.

import { centre, isLive, root } from "../js/page.js";
import { isPalm } from "../js/presses.js";
import { atMostOne } from "./physics.js";

const DEAD_ZONE = 0.06;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const keys = new Set();
const fingers = new Map();
let otherWay = () => null;

const pad = () => document.querySelector(".pad");

export function alsoSteerBy(tilt) {
  otherWay = tilt;
}

/** The tilt that is being asked for, or null while nobody is steering. */
export function steering() {
  if ("paused" in root().dataset) return null;
  // The newest finger steers, so one that was left lying on the pad is in nobody's way.
  if (fingers.size) return [...fingers.values()].pop();
  if (!keys.size) return isLive(pad()) ? otherWay() : null;
  const sum = (axis) => [...keys].reduce((total, key) => total + ARROWS[key][axis], 0);
  return atMostOne(sum(0), sum(1));
}

function tiltAt(event) {
  const [middle, radius] = [centre(pad()), pad().offsetWidth / 2];
  const [x, y] = [(event.clientX - middle.x) / radius, (event.clientY - middle.y) / radius];
  return Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : atMostOne(x, y);
}

// A finger steers from the moment it is on the pad, even if it came down before the pad did.
function follow(event) {
  const onPad = () => document.elementFromPoint(event.clientX, event.clientY)?.closest(".pad");
  const joins = event.buttons && !isPalm(event) && isLive(pad());
  if (fingers.has(event.pointerId) || (joins && onPad())) fingers.set(event.pointerId, tiltAt(event));
}

function arrowDown(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  keys.add(event.key);
}

function letGo() {
  fingers.clear();
  keys.clear();
}

export function listenForSteering(screen) {
  screen.on("pointerdown", follow);
  screen.on("pointermove", follow);
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
    screen.on(type, (event) => fingers.delete(event.pointerId));
  }
  screen.on("keydown", arrowDown);
  screen.on("keyup", (event) => keys.delete(event.key));
  screen.on("blur", letGo);
  screen.onEnd(letGo);
}

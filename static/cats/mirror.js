// One board on several screens: the one that is steered tells the others where things lie.
// A motion is a list of numbers: the tilt's x and y, and then each titbit's.

import { root } from "../js/page.js";
import { sendPress } from "../js/presses.js";
import { atMostOne } from "./physics.js";

const MOVING_MS = 70;
// A still board is reported this often, for a screen that has only just joined.
const STILL_MS = 1000;
const CATCH_UP_MS = 60;

let heard = null;
let told = { at: 0, motion: "" };
let isSteered = false;

addEventListener("motion", ({ detail }) => {
  heard = detail;
  isSteered = false;
});

export function forgetMotion() {
  heard = null;
  isSteered = false;
}

/** A hand on this screen overrides the motion received from other screens. */
export function takeOver() {
  heard = null;
  isSteered = true;
}

export function passOn(now, tilt, titbits) {
  if (!isSteered || !("mirrored" in root().dataset) || now - told.at < MOVING_MS) return;
  const motion = [tilt, ...titbits].flatMap(({ x, y }) => [x, y]).map((n) => Number(n.toFixed(3)));
  if (String(motion) === told.motion && now - told.at < STILL_MS) return;
  told = { at: now, motion: String(motion) };
  sendPress("motion", motion);
}

/** Glide the titbits to where another screen has them. Returns its tilt, or null if none steers. */
export function mirror(titbits, elapsed) {
  if (heard?.length !== 2 + 2 * titbits.length) return null;
  const part = Math.min(1, Math.max(0, elapsed) / CATCH_UP_MS);
  for (const titbit of titbits.filter((each) => !each.mouth)) {
    const [x, y] = heard.slice(2 + 2 * titbit.index);
    titbit.moveTo({ x: titbit.x + (x - titbit.x) * part, y: titbit.y + (y - titbit.y) * part });
  }
  return atMostOne(heard[0], heard[1]);
}

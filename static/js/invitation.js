// An iPad lets a page make no sound until it has been touched. A page that has something to explain
// tells the server so, which then waits, and shows one big thing to touch.

import { isOnline, onConnection } from "./connection.js";
import { onUpdate, root } from "./page.js";
import { sendPress } from "./presses.js";
import { isLocked } from "./sound.js";

const STARTING_MS = 350; // a loudspeaker that is allowed to start has done so by then
const LOOK_AGAIN_MS = 500;

let touched = false;
let timer = null;

// The page asks for only one touch, even if no sound comes of it.
const mustAsk = () => !touched && "explains" in root().dataset && isLocked();

function check() {
  if (!root()) return;
  const invited = "invited" in root().dataset;
  if (invited && !mustAsk()) sendPress("heard");
  else if (invited) later(check, LOOK_AGAIN_MS);
  else if (mustAsk()) later(() => mustAsk() && sendPress("unheard"), STARTING_MS);
}

function later(action, wait) {
  clearTimeout(timer);
  if (isOnline()) timer = setTimeout(action, wait);
}

for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(type, () => {
    touched = true;
    check();
  });
}
// A tablet that has slept asks for another touch.
document.addEventListener("visibilitychange", () => (touched = false));
onUpdate(check);
onConnection(check);

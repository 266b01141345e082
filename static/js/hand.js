// The hand that points: at what the demonstration presses, or at what an idle child could press.

import { byName, centre, glowing, onChange, root } from "./page.js";

const IDLE_MS = 8000;
const ROAM_MS = 2000;

const hand = document.getElementById("hand");
let timer;

function pointAt(element) {
  hand.hidden = !element;
  if (!element) return;
  const { x, y } = centre(element);
  hand.style.transform = `translate(${x}px, ${y}px)`;
}

// Where there is a choice the hand visits each option, so that it suggests none.
function roam(step) {
  const options = glowing().filter((option) => !option.matches(".quiet"));
  pointAt("watching" in root().dataset ? null : options[step % options.length]);
  timer = setTimeout(roam, ROAM_MS, step + 1);
}

function restart() {
  clearTimeout(timer);
  const shown = root()?.dataset.hand;
  pointAt(shown && byName(shown));
  if (!shown) timer = setTimeout(roam, IDLE_MS, 0);
}

onChange((data) => `${data.scene} ${data.version} ${data.hand} ${data.say}`, restart);
for (const type of ["pointerdown", "keydown", "resize"]) addEventListener(type, restart);
addEventListener("pointermove", (event) => event.target.closest?.(".pad") && restart());

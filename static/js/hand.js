// The hand that points: at what the demonstration presses, or at what an idle child could press.

import { byName, centre, glowing, isLive, onChange, root } from "./page.js";

const IDLE_MS = 8000;
const ROAM_MS = 2000;
// After this many rounds nobody is there, and a hand that went on would drain the battery.
const ROAMS = 15;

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
  const tired = step >= ROAMS;
  const away = "watching" in root().dataset || (tired && options.length > 1);
  pointAt(away ? null : options[step % options.length]);
  if (!tired) timer = setTimeout(roam, ROAM_MS, step + 1);
}

function hide() {
  clearTimeout(timer);
  pointAt(null);
  if (root() && !("led" in root().dataset)) timer = setTimeout(roam, IDLE_MS, 0); // a class may talk it over
}

function restart() {
  const shown = root()?.dataset.hand;
  if (!shown) return hide();
  clearTimeout(timer);
  pointAt(byName(shown));
}

// A child who touches a piece that does nothing is shown at once what does.
function touched({ target }) {
  if (!root() || "watching" in root().dataset) return;
  const control = target.closest?.(".button, .pad, [data-poke], [data-by-hand]");
  const astray = target.closest?.(".board, .controls") && !(control && isLive(control));
  hide();
  if (astray && root().dataset.ready === "true") {
    clearTimeout(timer);
    roam(0);
  }
}

onChange((data) => `${data.scene} ${data.version} ${data.hand} ${data.say}`, restart);
addEventListener("resize", restart);
addEventListener("keydown", hide);
addEventListener("pointerdown", touched);
addEventListener("pointermove", (event) => event.buttons && event.target.closest?.(".pad, [data-by-hand]") && hide());

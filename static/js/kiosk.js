// A public kiosk: it starts afresh when its players have gone, and the Back button does nothing.

import { whenServerIsUp } from "./connection.js";
import { byName, root } from "./page.js";
import { isMuted, speak } from "./sound.js";

const IDLE_MS = 90_000;
const ANSWER_MS = 20_000;

const html = document.documentElement;
let timer;

function stir() {
  html.removeAttribute("data-deserted");
  clearTimeout(timer);
  timer = setTimeout(idle, IDLE_MS);
}

// The first page has no game to lose, so it asks nothing and stays silent.
function idle() {
  const { inviting } = root().dataset;
  if (inviting === undefined) ask();
  else if (inviting === "changed" || isMuted()) startAfresh();
}

function ask() {
  html.setAttribute("data-deserted", "");
  speak(byName("still-playing").dataset.clip);
  timer = setTimeout(startAfresh, ANSWER_MS);
}

const startAfresh = () => whenServerIsUp(() => location.replace("/fresh"));

// Back lands on a spare entry of this same page. Browsers skip one that was added without a tap.
let guarded = false;

function guard(event) {
  if (!guarded) history.pushState(null, "");
  guarded = event?.type === "pointerup" || guarded;
}

addEventListener("popstate", () => {
  guarded = false;
  guard();
});
addEventListener("pointerup", guard);
// The key that answers the question must not also press what lies behind it.
addEventListener(
  "keydown",
  (event) => {
    if (html.hasAttribute("data-deserted")) event.preventDefault();
    stir();
  },
  { capture: true },
);
addEventListener("pointerdown", stir);
guard();
stir();

// One-switch scanning: a frame steps through what can be pressed, and Space or Enter presses it.

import { glowing, onChange, onUpdate, root } from "./page.js";
import { press } from "./presses.js";

const STEP_MS = 1400;

let framed = null;
let timer;

// A call belongs to its own seat, whoever's turn it is.
function options() {
  // Returning early spares the page a layout.
  if (!document.querySelector("[data-scanned]")) return [];
  const owner = (button) => button.closest(".calls") ?? root();
  const watching = (button) => "watching" in root().dataset && !button.closest(".bubble");
  return glowing().filter(
    (button) => button.matches(".button") && "scanned" in owner(button).dataset && !watching(button),
  );
}

function frame(button) {
  framed?.removeAttribute("data-framed");
  framed = button;
  framed?.setAttribute("data-framed", "");
  clearTimeout(timer);
  if (framed) timer = setTimeout(stepOn, STEP_MS);
}

function stepOn() {
  const all = options();
  frame(all[(all.indexOf(framed) + 1) % all.length]);
}

onChange(
  (data) => data.scene,
  () => frame(options()[0]),
);
onUpdate(() => options().includes(framed) || frame(options()[0]));

for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => {
    if (!framed || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (type === "keydown" && !event.repeat) press(framed);
  });
}

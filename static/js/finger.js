// The document is left only once the finger that asked for it has lifted, so that the lift presses
// nothing on the next page.

const LONGEST_WAIT_MS = 1000;

let latest = Promise.resolve();

export function lifted() {
  return Promise.race([latest, new Promise((giveUp) => setTimeout(giveUp, LONGEST_WAIT_MS))]);
}

addEventListener("pointerdown", ({ pointerId }) => {
  latest = new Promise((done) => {
    const up = (event) => {
      if (event.pointerId !== pointerId) return;
      ["pointerup", "pointercancel"].forEach((type) => removeEventListener(type, up));
      setTimeout(done);
    };
    ["pointerup", "pointercancel"].forEach((type) => addEventListener(type, up));
  });
});

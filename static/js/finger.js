// A page is left only once the finger that asked for it has lifted. Until then the browser has seen
// no tap, and would let the next page make no sound.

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

// One titbit on the board: where it lies, and whether it obeys the tilt.

import { RADIUS } from "./physics.js";

// Long enough to lift the finger, or the next titbit would chase the last into the same mouth.
const WAKING_MS = 700;

export class Titbit {
  constructor(element, index) {
    this.element = element;
    this.index = index;
    this.wakesAt = null;
    this.putBack();
  }

  /** Returns the titbit to the place where it was turned over. */
  putBack() {
    this.mouth = null;
    this.element.removeAttribute("data-falling");
    this.moveTo({ x: Number(this.element.dataset.x), y: Number(this.element.dataset.y) });
  }

  moveTo({ x, y }) {
    Object.assign(this, { x, y, vx: 0, vy: 0 });
    this.draw();
  }

  fallInto(mouth) {
    this.mouth = mouth;
    this.element.setAttribute("data-falling", "");
    this.moveTo(mouth);
    mouth.munch();
  }

  /** Whether the titbit has fallen on this screen, but the server has not yet shown that. */
  get unconfirmed() {
    return this.mouth !== null && !this.element.dataset.fallen;
  }

  /**
   * Works out whether the titbit obeys the tilt now. If one was `picked` by hand, only that one
   * does.
   */
  update(now, frozen, picked) {
    const slides = (picked ? picked === this : "slides" in this.element.dataset) && !this.mouth && !frozen;
    this.wakesAt = slides ? (this.wakesAt ?? now + WAKING_MS) : null;
    const moving = slides && (picked === this || now >= this.wakesAt);
    if (!moving) this.vx = this.vy = 0;
    if (this.element.dataset.moving !== String(moving)) this.element.dataset.moving = moving;
    return moving;
  }

  draw() {
    const [x, y] = [this.x, this.y].map((along) => ((50 * along) / RADIUS).toFixed(1));
    this.element.style.transform = `translate(${x}%, ${y}%)`;
  }
}

// For the youngest: a finger picks up any titbit, and carries it to a cat.

import { byName, centre, root } from "../js/page.js";
import { isPalm, press } from "../js/presses.js";
import { isSettling } from "../js/ready.js";
import { atMostOne, nearest, RADIUS } from "./physics.js";

const UNIT = 0.46; // of the board's width
const GRASP = 0.22;
const OVER_A_MOUTH = 0.1;
const BESIDE_A_MOUTH = 0.32;

export class Fingers {
  /** The titbit that was last picked, which slides in place of the next in line. */
  picked = null;
  titbits = [];
  carry = null;

  constructor(tray, screen) {
    this.tray = tray;
    screen.on("pointerdown", (event) => this.down(event));
    screen.on("pointermove", (event) => this.move(event));
    screen.on("pointerup", (event) => this.lift(event));
    screen.on("pointercancel", (event) => this.lift(event));
  }

  get allowed() {
    const page = root().dataset;
    return "byHand" in this.tray.dataset && !("watching" in page || "paused" in page);
  }

  get onBoard() {
    return this.titbits.filter((titbit) => !titbit.mouth);
  }

  pick(titbit) {
    this.picked?.element.removeAttribute("data-picked");
    titbit?.element.setAttribute("data-picked", "");
    this.tray.toggleAttribute("data-picking", Boolean(titbit));
    this.picked = titbit;
    this.carry = null;
  }

  /** A child who can see a cat's own titbit, and touches that cat, means that titbit. */
  pickFor(cat) {
    const own = this.onBoard.find((titbit) => titbit.element.dataset.colour === cat.name);
    if (own && this.allowed && !this.picked) this.pick(own);
  }

  /** Bring the carried titbit to the finger. Returns the mouth that it is given to, if any. */
  follow(mouths) {
    const { to, lifted } = this.carry;
    this.picked.moveTo(to);
    if (lifted) this.carry = null;
    return nearest(to, mouths, lifted ? BESIDE_A_MOUTH : OVER_A_MOUTH);
  }

  down(event) {
    if (!this.allowed || isPalm(event) || isSettling() || !event.target.closest?.(".tray")) return;
    const titbit = nearest(this.placeOf(event), this.onBoard, GRASP);
    if (byName("hide")) press(byName("hide")); // titbits that stay face up need no turning over
    if (!titbit) return;
    this.pick(titbit);
    this.carry = { finger: event.pointerId, to: { x: titbit.x, y: titbit.y }, lifted: false };
  }

  move(event) {
    if (event.pointerId === this.carry?.finger && !this.carry.lifted) this.carry.to = this.placeOf(event);
  }

  lift(event) {
    if (event.pointerId === this.carry?.finger) this.carry.lifted = true;
  }

  placeOf({ clientX, clientY }) {
    const board = this.tray.parentNode; // which never leans
    const [middle, rim] = [centre(board), 1 - RADIUS];
    const reach = board.offsetWidth * UNIT * rim;
    const { x, y } = atMostOne((clientX - middle.x) / reach, (clientY - middle.y) / reach);
    return { x: x * rim, y: y * rim };
  }
}

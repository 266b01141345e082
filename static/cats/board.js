// The tilting board. It reports which titbit fell into which mouth, and decides nothing else.

import { arrived, isOnline } from "../js/connection.js";
import { afterFrame, prefersCalm, root } from "../js/page.js";
import { drawPicturesAsImages } from "../js/picture.js";
import { sendPress } from "../js/presses.js";
import { Fingers } from "./by_hand.js";
import { Cat } from "./cat.js";
import { forgetMotion, mirror, passOn, takeOver } from "./mirror.js";
import { listenForSteering, steering } from "./pad.js";
import { nearest, step, STEP, tiltTowards } from "./physics.js";
import { Titbit } from "./titbit.js";

// When all titbits slide, narrower mouths let a steady hand steer past the wrong cat.
const REACH = { one: 0.16, all: 0.09 };
const LEVEL = { x: 0, y: 0 };
const LEAN_DEGREES = 9;
// The lean changes on every other frame, since each change redraws the whole board.
const LEAN_MS = 25;
const LONGEST_FRAME = 0.1;
const RESEND_MS = 500;
const STILL_MS = 100;

let tray, knob, cats, fingers, deal, version, tapped;
let titbits = [];
let lean = LEVEL;
let leanedAt = 0;
let running = false;
let napping = null;
let nextFrame = 0;
let lastFrame = 0;
let unspent = 0;
let lastSent = 0;
let steered = null;

export function start(screen) {
  tray = document.querySelector(".tray");
  knob = document.querySelector(".knob");
  cats = [...tray.querySelectorAll(".cat")].map((cat) => new Cat(cat));
  fingers = new Fingers(tray, screen);
  [deal, tapped, steered, titbits, lean] = [null, null, null, [], LEVEL];
  listenForSteering(screen);
  screen.on("press", tapCat);
  screen.onUpdate(update);
  for (const type of ["pointerdown", "keydown", "motion"]) screen.on(type, () => napping && run());
  screen.onEnd(() => {
    clearTimeout(napping);
    cancelAnimationFrame(nextFrame);
    running = false;
  });
  // The first drawing is much quicker with inline pictures.
  const mine = tray;
  arrived.then(() => afterFrame(() => mine.isConnected && drawPicturesAsImages(screen)));
}

const catNamed = (name) => cats.find((cat) => cat.name === name);

// For a child who can't use the pad: the board steers itself to the cat that was tapped.
function tapCat({ target }) {
  const cat = catNamed(target.closest(".cat")?.dataset.cat);
  if (!cat) return;
  tapped = cat;
  fingers.pickFor(cat);
}

function update(data) {
  const stepped = data.screen === "explain" && data.version !== version;
  version = data.version;
  if ("staged" in data) return; // the board is out of sight
  if (tray.dataset.deal !== deal) {
    deal = tray.dataset.deal;
    titbits = [...tray.querySelectorAll(".titbit")].map((e, n) => new Titbit(e, n));
    fingers.titbits = titbits;
    forgetMotion();
  }
  for (const titbit of titbits) {
    const { fallen } = titbit.element.dataset;
    if (fallen && !titbit.mouth) titbit.fallInto(catNamed(fallen));
    if (titbit.unconfirmed && !("driving" in tray.dataset)) titbit.putBack();
    // A teacher may step back through the demonstration.
    if (!fallen && stepped && "watching" in data) titbit.putBack();
  }
  run();
}

function run() {
  clearTimeout(napping);
  napping = null;
  if (running) return;
  running = true;
  lastFrame = performance.now();
  nextFrame = requestAnimationFrame(frame);
}

function frame(now) {
  const frozen = !isOnline() || "trouble" in root().dataset;
  const aim = catNamed(tray.dataset.aim);
  const anySlide = titbits.some((titbit) => "slides" in titbit.element.dataset);
  const steerable = anySlide && "steerable" in tray.dataset && !frozen && !("watching" in root().dataset);
  if (fingers.picked && (fingers.picked.mouth || !fingers.allowed)) fingers.pick(null);
  if (!(steerable || fingers.allowed) || steering() || fingers.carry) tapped = null;
  const moving = titbits.filter((titbit) => titbit.update(now, frozen, steerable && fingers.picked));
  const carried = steerable && fingers.carry?.to;
  const hand = steerable && !carried ? byHand(moving) : null;
  if (hand || carried) takeOver();
  if (!anySlide) forgetMotion();
  const mirrored = mirror(titbits, now - lastFrame);
  const tilt = aim && moving.length ? tiltTowards(moving[0], aim) : (hand ?? mirrored ?? LEVEL);
  report(now, carried || hand);
  if (carried) drop(fingers.picked, fingers.follow(cats));

  // A fixed step, so that the game plays alike at any frame rate.
  unspent += Math.min(Math.max(0, now - lastFrame) / 1000, LONGEST_FRAME);
  lastFrame = now;
  for (; unspent >= STEP; unspent -= STEP) {
    const sliding = moving.filter((titbit) => !titbit.mouth && !carried && !mirrored);
    step(sliding, tilt);
    if (!aim) sliding.forEach(dropIfOverMouth);
  }
  moving.forEach((titbit) => titbit.draw());
  passOn(now, tilt, titbits);
  cats.forEach((cat) => cat.watchNearest(titbits));
  drawTilt(now, tilt);

  // A board on which nothing stirs is looked at only now and then, and at once when it is touched.
  const rolling = moving.some(({ vx, vy }) => Math.hypot(vx, vy) > 0.001);
  const handled = anySlide && (tilt !== LEVEL || Boolean(fingers.carry));
  running = rolling || handled || Math.hypot(lean.x, lean.y) > 0.005;
  if (running) nextFrame = requestAnimationFrame(frame);
  else if (anySlide) napping = setTimeout(run, STILL_MS);
}

function byHand([first]) {
  return tapped && first ? tiltTowards(first, tapped) : steering();
}

function dropIfOverMouth(titbit) {
  const reach = "allSlide" in tray.dataset ? REACH.all : REACH.one;
  drop(titbit, nearest(titbit, tapped ? [tapped] : cats, reach));
}

function drop(titbit, mouth) {
  if (!mouth || !("driving" in tray.dataset) || "onlooker" in root().dataset) return;
  tapped = null;
  titbit.fallInto(mouth);
  sendFall(titbit);
}

const sendFall = (titbit) => sendPress(`feed-${titbit.index}-${titbit.mouth.name}`);

// Steering claims the board for this view, and shows that the child is not resting. A hand that
// lies still on the pad shows neither.
function report(now, hand) {
  const due = now - lastSent > RESEND_MS;
  const moved = hand && (!steered || Math.hypot(hand.x - steered.x, hand.y - steered.y) > 0.05);
  if (moved && (due || !steered)) {
    sendPress("steer");
    steered = hand;
  }
  if (!hand) steered = null;
  if (due) titbits.filter((titbit) => titbit.unconfirmed).forEach(sendFall);
  if (due) lastSent = now;
}

function drawTilt(now, tilt) {
  knob.style.transform = `translate(${tilt.x * 70}%, ${tilt.y * 70}%)`;
  if (now - leanedAt < LEAN_MS) return;
  leanedAt = now;
  lean = { x: lean.x + (tilt.x - lean.x) * 0.4, y: lean.y + (tilt.y - lean.y) * 0.4 };
  const degrees = prefersCalm() ? 0 : LEAN_DEGREES;
  const [aboutX, aboutY] = [-lean.y, lean.x].map((part) => (part * degrees).toFixed(1));
  tray.style.transform = `perspective(50rem) rotateX(${aboutX}deg) rotateY(${aboutY}deg)`;
}

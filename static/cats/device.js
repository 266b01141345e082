// Tilting the tablet itself. Browsers offer it only over HTTPS, and the pad works all the same.

import { alsoSteerBy } from "./pad.js";
import { atMostOne } from "./physics.js";

const RADIANS = Math.PI / 180;
const FULL_TILT = Math.sin(20 * RADIANS);
const DEAD_ZONE = 0.15;

let down = null;
let level = null;
let padTaken = false;
let isAnswered = false;

/** Which way gravity pulls, along the tablet's own axes: right, up, and out of the screen. */
function gravity({ beta, gamma }) {
  const [b, g] = [beta * RADIANS, gamma * RADIANS];
  return { x: Math.cos(b) * Math.sin(g), y: -Math.sin(b), z: -Math.cos(b) * Math.cos(g) };
}

/** The pull across the board, once everything is turned so that `level` points into the screen. */
function slope() {
  const along = level.x * down.x + level.y * down.y + (level.z - 1) * down.z;
  const share = along / Math.max(1 - level.z, 0.001);
  return { x: down.x - level.x * share, y: down.y - level.y * share };
}

function tilt() {
  if (!level || padTaken) return null;
  const { x, y } = slope();
  const turn = (window.orientation ?? screen.orientation?.angle ?? 0) * RADIANS;
  const right = (x * Math.cos(turn) - y * Math.sin(turn)) / FULL_TILT;
  const up = (x * Math.sin(turn) + y * Math.cos(turn)) / FULL_TILT;
  return Math.hypot(right, up) < DEAD_ZONE ? null : atMostOne(right, -up);
}

function feel(event) {
  if (event.beta === null || event.gamma === null) return;
  down = gravity(event);
  level = level ?? down;
}

// iOS asks for permission first, and only inside a tap. It refuses after a swipe, so this is tried
// whenever a finger lifts.
function askLeave() {
  if (!isAnswered) window.DeviceOrientationEvent?.requestPermission?.().then(() => (isAnswered = true), () => {});
}

export function start(screen) {
  if (location.protocol !== "https:") return;
  let scene;
  screen.on("deviceorientation", feel);
  screen.on("orientationchange", () => (level = null));
  screen.on("pointerup", askLeave);
  // Whoever reaches for the pad is not minding how the tablet leans.
  screen.on("pointerdown", ({ target }) => (padTaken ||= Boolean(target.closest?.(".pad"))));
  // Level is how each child holds the tablet as their feeding starts.
  screen.onUpdate((data) => {
    if (data.scene !== scene) [scene, level, padTaken] = [data.scene, down, false];
  });
  alsoSteerBy(tilt);
}

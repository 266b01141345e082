// The loudspeaker: unlocking it, muting it, and playing what the page asks for.

import { arrived, remember } from "./connection.js";
import { afterFrame, byName, onChange, root } from "./page.js";
import { playThroughSilentMode } from "./silent_mode.js";
import { hush, say } from "./voice.js";

const Context = window.AudioContext ?? window.webkitAudioContext;
const effects = arrived.then(() => import("./effects.js"));
const STALLED_MS = 600;

let speaker = null;
let unsaid = false;
let muted = false;
let watching = null;

export const isMuted = () => muted;

export function setMuted(now) {
  muted = now;
}

/** The node to play into, or null while there can be no sound. Sound never holds up play. */
function output() {
  if (isMuted() || root()?.dataset.hushed) return null;
  try {
    speaker ??= new Context().createGain();
    speaker.gain.value = Number(root().dataset.volume ?? 1);
    speaker.connect(speaker.context.destination);
  } catch {
    return null;
  }
  return speaker.context.state === "running" ? speaker : null;
}

/** Whether the page is silent only because it has not been touched yet. */
export function isLocked() {
  const { hushed, volume } = root().dataset;
  return !isMuted() && !hushed && Number(volume) > 0 && !output() && speaker !== null;
}

/** A teacher's pause speaks in the prompt's place. */
const promptOf = (data) => data.interruption ?? data.say;
const sayPrompt = () => speak(promptOf(root().dataset));

export function speak(clips) {
  const out = output();
  unsaid = !out;
  if (!out) return unlock();
  say(out, clips.split(" ").filter(Boolean));
  replaceIfStalled(out.context);
}

// After sleep, iOS may call a context "running" although its clock has stopped for good.
function replaceIfStalled(context) {
  const before = context.currentTime;
  clearTimeout(watching);
  watching = setTimeout(() => {
    if (context.state !== "running" || context.currentTime > before || context !== speaker?.context) return;
    context.close();
    speaker = null;
    sayPrompt();
  }, STALLED_MS);
}

export function sound(effect) {
  // Making an effect takes a while, so the picture that it goes with is drawn first.
  effects.then(({ playEffect }) => output() && afterFrame(() => playEffect(speaker, effect)));
}

// Browsers allow sound only after a tap, and ask again after sleep. Pressing down is not yet a tap.
function unlock() {
  if (!document.hidden && !output()) speaker?.context.resume().then(catchUp, () => {});
}

function catchUp() {
  if (unsaid && output()) sayPrompt();
}

function showMute() {
  byName("mute")?.setAttribute("aria-pressed", isMuted());
}

function toggleMute() {
  muted = !muted;
  remember({ muted: muted ? "1" : "0" });
  showMute();
  if (isMuted()) hush();
  else sayPrompt();
}

onChange(
  (data) => `${data.occasion} ${promptOf(data)}`,
  // Several tablets at one table take turns to speak. Asked to say it again, any of them does.
  (data) => ("saidElsewhere" in data && !data.interruption ? hush() : arrived.then(sayPrompt)),
);
onChange(
  (data) => data.hushed,
  (data) => data.hushed && hush(),
);
onChange((data) => data.scene, showMute);
onChange(
  (data) => data.effect,
  ({ effect }) => effect && sound(effect.split(" ")[0]),
);
function tapped() {
  playThroughSilentMode(!isMuted());
  unlock();
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, tapped);
// The screen may be swapped while the finger is down. Its touchend then reaches only its target.
addEventListener("touchstart", ({ target }) => target.addEventListener("touchend", tapped, { once: true }));
// An open audio context is work for the tablet, even in silence.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) speaker?.context.suspend();
  else if (speaker) unlock();
});
addEventListener("press", ({ target }) => {
  if (target === byName("mute")) toggleMute();
  if (target === byName("say-again")) sayPrompt();
});

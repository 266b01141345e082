// In silent mode an iPad plays a film's sound, but not a page's, unless the page says it is media.

const isIpadOrIphone = "standalone" in navigator && navigator.maxTouchPoints > 0;

// A second at 8 kHz. Not a file, which Safari would ask for in ranges of bytes.
const WAV_HEADER = "UklGRmQfAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YUAfAAA=";
const quietSecond = () => `data:audio/wav;base64,${btoa(atob(WAV_HEADER) + "\x80".repeat(8000))}`;

let silence = null;

/** Call during a tap, with whether sound is wanted. */
export function playThroughSilentMode(wanted) {
  if (navigator.audioSession) navigator.audioSession.type = wanted ? "playback" : "auto";
  else if (isIpadOrIphone) loopSilence(wanted);
}

// Before iOS 16.4, only a playing <audio> element marks a page as media.
function loopSilence(wanted) {
  if (!wanted) return silence?.pause();
  silence ??= Object.assign(new Audio(quietSecond()), { loop: true });
  silence.play().catch(() => {}); // the next tap tries again
}

document.addEventListener("visibilitychange", () => document.hidden && silence?.pause());

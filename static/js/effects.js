// Soft sound effects, made on the spot from tones and noise.

const NOTES = { c: 523, e: 659, g: 784, C: 1047 };

const EFFECTS = {
  flip: (out) => noise(out, { hertz: 2200, seconds: 0.09 }),
  steps: (out) => times(4, 0.16, (at) => tone(out, { at, pitch: [150, 90], seconds: 0.07 })),
  rattle: (out) => times(5, 0.1, (at) => noise(out, { at, hertz: 1100, seconds: 0.04 })),
  sizzle: (out) => noise(out, { hertz: 6000, seconds: 1.3, loudness: 0.07 }),
  cluck: (out) => times(3, 0.12, (at) => reed(out, { at, pitch: [380, 620, 330], seconds: 0.09 })),
  cheep: (out) => times(2, 0.14, (at) => tone(out, { at, pitch: [2000, 2900], seconds: 0.08 })),
  munch: (out) => times(3, 0.15, (at) => noise(out, { at, hertz: 650, seconds: 0.09 })),
  meow: (out) => reed(out, { pitch: [520, 800, 760, 600, 440], seconds: 0.6 }),
  chime: (out) => tune(out, "eC"),
  end: (out) => tune(out, "cegC"),
};

export function playEffect(out, name) {
  EFFECTS[name](out);
}

function times(count, every, sound) {
  for (let index = 0; index < count; index++) sound(index * every);
}

function tune(out, notes) {
  [...notes].forEach((note, index) =>
    tone(out, { at: index * 0.13, pitch: [NOTES[note]], seconds: 0.4, loudness: 0.06 }),
  );
}

/** A tone that glides through the pitches. */
function tone(out, { at = 0, pitch, seconds, loudness = 0.09, wave = "sine" }) {
  const start = out.context.currentTime + at;
  const source = out.context.createOscillator();
  source.type = wave;
  source.frequency.setValueAtTime(pitch[0], start);
  pitch.slice(1).forEach((hertz, index, rest) => {
    source.frequency.linearRampToValueAtTime(hertz, start + (seconds * (index + 1)) / rest.length);
  });
  sound(out, source, source, start, seconds, loudness);
}

function reed(out, options) {
  tone(out, { ...options, wave: "triangle", loudness: 0.12 });
}

/** A hiss around one pitch. */
function noise(out, { at = 0, hertz, seconds, loudness = 0.25 }) {
  const { context } = out;
  const source = context.createBufferSource();
  source.buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  source.buffer.getChannelData(0).forEach((_, index, all) => (all[index] = Math.random() * 2 - 1));
  const band = context.createBiquadFilter();
  band.type = "bandpass";
  band.frequency.value = hertz;
  source.connect(band);
  sound(out, source, band, context.currentTime + at, seconds, loudness);
}

/** Swell and fade, so that nothing clicks. */
function sound(out, source, last, start, seconds, loudness) {
  const envelope = out.context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + seconds * 0.15);
  envelope.gain.linearRampToValueAtTime(0, start + seconds);
  last.connect(envelope);
  envelope.connect(out);
  source.start(start);
  source.stop(start + seconds);
}

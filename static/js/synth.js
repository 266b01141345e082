// Two instruments: a tone and a hiss. Each plays into the node `out`, `at` seconds from now.

const hisses = new WeakMap();

/** A tone that glides through its pitches. With a `mouth` to pass through, it is a voice. */
export function tone(out, { pitch, wave = "sine", mouth, ...shape }) {
  const source = out.context.createOscillator();
  source.type = wave;
  glide(out, source.frequency, pitch, shape);
  sound(out, source, mouth, shape);
}

/** A hiss that glides through the bands of `mouth`. */
export function hiss(out, { mouth, ...shape }) {
  const source = out.context.createBufferSource();
  source.buffer = noiseFor(out.context);
  source.loop = true;
  sound(out, source, mouth, shape);
}

function noiseFor(context) {
  if (!hisses.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    buffer.getChannelData(0).forEach((_, index, all) => (all[index] = Math.random() * 2 - 1));
    hisses.set(context, buffer);
  }
  return hisses.get(context);
}

function glide(out, param, [first, ...rest], { at = 0, seconds }) {
  const start = out.context.currentTime + at;
  param.setValueAtTime(first, start);
  rest.forEach((value, index) => {
    param.linearRampToValueAtTime(value, start + (seconds * (index + 1)) / rest.length);
  });
}

/** The sound swells for the share `swell` of its time and then fades, so that nothing clicks. */
function sound(out, source, mouth, { at = 0, seconds, loudness, swell = 0.1, narrow = 1 }) {
  const { context } = out;
  const start = context.currentTime + at;
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + seconds * swell);
  envelope.gain.linearRampToValueAtTime(0, start + seconds);
  let last = source;
  if (mouth) {
    last = context.createBiquadFilter();
    last.type = "bandpass";
    last.Q.value = narrow;
    glide(out, last.frequency, mouth, { at, seconds });
    source.connect(last);
  }
  last.connect(envelope);
  envelope.connect(out);
  source.start(start);
  source.stop(start + seconds);
}

"""Raw speech to a small MP3 that starts at once and is as loud as the others."""

import lameenc
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 24_000
KILOBITS = 40
FRAME = RATE // 100

SILENCE_DB = -38  # below the loudest frame; any higher would cut the f of "four"
LEAD_FRAMES = 1
TAIL_FRAMES = 5

SPEECH_DB = -20  # below the loudest frame; pauses must not count towards the loudness
LOUDNESS_DB = -20
PEAK_DB = -1


def trim(samples: Samples) -> Samples:
    power = _frame_power(samples)
    heard = np.flatnonzero(power > power.max() * _gain(SILENCE_DB) ** 2)
    start = max(heard[0] - LEAD_FRAMES, 0)
    end = heard[-1] + 1 + TAIL_FRAMES
    kept = samples[start * FRAME : end * FRAME].copy()
    # A cut through anything but true silence would click.
    kept[: LEAD_FRAMES * FRAME] *= np.linspace(0, 1, LEAD_FRAMES * FRAME)
    kept[-TAIL_FRAMES * FRAME :] *= np.linspace(1, 0, TAIL_FRAMES * FRAME)
    return kept


def level(samples: Samples) -> Samples:
    power = _frame_power(samples)
    loudness = np.sqrt(power[power > power.max() * _gain(SPEECH_DB) ** 2].mean())
    gain = min(_gain(LOUDNESS_DB) / loudness, _gain(PEAK_DB) / np.abs(samples).max())
    return samples * np.float32(gain)


def mp3(samples: Samples) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    pcm = (samples * np.iinfo(np.int16).max).astype(np.int16)
    return bytes(encoder.encode(pcm.tobytes()) + encoder.flush())


def _frame_power(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return np.asarray(np.square(frames).mean(axis=1))


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))

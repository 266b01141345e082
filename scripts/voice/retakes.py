"""Clips that Whisper misheard at the usual speed of 1.0, and a speed at which it hears them.

Kokoro gives the same take for the same input, so a small change of speed is how to get another.
"""

SPEEDS: dict[str, float] = {}

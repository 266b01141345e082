"""Builds static/voice/ from the spoken messages. Run it as scripts/voices; see docs/voice.md.

`clips` and `manifest` need none of the speech tools, so that the tests can import them.
"""

"""Bring static/voice/ up to date with the messages, recording as little as possible."""

from kidsgames.i18n import Language
from scripts.voice import audio, english, japanese, kokoro, manifest
from scripts.voice.clips import Clip, all_clips, stray_files
from scripts.voice.manifest import Source
from scripts.voice.retakes import SPEEDS


def build() -> None:
    clips = all_clips()
    strays = stray_files(clips)
    for file in strays:
        file.unlink()

    names = {clip.name for clip in clips}
    made = {name: source for name, source in manifest.load().items() if name in names}
    wanted = {clip: _source(clip) for clip in clips}
    due = [clip for clip in clips if made.get(clip.name) != wanted[clip] or not clip.file.exists()]
    manifest.save(made)

    for done, clip in enumerate(due, start=1):
        source = wanted[clip]
        print(f"{done}/{len(due)} {clip.name}: {source.get('reading', clip.text)}", flush=True)
        _record(clip, source)
        made[clip.name] = source
        manifest.save(made)  # after each clip, so that an interrupted build loses nothing
    print(f"{len(due)} built, {len(strays)} removed, {len(clips) - len(due)} up to date")


def _source(clip: Clip) -> Source:
    if clip.language is Language.JA:
        reading = japanese.reading(clip.text)
        source = Source(text=clip.text, reading=reading, phonemes=japanese.phonemes(reading))
    else:
        source = Source(text=clip.text, phonemes=english.phonemes(clip.text))
    if clip.name in SPEEDS:
        source["speed"] = SPEEDS[clip.name]
    return source


def _record(clip: Clip, source: Source) -> None:
    samples = kokoro.speak(source["phonemes"], clip.language, source.get("speed", 1.0))
    clip.file.parent.mkdir(parents=True, exist_ok=True)
    clip.file.write_bytes(audio.mp3(audio.level(audio.trim(samples))))

"""Turns the author's sound file into one that the game plays. It may run on any thread."""

from array import array
from contextlib import closing
from itertools import islice
from pathlib import Path

from gongzhu.base.files import FileError, read_bytes
from gongzhu.base.messages import Message
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect_sound import LONGEST_SECONDS, SAMPLE_RATE, wav_of

SUFFIXES = (".wav", ".mp3", ".flac", ".ogg")
_MOST_BYTES = 100_000_000
_MOST_SECONDS_READ = 60
_CHUNKS_A_SECOND = 10
_PEAK = 24_000
"""About that of the game's own sounds, so that the player's volume suits both."""
_SILENCE, _QUIET_SHARE = 100, 0.01
_FADE = SAMPLE_RATE // 200


def take_sound(path: Path) -> Asset:
    """Without the silence at its ends, and as loud as the game's sounds. Raises `FileError`."""
    samples = _decoded(path)
    peak = max(map(abs, samples), default=0)
    if peak < _SILENCE:
        raise FileError(path, Message("it is silent"))
    audible = [place for place, sample in enumerate(samples) if abs(sample) > peak * _QUIET_SHARE]
    samples = samples[audible[0] : audible[-1] + 1]
    if len(samples) > LONGEST_SECONDS * SAMPLE_RATE:
        raise FileError(path, Message("a sound may last {count} seconds at most", count=LONGEST_SECONDS))
    # A sound that stops short of silence would click.
    levelled = (sample * _PEAK / peak * min(1, (len(samples) - 1 - at) / _FADE) for at, sample in enumerate(samples))
    return named_by_content(wav_of(array("h", map(round, levelled))), ".wav")


def _decoded(path: Path) -> "array[int]":
    import miniaudio

    content, samples = read_bytes(path, _MOST_BYTES), array("h")
    try:
        chunks = miniaudio.stream_memory(
            content, nchannels=1, sample_rate=SAMPLE_RATE, frames_to_read=SAMPLE_RATE // _CHUNKS_A_SECOND
        )
        with closing(chunks):
            for chunk in islice(chunks, _MOST_SECONDS_READ * _CHUNKS_A_SECOND + 1):
                samples += chunk
    except miniaudio.DecodeError as error:
        raise FileError(path, Message("it is not a WAV, MP3, FLAC or Ogg Vorbis sound")) from error
    if len(samples) > _MOST_SECONDS_READ * SAMPLE_RATE:
        raise FileError(path, Message("a sound may last {count} seconds at most", count=LONGEST_SECONDS))
    return samples

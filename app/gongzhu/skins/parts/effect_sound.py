"""An effect's sound: one of the game's, by name, or a short WAV file in the form that the game plays."""

import io
import wave
from array import array
from functools import lru_cache
from typing import Any, Literal, get_args

from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset, OpenAsset

BuiltInSound = Literal["shuffle", "deal", "play", "take", "oink", "bleat", "hum", "win", "unlock"]
Sound = BuiltInSound | Asset
SAMPLE_RATE = 32_000
LONGEST_SECONDS = 5
_MONO_16_BIT = (1, 2, SAMPLE_RATE)


@lru_cache(maxsize=32)
def samples_in(file: Asset) -> "array[int]":
    """Raises `ValueError`, or `FileError` if the file cannot be read."""
    try:
        with wave.open(io.BytesIO(file.read())) as stream:
            is_playable = stream.getparams()[:3] == _MONO_16_BIT
            samples = array("h", stream.readframes(LONGEST_SECONDS * SAMPLE_RATE + 1) if is_playable else b"")
    except (EOFError, ValueError, RuntimeError, wave.Error):
        samples = array("h")
    if not samples:
        raise ValueError(Message("{name} is not a mono, 16-bit WAV file at 32,000 Hz", name=file.name))
    if len(samples) > LONGEST_SECONDS * SAMPLE_RATE:
        raise ValueError(Message("{name} lasts more than {count} seconds", name=file.name, count=LONGEST_SECONDS))
    return samples


def wav_of(samples: "array[int]") -> bytes:
    """A file that holds these samples, and nothing about who made them."""
    with wave.open(content := io.BytesIO(), "wb") as stream:
        stream.setparams((*_MONO_16_BIT, 0, "NONE", ""))
        stream.writeframes(samples)
    return content.getvalue()


class EffectSound:
    """A `Sound` that is known to play."""

    def __init__(self, source: Sound) -> None:
        self.source = source

    @staticmethod
    def parse(value: Any, open_asset: OpenAsset | None) -> "EffectSound":
        """From a sound's name or a file's. Raises `ValueError`."""
        if isinstance(value, EffectSound):
            return value
        if value not in get_args(BuiltInSound):
            samples_in(value := Asset.parse(value, open_asset, (".wav",)))
        return EffectSound(value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EffectSound) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

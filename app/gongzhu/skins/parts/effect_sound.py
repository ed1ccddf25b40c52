"""An effect's sound: one of the game's, by name, or a short WAV file in the form that the game plays."""

import io
import wave
from array import array
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import PlainSerializer, PlainValidator, SerializationInfo, ValidationInfo

from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset, asset_named, name_written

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


def _validate(value: object, info: ValidationInfo) -> object:
    if value in get_args(BuiltInSound):
        return value
    file = asset_named(value, info.context, (".wav",))
    samples_in(file)
    return file


def _serialise(sound: Sound, info: SerializationInfo) -> str:
    return name_written(sound, info.context) if isinstance(sound, Asset) else sound


CheckedSound = Annotated[Sound, PlainValidator(_validate), PlainSerializer(_serialise)]

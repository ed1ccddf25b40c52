"""A track as a list of keys that can be moved, added and removed."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gongzhu.base.messages import tr
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_ending import unfinished_channels, unfinished_pieces
from gongzhu.skins.parts.effect_tracks import EASINGS, Track

SMOOTH = ""
_LEAST_GAP = 0.002


class Key(NamedTuple):
    time: float
    value: float
    easing: str = SMOOTH
    """How the track comes to this key."""


class Channel(NamedTuple):
    title: str
    first_track: str
    """What it does when it is first added: something that can be seen."""
    reach: float
    """A large change, which sets how fast dragging changes the value."""


def channels() -> dict[str, Channel]:
    return {
        "travel": Channel(tr("Travel"), "0 ease 1", 1),
        "x": Channel(tr("Across"), "0 0.5 0", 1),
        "y": Channel(tr("Down"), "0 -0.5 0", 1),
        "scale": Channel(tr("Size"), "1 1.3 1", 1),
        "spin": Channel(tr("Spin"), "0 ease 360", 180),
        "opacity": Channel(tr("Opacity"), "1 0.4 1", 1),
        "height": Channel(tr("Height"), "0 1 0", 1),
        "flip": Channel(tr("Flip"), "0 ease 360", 180),
        "tilt": Channel(tr("Tilt"), "0 35 0", 90),
        "ahead": Channel(tr("Ahead"), "0 0.4 0", 1),
        "side": Channel(tr("Sideways"), "0 0.5 0", 1),
        "radius": Channel(tr("Orbit size"), "0 0.6 0", 1),
        "angle": Channel(tr("Orbit angle"), "0 360", 180),
        "wide": Channel(tr("Width"), "1 1.3 1", 1),
        "tall": Channel(tr("Length"), "1 1.3 1", 1),
        "skew": Channel(tr("Skew"), "0 0.3 0", 1),
        "aim": Channel(tr("Point ahead"), "0 1 0", 1),
        "settle": Channel(tr("Settle"), "0 1", 1),
        "turn": Channel(tr("Turn over"), "0 1", 1),
    }


def halfway_reasons(effect: Effect) -> dict[str, str]:
    """For each channel that leaves the card half way, what to tell the author."""
    of_pieces = {
        f"pieces.{name}": tr(
            "The pieces' “{track}” must end at {value}, or they jump together.",
            track=channels()[name].title,
            value=f"{rest:g}",
        )
        for name, rest in unfinished_pieces(effect).items()
    }
    return of_pieces | {
        name: tr(
            "“{track}” must end at {value}, or the card is left half way and jumps to its place.",
            track=channels()[name].title,
            value=f"{rest:g}",
        )
        for name, rest in unfinished_channels(effect).items()
    }


def easing_names() -> dict[str, str]:
    return {
        SMOOTH: tr("Smooth"),
        "linear": tr("Steady"),
        "in": tr("Speed up"),
        "out": tr("Slow down"),
        "ease": tr("Ease in and out"),
        "rush": tr("Rush"),
        "brake": tr("Brake"),
        "back": tr("Overshoot"),
        "bounce": tr("Bounce"),
        "spring": tr("Spring"),
        "hold": tr("Jump"),
    }


def keys_of(track: Track) -> list[Key]:
    words = pairwise(["", *str(track.source).split()])
    easings = [before if before in EASINGS else SMOOTH for before, word in words if word not in EASINGS]
    return list(map(Key, track.times, track.values, easings))


def source_of(keys: Sequence[Key]) -> str:
    return " ".join(f"{key.easing} {round(key.value, 3):g}@{round(key.time, 4):g}".strip() for key in keys)


def with_key(keys: Sequence[Key], place: int, key: Key) -> list[Key]:
    """A key stays between its neighbours."""
    earliest = keys[place - 1].time + _LEAST_GAP if place else 0
    latest = keys[place + 1].time - _LEAST_GAP if place + 1 < len(keys) else 1
    time = min(latest, max(earliest, key.time)) if earliest <= latest else keys[place].time
    return [*keys[:place], key._replace(time=time), *keys[place + 1 :]]


def with_new_key(track: Track, time: float) -> tuple[list[Key], int]:
    """The keys, and the place of the one at that time."""
    keys = keys_of(track)
    if all(abs(key.time - time) > 2 * _LEAST_GAP for key in keys):
        keys = sorted([*keys, Key(time, track(time))])
    return keys, min(range(len(keys)), key=lambda place: abs(keys[place].time - time))

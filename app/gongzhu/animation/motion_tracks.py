"""Reads a motion's tracks for one member of a group."""

from functools import lru_cache
from random import Random

from gongzhu.animation.geometry import Geometry, clamp, heading
from gongzhu.skins.parts.effect_parts import Channels, Motion
from gongzhu.skins.parts.effect_tracks import Track

Values = dict[str, float]
_ONES = ("scale", "wide", "tall", "opacity")
_NEUTRAL: Values = {name: float(name in _ONES) for name in Channels.field_names()}
_GROWTH_WITH_HEIGHT = 0.28
_LARGEST_STRETCH = 4


class MotionTracks:
    """Member `index` of `count`. `grid` is a piece's place across and down its card, from -1 to 1."""

    def __init__(self, motion: Motion, index: int, count: int, chance: Random, grid: complex = 0j) -> None:
        self._tracks = _channel_tracks(motion)
        self._variations = [
            (name, track, _weight(variation.by, index, count, chance, grid))
            for variation in motion.vary
            for name, track in _channel_tracks(variation)
        ]

    def at(self, time: float) -> Values:
        """Every channel's value at a time from 0 to 1."""
        values = _NEUTRAL.copy()
        for name, track in self._tracks:
            values[name] = track(time)
        for name, track, weight in self._variations:
            values[name] += track(time) * weight
        return values


def offset(values: Values, forward: complex, stretch: float = 1) -> complex:
    """The sum of the channels that displace, where `forward` is a unit vector and `stretch` multiplies `x`."""
    total = complex(values["x"] * stretch, values["y"]) + complex(values["ahead"], values["side"]) * forward
    return total + values["radius"] * heading(values["angle"]) if values["radius"] else total


def shaped(values: Values, at: complex, width: float, rotation: float) -> Geometry:
    """A geometry, with the channels that turn, stretch and fade applied to it."""
    height = clamp(values["height"], 0, _LARGEST_STRETCH)
    return Geometry(
        at,
        width * clamp(values["scale"] * (1 + _GROWTH_WITH_HEIGHT * height), 0, _LARGEST_STRETCH),
        rotation + values["spin"],
        clamp(values["wide"], -_LARGEST_STRETCH, _LARGEST_STRETCH),
        clamp(values["tall"], -_LARGEST_STRETCH, _LARGEST_STRETCH),
        values["skew"],
        values["flip"],
        values["tilt"],
        clamp(values["opacity"]),
        height,
    )


@lru_cache(maxsize=256)
def _channel_tracks(channels: Channels) -> list[tuple[str, Track]]:
    return [(name, track) for name in _NEUTRAL if (track := getattr(channels, name)) is not None]


def _weight(by: str, index: int, count: int, chance: Random, grid: complex) -> float:
    match by:
        case "order":
            return (2 * index + 1) / count - 1
        case "parity":
            return 1 - index % 2 * 2
        case "seat":
            return (2 * (index % 4) + 1) / 4 - 1
        case "column":
            return grid.real
        case "row":
            return grid.imag
    return chance.uniform(-1, 1)

"""Whether an effect brings its card to rest. If not, the card jumps to its place when the effect ends."""

from collections.abc import Collection

from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import Channels, Motion

_JOURNEY = ("travel", "settle", "turn")
_AT_ONE = (*_JOURNEY, "scale", "wide", "tall", "opacity")
_TURNS = {"spin": 360, "flip": 360, "tilt": 360}
"""A card looks the same after these many degrees. A photo or a back need not be the same upside down."""
_TURNS_IN_A_TAKE = _TURNS | {"spin": 180}
"""Taken cards end too small for it to show."""
_UNSEEN, _UNSEEN_DEGREES = 0.015, 1


def unfinished_channels(effect: Effect) -> dict[str, float]:
    """Each channel of the card's motion that ends elsewhere than at rest, with the value at which it should end."""
    if not _must_rest(effect):
        return {}
    turns = _TURNS_IN_A_TAKE if effect.moment == "take" else _TURNS
    return _unfinished(effect.motion, turns, idle=_JOURNEY if effect.moment == "land" else ())


def unfinished_pieces(effect: Effect) -> dict[str, float]:
    """The same of its pieces, unless the card is whole again before it arrives."""
    if not _must_rest(effect) or effect.pieces is None or effect.pieces.during[1] < 1 - _UNSEEN:
        return {}
    return _unfinished(effect.pieces.motion, _TURNS, idle=(*_JOURNEY, "aim"))


def _must_rest(effect: Effect) -> bool:
    return effect.moves_cards and effect.moment != "hover"  # a hover holds its last frame


def _unfinished(motion: Motion, turns: dict[str, int], idle: Collection[str]) -> dict[str, float]:
    found = {}
    # Only parity weighs a variation by 1 or -1. Any other weight makes a whole turn a part of one.
    endings: list[tuple[Channels, bool]] = [(motion, True), *((each, each.by == "parity") for each in motion.vary)]
    for name in Channels.field_names():
        for tracks, may_turn in endings:
            if name != "angle" and name not in idle and (track := getattr(tracks, name)):
                rest = float(tracks is motion and name in _AT_ONE)
                if may_turn and name in turns:
                    rest = round(track(1) / turns[name]) * turns[name]
                if abs(track(1) - rest) > (_UNSEEN_DEGREES if name in turns else _UNSEEN):
                    found[name] = rest
    return found

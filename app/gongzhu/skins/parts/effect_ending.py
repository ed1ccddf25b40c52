"""Whether an effect brings its card to rest. If not, the card jumps to its place when the effect ends."""

from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import Channels

_AT_ONE = ("travel", "settle", "turn", "scale", "wide", "tall", "opacity")
_TURNS = {"spin": 180, "flip": 360, "tilt": 360}
"""A card looks the same after these many degrees."""
_UNSEEN, _UNSEEN_DEGREES = 0.015, 1


def unfinished_channels(effect: Effect) -> dict[str, float]:
    """Each channel of the card's motion that ends elsewhere than at rest, with the value at which it should end."""
    if not effect.moves_cards or effect.moment == "hover":  # a hover holds its last frame
        return {}
    found = {}
    for name in Channels.model_fields:
        if name == "angle" or (effect.moment == "land" and name in ("travel", "settle", "turn")):
            continue
        for tracks, rest in ((effect.motion, float(name in _AT_ONE)), *((each, 0.0) for each in effect.motion.vary)):
            if track := getattr(tracks, name):
                rest = round(track(1) / _TURNS[name]) * _TURNS[name] if name in _TURNS else rest
                if abs(track(1) - rest) > (_UNSEEN_DEGREES if name in _TURNS else _UNSEEN):
                    found[name] = rest
    return found

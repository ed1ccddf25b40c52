"""What the built-in parts cost. `benchmarks/economy.py` simulates the pace that these prices give."""

from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.mix import Moment
from gongzhu.skins.parts.part import Part, built_in_ids

SOLD_KINDS: tuple[type[Part], ...] = (Design, SuitSet, Effect)
_PRICES = {Design.kind: 300, SuitSet.kind: 150}
_EFFECT_PRICES: dict[Moment, int] = {"deal": 110, "play": 90, "land": 80, "take": 90, "hover": 70, "win": 130}
_GIVEN = {
    Design.kind: {"classic", "clear", "farmyard"},
    SuitSet.kind: {"classic", "four-colour", "critters"},
    # Those of the Classic skin, and those of Clear, which a player with weak eyes should not have to earn.
    Effect.kind: {
        "round-robin",
        "glide",
        "dust",
        "sweep",
        "lift",
        "fireworks",
        "packets",
        "ripple",
        "stack",
        "glow",
        "spotlight",
    },
}


def part_key(part: Part) -> str:
    return f"{part.kind}/{part.id}"


def is_for_sale(kind: type[Part], part_id: str) -> bool:
    """Neither what every profile has nor the user's own art is."""
    return kind in SOLD_KINDS and part_id in built_in_ids(kind.kind) and part_id not in _GIVEN[kind.kind]


def price(part: Part) -> int:
    if not is_for_sale(type(part), part.id):
        return 0
    return _EFFECT_PRICES[part.moment] if isinstance(part, Effect) else _PRICES[part.kind]

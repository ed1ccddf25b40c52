"""As on a banknote: ruled lines that swell towards the shadow, inside a double border."""

import numpy as np

from art.pen import Shape, crescent, engrave, join, oval, rounded
from art.suits.cutting import both_sides, flat, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = both_sides("0,10! 3,10! 5,30 12,43 24,47! 24,50! 0,50!", oval(0, 35, 9, 2.6))
BODIES = {
    "S": both_sides("0,-50! 10,-34 33,-14 44,9 24,30 0,15!"),
    "H": both_sides("0,-24! 24,-48 48,-22 34,7 11,31 0,50!"),
    "D": both_sides("0,-50! 18,-22 43,0! 18,22 0,50!"),
    "C": both_sides(oval(0, -27.5, 22.5), oval(27, 9, 22.5), oval(0, -1, 15)),
}


def silhouette(suit: str) -> Shape:
    return BODIES[suit] | FOOT if suit in "SC" else BODIES[suit]


def ruled(suit: str) -> Shape:
    field = BODIES[suit].buffer(-6.2)
    x = np.linspace(-50, 50, 60)
    lines = [x + 1j * (y + 5 * np.cos(x / 28) - x * 0.25) for y in np.arange(-66, 60, 4.6)]
    hatching = engrave(lines, lambda z: 0.3 + abs(z + 14 + 17j) / 66, 4.5)
    return (
        silhouette(suit) - BODIES[suit].buffer(-3.6)
        | (hatching | crescent(field, -3, -3) | field - field.buffer(-1)) & field
    )


def barred(suit: str) -> Shape:
    bars = join(rounded(-50, y, 50, y + 2.6) for y in range(-36, 40, 11))
    body = trefoil() if suit == "C" else BODIES[suit]
    return (body | FOOT if suit in "SC" else body) - (bars & crescent(body.buffer(-8), 14, 4))


def build() -> SuitSet:
    return suit_set("engraved", "Engraved", "Shaded with swelling lines, as on a banknote.", flat(ruled), flat(barred))

"""Folded once and cut: each suit is one connected piece, pierced with flowers, moons and teeth."""

from art.motifs import petal
from art.pen import Shape, along, join, mirror, oval, polygon, put, rim, ring, taper
from art.suits.classic import BLADE, LEAVES, SHAPES
from art.suits.cutting import flat, suit_set
from gongzhu.skins.parts.marks import SuitSet

TOOTH = polygon("-2.2,1.8 2.2,1.8 0,-3")


def flower(x: float, y: float, radius: float, petals: int) -> Shape:
    return put(ring(petal(radius * 0.3, radius, radius * 2.9 / petals), petals, -90) | oval(0, 0, radius * 0.14), x, y)


def teeth(body: Shape) -> Shape:
    return along(TOOTH, rim(body.buffer(-8.5).buffer(2)), 6.6)


def lace(suit: str) -> Shape:
    match suit:
        case "S":
            moons = taper("15,17 26,17 30,7", 4.5) | taper("19,9 23,3 20,-6", 3.5)
            cuts = [teeth(BLADE), flower(0, -4, 17, 8), mirror(moons, 0), put(petal(0, 10, 5), 0, -23, -90)]
            cuts.append(put(petal(0, 11, 5), 0, 47, -90))
        case "H":
            moons = taper("13,-24 25,-35 36,-22", 5.5) | oval(25, -21, 3.4) | taper("32,-13 28,-3 21,4", 4)
            cuts = [teeth(SHAPES["H"]), flower(0, 1, 18, 8), mirror(moons, 0), put(petal(0, 10, 5), 0, 21, 90)]
        case "D":
            coin = oval(0, 0, 15) - ring(oval(15, 15, 15), 4).buffer(1.2) | ring(
                put(petal(-9, 9, 5.5), 9.5, 9.5, -45), 4
            )
            cuts = [teeth(SHAPES["D"]), coin, ring(put(petal(0, 12, 5.5), 0, 19, 90), 2), mirror(oval(21, 0, 2.4), 0)]
        case _:
            centres = ((0, -27.5), (27, 12), (-27, 12))
            cuts = [flower(x, y, 12, 6) | put(ring(put(TOOTH, 0, -16), 15), x, y) & LEAVES for x, y in centres]
            cuts += [oval(0, 1, 3.4), put(petal(0, 11, 5), 0, 47, -90)]
    return SHAPES[suit] - join(cuts)


def plain(suit: str) -> Shape:
    holes = {"S": flower(0, -1, 17, 4), "H": flower(0, -1, 19, 4), "D": flower(0, 0, 17, 4)}
    return SHAPES[suit] - holes.get(
        suit, mirror(put(petal(0, 17, 8), 0, -19, -90) | put(petal(0, 17, 8), 20, 9, 25), 0)
    )


def build() -> SuitSet:
    return suit_set("paper-cut", "Paper cut", "Pierced with flowers, moons and saw teeth.", flat(lace), flat(plain))

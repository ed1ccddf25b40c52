"""Suits blown up like balloons."""

from art.canvas import Canvas
from art.pen import crescent, oval, taper
from art.suits.cutting import BLACK, WHITE, both_sides, fitted, flat, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = softened(both_sides("0,10! 4,10! 9,34 25,52! 0,52!"), 5)
SHAPES = {
    "S": fitted(softened(both_sides("0,-54! 22,-34 44,-13 49,12 26,32 0,24!"), 7) | FOOT),
    "H": fitted(softened(both_sides("0,-30! 24,-45 51,-16 37,21 0,50!"), 10, 2)),
    "D": fitted(softened(both_sides("0,-58! 28,-30 52,0! 28,30 0,58!"), 12)),
    "C": fitted(softened(both_sides(oval(0, -25, 25), oval(26, 9, 24), oval(0, 4, 18)) | FOOT, 2, 2)),
}
INDEX_SHAPES = SHAPES | {
    "S": fitted(softened(both_sides("0,-56! 18,-33 39,-11 44,11 24,28 0,18!"), 5) | FOOT),
    "H": fitted(softened(both_sides("0,-22! 25,-45 51,-18 34,19 0,52!"), 8, 2)),
    "C": fitted(softened(trefoil(oval(0, 0, 22)) | FOOT, 2, 2)),
}
SHINES = {
    "S": ("-8,-31 -22,-18 -33,-4", -37, 7),
    "H": ("-17,-34 -33,-31 -39,-17", -38, -6),
    "D": ("-3,-36 -15,-24 -25,-12", -31, -3),
    "C": ("3,-41 -10,-38 -16,-26", -37, 2),
}


def pip(c: Canvas, suit: str) -> None:
    body = c.paint(SHAPES[suit])
    c.paint(body, c.glow(-16, -20, 62, f"{WHITE}/0.26", f"{WHITE}/0.06", f"{WHITE}/0"))
    c.paint(crescent(body, -6, -8), BLACK, opacity=0.2)
    c.paint(crescent(body.buffer(-2.5), -2, -2.5), WHITE, opacity=0.22)
    streak, x, y = SHINES[suit]
    c.paint(taper(streak, 3, 8, 4).buffer(-1).buffer(1.4) | oval(x, y, 3.2), WHITE, opacity=0.8)


def build() -> SuitSet:
    return suit_set("plump", "Plump", "Round and glossy, like balloons.", pip, flat(INDEX_SHAPES.__getitem__))

"""Sprayed through a plate: each suit is a few solid pieces with bridges between them."""

from collections.abc import Mapping

from art.pen import Shape, join, line, mirror, oval, polygon
from art.suits.cutting import both_sides, flat, softened, suit_set
from gongzhu.skins.parts.marks import SuitSet

FOOT = polygon("0,18 19,50 -19,50")
BODIES = {
    "S": both_sides(oval(23, 8, 23), polygon("0,-51 40,-7.5 0,16")),
    "H": both_sides(oval(24, -21, 25.5), polygon("0,-21 43.5,-4.5 0,49")),
    "D": polygon("0,-52 45,0 0,52 -45,0"),
    "C": both_sides(oval(0, -28, 22), oval(28, 9, 22), polygon("0,-20 26,10 0,14")),
}
BRIDGES = {
    "S": ("0,-60 0,20",),
    "H": ("0,-40 0,60",),
    "D": ("0,-60 0,60", "0,0 60,0"),
    "C": ("0,0 0,20", "0,0 36,-26"),
}
# A bridge through a point blunts it, and a small diamond without its points is a ball.
INDEX_BRIDGES = BRIDGES | {"S": ("0,-22 0,20",), "H": ("0,-40 0,22",), "D": ("0,-20 0,20",)}


def pieces(suit: str, gap: float, bridges: Mapping[str, tuple[str, ...]]) -> Shape:
    body = BODIES[suit] - mirror(join(line(path, gap) for path in bridges[suit]), 0)
    return softened(body - FOOT.buffer(gap * 0.8) | FOOT if suit in "SC" else body, 1.2)


def build() -> SuitSet:
    description = "Solid pieces with bridges between them, as on a crate."
    pip, index = flat(lambda suit: pieces(suit, 7, BRIDGES)), flat(lambda suit: pieces(suit, 5, INDEX_BRIDGES))
    return suit_set("stencil", "Stencil", description, pip, index)

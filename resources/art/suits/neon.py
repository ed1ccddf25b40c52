"""Bent glass tubes, each with a gap for its electrodes and a halo round it."""

from art.canvas import Canvas
from art.pen import Shape, join, line, rim, shape, spiral
from art.suits.cutting import WHITE, both_sides, edge, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = "-3,27! -13,42! 13,42! 7,33"
TUBES = {
    "S": ("-7,18 -24,25 -38,9 -27,-14 0,-41! 27,-14 38,9 24,25 7,18", FOOT),
    "H": ("-11,29 -29,8 -41,-17 -22,-39 0,-22! 22,-39 41,-17 29,8 1,41",),
    "D": ("-8,-32! -35,0! 0,42! 35,0! 1,-41",),
    "C": (
        spiral(0, -24, 17.5, 17.5, 128, 412),
        spiral(-24, 8, 17.5, 17.5, 30, 285),
        spiral(24, 8, 17.5, 17.5, 150, -105),
        FOOT,
    ),
}
INDEX_FOOT = line("0,14 0,42", 10) | line("0,36! -11,45! 11,45! 0,36", 10)
INDEX_BODIES = {
    "S": softened(both_sides("0,-52! 27,-19 42,8 25,27 0,18!"), 4),
    "H": softened(both_sides("0,-25! 25,-46 49,-20 33,15 0,52!"), 5),
    "D": softened(both_sides("0,-53! 45,0! 0,53!"), 5),
    "C": trefoil(),
}


def tube(suit: str, width: float) -> Shape:
    return join(line(path, width) for path in TUBES[suit])


def field(suit: str) -> Shape:
    return shape(rim(tube(suit, 20))).buffer(-9)


def pip(c: Canvas, suit: str) -> None:
    for width in (17, 15, 13, 11, 9.5):
        c.paint(tube(suit, width), opacity=0.085)
    c.paint(field(suit), opacity=0.12)
    c.paint(tube(suit, 7.5))
    c.paint(tube(suit, 1.8), WHITE, opacity=0.7)


def index(c: Canvas, suit: str) -> None:
    """Unbroken tubes and a solid foot: on a small card the gaps would only blur the outline."""
    body = INDEX_BODIES[suit]
    whole = c.paint(body | INDEX_FOOT if suit in "SC" else body, opacity=0.7)
    c.paint(whole - body.buffer(-13))
    c.paint(edge(body.buffer(-6.5), 1.4), WHITE, opacity=0.45)


def build() -> SuitSet:
    return suit_set("neon", "Neon", "Glowing tubes of bent glass.", pip, index)

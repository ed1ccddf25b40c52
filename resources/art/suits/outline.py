"""One even line round each suit, with a second that follows it part of the way."""

from art.canvas import Canvas
from art.pen import Path, Shape, line, oval, spiral
from art.suits.cutting import both_sides, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = line("0,22 0,46", 8) | line("-15,46 15,46", 8)
BODIES = {
    "S": softened(both_sides("0,-52! 22,-29 41,-7 44,14 23,33 0,23!"), 4),
    "H": softened(both_sides("0,-32! 25,-46 50,-20 36,12 0,49!"), 4),
    "D": softened(both_sides("0,-53! 45,0! 0,53!"), 5),
    "C": both_sides(oval(0, -26, 24), oval(26, 10, 24), oval(0, 4, 20)),
}
INDEX_BODIES = BODIES | {
    "S": softened(both_sides("0,-52! 19,-29 39,-6 42,12 23,28 0,19!"), 3),
    "C": trefoil(),
}
ECHOES: dict[str, str | Path] = {
    "S": "-5,-23 -19,-8 -28,8",
    "H": spiral(-23, -19, 12, 12, 160, 280),
    "D": "-2,-25 -21,-2",
    "C": spiral(0, -26, 10, 10, 160, 290),
}


def _paint(c: Canvas, suit: str, body: Shape, width: float, tint: float) -> None:
    c.paint(body, opacity=tint)
    c.paint((body | FOOT if suit in "SC" else body) - body.buffer(-width))


def pip(c: Canvas, suit: str) -> None:
    _paint(c, suit, BODIES[suit], 8, 0.1)
    c.paint(line(ECHOES[suit], 4))


def index(c: Canvas, suit: str) -> None:
    _paint(c, suit, INDEX_BODIES[suit], 11.5, 0.58)


def build() -> SuitSet:
    return suit_set("outline", "Outline", "Open shapes in one clean, even line.", pip, index)

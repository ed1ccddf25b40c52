"""Boiled sweets: striped, swirled and shiny."""

from collections.abc import Sequence

from art.canvas import Canvas
from art.pen import Shape, crescent, join, line, oval, put, ring, spiral, taper
from art.suits.cutting import BLACK, TREFOIL_CENTRES, WHITE, both_sides, fitted, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

TWIST = softened(both_sides("0,18! 4,18! 6,32 21,45! 12,50! 6,46! 0,50!"), 1.2)
DROPS = ((0, -27), (27, 9), (-27, 9))
BODIES = {
    "S": softened(both_sides("0,-52.5! 21,-31 42,-7 44,15 23,30 0,22!"), 5),
    "H": fitted(softened(both_sides("0,-28! 25,-46 50,-19 34,16 0,52!"), 6, 1)),
    "D": fitted(softened(both_sides("0,-56! 47,0! 0,56!"), 9)),
    "C": join([oval(0, 0, 14), oval(0, 14, 6, 12), *(oval(x, y, 23) for x, y in DROPS)]),
}
INDEX_BODIES = BODIES | {
    "S": softened(both_sides("0,-52! 19,-29 39,-5 41,14 23,27 0,18!"), 3),
    "C": trefoil(),
}


def stripes(suit: str, drops: Sequence[tuple[float, float]] = DROPS) -> Shape:
    if suit == "C":
        swirl = ring(taper(spiral(0, 0, 2, 22, 0, 80), 0.5, 4, 8), 5)
        return join(put(swirl & oval(0, 0, 19.5), x, y) for x, y in drops)
    if suit == "S":
        return taper(spiral(0, 0, 1, 50, 0, 1150), 4, 6, 6.5, 6.5)
    lean = 1 if suit == "H" else -1
    rows = ((y + shift, width) for y in range(-78, 80, 26) for shift, width in ((0, 7.5), (9, 2.2)))
    return join(line(f"-56,{y + 34 * lean} 0,{y - 6} 56,{y - 34 * lean}", width) for y, width in rows)


def pip(c: Canvas, suit: str) -> None:
    body = BODIES[suit]
    c.paint(body | TWIST if suit in "SC" else body)
    c.paint(stripes(suit) & body.buffer(-3.5), WHITE, opacity=0.78)
    c.paint(crescent(body, -6, -7), BLACK, opacity=0.2)
    c.paint(crescent(body.buffer(-6), 2.6, 3.2), WHITE, opacity=0.55)


def index(c: Canvas, suit: str) -> None:
    body = INDEX_BODIES[suit]
    c.paint(body | TWIST if suit in "SC" else body)
    c.paint(stripes(suit, TREFOIL_CENTRES) & body.buffer(-7), WHITE, opacity=0.3)


def build() -> SuitSet:
    return suit_set("candy", "Candy", "Striped and swirled like boiled sweets.", pip, index)

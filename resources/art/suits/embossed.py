"""Struck like a medal: a raised rim, a sunken field, and a boss in the middle."""

from art.canvas import Canvas
from art.pen import Shape, along, crescent, oval, rim
from art.suits.cutting import BLACK, WHITE, both_sides, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

PLINTH = both_sides("0,10! 6,10! 8,32 15,41! 23,43! 23,50! 0,50!")
BODIES = {
    "S": both_sides("0,-50! 11,-37 36,-17 47,7 26,30 0,21!"),
    "H": both_sides("0,-31! 25,-47 50,-19 37,13 12,36 0,49!"),
    "D": both_sides("0,-50! 10,-37 25,-26! 34,-10 46,0! 34,10 25,26! 10,37 0,50!"),
    "C": softened(both_sides(oval(0, -26, 24), oval(26, 8, 24), oval(0, 2, 19)), 1, 1.5),
}
INDEX_BODIES = BODIES | {
    "S": both_sides("0,-50! 10,-35 32,-14 43,8 25,28 0,18!"),
    "C": trefoil(),
}


def silhouette(suit: str) -> Shape:
    return BODIES[suit] | PLINTH if suit in "SC" else BODIES[suit]


def bevel(c: Canvas, g: Shape, height: float) -> None:
    """Raised, or sunken if the height is negative."""
    for share in (1, 0.5):
        c.paint(crescent(g, height * share, height * share), WHITE, opacity=0.27)
        c.paint(crescent(g, -height * share, -height * share), BLACK, opacity=0.27)


def pip(c: Canvas, suit: str) -> None:
    body = BODIES[suit]
    bevel(c, c.paint(silhouette(suit)).buffer(-1), 2.2)
    field = c.paint(body.buffer(-6.5), BLACK, opacity=0.2)
    bevel(c, field, -1.6)
    c.paint(along(oval(0, 0, 1.5), rim(body.buffer(-10.5)), 5.2), WHITE, opacity=0.5)
    boss = c.paint(body.buffer(-15.5).buffer(1))
    c.paint(boss, c.fade(-20, -25, 20, 20, f"{WHITE}/0.3", f"{WHITE}/0"))
    bevel(c, boss, 2)


def index(c: Canvas, suit: str) -> None:
    body = INDEX_BODIES[suit]
    c.paint(body | PLINTH if suit in "SC" else body)
    c.paint(crescent(body.buffer(-7), 4, 4), WHITE, opacity=0.4)


def build() -> SuitSet:
    return suit_set("embossed", "Embossed", "Struck like medals, with a raised rim and a ring of beads.", pip, index)

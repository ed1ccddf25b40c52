"""Stained glass: panes of thinner ink between lines of lead."""

from art.canvas import INK, Canvas
from art.pen import Shape, crescent, join, line, mirror, oval, parts, put, ring
from art.suits.cutting import WHITE, both_sides, edge, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = both_sides("0,12! 4,12! 9,36 21,50! 0,50!")
LOBE = oval(0, -29, 22)
TURNS = (0, 110, -110)
BODIES = {
    "S": both_sides("0,-50! 29,-25 45,6 26,31 0,20!"),
    "H": both_sides("0,-27! 25,-47 49,-20 32,17 0,50!"),
    "D": both_sides("0,-50! 43,0! 0,50!"),
    "C": join([oval(0, 0, 15), *(put(LOBE, angle=turn) for turn in TURNS)]),
}
INDEX_BODIES = BODIES | {"S": both_sides("0,-50! 24,-23 42,6 25,28 0,17!"), "C": trefoil()}
DENSITIES = (0.78, 0.5, 0.66, 0.4, 0.86, 0.58, 0.72)


def leads(suit: str) -> Shape:
    paths: tuple[str, ...]
    match suit:
        case "S":
            paths = ("0,-26 13,-4 0,20", "0,-50 0,-26", "9,-14 20,-16 30,-24", "13,0 30,2 46,-2", "8,11 20,18 28,32")
        case "H":
            paths = ("0,-27 0,-14", "0,12 0,50", "9,-10 20,-26 28,-48", "13,-3 32,-9 50,-20", "9,8 22,10 35,14")
        case "D":
            paths = ("0,-24 20,0", "20,0 0,24", "0,-50 0,-24", "0,24 0,50", "20,0 43,0", "10,-12 22,-25", "10,12 22,25")
        case _:
            rose = put(edge(oval(0, 0, 7), 3) | ring(line("0,8 0,22", 3), 5), 0, -29)
            return join([edge(oval(0, 0, 9), 3), *(put(rose, angle=turn) for turn in TURNS)])
    jewel = {"H": edge(oval(0, -1, 13), 3), "D": oval(0, 0, 4)}.get(suit, oval(0, -2, 3))
    return mirror(join(line(path, 3) for path in paths), 0) | jewel


def silhouette(suit: str) -> Shape:
    return BODIES[suit] | FOOT if suit in "SC" else BODIES[suit]


def pip(c: Canvas, suit: str) -> None:
    glass = BODIES[suit].buffer(-4.5) - leads(suit)
    for i, pane in enumerate(parts(glass)):
        c.paint(pane.buffer(0.5), INK, opacity=DENSITIES[i % len(DENSITIES)])
        c.paint(crescent(pane.buffer(-1.4), 1.6, 1.8), WHITE, opacity=0.55)
    c.paint(silhouette(suit) - glass)


def index(c: Canvas, suit: str) -> None:
    body = INDEX_BODIES[suit]
    panes = body.buffer(-8.5) - (edge(oval(0, 0, 32), 5) if suit == "C" else leads(suit).buffer(1))
    whole = c.paint(body | FOOT if suit in "SC" else body, opacity=0.74)
    c.paint(whole - panes)


def build() -> SuitSet:
    return suit_set("leaded", "Leaded", "Panes of stained glass, set in lead.", pip, index)

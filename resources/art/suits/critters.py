"""Suits that are animals: a penguin, a fox, a fish and a butterfly."""

from art.canvas import Canvas
from art.pen import Shape, join, mirror, oval, polygon, taper
from art.suits.cutting import WHITE, both_sides, flat, softened, suit_set
from gongzhu.skins.parts.marks import SuitSet

FEET = softened(both_sides("0,20! 6,20! 8,38 22,46! 20,50! 3,50! 0,45!"), 1.5)
BODIES = {
    "S": softened(both_sides("0,-52! 18,-32 39,-9 46,14 28,31 0,28!"), 3) | FEET,
    "H": softened(both_sides("0,-28! 25,-47 50,-20 34,14 0,52!"), 4),
    "D": softened(both_sides("0,-53! 21,-25 48,0! 21,25 0,53!"), 3),
    "C": softened(both_sides(oval(0, -27, 23), oval(28, 10, 22), oval(0, 0, 19)) | FEET, 1, 1.5),
}


def both(g: Shape) -> Shape:
    return mirror(g, 0)


def face(suit: str) -> tuple[Shape, Shape]:
    """The pale patches, and the features drawn in ink over them."""
    match suit:
        case "S":
            bib = both_sides("0,-12! 11,-22 23,-10 26,10 16,23 0,25!")
            eyes = both(oval(11, -7, 4, 4.8) - oval(10, -9, 1.4))
            return bib | both(taper("32,-4 36,9 33,22", 2.6)), eyes | softened(polygon("-7,1 7,1 0,12"), 1.2)
        case "H":
            cheeks = both_sides("0,24! 7,6 22,-5 41,-6! 28,16 0,44!", "16,-30! 27,-40 40,-28! 29,-24")
            eyes = both(oval(19, 6, 4, 4.8) - oval(18, 4, 1.4))
            return cheeks | both(oval(13, -13, 4, 2.4, -15)), eyes | oval(0, 37, 7, 5.5)
        case "D":
            stripes = taper("0,-34 9,0 0,34", 7) | taper("13,-20 20,0 13,20", 5.5) | taper("26,-9 30,0 26,9", 4)
            smile = taper("-33,6 -23,13 -12,11", 3.4)
            return join([stripes, smile, oval(-15, -7, 9)]), oval(-16, -7, 5) - oval(-17.5, -9, 1.6)
    patches = both(oval(9, -32, 7.5)) | both(join(oval(*spot) for spot in ((31, 4, 8), (35, 19, 4), (22, 19, 3))))
    return patches | taper("-8,-19 0,-15 8,-19", 3.2), both(oval(8, -31, 4) - oval(7, -33, 1.3))


def pip(c: Canvas, suit: str) -> None:
    patches, features = face(suit)
    c.paint(BODIES[suit] - patches | features)
    c.paint(patches - features, WHITE, opacity=0.15)


def peeping(suit: str) -> Shape:
    eyes = {"S": both(oval(13, -2, 7)), "H": both(oval(18, -8, 7)), "D": oval(-13, -6, 8), "C": both(oval(9, -29, 5.5))}
    return BODIES[suit] - eyes[suit]


def build() -> SuitSet:
    return suit_set("critters", "Critters", "A penguin, a fox, a fish and a butterfly.", pip, flat(peeping))

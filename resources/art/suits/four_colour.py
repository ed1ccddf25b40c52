"""Four silhouettes with nothing in common: an arrowhead, a broad heart, a square on its point, three discs."""

from art.pen import oval, polygon
from art.suits.cutting import both_sides, flat, softened, suit_set
from gongzhu.skins.parts.marks import SuitSet

SHAPES = {
    "S": softened(both_sides("0,-51! 42,2! 46,20 28,31 7,24! 7,38! 24,38! 24,50! 0,50!"), 1.5),
    "H": softened(both_sides(oval(23.5, -20, 26.5), polygon("0,-20 43,-2 0,49")), 1.5),
    "D": softened(polygon("0,-51 51,0 0,51 -51,0"), 2.5),
    "C": softened(
        both_sides(oval(0, -28, 22), oval(28, 11, 22), oval(0, -1, 13), polygon("0,0 4,8 6,38 18,50 0,50")), 1
    ),
}


def build() -> SuitSet:
    description = "A colour and a bold silhouette for each suit."
    return suit_set("four-colour", "Four colour", description, flat(SHAPES.__getitem__), four_colour=True)

"""The French suits, as most packs print them. Several other sets start from these outlines."""

from art.numbers.cubics import cubics
from art.pen import oval
from art.suits.cutting import both_sides, flat, softened, suit_set
from gongzhu.skins.parts.marks import SuitSet

STEM = both_sides("0,6! 2.6,6! 6,32 19,47.5! 19,50! 0,50!")
BLADE = both_sides(cubics("0,-50 ~13,-27 ~44,-14 44,10 ~44,23 ~35,32 23,32 ~12,32 ~3,25 0,14"))
LEAVES = both_sides(oval(0, -27.5, 22.5), oval(27, 12, 22.5), "0,-12! 16,-12! 8,-1! 19,-9! 9,4! 0,8!")
SHAPES = {
    "S": softened(BLADE | STEM, 0.5, 0.6),
    "H": both_sides(cubics("0,-27 ~3,-40 ~12,-48 24,-48 ~38,-48 ~48,-37 48,-22 ~48,4 ~15,22 0,49")),
    "D": both_sides("0,-50! 19,-23 41,0! 19,23 0,50!"),
    "C": softened(LEAVES | STEM | oval(0, 6, 10), 0.5, 1.1),
}


def build() -> SuitSet:
    return suit_set("classic", "Classic", "The French suits, full and finely pointed.", flat(SHAPES.__getitem__))

"""Stamped from carved stone: squarish suits with worn edges, cut with the bends of seal script."""

import numpy as np

from art.pen import Shape, join, line, mirror, oval, rim, rounded, shape
from art.suits.cutting import both_sides, fitted, flat, softened, suit_set
from gongzhu.skins.parts.marks import SuitSet

FOOT = rounded(-6, 10, 6, 46) | rounded(-22, 40, 22, 50, 3)
BLOCKS = {
    "S": softened(both_sides("0,-52! 46,-6! 46,30! 12,30! 12,22! 0,22!"), 9).union(shape("0,-50! 14,-36! -14,-36!"))
    | FOOT,
    "H": softened(both_sides("0,-28! 10,-46! 49,-46! 49,2! 0,53!"), 11, 1),
    "D": softened(both_sides("0,-52! 48,0! 0,52!"), 4),
    "C": join([rounded(-23, -50, 23, -8, 17), mirror(rounded(8, -8, 50, 33, 17), 0), oval(0, 0, 17), FOOT]),
}
CUTS = {
    "S": ("0,-33! 35,1! 35,19! 22,19! 22,7! 0,-15", "0,1! 9,10! 0,10"),
    "H": ("0,34! 38,-3! 38,-35! 18,-35! 18,-22! 26,-22! 26,-8! 0,17", "0,-15! 8,-7! 0,1"),
    "D": ("0,-34! 31,0! 0,34", "0,-17! 15,0! 0,17", "0,-1! 0,1"),
    "C": ("0,-39! 12,-39! 12,-19! 0,-19! 0,30", "0,-29! 2,-29", "0,3! 39,3! 39,22! 19,22! 19,12.5! 29,12.5"),
}


def worn(g: Shape, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    outline = rim(g.segmentize(1))
    chips = [
        oval(z.real, z.imag, random.uniform(1.5, 4.5), random.uniform(0.5, 1.2), random.uniform(0, 180))
        for z in random.choice(outline, 20)
    ]
    specks = [oval(x, y, random.uniform(0.4, 1)) for x, y in random.uniform(-48, 48, (60, 2))]
    return softened(g - join(chips + specks), 0.5)


def carved(suit: str) -> Shape:
    cuts = softened(mirror(join(line(path, 3.4) for path in CUTS[suit]), 0), 1.4, 1.6)
    return worn(fitted(BLOCKS[suit] - cuts), ord(suit))


def build() -> SuitSet:
    description = "Stamped from carved stone, with the bends of seal script."
    return suit_set("seal", "Seal", description, flat(carved), flat(lambda suit: worn(fitted(BLOCKS[suit]), ord(suit))))

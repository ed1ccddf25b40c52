"""Felt patches, sewn on with a running stitch and a button or a cross."""

from art.canvas import Canvas
from art.pen import Shape, along, crescent, join, line, oval, parts, put, rim, ring
from art.suits.cutting import BLACK, WHITE, both_sides, flat, softened, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

TAB = softened(both_sides("0,12! 5,12! 18,50! 0,50!"), 3)
PATCHES = {
    "S": softened(both_sides("0,-52! 25,-26 45,3 40,25 20,31 0,24!"), 4),
    "H": softened(both_sides("0,-28! 25,-47 49,-21 35,13 0,52!"), 4),
    "D": softened(both_sides("0,-54! 46,0! 0,54!"), 6),
    "C": softened(both_sides(oval(0, -27, 23), oval(27, 9, 23), oval(0, 1, 21)), 1, 2),
}
INDEX_PATCHES = PATCHES | {
    "S": softened(both_sides("0,-52! 21,-27 42,2 38,22 20,27 0,18!"), 3),
    "C": trefoil(),
}


def silhouette(suit: str) -> Shape:
    return PATCHES[suit] | TAB if suit in "SC" else PATCHES[suit]


def pip(c: Canvas, suit: str) -> None:
    patch = PATCHES[suit]
    pinking = along(put(oval(0, 0, 2.3, 1.9)), rim(patch), 7.2)
    stitches = along(line("-2.4,0 2.4,0", 2.6), rim(patch.buffer(-8)), 10.5)
    body = c.paint(silhouette(suit) - pinking - stitches)
    weave = join(line(f"{x - 50},-50 {x + 50},50", 0.9) for x in range(-100, 100, 4))
    c.paint(weave & body, WHITE, opacity=0.13)
    button = oval(0, 0, 12.5)
    c.paint(put(button, 1.2, 1.8) - button, BLACK, opacity=0.35)
    c.paint(button, WHITE, opacity=0.72)
    c.paint(crescent(oval(0, 0, 9.6), 1.2, 1.2), BLACK, opacity=0.25)
    c.paint(ring(oval(5, 0, 2.2) | line("0,0 5,0", 1.8), 4, 45))


def seamed(suit: str) -> Shape:
    patch = INDEX_PATCHES[suit]
    stitches = join(along(line("-2,0 2,0", 2.6), rim(piece), 13) for piece in parts(patch.buffer(-9)))
    return (patch | TAB if suit in "SC" else patch) - stitches


def build() -> SuitSet:
    return suit_set("stitched", "Stitched", "Cloth patches with a running stitch and a button.", pip, flat(seamed))

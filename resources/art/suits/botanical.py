"""A poplar leaf, a strawberry, a birch leaf and a clover."""

from art.canvas import Canvas
from art.motifs import petal
from art.pen import Shape, along, join, mirror, oval, polygon, put, rim, rounded, taper, tile
from art.suits.cutting import WHITE, both_sides, fitted, flat, suit_set
from gongzhu.skins.parts.marks import SuitSet

STALK = taper("0,8 1,31 -9,47", 5, 6, 10)
LEAFLET = both_sides("0,2! 13,-12 23,-31 13,-46 0,-41!")
TURNS = (0, 108, -108)
BODIES = {
    "S": both_sides("0,-50! 11,-33 34,-14 44,10 24,31 0,19!"),
    "H": both_sides("0,-29! 24,-45 48,-19 32,18 0,49!"),
    "D": both_sides("0,-50! 18,-24 40,1! 20,24 0,50!"),
    "C": join([oval(0, -2, 7), *(put(LEAFLET, 0, -2, turn, 1.02) for turn in TURNS)]),
}


def veins(suit: str) -> Shape:
    ribs: tuple[str, ...]
    match suit:
        case "S":
            ribs = ("0,15 18,19 34,14", "0,11 19,6 34,-3", "0,0 14,-7 23,-17", "0,-12 8,-19 12,-26")
            return mirror(join(taper(rib, 3, 2.2, 0.3) for rib in ribs), 0) | taper("0,17 0,-10 0,-40", 3.6, 3, 0.3)
        case "H":
            seeds = tile(put(petal(-3.4, 3.4, 3.6), angle=90), rounded(-48, -22, 48, 40), 16, 11.5)
            sepals = join(put(petal(0, length, 13), 0, -29, turn) for turn, length in ((90, 26), (42, 28), (138, 28)))
            room = BODIES["H"].buffer(-3) - sepals.buffer(3)
            return join([sepals.buffer(2.2) - sepals, *(seed for seed in seeds.geoms if room.contains(seed))])
        case "D":
            ribs = ("0,33 9,27 15,19", "0,21 16,12 29,1", "0,8 13,-1 22,-11", "0,-5 9,-13 14,-21", "0,-18 4,-24 7,-30")
            return mirror(join(taper(rib, 3, 2.2, 0.3) for rib in ribs), 0) | taper("0,42 0,0 0,-42", 3.4, 3, 0.3)
    chevron = mirror(taper("0,-30 8,-25 15,-26", 4.5, 3.5, 0.3), 0) | taper("0,-6 0,-20 0,-38", 2.6)
    return join(put(chevron, 0, -2, turn) for turn in TURNS)


def silhouette(suit: str) -> Shape:
    body = BODIES[suit]
    if suit in "SD":
        body -= along(polygon("-3,-2 3.5,-2 3,3") | polygon("-3,2 3.5,2 3,-3"), rim(body), 10.5) - rounded(
            -6, -60, 6, 60
        )
    return body | STALK if suit in "SC" else body


def pip(c: Canvas, suit: str) -> None:
    stem = [taper("0,-26 1,-40 7,-49", 5, 4, 5)] if suit == "H" else []
    body = c.paint(join([silhouette(suit) - veins(suit), *stem]))
    half = (
        join(put(rounded(-50, -50, 0, 0) & LEAFLET, 0, -2, turn) for turn in TURNS)
        if suit == "C"
        else rounded(-50, -50, 0, 50)
    )
    c.paint(body & half & BODIES[suit], WHITE, opacity=0.13)


def plain(suit: str) -> Shape:
    midrib = {"S": taper("0,16 0,-8 0,-32", 6), "D": taper("0,32 0,0 0,-32", 6)}
    return fitted(silhouette(suit).buffer(1.5) - midrib.get(suit, oval(0, 0, 0.01)))


def build() -> SuitSet:
    return suit_set(
        "botanical", "Botanical", "A poplar leaf, a strawberry, a birch leaf and a clover.", pip, flat(plain)
    )

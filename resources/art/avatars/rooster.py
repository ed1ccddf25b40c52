"""A proud rooster in a bow tie, up before the sun."""

from art.avatars.portrait import CREAM, DARK, GOLD, Portrait, avatar, rays
from art.motifs import petal
from art.pen import flip, join, oval, put, shape, taper, tile
from gongzhu.skins.parts.scenery import Avatar

PLUME, HACKLE = "#fff6e4", "#f5a630"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#c9a0f0", "#5a3fa8", rays(26))
    c.mass("130,300! 96,356 84,410! 350,410! 330,340 284,280!", "#1f6a66", 10)
    for y, spread, colour in ((286, 30, "#d9622a"), (236, 25, HACKLE)):
        for place in (-3, 3, -2, 2, -1, 1, 0):
            c.mass(
                put(petal(0, 112, 44), 212 + place * spread * 0.72, y - abs(place) * 5, 90 - place * 9), colour, 4, 3
            )
    comb = [
        taper(path, 22, 36, 44).buffer(-14).buffer(15)
        for path in ("184,130 150,70", "200,130 194,34", "216,130 246,42", "230,140 292,78", "240,156 314,128")
    ]
    c.mass(join([*comb, oval(216, 120, 62, 36)]), "#e83a34", 9)
    head = (
        "206,108 268,134 292,204 298,268! 272,254! 262,290! 238,266! 216,298! 198,266! 168,286! 150,240 136,180 156,128"
    )
    c.coat(head, PLUME, (oval(186, 184, 44, 40), "#f6806c"))
    c.mass("140,214! 116,258 132,288 154,262 156,220!", "#c92a2c", 5)
    c.mass("156,214! 144,266 168,298 190,266 176,218!", "#e83a34", 6)
    c.mass("150,200! 92,212! 120,230 160,222!", "#e89a1e", 3, 3.5)
    c.mass("146,166! 102,172 68,204! 116,202 166,212! 162,186", GOLD, 5, 3.5)
    c.paint(oval(132, 182, 5, 3, -15), DARK)
    c.eye(194, 178, 22, "#b8621a", lid=0.08)
    c.paint(taper("170,150 194,141 222,144", 10, 8, 1), "#8c2a24")
    bow = shape("0,0! 42,-24! 48,0 42,24!")
    tie = put(bow | flip(bow, 0), 196, 332, 6)
    c.coat(tie, "#27408f", (tile(oval(0, 0, 3.2), tie, 18, 12), CREAM), depth=5)
    c.mass(oval(196, 332, 11, 13), "#27408f", 3)
    return c


def build() -> Avatar:
    return avatar("rooster", "Rooster", "A proud rooster in a bow tie, up before the sun.", draw)

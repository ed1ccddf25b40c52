"""A chestnut horse in a tasselled parade bridle."""

from art.avatars.portrait import CREAM, DARK, GOLD, RED, Portrait, avatar, repeat, strokes
from art.pen import (
    along,
    line,
    oval,
    shape,
    spiral,
    taper,
)
from gongzhu.skins.parts.scenery import Avatar

HAIR, MANE = "#c9783a", "#4a2a2c"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#9fe2f2", "#3590c0", repeat(line(spiral(0, 0, 11, 11, -50, 230), 6), 60))
    mane = c.mass(
        "214,84! 276,84 326,122! 312,126! 356,186! 338,184! 374,262! 352,252! 372,340! 346,326! 344,400! 240,300!",
        MANE,
        8,
    )
    c.paint(
        strokes(4, "264,104 300,136 326,176", "300,170 330,212 346,246", "320,250 340,290 346,320") & mane, "#8a5a4a"
    )
    neck = c.mass("250,120! 300,200 326,310 332,410! 150,410! 178,330 180,240!", HAIR, 14)
    strap = "156,352 240,366 334,326"
    c.coat(line(strap, 30) & neck.buffer(4), RED, (along(oval(0, 0, 6), strap, 28), GOLD), depth=5)
    c.mass("150,120! 140,78 154,42! 182,72 188,108!", "#b0642e", 6)
    c.coat(
        "220,108! 232,66 264,42! 274,86 258,132!",
        HAIR,
        (shape("238,108! 244,80 259,62! 260,92 252,114!"), "#f0b09a"),
        depth=6,
    )
    head = shape("196,92 256,118 276,186 252,246 196,278 160,316 108,322 70,286 80,238 120,180 142,120")
    blaze = shape("166,110! 186,128 160,190 128,250! 88,240! 134,176")
    c.coat(head, HAIR, (blaze, CREAM), (oval(108, 292, 70, 56, 35), "#f2cfb0"))
    c.blush(226, 222, 26)
    c.eye(208, 176, 21, lid=0.1)
    c.paint(strokes(6, "192,144 212,137 232,146"), MANE)
    c.paint(oval(122, 268, 9, 13, 25) | oval(83, 262, 5, 10, 20), "#6b3430")
    c.paint(taper("92,298 134,302 172,280", 2, 6, 3) | strokes(4, "165,273 174,278 178,287"), DARK)
    c.mass((line("100,208 156,226 196,276", 13) | line("172,242 236,224! 266,140", 12)) & head.buffer(3), RED, 3, 3)
    c.mass(line("236,224 238,252", 4) | taper("238,250 240,296", 12, 24), GOLD, 3, 2.5)
    for x, y in ((170, 241), (236, 224)):
        c.bead(x, y, 10, GOLD)
    c.mass("226,100! 196,72 150,90 124,150! 146,134! 148,160! 172,130! 180,140! 200,116", MANE, 6)
    return c


def build() -> Avatar:
    return avatar("horse", "Horse", "A chestnut horse in a tasselled parade bridle.", draw)

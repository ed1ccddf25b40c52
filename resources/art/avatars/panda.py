"""An easy-going panda in a straw hat, chewing bamboo."""

from art.avatars.portrait import DARK, RED, SQUARE, WHITE, Portrait, avatar, pair
from art.motifs import petal
from art.pen import join, line, oval, put, rounded, shape, taper
from gongzhu.skins.parts.scenery import Avatar

FUR, BLACK, STRAW = "#fcf8f2", "#3a3344", "#e8bd66"


def draw() -> Portrait:
    c = Portrait()
    stalks = join(
        rounded(x, y + x % 50, x + 20, y + x % 50 + 74, 5) for x in (24, 70, 316, 358) for y in range(-60, 400, 80)
    )
    c.ground("#6fcf8a", "#1f7a58", stalks & SQUARE)
    c.robe(BLACK)
    c.mass(oval(200, 392, 84, 70), FUR, 8)
    c.mass(line("128,310 200,338 272,310", 34), "#f07a30", 6)
    c.mass("240,326! 272,322! 292,384! 254,392!", "#f07a30", 6)
    with c.tilted(-4):
        c.mass(pair(oval(298, 136, 38, 40)), BLACK, 8)
        c.mass(pair("200,104! 274,122 314,186 322,248 276,306 200,322!"), FUR, 14)
        c.mass(pair(oval(254, 208, 33, 43, -28)), BLACK, 4, 0, cast=False)
        for x in (114, 286):
            c.blush(x, 262, 24)
        c.eyes(50, 202, 17)
        c.grin(pair("200,274! 222,276! 214,294 200,299!"))
        c.paint(line("200,256 200,272", 4) | pair(taper("200,271 218,278 238,266", 4, 5.5, 2)), DARK)
        c.mass(pair("200,236! 216,237 222,246 200,261!"), BLACK, 3, 3)
        c.paint(oval(193, 242, 7, 2.6), WHITE, opacity=0.6)
        leaves = (put(petal(0, 54, 17), 296, 290, turn) for turn in (-48, -4, 44))
        c.mass(join([line("226,279 300,290", 7), *leaves]), "#8fd04a", 3, 3)
        hat = shape("204,40! 252,88 318,122! 200,140 86,122! 154,86")
        ribs = join(line(f"204,40 {x},142", 2.2) for x in range(80, 330, 30))
        c.coat(hat, STRAW, (ribs, "#b5843a"), (line("150,82 204,94 256,82", 11), RED), depth=7)
    return c


def build() -> Avatar:
    return avatar("panda", "Panda", "An easy-going panda in a straw hat, chewing bamboo.", draw)

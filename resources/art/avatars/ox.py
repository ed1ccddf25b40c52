"""A steady ox with a ring in his nose and a spotted kerchief."""

from art.avatars.portrait import CREAM, DARK, GOLD, RED, Portrait, avatar, pair, repeat, strokes
from art.motifs import CLUB
from art.pen import line, oval, put, rounded, shape, taper, tile
from gongzhu.skins.parts.scenery import Avatar

HIDE, MUZZLE = "#a5623a", "#f3c6a2"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#a5d66a", "#3d8a48", repeat(put(CLUB, scale=0.24), 62))
    c.robe("#8c4f30")
    kerchief = shape("104,296! 200,290 296,296! 268,356 200,400! 132,356")
    c.coat(kerchief, RED, (tile(oval(0, 0, 5), kerchief, 30, 20), CREAM), depth=8)
    with c.tilted(3):
        horns = pair(taper("246,132 312,114 316,48", 44, 36, 22, 2))
        c.coat(
            horns, "#f7ead0", (pair(oval(320, 48, 34)), "#8a6a58"), (pair(line("284,100 300,150", 9)), GOLD), depth=8
        )
        c.coat(
            pair("274,158! 320,146 364,170! 326,204 280,198!"),
            HIDE,
            (pair("292,170! 320,162 344,172! 320,189!"), "#eea293"),
            depth=7,
        )
        c.coat(
            pair("200,100! 264,112 290,168 286,240 262,290 200,310!"),
            HIDE,
            (pair("200,110! 226,130 216,180 228,240! 200,240!"), CREAM),
        )
        c.eyes(50, 188, 19, lid=0.18)
        c.paint(pair(taper("230,160 252,153 274,162", 10, 9, 2)), "#4d2618")
        c.mass(
            "160,122! 164,92 190,76! 188,88! 222,72! 218,88! 242,100 242,132! "
            "226,120! 212,146! 196,124! 176,140! 176,120!",
            "#5c3020",
            6,
        )
        c.mass(pair("200,220! 258,226 292,268 264,316 200,328!"), MUZZLE, 11)
        c.paint(pair(oval(238, 256, 13, 10, -30)), "#6b2c2c")
        c.paint(taper("138,286 200,306 262,286", 2, 6, 2) | pair(strokes(4, "256,279 264,284 268,293")), DARK)
        c.mass((oval(200, 270, 25) - oval(200, 270, 16)) - rounded(186, 236, 214, 259), GOLD, 3, 3)
    return c


def build() -> Avatar:
    return avatar("ox", "Ox", "A steady ox with a ring in his nose and a spotted kerchief.", draw)

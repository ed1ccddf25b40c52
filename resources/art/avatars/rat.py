"""A quick-witted rat in a red beret, who counts every point."""

from art.avatars.portrait import DARK, GOLD, RED, WHITE, Portrait, avatar, pair, repeat, strokes
from art.pen import (
    line,
    oval,
    put,
    rounded,
    taper,
)
from gongzhu.skins.parts.scenery import Avatar

FUR, PINK = "#a7a1b8", "#f5a5b0"
COIN = oval(0, 0, 15) - rounded(-5, -5, 5, 5)


def draw() -> Portrait:
    c = Portrait()
    c.ground("#ffd257", "#dd8a1c", repeat(COIN, 66))
    c.robe("#27508f", put(COIN, scale=0.5))
    c.stand_collar("#1b3768")
    with c.tilted(-6):
        c.coat(pair(oval(298, 134, 60, 62)), FUR, (pair(oval(296, 138, 41, 43)), PINK))
        head = pair("200,116! 262,136 296,196 304,236! 292,236! 294,256! 248,296 200,322!")
        c.coat(head, FUR, (pair("200,206! 220,240 262,250 300,262! 260,330! 200,330!"), "#f0e9ee"))
        for x in (134, 266):
            c.blush(x, 246, 24)
        c.eyes(44, 204, 20, "#5a3426", lid=0.1)
        c.paint(strokes(7, "136,172 154,162 174,168", "226,174 246,171 264,176"), "#5d5470")
        c.paint(rounded(187, 286, 213, 312, 4), WHITE, 3)
        c.paint(line("200,270 200,310", 2.8) | pair(taper("200,284 224,288 250,268", 5, 5.5, 1.5)), DARK)
        c.bead(200, 260, 16, "#ef7f93")
        c.paint(pair(strokes(3, "236,256 290,244 342,248", "238,264 290,266 334,284")), "#4a4058")
        c.mass(line("196,86 204,66", 8), RED, 2, 3)
        c.mass(line("150,136 200,122 250,124", 18), "#8f1b2a", 4)
        c.mass("122,128 140,96 200,78 256,86 268,110 236,118 170,126", RED, 9)
        c.mass(put(COIN, 236, 102, 20, 0.7), GOLD, 2, 2)
    return c


def build() -> Avatar:
    return avatar("rat", "Rat", "A quick-witted rat in a red beret, who counts every point.", draw)

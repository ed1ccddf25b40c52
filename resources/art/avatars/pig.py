"""The Pig, who is the queen of spades."""

from art.avatars.portrait import CREAM, DARK, GOLD, RED, WHITE, Portrait, avatar, pair, repeat, strokes
from art.motifs import SPADE
from art.pen import join, oval, put, shape, spiral, stations
from gongzhu.skins.parts.scenery import Avatar

SKIN, SNOUT, CREASE = "#f9b4ab", "#f4898f", "#b9566a"


def head(c: Portrait) -> None:
    ears = pair("236,118! 276,82 338,72! 346,116 332,160 300,182!")
    c.coat(ears, SKIN, (pair("262,130! 288,104 326,92! 327,126 302,164!"), "#e8798a"))
    c.mass(pair("200,102! 268,120 308,174 324,240 286,304 200,326!"), SKIN, 14)
    for x in (112, 288):
        c.blush(x, 244, 32)
    c.eyes(56, 194, 19, lid=0.06)
    c.paint(pair(strokes(6, "238,160 258,151 279,160")), CREASE)
    c.paint(pair(strokes(5, "270,182 281,180 289,171")), DARK)
    c.grin(pair("200,272! 226,272 250,262! 232,294 200,306!"))
    c.paint(pair(strokes(4.5, "243,255 252,260 256,269")), CREASE)
    c.mass(pair("200,204! 232,212 250,242 234,269 200,276!"), SNOUT, 8)
    c.paint(pair(oval(219, 241, 8.5, 13.5, -8)), "#7c2740")
    c.paint(oval(184, 217, 14, 4.5, -12), WHITE, opacity=0.6)
    c.paint(strokes(4, "180,196 200,190 220,196", "186,184 200,180 214,184"), CREASE)
    c.mass(oval(200, 92, 44, 32), RED, 8)
    c.mass(pair("200,50! 213,80 226,90! 246,78 260,60! 250,126! 226,121 200,120!"), GOLD, 7)
    c.paint(strokes(3.5, "150,113 200,107 250,113"), "#a5651b")
    c.paint(put(SPADE, 200, 88, scale=0.27), DARK)
    for x, y in ((140, 58), (200, 46), (260, 58)):
        c.bead(x, y, 8.5, CREAM)


def draw() -> Portrait:
    c = Portrait()
    c.ground("#3fb5ab", "#14616e", repeat(put(SPADE, scale=0.24), 62))
    c.robe("#3a2852", put(SPADE, scale=0.15))
    pleats = list(stations(spiral(0, 0, 122, 122, 0, 180), 30))
    ruff = join([oval(200, 300, 124, 58), *(oval(200 + x, 300 + y * 0.48, 19) for x, y, _ in pleats)])
    folds = strokes(4, *(f"{200 + x * 0.6},{296 + y * 0.2} {200 + x * 1.06},{300 + y * 0.56}" for x, y, _ in pleats))
    c.coat(ruff - shape("0,0! 400,0! 400,270! 0,270!"), "#fbf7f4", (folds, "#b9aec6"), depth=7)
    with c.tilted(-5):
        head(c)
    return c


def build() -> Avatar:
    return avatar("pig", "Pig", "The queen of spades herself, in crown and ruff.", draw)

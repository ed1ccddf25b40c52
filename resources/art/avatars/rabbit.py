"""The Rabbit, before the full moon."""

from art.avatars.portrait import DARK, JADE, WHITE, Portrait, avatar, blossom, pair, repeat, strokes
from art.motifs import DIAMOND
from art.pen import line, oval, put, rounded, shape, taper
from gongzhu.skins.parts.scenery import Avatar

FUR, PINK = "#fdf7f6", "#f6a3b4"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#8f72d8", "#3b2a80", repeat(put(DIAMOND, scale=0.13), 52))
    c.paint(oval(200, 190, 176), c.glow(200, 190, 176, "#ffe9a8", "#ffe9a8/0.7", "#ffe9a8/0"))
    c.paint(oval(200, 190, 142), c.fade(100, 70, 300, 320, "#ffe7a0", "#f4b954"))
    c.robe(JADE, blossom(0, 0, 7), WHITE)
    c.crossed_collar("#e8577e")
    with c.tilted(-5):
        c.coat("148,176! 120,110 122,50 146,24 178,62 192,160!", FUR, (shape("160,160! 138,100 146,48! 168,92!"), PINK))
        c.coat(
            "210,160! 220,84 256,44 288,66 276,120 254,176!", FUR, (shape("230,160! 238,100 262,70! 258,116!"), PINK)
        )
        c.mass("240,54! 272,38 316,62 338,118! 292,104 264,72!", FUR, 8)
        c.mass(pair("200,138! 258,154 290,206 308,262 274,314 200,332!"), FUR, 13)
        for x in (128, 272):
            c.blush(x, 272, 28)
        c.eyes(50, 228, 21, "#a8324e")
        c.paint(pair(strokes(5, "236,192 253,185 270,193")), "#b79aa8")
        c.paint(pair(strokes(5, "266,215 277,212 284,203")), DARK)
        c.grin(oval(200, 292, 19, 22) & shape("170,288! 200,278! 230,288! 230,330! 170,330!"))
        c.paint(rounded(188, 280, 212, 301, 4), WHITE, 2.5)
        c.paint(pair("200,262! 236,270! 218,287 200,279!"), FUR)
        c.paint(line("200,268 200,299", 2.6) | pair(taper("200,278 218,287 238,274", 4, 5, 1.5)), DARK)
        c.mass(pair("200,252! 212,253 214,259 200,270!"), "#f07c96", 3, 3)
        c.paint(pair(strokes(2.6, "256,268 292,260 330,264", "256,279 290,281 322,294")), "#7d6480")
        c.flower(266, 160, 27, "#f4658c")
        c.flower(294, 188, 15, "#ffd0dc")
    return c


def build() -> Avatar:
    return avatar("rabbit", "Rabbit", "The moon rabbit, with plum blossom behind one ear.", draw)

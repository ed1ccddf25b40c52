"""A loyal, floppy-eared dog with a heart on his collar."""

from art.avatars.portrait import CREAM, DARK, GOLD, RED, WHITE, Portrait, avatar, pair, repeat, strokes
from art.motifs import HEART
from art.pen import along, join, line, oval, put, taper
from gongzhu.skins.parts.scenery import Avatar

FUR, EAR = "#e8a858", "#8a4a2a"


def draw() -> Portrait:
    c = Portrait()
    c.ground(
        "#a8bcd8",
        "#4a6490",
        repeat(
            join([oval(0, 5, 10, 8), oval(-12, -6, 4.5), oval(-4, -12, 4.5), oval(5, -12, 4.5), oval(13, -6, 4.5)]), 66
        ),
    )
    c.coat(pair("200,280! 270,296 312,346 326,410! 200,410!"), FUR, (oval(200, 390, 56, 80), CREAM))
    c.coat(
        line("132,304 200,334 268,304", 28), RED, (along(oval(0, 0, 4), "132,304 200,334 268,304", 24), GOLD), depth=5
    )
    c.mass(put(HEART, 200, 364, scale=0.42), GOLD, 4, 3)
    with c.tilted(9):
        blaze = pair("200,86! 212,100 214,170 240,220 278,262! 260,330! 200,330!")
        c.coat(
            pair("200,84! 262,100 292,160 296,232 260,294 200,312!"),
            FUR,
            (oval(152, 178, 38, 44, 15), "#b9703a"),
            (blaze, CREAM),
        )
        c.mass(pair("248,96! 304,100 346,170 344,236 308,244 288,184 274,132"), EAR, 10)
        c.eyes(46, 180, 20)
        c.paint(pair(oval(240, 142, 12, 7, 15)), CREAM)
        c.grin(pair("200,256! 246,250! 230,286 200,298!"))
        c.mass("180,274! 200,270 220,274! 223,304 200,324 177,304", "#f57a90", 4, 3)
        c.paint(strokes(3, "200,276 200,290 200,306"), "#b83a58")
        c.paint(pair("200,230! 250,236! 226,268 200,258!"), CREAM)
        c.paint(line("200,236 200,258", 4) | pair(taper("200,257 226,267 254,244", 4, 6, 2)), DARK)
        c.mass(pair("200,210! 220,212 227,224 200,244!"), "#3a2630", 4, 3)
        c.paint(oval(191, 218, 9, 3.5), WHITE, opacity=0.6)
        c.paint(pair(join(oval(x, y, 2) for x, y in ((224, 250), (234, 243), (222, 241)))), EAR)
    return c


def build() -> Avatar:
    return avatar("dog", "Dog", "A loyal, floppy-eared dog with a heart on his collar.", draw)

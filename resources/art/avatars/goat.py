"""The Goat, who is the jack of diamonds."""

from art.avatars.portrait import DARK, GOLD, RED, Portrait, avatar, pair, repeat, strokes
from art.motifs import DIAMOND
from art.pen import along, join, line, oval, put, rounded, taper
from gongzhu.skins.parts.scenery import Avatar

WOOL, FACE, HORN = "#fffaf0", "#f7e9d4", "#d9a05a"
CURL = "228,124 256,74 304,62 340,98 334,142 306,150"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#f0705c", "#a11f3a", repeat(put(DIAMOND, scale=0.26), 60))
    c.robe("#1f6f8b", put(DIAMOND, scale=0.16))
    c.crossed_collar(GOLD)
    with c.tilted(5):
        ridges = along(rounded(-1.8, -30, 1.8, 30), CURL, 19)
        c.coat(pair(taper(CURL, 46, 48, 40, 26, 3)), HORN, (pair(ridges), "#a96c35"), depth=8)
        ears = pair("262,168! 308,170 356,212! 308,222 268,204!")
        c.coat(ears, FACE, (pair("280,184! 308,186 338,207! 306,208!"), "#f0a3a0"), depth=7)
        beard = c.mass("166,296! 168,336 184,358! 187,346! 204,382! 216,348! 222,356! 234,328 234,296!", WOOL, 7)
        c.paint(
            strokes(3.5, "186,318 188,332 192,344", "204,320 203,342 205,362", "218,318 217,330 214,340") & beard,
            "#c9b49e",
        )
        face = pair("200,104! 256,118 284,174 276,232 250,282 234,310 200,321!")
        c.coat(face, FACE, (oval(200, 282, 50, 48), WOOL))
        for x in (146, 254):
            c.blush(x, 240, 24)
        c.eyes(47, 196, 19, "#b9771c", lid=0.14)
        c.paint(pair(strokes(6, "230,165 249,159 268,168") | strokes(3, "221,214 219,234 224,252")), "#b2906f")
        c.mass(pair("200,254! 216,254 222,262 200,279!"), "#e98f94", 3, 3)
        c.paint(line("200,279 200,290", 4) | pair(taper("200,289 216,296 235,283", 4, 5, 2)), DARK)
        curls = ((200, 106, 26), (168, 118, 21), (232, 118, 21), (184, 140, 18), (214, 142, 19))
        c.mass(join(oval(*curl) for curl in curls), WOOL, 8)
        c.paint(
            strokes(3.5, "188,108 200,97 212,108 202,116", "176,134 182,146 194,143", "224,118 236,114 238,128"),
            "#c9b49e",
        )
        c.mass(put(DIAMOND, 322, 240, scale=0.36), RED, 3, 3)
        c.bead(322, 219, 6, GOLD)
    return c


def build() -> Avatar:
    return avatar("goat", "Goat", "A wise old goat with curling horns and a diamond in one ear.", draw)

"""A lion-dance head, with a mirror on its brow and pompoms on springs."""

from art.avatars.portrait import GOLD, JADE, RED, WHITE, Portrait, avatar, pair, repeat
from art.motifs import rosette
from art.pen import Shape, along, line, oval, put, ring, spiral, taper
from gongzhu.skins.parts.scenery import Avatar

FLUFF = "#fffaf0"


def fur(path: str, width: float) -> Shape:
    return line(path, width * 0.7) | along(oval(0, 0, width / 2), path, width * 0.62)


def draw() -> Portrait:
    c = Portrait()
    c.ground("#8a3aa8", "#34145c", repeat(rosette(14, 8), 62))
    c.robe(GOLD, line(spiral(0, 0, 12, 12, 0, 180), 4), RED)
    with c.tilted(5):
        c.mass(pair(fur("284,132 300,84 334,96 326,150", 24)), FLUFF, 5, 3)
        c.mass(pair(oval(310, 118, 17, 28, 20)), JADE, 4, 3, cast=False)
        c.mass(pair("200,34! 210,58 224,96! 200,96!"), GOLD, 5)
        flames = pair(line(spiral(304, 236, 18, 3, 180, 760), 5) | taper("232,104 256,100 280,116", 9))
        c.coat(pair("200,78! 276,96 324,160 338,240 300,310 200,336!"), "#e2382e", (flames, GOLD))
        c.mass(fur("120,312 200,350 280,312", 38), FLUFF, 7, 3)
        c.grin(pair("200,268! 290,268! 258,312 200,328!"))
        c.paint(pair("240,272! 264,272! 250,300!"), WHITE, 2.5)
        c.mass(pair(fur("208,262 250,266 300,268", 26)), FLUFF, 5, 3)
        c.coat(pair(oval(256, 192, 42, 39)), GOLD, (pair(oval(256, 192, 34, 32)), JADE), depth=4)
        c.eyes(56, 194, 25, "#b8501a")
        c.mass(pair(fur("220,164 258,140 312,164", 28)), FLUFF, 6, 3)
        c.mass(oval(200, 228, 24, 22) | pair(oval(224, 237, 15, 13)), JADE, 5, 3.5)
        c.paint(pair(oval(221, 240, 6, 4.5)), "#12463e")
        c.mass(put(ring(oval(22, 0, 7), 10) | oval(0, 0, 22), 200, 118), GOLD, 3, 3)
        c.bead(200, 118, 17, "#bfe2f2")
        for x in (92, 308):
            c.mass(put(ring(oval(13, 0, 6), 9) | oval(0, 0, 14), x, 226), "#ff8fb4", 4, 2.5)
    return c


def build() -> Avatar:
    return avatar("lion", "Lion", "A lion-dance head, with a mirror on its brow and pompoms on springs.", draw)

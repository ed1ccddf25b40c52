"""The Tiger, with 王, king, on his brow."""

from art.avatars.portrait import CREAM, DARK, GOLD, JADE, RED, WHITE, Portrait, avatar, pair, rays, strokes
from art.pen import join, line, oval, taper
from gongzhu.skins.parts.scenery import Avatar

FUR, STRIPE = "#f5912a", "#3a1c1e"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#4d92dc", "#1d3a86", rays(16))
    c.robe(RED, oval(0, 0, 8) - oval(0, 0, 4))
    c.stand_collar("#8f1b2a")
    c.bead(200, 372, 11, JADE)
    with c.tilted(4):
        ears = pair(oval(290, 106, 42, 44))
        c.coat(ears, FUR, (ears - pair(oval(284, 116, 40, 42)), STRIPE), (pair(oval(286, 114, 22, 25)), "#ffd9c0"))
        head = pair("200,84! 268,100 312,156 336,214! 323,214! 340,250! 320,248! 324,280! 300,276! 262,310 200,324!")
        ruff = pair("200,226! 236,220 280,236 345,200! 345,340! 200,340!") | pair(oval(256, 178, 31, 36, 20))
        stripes = join(
            [
                taper("320,168 300,172 286,188", 20, 13, 0),
                taper("334,218 304,218 278,232", 18, 14, 0),
                taper("316,262 296,254 274,258", 13, 10, 0),
                taper("292,116 272,120 256,134", 19, 12, 0),
            ]
        )
        king = strokes(13, "164,112 200,106 236,112", "172,133 200,130 228,133", "166,156 200,153 234,156")
        c.coat(head, FUR, (ruff, CREAM), (pair(stripes) | king | line("200,108 200,153", 10), STRIPE))
        c.eyes(54, 192, 20, "#5d9b2c", lid=0.08)
        c.paint(pair(taper("236,165 256,154 278,158", 9, 8, 0)), STRIPE)
        c.grin(oval(200, 280, 30, 28))
        c.paint(pair("212,274! 226,272! 219,292!"), WHITE, 2)
        c.mass(pair(oval(226, 256, 33, 24, -8)), "#fffaf2", 5, 3)
        c.paint(
            line("200,244 200,268", 4) | pair(join(oval(x, y, 2.4) for x, y in ((228, 254), (240, 250), (238, 262))))
        )
        c.mass(pair("200,220! 220,221 226,231 200,252!"), "#e2666e", 4, 3.5)
        c.paint(oval(191, 227, 8, 3), WHITE, opacity=0.6)
        c.paint(pair(strokes(3, "250,256 282,268 306,292", "248,266 270,282 284,304")), DARK, opacity=0.55)
        c.paint(oval(326, 134, 12) - oval(326, 134, 6.5), GOLD, 2.5)
    return c


def build() -> Avatar:
    return avatar("tiger", "Tiger", "A bold young tiger with the mark of a king on his brow.", draw)

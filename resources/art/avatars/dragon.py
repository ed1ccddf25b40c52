"""A jade dragon with golden antlers and a flaming mane."""

from art.avatars.portrait import CREAM, GOLD, WHITE, Portrait, avatar, pair, repeat, strokes
from art.pen import (
    join,
    line,
    oval,
    put,
    rounded,
    spiral,
    taper,
)
from gongzhu.skins.parts.scenery import Avatar

SCALES, MANE = "#35b596", "#f0603a"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#4a56b8", "#1b1c58", repeat(line(spiral(0, 0, 16, 2, 0, 620), 4), 70))
    neck = pair("200,280! 270,290 292,410! 200,410!")
    plates = join(line(f"150,{y} 200,{y + 12} 250,{y}", 3) for y in (342, 364, 386))
    c.coat(neck, SCALES, (rounded(156, 280, 244, 410), "#ffe2a0"), (plates & rounded(156, 280, 244, 410), "#c98a3a"))
    with c.tilted(-3):
        for turn in (62, -52, 36, -24, 6):
            lock = put(taper("60,0 112,10 148,-2 172,-24", 64, 58, 30, 0), 200, 214, turn)
            core = put(taper("60,0 112,10 150,-4", 30, 26, 0), 200, 214, turn)
            c.coat(pair(lock), MANE, (pair(core), "#ffb444"), depth=6)
        antler = (
            taper("236,130 254,82 290,40", 24, 20, 12)
            | taper("252,88 236,66 238,40", 15, 14, 10)
            | taper("266,72 290,80 312,70", 14, 13, 9)
        )
        c.mass(pair(antler.buffer(-4).buffer(5)), GOLD, 5)
        c.coat(
            pair("272,160! 300,138 332,138! 316,176 282,192!"),
            SCALES,
            (pair("290,168! 318,149! 300,178!"), "#ffd0a8"),
            depth=5,
        )
        c.mass(pair("200,310! 234,312! 228,346! 215,338! 200,372!"), CREAM, 6)
        brow_scales = join(
            line(spiral(x, y, 10, 10, 10, 170), 3) for x, y in ((200, 112), (188, 126), (212, 126), (200, 140))
        )
        c.coat(pair("200,102! 256,114 286,166 292,224 268,290 200,328!"), SCALES, (brow_scales, "#1b7a6c"))
        c.eyes(48, 184, 20, "#e08a14", lid=0.1)
        c.mass(pair("218,166! 236,144 262,140 292,122! 282,150! 262,159 240,160!"), CREAM, 3, 3)
        c.grin(pair("200,266! 262,256! 240,298 200,312!"))
        c.paint(pair("228,272! 246,268! 236,295!"), WHITE, 2.5)
        c.mass(pair("200,212! 222,210 248,210 274,240 250,274 222,274 200,278!"), "#7fdcb4", 8)
        c.paint(pair(oval(232, 236, 10, 7, -30)), "#14524e")
        c.paint(strokes(3.5, "184,200 200,194 216,200", "188,186 200,182 212,186"), "#1b7a6c")
        c.mass(pair(taper("266,246 304,250 322,288 306,322 322,346", 10, 9, 7, 2)), GOLD, 2, 2.5)
    return c


def build() -> Avatar:
    return avatar("dragon", "Dragon", "A jade dragon with golden antlers and a flaming mane.", draw)

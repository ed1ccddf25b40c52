"""A red-crowned crane in a silk scarf, before the rising sun."""

from art.avatars.portrait import DARK, GOLD, RED, Portrait, avatar, blossom, repeat, strokes
from art.motifs import petal
from art.pen import line, oval, put, shape, spiral, taper, tile
from gongzhu.skins.parts.scenery import Avatar

PLUME, SOOT = "#fdfbf8", "#332e44"


def bird(c: Portrait) -> None:
    c.mass("150,410! 160,346 230,312 320,322 390,380! 390,410!", PLUME, 10)
    for x, y in ((300, 372), (272, 388), (290, 346), (256, 362)):
        c.mass(put(petal(0, 88, 34), x, y, 18), PLUME if x < 280 else SOOT, 4, 3)
    figure = (
        (taper("232,150 256,216 226,280 218,312", 84, 56, 52, 54) | oval(212, 146, 68, 60, -12)).buffer(12).buffer(-12)
    )
    throat = shape("130,140! 160,128! 166,176 214,192 250,200 296,250! 290,320! 160,320! 130,220!")
    c.coat(figure, PLUME, (throat, SOOT), (oval(196, 84, 52, 30, -14), "#e8343a"), depth=10)
    c.mass("158,166! 62,202! 114,197 168,184!", "#d19a3a", 3, 3)
    c.mass("152,140! 102,166 48,200! 104,184 168,172! 164,154", "#f2c65c", 4, 3)
    c.paint(strokes(3.5, "118,168 130,162 142,160"), DARK)
    c.blush(228, 174, 20)
    c.eye(204, 146, 19, "#8a5a1c", lid=0.14)
    c.paint(strokes(5, "218,134 230,131 239,122"), DARK)
    for cloth in (
        shape("236,304! 284,278 344,284! 328,298! 340,316! 286,306 240,322!"),
        line("190,300 216,314 248,308", 32),
    ):
        c.coat(cloth, RED, (tile(blossom(0, 0, 5), cloth, 26, 16), GOLD), depth=5)


def draw() -> Portrait:
    c = Portrait()
    c.ground(
        "#3f9aa8",
        "#16405e",
        repeat(line(spiral(0, 8, 20, 20, 200, 340), 3) | line(spiral(0, 8, 11, 11, 200, 340), 3), 56),
    )
    c.paint(oval(196, 186, 136), c.fade(0, 50, 0, 320, "#ffd98a", "#f58f5a"))
    with c.group("translate(-14 -26) scale(1.16)"):
        bird(c)
    return c


def build() -> Avatar:
    return avatar("crane", "Crane", "A red-crowned crane in a silk scarf, before the rising sun.", draw)

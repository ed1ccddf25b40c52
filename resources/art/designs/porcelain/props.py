"""What the courts hold. A raised hand closes round 176,506; a hand at the waist round 336,628."""

from collections.abc import Callable

from art.canvas import Canvas
from art.designs.porcelain.material import (
    BLUSH,
    COBALT,
    COPPER,
    GLAZE,
    MIST,
    WASH,
    band,
    blossom,
    brush,
    cloud,
    leaf,
    lotus,
    pearled,
    ribbon,
    wash,
)
from art.pen import join, line, oval, put, rim, shape, taper


def _tablet(c: Canvas) -> None:
    wash(c, shape("322,676! 226,452! 236,410! 272,432! 362,660!"), GLAZE, 3, 4)
    c.stroke(["250,454 270,466 262,496 286,508 284,540 310,548"], 2, COBALT)
    for x, y in ((250, 454), (270, 466), (262, 496), (286, 508), (284, 540), (310, 548)):
        c.paint(oval(x, y, 4.6), COPPER)


def _sceptre(c: Canvas) -> None:
    band(c, "196,590 174,510 150,450 150,390", 22, COBALT)
    cloud(c, 146, 380, 1.15, COBALT)
    lotus(c, 146, 378, 18, red=True)


def _peach(c: Canvas) -> None:
    wash(c, taper("190,760 180,600 174,480 158,420 176,380", 12, 15, 18), WASH, 2, 3)
    for angle in (170, 20, 120):
        leaf(c, 160, 436, angle, 0.8)
    fruit = wash(c, shape("150,326! 192,364 200,410 160,438 112,420 110,370"), GLAZE, 2.4, 0)
    c.paint(fruit, c.glow(150, 334, 104, COPPER, BLUSH, GLAZE))
    brush(c, "150,328 136,380 152,434", 2.4)


def _sword(c: Canvas) -> None:
    wash(c, shape("168,466! 206,190! 228,150! 238,194! 198,470!"), GLAZE, 2.6, 5)
    brush(c, "183,466 226,170", 2.4)
    wash(c, line("182,470 172,552", 16), COBALT)
    cloud(c, 182, 464, 0.72, COBALT)
    ribbon(c, "170,556 120,560 96,610 70,600", COPPER, 16)


def _fan(c: Canvas) -> None:
    wash(c, line("184,580 166,440", 10), COBALT, 1.6, 0)
    pearled(c, wash(c, oval(160, 398, 78), COBALT, 2, 0))
    c.paint(oval(160, 398, 65), GLAZE)
    for angle in range(0, 360, 60):
        leaf(c, 160, 398, angle, 0.7, WASH)
    lotus(c, 160, 398, 40, red=True)


def _lotus(c: Canvas) -> None:
    wash(c, taper("190,600 172,490 156,400", 7, 7) | taper("176,500 130,480 96,470", 6, 5), WASH, 1.6, 0)
    pad = wash(c, shape("48,480 70,444 104,450 130,444 142,474 112,494 80,490"), COBALT)
    c.paint(join(put(taper("0,0 50,0", 2.6), 96, 470, a) for a in range(0, 360, 36)) & pad, GLAZE)
    for angle in (-80, 80, -52, 52, -26, 26, 0):
        blade = wash(c, put(shape("0,0! -22,-40 -16,-74 0,-98! 16,-74 22,-40"), 160, 432, angle - 6), GLAZE, 1.8, 0)
        c.paint(blade.buffer(-3), c.glow(160, 432, 98, GLAZE, BLUSH, COPPER))


def _lute(c: Canvas) -> None:
    with c.group("translate(334 640) rotate(-30)"):
        for y in (-268, -250, -232):
            wash(c, taper(f"-40,{y} 40,{y + 4}", 10, 5, 10), COBALT, 1.4, 0)
        body = wash(
            c, shape("-13,-280! -15,-170 -48,-80 -80,10 -60,78 0,100 60,78 80,10 48,-80 15,-170 13,-280!"), MIST, 3
        )
        c.stroke([rim(body.buffer(-6))], 1.6, COBALT)
        c.paint(join(line(f"-26,{y} 26,{y}", 4) for y in range(-210, -50, 20)) & body, COBALT)
        c.stroke([f"{x},-270 {x * 2},56" for x in (-7.5, -2.5, 2.5, 7.5)], 1.2)
        band(c, "-30,58 30,58", 18, COBALT)
        blossom(c, 0, -292, 26, COPPER)


PROPS: dict[str, Callable[[Canvas], None]] = {
    "tablet": _tablet,
    "sceptre": _sceptre,
    "peach": _peach,
    "sword": _sword,
    "fan": _fan,
    "lotus": _lotus,
    "lute": _lute,
}

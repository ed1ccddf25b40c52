"""Boys at play in a garden, as on 嬰戲 bowls: with a football, a hobby horse and a kite."""

from art.canvas import Canvas
from art.designs.porcelain import heads
from art.designs.porcelain.dress import MIRRORED, drape, hand, open_hand
from art.designs.porcelain.material import (
    COBALT,
    COPPER,
    DEEP,
    GLAZE,
    WASH,
    band,
    beads,
    blossom,
    brush,
    cloud,
    lotus,
    pearled,
    ribbon,
    wash,
)
from art.designs.porcelain.scenery import flowering_stem, lawn
from art.motifs import petal
from art.pen import line, oval, put, rim, ring, shape, spiral, taper


def _boot(c: Canvas, transform: str) -> None:
    """The ankle is at the origin, and the toe points left."""
    with c.group(transform):
        wash(c, shape("28,-44! 25,-6 30,32! -60,32! -76,18 -78,0! -58,8 -36,4 -25,-12 -28,-44!"), DEEP)
        wash(c, shape("31,30! -60,30! -72,22! -62,42! 30,42!"), GLAZE, 1.8, 0)
        c.stroke([spiral(2, 8, 14, 2, 160, 700), "-12,13 -30,19 -52,18"], 2.4, GLAZE)
        band(c, "-24,-44 24,-44", 22, GLAZE)


def _collar(c: Canvas, transform: str, tone: str) -> None:
    with c.group(transform):
        frill = put(ring(petal(0, 86, 66), 10, 90), 0, -8) & oval(0, 40, 110, 62)
        wash(c, frill, GLAZE, 2.2, 0)
        pearled(c, wash(c, frill.buffer(-5), tone, 1, 0))


def _footballer(c: Canvas) -> None:
    for x, y, size in ((262, 140, -0.66), (628, 400, -0.7)):
        cloud(c, x, y, size)
    flowering_stem(c, "240,910 262,850 250,780", red=True)
    _boot(c, "translate(424 900)")
    _boot(c, "translate(140 668) rotate(58)")
    drape(
        c,
        "370,620! 378,720 372,790 396,852! 454,852! 478,790 484,700 480,600!",
        DEEP,
        "star",
        "414,846 402,800 410,750; 440,846 456,790 448,730",
    )
    drape(
        c,
        "380,570! 300,556 244,566 166,616! 196,668! 262,658! 330,694 420,690!",
        DEEP,
        "star",
        "262,658 274,630 268,600; 190,640 220,616 240,590",
    )
    drape(
        c,
        "372,376! 306,392 274,384! 254,346! 204,378! 228,440 284,470 366,462!",
        COBALT,
        "prunus",
        "274,384 278,410 268,440",
    )
    drape(c, "466,378! 530,400 584,452 612,506! 566,540! 526,492 470,470!", COBALT, "prunus", "526,492 540,470 544,444")
    drape(
        c,
        "380,362! 346,396 346,490 330,590! 400,640 506,634! 494,530 502,420 460,362!",
        COBALT,
        "prunus",
        "480,450 468,500 476,550",
    )
    band(c, "338,590 404,634 498,630", 26, GLAZE)
    ribbon(c, "480,560 540,590 570,650 630,670", COPPER, 26)
    wash(c, line("350,540 416,562 490,560", 22), COPPER, 2, 3)
    open_hand(c, "translate(226 358) rotate(-126)")
    band(c, "208,378 250,348", 22, GLAZE)
    open_hand(c, "translate(592 528) rotate(48)")
    band(c, "570,536 608,506", 22, GLAZE)
    _collar(c, "translate(418 366) rotate(4) scale(.9)", COPPER)
    ball = wash(c, oval(122, 500, 54), COPPER)
    c.stroke([rim(oval(122, 500, 54, 26, angle)) for angle in (20, 80, 140)], 2.4, GLAZE)
    pearled(c, ball, 1.8)
    blossom(c, 122, 500, 18)
    with c.group("translate(408 258) rotate(-6) scale(1.24)"):
        heads.boy(c, "S")


def _horse_head(c: Canvas) -> None:
    for x, y in ((186, 440), (208, 462), (226, 490), (238, 520), (246, 552)):
        wash(c, put(taper("-20,0 14,-8 44,8", 30, 26, 0), x, y, (y - 500) / 3), DEEP, 1.4, 0)
    wash(c, put(petal(0, 54, 22), 162, 446, -84), GLAZE, 2, 3)
    wash(
        c,
        shape("166,432 206,470 230,540 240,600! 178,634! 170,570 152,538! 118,562 88,572 66,552 76,520 118,460"),
        GLAZE,
        2.6,
        7,
    )
    c.paint(oval(130, 484, 7, 9, 30) | oval(84, 536, 3.6, 5))
    brush(c, "76,562 92,552 104,544; 152,538 162,520 160,500; 116,474 128,468 142,474", 2.4)
    wash(c, line("94,502 120,556", 8) | line("108,528 176,456", 8), COPPER, 1.2, 0)
    band(c, "180,628 238,596", 24, COPPER)
    beads(c, "176,580 226,548", 6, COBALT)


def _rider(c: Canvas) -> None:
    cloud(c, 256, 140, -0.66)
    flowering_stem(c, "570,790 626,670 620,560")
    _boot(c, "translate(462 900) rotate(-14)")
    drape(
        c,
        "390,640! 396,740 404,800 422,860! 482,846! 492,780 478,700 466,620!",
        COBALT,
        "scroll",
        "440,850 426,800 430,750",
    )
    wash(c, line("208,612 530,810", 14), WASH, 2, 2)
    wash(c, oval(530, 810, 32), COBALT)
    lotus(c, 530, 810, 27, red=True)
    _horse_head(c)
    _boot(c, "translate(294 834) rotate(-16)")
    drape(
        c,
        "360,600! 290,630 248,680 250,790! 312,778! 326,728! 400,716 460,670 462,600!",
        COBALT,
        "scroll",
        "326,728 312,704 290,690; 270,780 264,740 272,700",
    )
    drape(
        c,
        "430,390! 490,384 514,364! 512,322! 570,320! 582,390 540,446 450,474!",
        COBALT,
        "prunus",
        "514,364 536,376 548,400",
    )
    drape(
        c, "350,404! 310,460 296,496! 262,508! 276,562! 336,546 378,470!", COBALT, "prunus", "296,496 316,504 330,520"
    )
    drape(
        c,
        "356,374! 330,410 336,510 322,612! 400,644 492,620! 466,520 466,410 432,370!",
        COPPER,
        "star",
        "450,470 440,520 450,570",
    )
    band(c, "330,610 402,638 484,616", 26, DEEP)
    band(c, "384,440 384,520 390,620", 20, DEEP)
    brush(c, "108,530 170,552 236,544", 5, COPPER)
    hand(c, "translate(232 542) rotate(-12) scale(.9)")
    band(c, "264,512 276,558", 22, GLAZE)
    wash(c, taper("562,310 530,230 506,120", 9, 7, 4), DEEP, 1, 0)
    ribbon(c, "506,122 536,146 532,180 560,216", COPPER, 15)
    hand(c, "translate(544 280) rotate(92) scale(.9)")
    band(c, "516,322 566,320", 22, GLAZE)
    _collar(c, "translate(392 376) rotate(-3) scale(.86)", DEEP)
    with c.group("translate(378 268) rotate(-4) scale(1.24)"):
        heads.boy(c, "H")


def _butterfly_kite(c: Canvas) -> None:
    with c.group(copies=["scale(-1 1)"]):
        ribbon(c, "30,50 44,90 30,120 44,150", COBALT, 12)
        pearled(c, wash(c, shape("0,0! 50,6 66,40 40,64 10,44"), COBALT))
        pearled(c, wash(c, shape("0,0! 26,-44 70,-62 98,-52! 86,-14 54,8"), COPPER))
        blossom(c, 58, -28, 15)
        brush(c, "2,-30 8,-56 24,-66", 3)
    wash(c, oval(0, 6, 10, 40), DEEP)


def _kite_flyer(c: Canvas) -> None:
    for x, y, size in ((490, 160, -0.8), (100, 450, -0.6)):
        cloud(c, x, y, size)
    flowering_stem(c, "590,770 636,700 640,640", red=True)
    c.stroke(["224,408 254,290 306,160"], 2.2)
    with c.group("translate(312 140) rotate(14) scale(.9)"):
        _butterfly_kite(c)
    _boot(c, "translate(462 900) scale(-1 1) rotate(4)")
    _boot(c, "translate(208 748) scale(-1 1) rotate(-102)")
    drape(
        c,
        "344,660! 322,730! 266,728! 254,790! 320,818 364,800 404,746! 446,770! "
        "434,846! 496,850! 526,774 518,712 460,650!",
        DEEP,
        "aster",
        "404,746 408,720 400,696; 322,730 334,756 332,780; 446,770 472,756 488,736",
    )
    drape(
        c,
        "384,466! 310,470 276,454! 258,418! 210,452! 236,512 292,542 376,548!",
        COBALT,
        "scroll",
        "276,454 280,482 270,510",
    )
    drape(
        c, "480,478! 532,520! 566,502! 594,552! 542,590 506,584 460,552!", COBALT, "scroll", "532,520 528,546 534,570"
    )
    drape(
        c,
        "396,452! 362,484 356,580 318,670! 396,704 486,684! 486,590 502,500 474,458!",
        COBALT,
        "scroll",
        "380,540 384,580 372,616",
    )
    band(c, "326,668 398,698 478,682", 26, GLAZE)
    ribbon(c, "360,614 300,606 240,632 170,610", COPPER, 26)
    wash(c, line("352,610 416,628 480,622", 22), COPPER, 2, 3)
    hand(c, "translate(210 398) rotate(54) scale(.9)")
    band(c, "214,450 254,420", 22, GLAZE)
    open_hand(c, "translate(584 524) rotate(-30)")
    band(c, "568,506 590,548", 22, GLAZE)
    _collar(c, "translate(434 456) rotate(8) scale(.84)", COPPER)
    with c.group("translate(440 352) rotate(12) scale(1.2)"):
        heads.boy(c, "C")


def jack(suit: str) -> Canvas:
    c = Canvas(DEEP)
    with c.group("" if suit == "H" else MIRRORED):
        lawn(c)
        {"S": _footballer, "H": _rider, "C": _kite_flyer}[suit](c)
    return c

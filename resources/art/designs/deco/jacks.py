"""Three jacks: an airman, a bellboy and a saxophonist."""

from itertools import pairwise

import numpy as np
from shapely import box

from art.canvas import Canvas
from art.designs.deco.heads import ahead, hand, limb, neck, placed, profile, waves
from art.designs.deco.material import (
    BRONZE,
    CORAL,
    CREAM,
    GILT,
    GOLD,
    IVORY,
    JADE,
    JET,
    NIGHT,
    SILVER,
    SKIN,
    WINDOW,
    Poster,
    Tint,
    hoop,
)
from art.designs.deco.stage import sun, zigzags
from art.motifs import CLUB, HEART, SPADE
from art.pen import along, even, join, line, mirror, oval, polygon, put, ring, rounded, shape, stations, taper

_JACKET = shape("344,380! 268,414! 300,560 312,690! 438,690! 450,560 482,414! 406,380!")


def _trousers(c: Poster, tint: Tint) -> None:
    for side in (
        shape("312,680! 296,800 312,1020! 366,1020! 376,760! 376,680!"),
        shape("438,680! 462,800 470,1020! 412,1020! 376,760! 376,680!"),
    ):
        c.spray(side, tint)
    c.stroke(["336,720 338,1020", "416,720 440,1020"], 1.6, GILT)


def _spades(c: Poster) -> None:
    sun(c, NIGHT, CORAL, 260, 160)
    for x, y, r in ((600, 690, 90), (130, 720, 96), (520, 800, 100), (230, 850, 100), (560, 950, 110), (190, 990, 90)):
        c.spray(oval(x, y, r), NIGHT, down=True)
        c.paint(hoop(x, y, r - 14, 1.6) | hoop(x, y, r - 26, 1.6), GILT)
    c.pleats("400,362 500,350 590,390 700,370", "400,396 490,410 580,460 680,450", 3, CREAM)
    _trousers(c, CREAM)
    for spec in ("302,890! 366,890! 366,1020! 312,1020!", "396,890! 468,890! 470,1020! 412,1020!"):
        c.spray(shape(spec), JET)
    limb(c, "466,436 540,570 456,660", BRONZE, 62, 40, CREAM)
    c.spray(_JACKET, BRONZE)
    c.stroke(["420,440! 340,500! 350,690!"], 2.4)
    c.beads("360,520 366,640", 3, GILT)
    c.spray(rounded(304, 652, 446, 684), JET)
    c.spray(rounded(354, 646, 396, 690) - rounded(364, 656, 386, 680), GOLD)
    hand(c, 456, 660, 140, JET)
    c.spray(mirror(polygon("410,510 452,500 440,518 410,524"), 410), GOLD, 1.2)
    c.paint(put(SPADE, 410, 514, 0, 0.26))
    neck(c, 24)
    c.pleats("336,356! 375,376! 416,350!", "310,400! 372,450! 444,396!", 3, CREAM)
    for way in (-1, 1):
        c.pleats(
            f"176,690 150,{690 + way * 200} 176,{690 + way * 330}",
            f"176,690 206,{690 + way * 200} 176,{690 + way * 330}",
            2,
            GOLD,
        )
    c.spray(oval(176, 690, 28), SILVER)
    c.paint(put(ring(oval(17, 0, 3), 8) | oval(0, 0, 7), 176, 690))
    limb(c, "284,436 262,580 216,566", BRONZE, 62, 40, CREAM)
    hand(c, 214, 566, 196, JET, -1)
    with placed(c):
        profile(c, "SJ")
        c.spray(shape("-44,-28! -26,-72 34,-76 66,-26 60,40! 30,50! 6,74! -4,70! 4,20 0,-22!"), JET, 1.6)
        c.stroke(["-10,-76 30,-50 44,40", "2,-24 30,-30 64,-14"], 1.2, GILT)
        c.fan(24, 12, 19, (0, 360), 10, GOLD)
        c.spray(line("-20,-50 24,-48 64,-30", 12), GOLD, 1.2)
        for x, rx in ((-44, 9), (-18, 19)):
            c.spray(oval(x, -52, rx + 4, 21, 14), GOLD, 1.4)
            c.spray(oval(x, -52, rx, 16, 14), JADE, 1)


def _sleeve(c: Poster, spec: str) -> None:
    """Full at the shoulder and the forearm, and slim at the wrist."""
    z = even(spec, 40)
    widths = np.interp(np.arange(40), (0, 9, 22, 28, 39), (60, 58, 42, 45, 30))
    joints = [oval(p.real, p.imag, width / 2) for p, width in zip(z, widths, strict=True)]
    c.spray(join((a | b).convex_hull for a, b in pairwise(joints[:-2])), CORAL, 2)
    for p in (z[-3], z[-1]):
        c.spray(put(rounded(-5, -19, 5, 19), p.real, p.imag, float(np.angle(z[-1] - z[-3], deg=True))), GOLD, 1.4)


def _hearts(c: Poster) -> None:
    zigzags(c, NIGHT)
    c.spray(oval(375, 264, 182), GOLD, down=True)
    c.spray(oval(375, 264, 146), JADE, down=True)
    c.paint(put(ring(rounded(152, -2, 176, 2), 60) | ring(rounded(150, -6, 180, 6), 12), 375, 264))
    for x0, y0, x1, tint in ((470, 880, 640, BRONZE), (484, 790, 610, CREAM), (170, 900, 290, JADE)):
        c.spray(rounded(x0, y0, x1, y0 + 140, 8), tint)
        c.paint(box(x0 + 20, y0, x0 + 32, y0 + 140) | box(x1 - 32, y0, x1 - 20, y0 + 140), GOLD[2])
    _trousers(c, JET)
    c.paint(hoop(546, 790, 26, 8) & box(0, 0, 750, 790), GILT)
    _sleeve(c, "452,440 520,428 588,392! 566,340 516,290")
    neck(c, 23)
    c.spray(_JACKET | polygon("312,686 438,686 375,724"), CORAL)
    c.spray(polygon("312,420 438,420 375,700"), JET)
    for x in (322, 375, 428):
        c.paint(along(oval(0, 0, 5), f"{x},428 {375 + (x - 375) / 8},660", 22), GILT)
    c.spray(shape("346,366! 375,374 404,366! 408,394! 375,404 342,394!"), GOLD)
    _sleeve(c, "292,430 268,510 232,586! 186,566 142,516")
    for x, y, angle in ((290, 408, -22), (456, 402, 4)):
        c.spray(put(rounded(-34, -8, 34, 8, 6), x, y, angle), GOLD, 1.4)
    hand(c, 142, 516, -140, CREAM, -1)
    c.spray(put(rounded(-52, -34, 52, 34), 132, 426, -8), CREAM)
    c.stroke(["76,400! 133,434! 178,386!"], 1.6)
    c.spray(put(HEART, 133, 432, -8, 0.32), CORAL, 1)
    c.spray(shape("52,464! 214,464! 182,480! 84,480!"), SILVER)
    with placed(c, 1, 4):
        c.spray(oval(48, 8, 8, 15) | oval(-48, 8, 8, 15), SKIN, 1.4)
        ahead(c, "HJ")
        waves(c, shape("-50,0! -54,-46 0,-74 54,-46 50,0! 42,-30 22,-42! -14,-30 -42,-28"), JET, 7, -16)
        with c.group("translate(14 -58) rotate(14)"):
            c.spray(shape("-44,4! -44,-44! 0,-50 44,-44! 44,4! 0,10"), CORAL, 1.6)
            c.stroke(["-44,-3 0,3 44,-3", "-44,-36 0,-40 44,-36"], 4, GILT)
            c.paint(put(HEART, 0, -18, 0, 0.24), IVORY)
    with c.group("translate(514 288) rotate(-142)"):
        c.spray(shape("-2,-13! 24,-17 56,-12 88,-2 86,7 52,13! 40,24 18,20 -2,13!"), CREAM, 1.6)
        c.stroke(["48,-5 84,0", "48,4 80,6", "30,12 52,13"], 1.2, CREAM[2])


def _clubs(c: Poster) -> None:
    sun(c, CORAL, GOLD, 260, 160)
    keys = [put(rounded(330, -21, 520, 21), 375, 1180, a) for a in range(-150, -29, 6)]
    for key in keys:
        c.spray(key & WINDOW, CREAM, 2)
    c.paint(
        join(
            put(rounded(420, -12, 522, 12), 375, 1180, a)
            for i, a in enumerate(range(-147, -30, 6))
            if i % 7 not in (2, 6)
        )
    )
    _trousers(c, JET)
    limb(c, "466,436 540,540 520,570", JADE, 58, 38, CREAM)
    neck(c, 23, BRONZE)
    coat = c.spray(_JACKET | polygon("312,680 438,680 456,760 390,750 375,690 360,750 294,760"), JADE)
    c.paint(coat & join(box(x, 0, x + 4, 1050) for x in range(270, 480, 17)), IVORY)
    c.spray(polygon("344,384 406,384 380,560"), CREAM)
    c.spray(mirror(polygon("406,380 440,430 420,444 428,462 378,566"), 376), JET)
    c.spray(mirror(polygon("376,404 402,390 402,420"), 376), CORAL, 1.4)
    horn = "440,326 490,340 504,420 484,600 486,730 550,760 590,690 606,610"
    c.spray(taper(horn, 8, 22, 36, 52, 56, 84), GOLD)
    c.spray(oval(608, 604, 62, 24, 16), GOLD)
    c.paint(oval(608, 604, 51, 15, 16), "#4a2c10")
    for x, y, _ in stations("504,430 484,600 484,700", 34):
        c.spray(oval(x + 8, y, 10), CREAM, 1.6)
    limb(c, "284,436 296,610 430,650", JADE, 58, 38, CREAM)
    hand(c, 434, 650, 0, BRONZE)
    hand(c, 540, 520, 200, BRONZE, -1)
    note = oval(0, 0, 16, 12, -20) | polygon("11,0 16,0 16,-50 40,-34 16,-72 11,-72")
    c.paint(
        put(note, 636, 520, 12) | put(note, 570, 450, -8, 0.8) | put(note, 130, 500, -14) | put(note, 190, 600, 6, 0.8),
        IVORY,
    )
    with placed(c, -1):
        profile(c, "CJ", BRONZE)
        c.spray(shape("6,-40! 54,-44! 58,6 36,40! 26,0! 14,8!"), JET, 1.4)
        c.spray(oval(22, 12, 9, 14), BRONZE, 1.2)
        with c.group("translate(6 -40) rotate(-8)"):
            c.figured(rounded(-48, -48, 50, 0, 5), CREAM, line("-3,2 3,-2", 1), 7, 5, GOLD[2])
            c.spray(box(-48, -24, 50, -2), JADE, 1)
            c.paint(put(CLUB, 20, -13, 0, 0.2), IVORY)
            c.spray(rounded(-82, -4, 82, 5, 4), CREAM, 1.6)


def jack(suit: str) -> Canvas:
    c = Poster()
    {"S": _spades, "H": _hearts, "C": _clubs}[suit](c)
    return c

"""Three queens: in pleated wings, with a fan, and in a peacock's train."""

import numpy as np
from shapely import box

from art.canvas import Canvas
from art.designs.deco.heads import ahead, arm, circlet, cuff, hand, placed, profile, waves
from art.designs.deco.material import (
    BLACK,
    BRONZE,
    CHEVRON,
    CORAL,
    CREAM,
    GILT,
    GOLD,
    IVORY,
    JADE,
    JET,
    LOZENGE,
    NIGHT,
    PLUM,
    SHELL,
    SILVER,
    SKIN,
    Poster,
    Tint,
)
from art.designs.deco.stage import shells, sun
from art.motifs import CLUB, HEART, petal
from art.pen import along, crescent, curve, join, line, mirror, oval, polygon, put, shape, spiral, stations, taper

_GOWN = shape(
    "316,470! 344,452! 375,490! 406,452! 434,470! 420,590 446,720 416,880 470,1020! 280,1020! 334,880 304,720 330,590"
)


def _bare(c: Poster, skin: Tint, *arms: str) -> None:
    """Neck, shoulders and arms in one piece."""
    bust = mirror(shape("375,320! 394,320! 396,380 416,400 450,411! 436,500! 375,510!"))
    body = join([bust, *(arm(spec, 38, 21) for spec in arms)]).buffer(6).buffer(-6)
    c.spray(body, (skin[1], skin[0], skin[1]), 1.8)
    c.paint(crescent(body, -7, -3) | polygon("356,340 394,330 395,382"), skin[2], opacity=0.55)
    c.paint(mirror(taper("384,424 404,417 428,420", 2.2)), skin[2])
    for spec in arms:
        cuff(c, spec, 21)


def _drop(c: Poster, x: float, tint: Tint) -> None:
    c.beads(f"{x},30 {x},56", 2.6, GILT)
    c.spray(put(LOZENGE, x, 68, 0, 0.9), tint, 1.2)


def _hearts(c: Poster) -> None:
    sun(c, JADE, GOLD, 250, 160)
    with c.group(copies=["matrix(-1 0 0 1 750 0)"]):
        wing = c.pleats("420,440 420,700 400,1020", "630,440 710,640 560,1020", 8, CORAL, CORAL, JET)
        for spec in ("420,860 560,820 690,700", "420,900 560,870 680,760"):
            c.paint(along(put(HEART, scale=0.17), spec, 24) & wing, IVORY)
        hand(c, 628, 427, -34)
    _bare(c, SKIN, "444,428 540,470 626,428", "306,428 210,470 124,428")
    c.figured(_GOWN, CREAM, SHELL, 42, 20, "#a8782c")
    c.pleats("322,640! 375,700!", "316,664! 375,736!", 2, CORAL, GOLD)
    c.pleats("428,640! 375,700!", "434,664! 375,736!", 2, CORAL, GOLD)
    c.spray(put(HEART, 375, 712, 0, 0.6), CORAL, 3)
    c.beads("354,384 375,398 396,384", 4)
    c.beads("346,396 358,440 375,458 392,440 404,396", 4)
    with placed(c):
        c.fan(0, -40, 126, (-160, -20), 7, CORAL, JET)
        c.spray(shape("0,-74 52,-52 64,10 58,44! -58,44! -64,10 -52,-52"), JET, 1.6)
        ahead(c, "HQ")
        c.paint(mirror(shape("0,-64! 46,-60! 58,0 52,40 28,34! 42,18 44,-28! 0,-26!"), 0), JET[1])
        c.stroke(["52,-30 56,4 48,30", "-52,-30 -56,4 -48,30"], 1.4, GILT)
        for x, tall in ((-40, 28), (40, 28), (-21, 40), (21, 40), (0, 54)):
            c.spray(put(polygon(f"-11,0 0,{-tall} 11,0") | oval(0, -tall, 4), x, -58, x / 2.4), GOLD, 1.4)
        circlet(c, CORAL, -54)
        _drop(c, 46, CORAL)
        _drop(c, -46, CORAL)


def _diamonds(c: Poster) -> None:
    sun(c, NIGHT, JET, 256, 160)
    shells(c, NIGHT, 760)
    c.pleats("400,700 400,880 330,1020", "440,700 500,900 660,1000", 6, SILVER, CORAL)
    _bare(c, SKIN, "444,430 520,560 448,630", "306,430 276,580 226,568")
    c.figured(_GOWN, CORAL, put(LOZENGE, scale=0.6), 24, 19)
    for y in (700, 790):
        fringe = polygon(f"290,{y - 30} 460,{y + 20} 460,{y + 80} 290,{y + 30}") & _GOWN.buffer(5)
        c.paint(fringe & join(box(x, 0, x + 3.4, 1050) for x in range(290, 460, 6)), IVORY)
        c.spray(line(f"290,{y - 30} 460,{y + 20}", 10) & _GOWN.buffer(5), GOLD, 1.2)
    hand(c, 448, 630, 140)
    c.beads("352,380 375,392 398,378", 4)
    c.beads("346,396 350,500 372,590 396,500 404,396", 4.4)
    c.fan(196, 566, 156, (-190, -62), 7, CREAM)
    c.stroke(
        (
            curve(f"196,566 {196 + z.real},{566 + z.imag}")
            for z in 146 * np.exp(1j * np.radians(np.linspace(-181, -71, 7)))
        ),
        1.6,
        GOLD[2],
    )
    c.fan(196, 566, 86, (-190, -62), 7, GOLD, JET)
    hand(c, 228, 568, 190, way=-1)
    with placed(c):
        profile(c, "DQ")
        waves(c, shape("-42,-40! -20,-72 36,-70 66,-24 62,30 30,46 10,22 6,-8 -16,-24"), GOLD, 8, 24)
        c.spray(oval(62, 36, 22), GOLD, 1.6)
        c.stroke([spiral(62, 36, 20, 1, 0, 900)], 1.2)
        _drop(c, 18, CORAL)
        with c.group("translate(8 -12) rotate(10)"):
            for x, size in ((-42, 1.4), (42, 1.4), (-23, 2), (23, 2), (0, 2.8)):
                c.spray(put(LOZENGE, x * 1.1, -54 - size * 14, x / 3, size), SILVER, 1.4)
                c.paint(put(LOZENGE, x * 1.1, -54 - size * 14, x / 3, size / 2.2), CORAL[1])
            circlet(c, CORAL)


def _clubs(c: Poster) -> None:
    sun(c, PLUM, CREAM, 256, 156)
    for r, count in ((470, 13), (360, 11), (250, 9)):
        c.fan(375, 930, r, (-190, 10), count, JADE, NIGHT)
        for x, y, a in stations(spiral(375, 930, r - 48, r - 48, -190, 10), (r - 48) * np.radians(200) / count):
            for size, colour in ((1, GILT), (0.76, BLACK), (0.48, JADE[0])):
                c.paint(put(petal(-26, 34, 42), x, y, a + 90, size), colour)
    _bare(c, BRONZE, "306,430 250,570 310,660", "444,430 500,560 550,478")
    c.figured(_GOWN, GOLD, CHEVRON, 32, 15, BLACK)
    c.spray(polygon("316,470 344,452 375,490 406,452 434,470 420,590 375,650 330,590"), JET)
    c.paint(put(CLUB, 375, 556, 0, 0.56), GILT)
    hand(c, 308, 658, 56, BRONZE, -1)
    for y in (366, 376, 386):
        c.spray(line(f"356,{y} 375,{y + 4} 394,{y}", 6), GOLD, 1)
    c.spray(line("564,470 556,360", 10) | oval(552, 316, 30, 52, -4), GOLD)
    c.spray(oval(552, 316, 22, 43, -4), SILVER, 1.4)
    hand(c, 548, 480, -68, BRONZE)
    with placed(c, -1):
        profile(c, "CQ", BRONZE)
        cap = c.figured(shape("-44,-34! -24,-70 34,-70 64,-24 58,46! 8,46! 4,-24!"), JET, oval(0, 0, 1.8), 8, 7)
        c.paint(join(line(f"{x},46 {x},74", 1.8) | oval(x, 76, 3) for x in range(12, 60, 8)) - cap, GOLD[2])
        c.fan(28, 8, 25, (0, 360), 10, GOLD, JADE)
        with c.group("translate(8 -6) rotate(8)"):
            for x, tall in ((-38, 34), (38, 34), (0, 56)):
                c.spray(
                    put(polygon(f"-17,0 0,{-tall} 17,0") | put(CLUB, 0, -tall - 8, 0, 0.32), x, -56, x / 3), GOLD, 1.6
                )
            circlet(c, JADE)


def queen(suit: str) -> Canvas:
    c = Poster()
    {"H": _hearts, "D": _diamonds, "C": _clubs}[suit](c)
    return c

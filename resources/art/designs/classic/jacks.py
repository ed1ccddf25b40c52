"""Three jacks: a man-at-arms, a herald and an archer."""

import numpy as np
from shapely import box

from art.canvas import Canvas
from art.designs.classic.dress import HALF, PROP, arm, cloth, court, posed, puff, trellis
from art.designs.classic.faces import neck, of_clubs, profile, youth
from art.designs.classic.material import (
    BLOND,
    BLUE,
    CHESTNUT,
    DUSK,
    FLEURON,
    FOREST,
    GOLD,
    GREEN,
    IVORY,
    MEADOW,
    NAVY,
    OCHRE,
    RED,
    SABLE,
    SILVER,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    Plate,
    braid,
    curl,
    gem,
    gilt,
    lock,
    plume,
    ringlet,
    solid,
)
from art.designs.classic.props import arrows, partisan, pennant
from art.motifs import CLUB, HEART, SPADE, petal, rosette
from art.pen import Shape, along, blend, curve, join, line, oval, put, rim, ring, shape, stations, taper, tile

_SIZE = 1.16
_CHEST = shape("330,366! 230,384 130,404 64,470! 64,680! 700,680! 690,520 620,416 530,384 436,360!") & HALF


def _plate(c: Canvas, g: Shape) -> Shape:
    x0, y0, x1, y1 = g.bounds
    c.paint(g, c.fade(x0, y0, x1, y1, "#c3cedd", WHITE, STEEL, "#56668a"))
    c.paint(g - g.buffer(-6), GOLD, 1)
    c.paint(along(oval(0, 0, 2.2), rim(g.buffer(-11)), 18), NAVY)
    return c.paint(g, "none", 2.4)


def _spades(c: Canvas) -> None:
    cloth(c, _CHEST, RED, rosette(10, 4), 30, 20)
    breast = _plate(c, shape("300,380! 240,410! 256,640! 510,640! 520,410! 450,376!") & HALF)
    c.paint(tile(FLEURON, breast.buffer(-16), 56, 33), NAVY)
    for x, way in ((206, -1), (546, 1)):
        for step in (2, 1, 0):
            _plate(c, oval(x + way * step * 30, 420 + step * 20, 68, 44, way * 24) & HALF)
        gem(c, put(SPADE, x, 420, way * 20, 0.36), SABLE)
    with posed(c, 1, _SIZE):
        neck(c, 6)
        for y, w in ((384, 84), (366, 62)):
            _plate(
                c,
                shape(
                    f"{392 - w},{y - 14}! 378,{y} {366 + w},{y - 24}! {382 + w},{y + 2}! 378,{y + 34} "
                    f"{376 - w},{y + 12}!"
                ),
            )
        profile(c, CHESTNUT, BLUE, "J")
        for spec in ("440,210 452,260 452,306", "416,200 428,260 428,310", "392,196 402,250 402,290"):
            ringlet(c, CHESTNUT, spec, 7, -1)
        plume(c, "392,112 450,104 496,160 494,246", 46, WHITE, "#c9cbd8")
        plume(c, "376,116 424,96 490,106 524,168", 44, RED, WINE)
        gilt(c, oval(382, 156, 68, 66) & box(0, 0, 750, 150))
        bowl = _plate(c, shape("310,186! 322,134 380,108 440,132 458,196 456,236! 400,200!"))
        c.paint(join(taper(z, 2) for z in blend("326,176 340,134 380,114", "448,206 434,144 384,114", 5)) & bowl, NAVY)
        gilt(c, shape("278,178! 330,174 400,184 452,214 486,252! 444,240 392,204 330,194"))
        gilt(c, put(ring(oval(13, 0, 6), 8) | oval(0, 0, 14), 402, 194), 2)
        gem(c, oval(402, 194, 8), RED)
    with c.group(PROP):
        partisan(c)
        arm(c, NAVY, SILVER)


def _hearts(c: Canvas) -> None:
    cloth(c, _CHEST & box(0, 0, 378, 700), RED, put(HEART, scale=0.2), 34, 24)
    trellis(c, _CHEST & box(378, 0, 750, 700), NAVY, BLUE)
    braid(c, "378,390 378,540", 36, WINE, oval(0, 0, 5), 18, HALF)
    puff(c, 184, 430, 22, GOLD, RED)
    puff(c, 560, 440, -22, GOLD, BLUE)
    with posed(c, -1, _SIZE):
        c.paint(shape("305,175 292,260 310,320 440,320 456,240 440,172"), BLOND[1])
        neck(c, 5)
        for x, y, a in sorted(stations("306,352 374,382 448,346", 13), key=lambda s: -abs(s[0] - 374)):
            solid(c, oval(x, y, 9, 21, a), WHITE, 4, 1.5)
        for spec, way in (
            ("306,180 286,236 286,276 296,306", -1),
            ("444,180 466,236 466,280 456,308", 1),
            ("432,180 444,240 444,284 438,314", 1),
        ):
            ringlet(c, BLOND, spec, 7, way)
        youth(c, BLOND, GREEN, lady=False)
        for x in (426, 404, 382, 316, 338, 360):
            lock(c, BLOND, f"{x + 4},150 {x + 2},176 {x - 4 + (x > 410) * 6},{200 + (x > 410) * 50}", 24, 26, 4)
        plume(c, "330,140 380,104 456,108 506,180", 48, WHITE, "#c9cbd8")
        cap = solid(c, shape("304,170! 274,148 304,120 380,112 452,134 478,176 442,186!"), RED, 12)
        c.paint(join(taper(z, 7) for z in blend("300,166 284,146 310,124", "444,182 462,166 440,136", 6)) & cap, WINE)
        braid(c, "306,168 370,160 442,180", 24, NAVY, oval(0, 0, 2.4), 9)
        gilt(c, put(ring(oval(14, 0, 6), 9) | oval(0, 0, 15), 326, 150), 2)
        gem(c, put(HEART, 326, 150, 0, 0.22), RED)
    with c.group(PROP):
        pennant(c)
        arm(c, RED, IVORY)


def _clubs(c: Canvas) -> None:
    cloth(c, _CHEST, GOLD, line("-14,5! 0,-5! 14,5!", 4), 28, 14, OCHRE)
    trellis(c, box(290, 400, 466, 640) & HALF, WINE, RED)
    edge = "160,402 250,440 378,456 506,446 600,410"
    dags = along(put(petal(-20, 40, 36), angle=90), edge, 37)
    hood = (shape(np.r_[curve(edge), curve("600,408 520,376 436,350! 330,356! 240,376 160,400")]) | dags) & HALF
    solid(c, hood, GREEN, 9, 2.6)
    c.paint(tile(put(petal(0, 15, 7), angle=-50) | put(petal(0, 15, 7), angle=-130), hood, 30, 16), FOREST)
    c.paint(hood.buffer(-5), "none", 2, ink=GOLD)
    c.paint(along(put(CLUB, scale=0.22), curve(edge) - 6j, 37), GOLD)
    with posed(c, 1, _SIZE):
        neck(c, 5)
        for spec in ("322,362 374,392 440,348", "334,352 374,374 424,340"):
            solid(c, line(spec, 20), GREEN, 6, 2)
        c.paint(shape("305,175 296,250 312,290 440,300 456,240 440,172"), CHESTNUT[1])
        for x, y in ((300, 270), (444, 296), (294, 242), (458, 268), (296, 212), (464, 236), (456, 208)):
            curl(c, CHESTNUT, x, y, 17, y * 5)
        of_clubs(c, "J", CHESTNUT)
        for x, y in ((434, 268), (438, 240), (430, 212), (408, 188), (312, 186), (384, 182), (334, 180), (358, 180)):
            curl(c, CHESTNUT, x, y, 15, x * 5, -1)
        solid(c, shape("296,172! 340,120 402,86! 436,120 456,190!"), GREEN, 14)
        c.stroke(["402,88 380,124 372,160"], 1.6, FOREST)
        quill = "410,176 448,118 520,78"
        vane = solid(c, taper(quill, 6, 30, 24, 0), RED, 6, 2)
        c.paint(along(line("8,-16! -2,0! 8,16!", 3.4), quill, 13) & vane, GOLD)
        brim = solid(c, shape("258,184! 330,160 410,150 468,138! 466,180 452,206! 380,180"), FOREST, 5)
        c.paint(brim.buffer(-4.5), "none", 2.2, ink=GOLD)
        gilt(c, put(CLUB, 432, 170, 0, 0.3), 2)
    with c.group(PROP):
        arrows(c)
        arm(c, RED, GOLD)


def jack(suit: str) -> Canvas:
    draw, ground, sash = {"S": (_spades, TEAL, NAVY), "H": (_hearts, MEADOW, WINE), "C": (_clubs, DUSK, NAVY)}[suit]
    c = Plate()
    with court(c, suit, ground, sash):
        draw(c)
    return c

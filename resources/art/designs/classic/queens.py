"""Three queens: loose hair and a rose, a lace collar and a fan, a veil and an iris."""

import numpy as np

from art.canvas import Canvas
from art.designs.classic.dress import HALF, PROP, SLIGHT, arm, cloth, court, fur, posed, puff, trellis
from art.designs.classic.faces import neck, of_clubs, profile, youth
from art.designs.classic.material import (
    AUBURN,
    BLOND,
    BLUE,
    CORAL,
    DUSK,
    FLEURON,
    FOREST,
    GOLD,
    GREEN,
    IVORY,
    NAVY,
    OCHRE,
    RAVEN,
    RED,
    SKIN,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    Plate,
    Tones,
    braid,
    gem,
    gilt,
    lock,
    pearls,
    solid,
)
from art.designs.classic.props import fan, iris, rose
from art.motifs import CLUB, DIAMOND, HEART, petal, rosette
from art.pen import along, blend, curve, join, line, oval, polygon, put, rim, ring, shape, stations, taper, tile

_SIZE = 1.18


def _neckline(c: Canvas, spec: str, band: str) -> None:
    c.paint(shape(np.r_[curve(spec), 400 + 358j, 350 + 362j]), SKIN, 2)
    c.paint(along(oval(0, 0, 7), curve(spec) - 14j, 12), WHITE, 1.2)
    braid(c, spec, 30, band, oval(0, 0, 3.4), 12)


def _fall(c: Canvas, hair: Tones) -> None:
    """The hair behind the neck, in shadow."""
    left, right = "306,170 292,270 292,400", "438,170 452,270 452,400"
    c.paint(shape(np.r_[curve(left), curve(right)[::-1]]), hair[1])
    c.stroke(blend(left, right, 22), 1.2, hair[2])


def _earring(c: Canvas, x: float, y: float) -> None:
    gem(c, oval(x, y, 5), GOLD)
    gem(c, shape(f"{x},{y + 4}! {x + 7},{y + 20} {x},{y + 27} {x - 7},{y + 20}"), WHITE)


def _parted(c: Canvas, hair: Tones) -> None:
    for spec in ("352,150 316,166 298,206 298,250", "352,148 412,158 446,204 446,262"):
        lock(c, hair, spec, 20, 30, 24, 4)
    lock(c, hair, "352,164 324,178 308,206 304,244", 8, 22, 14, 0)
    lock(c, hair, "350,164 392,174 424,212 428,270", 8, 28, 22, 0)


def _diadem(c: Canvas, stone: str) -> None:
    gilt(c, shape("304,142! 368,128 440,142! 438,164! 368,151 307,164!"))
    for i, (x, y, _) in enumerate(stations("308,153 368,140 436,153", 18)):
        gem(c, oval(x, y, 6 if i % 2 else 4), stone if i % 2 else WHITE)


def _hearts(c: Canvas) -> None:
    cloth(c, SLIGHT, RED, rosette(13, 5) | put(petal(0, 12, 6), 16, 4, -30), 46, 28)
    trellis(c, polygon("290,420 470,420 440,600 320,600") & HALF, NAVY, BLUE)
    puff(c, 166, 440, 20, BLUE, IVORY)
    with posed(c, 1, _SIZE):
        _fall(c, BLOND)
    _neckline(c, "278,396 300,450 378,468 456,452 482,394", WINE)
    with posed(c, 1, _SIZE):
        neck(c)
        pearls(c, "342,358 374,378 414,352", 4.4)
        gilt(c, put(HEART, 374, 394, 0, 0.24).buffer(2), 2)
        gem(c, put(HEART, 374, 394, 0, 0.2), RED)
        for spec in (
            "440,170 474,236 470,290 504,346 500,400 520,436",
            "304,176 276,240 280,290 252,340 256,384 240,416",
            "430,190 452,256 446,306 478,360 470,414 488,458",
            "312,200 298,262 304,310 280,356 286,396 270,430",
            "424,230 428,280 424,324 450,374 444,416 456,450",
        ):
            lock(c, BLOND, spec, 20, 32, 32, 26, 0)
        youth(c, BLOND, BLUE, lady=True)
        _parted(c, BLOND)
        _earring(c, 424, 272)
        for x, y, a, s in (
            (310, 146, -20, 0.8),
            (434, 146, 20, 0.8),
            (339, 138, -9, 0.7),
            (402, 138, 9, 0.7),
            (369, 134, 0, 1),
        ):
            gilt(c, put(shape("-18,4! -5,-14 0,-32! 5,-14 18,4!") | put(HEART, 0, -38, 0, 0.34), x, y, a, s), 2)
            gem(c, put(put(HEART, 0, -38, 0, 0.22), x, y, a, s), RED)
        _diadem(c, RED)
    with c.group(PROP):
        rose(c)
        arm(c, BLUE, IVORY)


def _diamonds(c: Canvas) -> None:
    for angle in (*range(-100, 0, 10), *range(100, -1, -10)):
        leaf = put(taper("0,0 0,-150", 6, 27) | oval(0, -150, 14), 372, 400, angle)
        picots = put(put(ring(oval(15, 0, 4.4), 10), 0, -152), 372, 400, angle) - oval(372, 400, 154)
        c.paint(picots.buffer(1, 2))
        c.paint(picots, WHITE)
        c.paint(leaf, c.glow(372, 400, 160, STEEL, "#d5d8e2", WHITE), 1.3)
        c.paint(put(put(rosette(10), 0, -148) | along(oval(0, 0, 2), "0,-132 0,-80", 9), 372, 400, angle), STEEL)
    cloth(c, SLIGHT, BLUE, FLEURON, 56, 33)
    cloth(c, polygon("286,410 474,410 430,600 330,600") & HALF, GOLD, put(DIAMOND, scale=0.24), 26, 18, RED)
    puff(c, 172, 442, 20, RED, IVORY)
    _neckline(c, "276,396 320,448 378,478 436,448 484,394", RED)
    with posed(c, 1, _SIZE):
        neck(c)
        for spec in ("344,350 376,362 410,340", "336,372 374,396 424,362"):
            pearls(c, spec, 4.2)
        gem(c, put(DIAMOND, 374, 410, 0, 0.28), RED)
        net = solid(c, oval(452, 234, 50, 58, -20), WINE)
        c.paint(tile(line("-12,0! 0,-12! 12,0!", 2.4), net, 24, 12), GOLD)
        c.paint(tile(oval(0, -12, 3.2), net, 24, 12), WHITE, 0.8)
        profile(c, AUBURN, GREEN, "Q")
        for spec in (
            "380,140 428,156 444,206 424,262",
            "350,144 402,168 424,216 416,266",
            "326,152 372,176 400,216 408,264",
            "314,166 350,184 380,208 398,256",
        ):
            lock(c, AUBURN, spec, 18, 32, 28, 8)
        gilt(c, line("436,160 444,216 420,276", 12), 2)
        pearls(c, "436,160 444,216 420,276", 3.6)
        _earring(c, 404, 266)
        with c.group("translate(8 2) rotate(4 370 150)"):
            for x, y, a, s in (
                (312, 146, -22, 0.7),
                (432, 146, 22, 0.7),
                (339, 138, -11, 0.85),
                (402, 138, 11, 0.85),
                (370, 134, 0, 1),
            ):
                gilt(c, put(put(DIAMOND, 0, -22, 0, 0.52), x, y, a, s), 2)
                gem(c, put(put(DIAMOND, 0, -22, 0, 0.28), x, y, a, s), BLUE)
                gem(c, put(oval(0, -52, 6), x, y, a, s), WHITE)
            _diadem(c, BLUE)
    with c.group(PROP):
        fan(c)
        arm(c, RED, GOLD)


def _clubs(c: Canvas) -> None:
    with posed(c, -1, _SIZE):
        veil = c.paint(shape("372,124 306,146 274,230 262,310 226,390! 520,390! 486,310 474,230 442,146"), WHITE, 2.4)
        c.paint(
            join(taper(z, 0, 7, 12) for z in blend("320,140 280,260 240,390", "430,140 470,260 506,390", 9)) & veil,
            "#c5cbdc",
        )
        c.paint(along(oval(0, 0, 2.4), rim(veil.buffer(-7)), 9), OCHRE)
        _fall(c, RAVEN)
    cloth(c, SLIGHT, FOREST, put(CLUB, scale=0.22) | oval(20, 0, 2.4), 40, 26)
    cloth(c, polygon("290,420 470,420 450,600 310,600") & HALF, RED, FLEURON, 56, 33)
    fur(
        c,
        shape("262,394! 200,394 196,500! 262,520! 250,450") | shape("490,392! 556,408! 530,590! 470,580! 500,470"),
        "226,408 224,480",
        "524,416 520,490 500,560",
    )
    _neckline(c, "286,394 296,446! 378,456 462,446! 474,392", GREEN)
    with posed(c, -1, _SIZE):
        neck(c)
        gilt(c, line("346,356 376,366 410,348", 9), 2)
        gem(c, put(CLUB, 375, 384, 0, 0.28), GREEN)
        of_clubs(c, "Q", RAVEN)
        for spec in ("284,440 290,350 298,240", "452,446 446,350 438,240"):
            for i, (x, y, a) in enumerate(stations(spec, 13)):
                lock(
                    c,
                    RAVEN,
                    complex(x, y)
                    + curve("-14,-4 0,7 20,12" if i % 2 else "-14,4 0,-7 20,-12") * np.exp(1j * np.radians(a)),
                    4,
                    20,
                    6,
                )
            x, y, _ = next(stations(spec, 13))
            gilt(c, oval(x, y + 10, 11, 9), 2)
        _parted(c, RAVEN)
        for x, y, a, s in ((312, 122, -18, 0.4), (432, 122, 18, 0.4), (370, 104, 0, 0.54)):
            gilt(c, put(CLUB, x, y, a, s).buffer(1.5), 2)
            gem(c, oval(x, y, 12 * s), GREEN)
        for x in (338, 404):
            gilt(c, polygon(f"{x - 9},138 {x},108 {x + 9},138"), 2)
            gem(c, oval(x, 106, 5.4), WHITE)
        _diadem(c, GREEN)
    with c.group(PROP):
        iris(c)
        arm(c, GREEN, GOLD)


def queen(suit: str) -> Canvas:
    draw, ground, sash = {"H": (_hearts, DUSK, WINE), "D": (_diamonds, TEAL, NAVY), "C": (_clubs, CORAL, WINE)}[suit]
    c = Plate()
    with court(c, suit, ground, sash):
        draw(c)
    return c

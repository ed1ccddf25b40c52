"""The ten courts, as half-length figures in a lancet."""

import numpy as np
from shapely import box

from art.canvas import Canvas
from art.designs.stained_glass.dress import (
    arm,
    candle,
    chalice,
    crown,
    drape,
    fist,
    gown,
    harp,
    key,
    lance,
    lily,
    mantle,
    neck,
    rose,
    sceptre,
    sword,
    trumpet,
    tunic,
)
from art.designs.stained_glass.faces import ahead, half_turned, profile
from art.designs.stained_glass.glass import (
    AMBER,
    BLUE,
    FLESH,
    GOLD,
    GREEN,
    PAINT,
    PINK,
    RUBY,
    SKY,
    STEEL,
    TEAL,
    UMBER,
    VIOLET,
    WHITE,
    Glass,
    Window,
    between,
    foil,
    rays,
)
from art.designs.stained_glass.tracery import nimbus, quarries, scales, sunburst
from art.motifs import CLUB, DIAMOND, HEART, SPADE, petal, rosette
from art.pen import blend, curve, mirror, oval, polygon, put, shape, taper, tile

_TO_THE_RIGHT = "matrix(-1 0 0 1 756 0)"
_BOTH_SIDES = ["matrix(-1 0 0 1 752 0)"]
_RING = oval(0, 0, 13) - oval(0, 0, 8) | oval(0, 0, 3)
_SPIKE = shape("-24,0! -11,-34 0,-66! 11,-34 24,0!")
_FLEUR = mirror(shape("0,-96! 16,-72 9,-50! 26,-60 38,-44 28,-28! 16,-34 12,-20 28,0! 0,0!"), 0)


def _moustache(c: Window, glass: Glass, x: float, near: float, far: float) -> None:
    for reach in (near, -far):
        c.tress(glass, f"{x},428 {x + reach * 0.5},434 {x + reach * 0.85},458 {x + reach},488", 10, 24, 18, 0)


def _king_of_spades(c: Window) -> None:
    quarries(c, RUBY)
    nimbus(c, foil(376, 330, 256, 8), GOLD, TEAL, RUBY)
    tunic(c, GREEN, _RING)
    drape(c, "450,530 450,700 400,880 380,1030", "520,560 650,650 706,840 710,1030", BLUE, WHITE)
    drape(c, "310,540 250,700 250,860 260,1030", "240,576 120,650 66,830 56,1030", BLUE, WHITE, 2)
    with c.group(copies=_BOTH_SIDES):
        for spec in ("450,270 496,350 490,430 526,510 510,580", "440,280 468,370 462,450 488,530 466,600"):
            c.tress(WHITE, spec, 36, 46, 44, 34, 0)
    ahead(c, "SK")
    with c.group(copies=_BOTH_SIDES):
        for spec in ("458,380 446,470 444,550 424,630", "428,446 414,520 418,600 396,690"):
            c.tress(WHITE, spec, 4, 42, 40, 0)
    c.tress(WHITE, "376,462 380,550 372,640 378,730", 16, 58, 42, 0)
    _moustache(c, WHITE, 376, 64, 64)
    crown(c, _SPIKE | put(SPADE, 0, -76, 0, 0.56), put(SPADE, 0, -76, 0, 0.4), 274, 0, WHITE, RUBY, x=376)
    harp(c)
    arm(c, GREEN)


def _king_of_hearts(c: Window) -> None:
    scales(c, BLUE)
    nimbus(c, oval(380, 340, 240), WHITE, TEAL, RUBY)
    tunic(c, RUBY, put(HEART, scale=0.22))
    c.band("380,700 384,860 380,1030", 50, GOLD, GREEN, BLUE)
    cape = shape("326,524! 200,580 116,640 100,700! 230,740 380,756 540,734 668,680! 636,610 540,558 450,516!")
    c.glaze(cape, WHITE, rays(384, 480, 16))
    c.paint(tile(put(petal(-8, 14, 9) | oval(-14, 0, 2.8), angle=90), cape.buffer(-8), 58, 42))
    for spec in (
        "466,280 510,360 502,440 534,510",
        "296,280 270,350 276,420 256,490",
        "450,280 474,370 468,450 486,530",
    ):
        c.tress(AMBER, spec, 36, 46, 42, 26)
        c.curl(AMBER, float(curve(spec)[-1].real), float(curve(spec)[-1].imag), 24)
    half_turned(c, "HK")
    for spec in (
        "456,370 444,460 420,540 426,600",
        "292,410 296,480 310,540 298,596",
        "420,440 398,520 384,580 388,640",
        "320,462 330,530 338,580 326,640",
        "358,464 362,530 356,600 358,670",
    ):
        c.tress(AMBER, spec, 8, 44, 40, 0)
    _moustache(c, AMBER, 344, 70, 48)
    c.glaze(shape("290,260! 296,190 378,150 460,190 466,260!"), VIOLET, ["378,130 378,260"])
    crown(c, _FLEUR, oval(0, -48, 9), 272, 0, RUBY, BLUE)
    sword(c)
    arm(c, BLUE)


def _king_of_diamonds(c: Window) -> None:
    sunburst(c, GREEN)
    with c.group(_TO_THE_RIGHT):
        nimbus(c, foil(384, 330, 266, 4), WHITE, BLUE, GOLD)
        tunic(c, GOLD, put(DIAMOND, scale=0.3))
        drape(c, "300,560 400,640 440,820 400,1030", "450,516 630,610 700,800 710,1030", VIOLET, WHITE, 4)
        c.glaze(oval(440, 400, 74, 130), UMBER)
        profile(c, "K")
        for x, y in (
            (470, 500),
            (500, 456),
            (450, 456),
            (508, 404),
            (460, 410),
            (500, 354),
            (452, 360),
            (482, 310),
            (432, 316),
            (410, 372),
            (392, 316),
        ):
            c.curl(STEEL, x, y, 30)
        for spec in (
            "400,430 384,510 340,570 322,630",
            "356,450 332,520 296,570 268,610",
            "304,460 290,510 264,544 236,560",
        ):
            c.tress(STEEL, spec, 36, 52, 40, 0)
        c.curl(STEEL, 404, 424, 25)
        c.tress(STEEL, "274,424 306,428 334,452 342,490", 12, 26, 20, 0)
        crown(
            c, put(_SPIKE, scale=1.45) & box(-22, -200, 22, 0), put(DIAMOND, 0, -96, 0, 0.3), 272, 5, RUBY, GREEN, x=386
        )
        c.glaze(foil(432, 700, 40, 6), GOLD, edge=4.4)
        c.glaze(put(DIAMOND, 432, 700, 0, 0.5), RUBY, edge=3.4)
        sceptre(c)
        arm(c, RUBY)


def _king_of_clubs(c: Window) -> None:
    quarries(c, VIOLET)
    with c.group(_TO_THE_RIGHT):
        nimbus(c, oval(380, 326, 246), SKY, BLUE, GOLD)
        tunic(c, RUBY, rosette(14, 6))
        drape(c, "460,530 440,700 460,880 450,1030", "520,560 650,650 706,840 710,1030", GREEN, GOLD)
        drape(c, "310,540 260,700 250,860 260,1030", "240,576 120,650 66,830 56,1030", GREEN, GOLD, 2)
        c.band("270,660 350,700 440,670", 32, WHITE, BLUE)
        for spec in (
            "466,280 500,360 500,450 470,520",
            "296,280 268,350 266,430 290,490",
            "446,280 466,370 466,450 446,520",
        ):
            c.tress(UMBER, spec, 36, 50, 50, 30)
        half_turned(c, "CK")
        for x, y in (
            (330, 570),
            (372, 576),
            (410, 548),
            (300, 530),
            (346, 534),
            (388, 516),
            (430, 500),
            (298, 484),
            (336, 494),
            (372, 490),
            (412, 466),
            (446, 450),
            (450, 408),
        ):
            c.curl(UMBER, x, y, 25)
        _moustache(c, UMBER, 344, 60, 46)
        for spec in ("290,260 280,190 330,156 378,166", "466,260 476,190 426,156 378,166"):
            c.band(spec, 24, GOLD, RUBY)
        c.glaze(put(CLUB, 378, 128, 0, 0.62), GREEN, edge=4.4)
        crown(c, put(CLUB, 0, -36, 0, 0.72), oval(0, -36, 9), 274, 0, GREEN, RUBY)
        chalice(c)
        arm(c, BLUE)


def _queen_of_diamonds(c: Window) -> None:
    quarries(c, BLUE)
    nimbus(c, oval(392, 338, 240), GOLD, TEAL, RUBY)
    neck(c)
    gown(c, GREEN, rosette(13, 4), RUBY)
    mantle(c, RUBY, WHITE)
    for spec in (
        "450,260 522,340 528,440 584,520 588,610 636,680 628,750",
        "436,280 496,370 494,460 546,550 540,640 584,720 566,800",
        "424,320 462,400 456,490 500,580 490,670 528,760 508,840",
    ):
        c.tress(AMBER, spec, 50, 56, 56, 44, 0)
    profile(c, "Q")
    guides = "290,256 318,296 366,320 388,380 412,424", "470,250 506,310 498,376 462,414 416,428"
    c.glaze(between(*guides), AMBER, blend(*guides, 3), 5)
    c.stroke(blend(*guides, 19), 1.4, PAINT, 0.6)
    c.glaze(oval(412, 424, 22), GOLD, edge=4)
    c.glaze(oval(412, 424, 10), BLUE, edge=3)
    c.glaze(shape("410,446! 423,478 410,494 397,478"), WHITE, edge=3.4)
    c.jewels(oval(0, 0, 8), "340,566 390,574 452,548", 17, WHITE)
    crown(c, _SPIKE, put(DIAMOND, 0, -76, 0, 0.48), 256, 8, RUBY, WHITE, x=386)
    lily(c)
    arm(c, BLUE)


def _queen_of_hearts(c: Window) -> None:
    scales(c, TEAL)
    with c.group(_TO_THE_RIGHT):
        nimbus(c, foil(380, 334, 256, 6), RUBY, BLUE, WHITE)
        c.glaze(shape("300,280! 280,450 290,620! 490,620! 480,280!"), AMBER)
        neck(c)
        gown(c, RUBY, put(HEART, scale=0.2), BLUE)
        mantle(c, BLUE, GOLD)
        for spec in (
            "460,270 506,370 498,460 546,550 540,640 570,720",
            "296,270 262,370 270,450 240,530 250,600",
            "444,300 466,400 456,490 494,580 484,670 510,770",
            "304,360 296,440 310,510 284,590 296,670",
        ):
            c.tress(GOLD, spec, 40, 50, 50, 40, 0)
        half_turned(c, "HQ")
        c.tress(GOLD, "346,258 306,284 286,330 282,390", 40, 40, 24, 0)
        c.tress(GOLD, "346,258 412,282 452,340 460,420", 40, 52, 34, 0)
        c.jewels(oval(0, 0, 7), "342,566 386,592 450,556", 15, WHITE)
        c.glaze(put(HEART, 386, 616, 0, 0.36), RUBY, edge=3.4)
        crown(c, _SPIKE, put(HEART, 0, -72, 0, 0.42), 246, 0, RUBY, PINK)
        rose(c)
        arm(c, VIOLET)


def _queen_of_clubs(c: Window) -> None:
    sunburst(c, RUBY)
    nimbus(c, oval(376, 340, 240), GOLD, BLUE, GREEN)
    gown(c, VIOLET, put(CLUB, scale=0.22), GREEN)
    mantle(c, GREEN, GOLD)
    with c.group(copies=_BOTH_SIDES):
        drape(c, "460,260 476,400 470,520 500,690", "480,250 526,380 540,520 590,640", WHITE, SKY, 1)
    wimple = shape("296,380! 290,540 316,630 376,660 436,630 462,540 456,380!")
    c.glaze(wimple, WHITE, [f"280,{y} 376,{y + 80} 472,{y}" for y in (460, 500, 540)], 5, 3)
    ahead(c, "CQ")
    with c.group(copies=_BOTH_SIDES):
        c.tress(UMBER, "376,262 426,284 456,330 462,380", 36, 42, 28, 10)
        net = c.glaze(oval(476, 390, 26, 46), GOLD, edge=4.4)
        c.diaper(net.buffer(3), put(DIAMOND, scale=0.14), 15, 10)
    crown(c, put(CLUB, 0, -38, 0, 0.74), oval(0, -38, 10), 248, 0, GREEN, RUBY, x=376)
    candle(c)
    arm(c, BLUE)


def _jack_of_spades(c: Window) -> None:
    scales(c, RUBY)
    nimbus(c, foil(380, 344, 262, 4), GOLD, BLUE, BLUE)
    mail = oval(0, 0, 8) - oval(0, -3, 7)
    tunic(c, STEEL, put(mail, scale=1.6))
    coat = c.glaze(
        shape("240,590! 250,800 230,1030! 540,1030! 524,800 540,580!"), BLUE, ["386,560 386,1030", "200,860 560,860"]
    )
    c.diaper(coat, put(SPADE, scale=0.22), 44, 32)
    coif = shape("290,280! 270,400 290,510 220,590! 300,660 390,676 480,654 556,574! 484,500 498,390 474,280!")
    c.diaper(c.glaze(coif, STEEL, ["280,500 380,560 490,490", "384,560 390,680"]), mail, 22, 14)
    half_turned(c, "SJ")
    c.tress(GOLD, "380,150 450,120 520,160 540,250", 14, 46, 44, 0)
    c.tress(WHITE, "380,150 440,156 490,200 506,280", 14, 40, 36, 0)
    c.glaze(
        shape("280,296! 300,210 376,140! 456,206 482,296!"),
        STEEL,
        ["376,140 336,220 330,300", "376,140 420,220 430,300"],
    )
    c.band("280,298 360,286 480,298", 32, GOLD, RUBY)
    c.glaze(oval(376, 140, 15), GOLD, edge=4)
    lance(c)
    arm(c, STEEL)
    shield = shape("410,700! 530,686 650,700! 630,860 530,970! 430,860")
    c.glaze(shield, GOLD, rays(530, 800, 12))
    c.glaze(shield.buffer(-22), RUBY, rays(530, 800, 4))
    c.glaze(put(SPADE, 520, 800, 0, 1.1), WHITE, edge=4.4)


def _jack_of_hearts(c: Window) -> None:
    quarries(c, GREEN)
    with c.group(_TO_THE_RIGHT):
        nimbus(c, oval(384, 344, 238), GOLD, BLUE, RUBY)
        c.glaze(
            shape("330,540! 226,640 160,830 104,1030! 690,1030! 650,800 570,620 450,530!"), VIOLET, rays(390, 300, 40)
        )
        doublet = shape(
            "330,536! 256,590 232,690 262,800 290,890! 236,1030! 520,1030! 466,890! 500,760 520,610 450,526!"
        )
        c.diaper(c.glaze(doublet, RUBY, ["310,560 290,720 326,890 300,1030"]), put(HEART, scale=0.2), 46, 32)
        pale = doublet & shape("380,560! 348,710 372,890! 366,1030! 600,1030! 600,560!")
        c.diaper(c.glaze(pale, WHITE, ["440,560 424,720 420,890 444,1030"]), _RING, 46, 32)
        c.jewels(oval(0, 0, 11), "374,600 348,720 368,870", 38, GOLD)
        c.band("286,886 376,904 470,886", 34, GOLD, GREEN)
        sleeve = "476,690 490,800 488,880! 400,876 318,850", "590,680 608,820 580,950 450,972 280,898"
        c.diaper(c.glaze(between(*sleeve), BLUE, [*blend(*sleeve, 2), "488,880 600,960"]), rosette(10, 4), 32, 22)
        for offset, glass in ((-56, RUBY), (56, RUBY), (-28, GOLD), (28, GOLD), (0, RUBY)):
            c.glaze(
                put(taper(f"{offset * 0.4},-84 {offset * 1.1},0 {offset * 0.7},78", 20, 42, 24), 526, 648, -12),
                glass,
                edge=4.4,
            )
        c.band("490,730 542,732 590,708", 24, GOLD, BLUE)
        c.glaze(shape("334,470! 440,440! 446,560! 336,570!"), FLESH)
        c.band("326,556 386,570 456,534", 44, GOLD, BLUE)
        profile(c, "J")
        for spec in (
            "470,280 500,370 496,450 470,490",
            "430,280 460,370 460,450 436,494",
            "390,280 412,360 418,430 404,476",
        ):
            c.tress(GOLD, spec, 46, 52, 50, 30)
        for x in (366, 336, 306):
            c.tress(GOLD, f"{x + 8},250 {x},284 {x - 8},316", 36, 36, 14)
        c.glaze(shape("286,270! 262,226 320,182 430,180 516,230 522,292 480,300!"), RUBY, rays(390, 330, 18))
        c.tress(WHITE, "330,250 380,170 470,136 560,170", 8, 46, 50, 0)
        c.band("288,266 380,262 490,296", 28, GOLD, GREEN)
        trumpet(c)
        fist(c)


def _jack_of_clubs(c: Window) -> None:
    sunburst(c, BLUE)
    nimbus(c, foil(378, 344, 256, 8), RUBY, GOLD, WHITE)
    tunic(c, VIOLET, put(CLUB, scale=0.22))
    c.band("240,900 390,920 560,890", 40, GOLD, RUBY, GREEN)
    hem = "130,650 250,706 384,724 520,698 640,630"
    c.jewels(put(petal(-30, 62, 56), angle=90), hem, 58, GREEN, GOLD)
    c.glaze(
        shape(np.r_[curve(hem), curve("640,628 540,566 450,510! 320,520! 220,584 130,648")]), GREEN, rays(384, 470, 14)
    )
    c.tress(GREEN, "400,200 500,210 560,300 552,420 590,520", 70, 56, 36, 24, 6)
    c.glaze(oval(592, 530, 17), GOLD, edge=4)
    hood = shape("380,184 290,226 254,360 282,500 370,566 470,520 510,380 476,232")
    c.glaze(hood, GREEN, rays(376, 380, 10))
    c.glaze(hood.buffer(-20), RUBY, rays(376, 380, 10, 0.5), 4.4, 3)
    half_turned(c, "CJ")
    for x, y in ((462, 380), (460, 338), (290, 300), (444, 296), (312, 270), (414, 268), (346, 268), (380, 262)):
        c.curl(UMBER, x, y, 24)
    key(c)
    arm(c, RUBY)


_COURTS = {
    "SK": _king_of_spades,
    "HK": _king_of_hearts,
    "DK": _king_of_diamonds,
    "CK": _king_of_clubs,
    "HQ": _queen_of_hearts,
    "DQ": _queen_of_diamonds,
    "CQ": _queen_of_clubs,
    "SJ": _jack_of_spades,
    "HJ": _jack_of_hearts,
    "CJ": _jack_of_clubs,
}


def court(rank: str, suit: str) -> Canvas:
    c = Window(oval(376, 340, 170) | polygon("330,500 430,500 520,700 640,1030 130,1030 240,700"))
    _COURTS[suit + rank](c)
    return c

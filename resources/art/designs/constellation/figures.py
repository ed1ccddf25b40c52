"""The courts: figures of the sky, half-length above the clouds, each with an attribute and an asterism."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.canvas import Canvas
from art.designs.constellation import attributes, heads
from art.designs.constellation.material import (
    AZURE,
    COPPER,
    CRIMSON,
    GOLD,
    IVORY,
    PLATE,
    ROSE,
    SILVER,
    STARLIGHT,
    VERDIGRIS,
    VIOLET,
    asterism,
    banderole,
    carve,
    cloud,
    curl,
    cuts,
    drape,
    gild,
    meridian,
    paths,
    rayed,
)
from art.pen import Shape, blend, join, line, oval, put, rounded, shape, spiral, stations, taper, tile

_NODS = {"S": 0, "H": 7, "D": -5, "C": 3}
_ARM = "476,660 540,632 584,690 570,790 536,880 480,900 370,866 254,808! 282,766! 380,788 466,812! 468,740"


def _hand(c: Canvas) -> None:
    hand = shape(
        "290,776! 264,748 250,708 224,684 188,672 158,680 152,694 162,699! 151,710 156,723 167,724! "
        "160,736 167,747 179,746! 176,759 188,765 208,770 230,788 258,812!"
    )
    carve(c, hand, IVORY, 120, depth=10)
    c.paint(
        join(
            taper(z, 3.4, 2.4, 0)
            for z in paths("162,699 186,694 214,703;167,724 188,717 212,725;179,746 194,741 212,747")
        ),
        PLATE,
    )


def _robes(c: Canvas, tunic: str, mantle: str) -> None:
    drape(c, "296,600 232,690 210,800 214,930", "480,590 520,700 520,820 520,930", tunic, 7)
    heads.circlet(c, "294,604 380,636 482,590", 26, mantle)
    cloak = drape(c, "456,556 400,690 330,790 230,900", "490,556 600,640 660,790 660,950", mantle, 6)
    c.paint(tile(rayed(9, 6), cloak.buffer(-6), 62, 44), STARLIGHT)
    drape(c, "284,752 380,790 480,800 560,720", "240,822 290,910 460,970 620,860", mantle, 4)
    _hand(c)
    heads.circlet(c, "290,756 270,790 244,824", 28, tunic)


def _gown(c: Canvas, dress: str, veil: str) -> None:
    stole = drape(c, "470,580 500,700 520,820 520,950", "500,586 610,660 660,800 690,950", veil, 5)
    c.paint(tile(rayed(7, 6), stole.buffer(-6), 44, 34), PLATE)
    drape(c, "290,622 226,720 244,810 230,930", "380,700 390,780 390,850 390,930", dress, 5)
    drape(c, "376,696 380,780 370,850 370,930", "500,590 580,680 600,800 620,930", dress, 5)
    heads.circlet(c, "290,622 370,694! 496,590", 15, IVORY)
    heads.pearls(c, "336,578 388,600 458,548", 7)
    _bare_arm(c)
    sleeve = carve(
        c,
        shape("504,602! 458,640 440,700 456,746! 520,764 586,752! 604,700 580,634"),
        dress,
        blend("500,600 440,680 456,750", "510,600 604,680 590,760", 26),
        depth=26,
    )
    c.paint(join(taper(z, 4) for z in blend("500,604 440,680 456,750", "514,604 604,680 590,760", 5)) & sleeve, PLATE)
    heads.circlet(c, "454,744 520,764 588,750", 18, IVORY)
    curl(c, 508, 612, 19, GOLD)


def _veil(c: Canvas) -> None:
    """The night, billowing behind the Moon's head."""
    hem = "400,212 520,190 630,290 650,430 610,540 660,660"
    cloth = drape(c, "410,240 480,280 520,360 520,450 500,540 520,660", hem, AZURE, 4)
    c.paint(tile(rayed(9, 4), cloth.buffer(-8), 48, 36), STARLIGHT)
    heads.pearls(c, hem, 6)


def _bare_arm(c: Canvas) -> None:
    carve(c, shape(_ARM), IVORY, 130, (line("466,812 492,836", 10), 6, 0.5), depth=26)
    c.paint(cuts("456,809 480,820 498,840", 3.4), PLATE)
    _hand(c)
    heads.circlet(c, "288,764 272,790 252,812", 20, CRIMSON)


def _armour(c: Canvas, cuirass: str, cape: str, scale: Shape) -> None:
    drape(c, "480,570 540,700 560,820 560,940", "490,560 620,590 650,700 720,760", cape, 5)
    chest = carve(
        c, shape("300,600! 232,680 228,790 246,930! 540,930! 540,640 480,580! 390,630"), cuirass, 10, depth=30
    )
    c.paint(tile(scale, chest.buffer(-3), 32, 20), PLATE)
    _bare_arm(c)
    for x, y, a in stations("462,690 530,712 596,690", 27):
        strap = carve(c, put(rounded(-12, 0, 12, 84, 10), x, y, a * 0.4), cape, 90, depth=6)
        c.paint(oval(strap.centroid.x, strap.centroid.y + 26, 6), GOLD, 1.5, ink=PLATE)
    carve(c, shape("452,690! 470,630 536,606 594,640 606,690! 530,716"), GOLD, -20, depth=22)
    c.paint(put(rayed(30), 526, 662), IVORY, 2, ink=PLATE)
    drape(c, "326,566 390,586 466,540", "284,616 380,664 504,592", cape, 3)


@contextmanager
def _figure(c: Canvas, name: str, stars: str, *, facing_right: bool) -> Iterator[None]:
    with c.group("translate(724 -22) scale(-1 1)" if facing_right else "translate(26 -22)"):
        meridian(c, 384, 410, 262)
        yield
        asterism(c, stars)
    for x, y, r in (
        (570, 930, 84),
        (110, 900, 74),
        (420, 938, 70),
        (250, 932, 76),
        (90, 990, 70),
        (520, 1010, 64),
        (300, 1014, 70),
    ):
        cloud(c, x, y, r, SILVER if y < 950 else "#9fb4e0")
    banderole(c, name)


def king(suit: str) -> Canvas:
    name, stars, tunic, mantle, hair, crown, attribute = {
        "S": (
            "CEPHEVS",
            "610,170 640,330 580,480 520,660 420,800;520,660 600,780",
            GOLD,
            AZURE,
            IVORY,
            heads.turban,
            attributes.sceptre,
        ),
        "H": (
            "SOL",
            "540,440 520,640 430,730 500,840 590,740 520,640",
            IVORY,
            CRIMSON,
            COPPER,
            heads.radiate_crown,
            attributes.armillary,
        ),
        "D": (
            "SATVRNVS",
            "580,130 640,260 570,390 610,560 500,690 380,820;500,690 540,800",
            CRIMSON,
            VIOLET,
            SILVER,
            heads.mural_crown,
            attributes.scales,
        ),
        "C": (
            "NEPTVNVS",
            "620,440 560,640 460,700 520,790 400,850;560,640 640,760",
            SILVER,
            VERDIGRIS,
            AZURE,
            heads.shell_crown,
            attributes.trident,
        ),
    }[suit]
    c = Canvas()
    with _figure(c, name, stars, facing_right=suit in "HC"):
        heads.neck(c)
        attribute(c)
        _robes(c, tunic, mantle)
        with c.group(f"rotate({_NODS[suit]} 390 500)"):
            heads.face(c, "K", suit, hair)
            heads.swept_hair(c, hair)
            if suit in "HD":
                heads.curls(c, "490,320 504,420 480,520;456,320 466,420 440,500;370,304 420,340 430,440", 23, hair)
            else:
                heads.mane(
                    c,
                    "484,320 516,410 510,480 560,540;456,320 480,420 474,500 510,570;420,320 444,420 434,490 456,560",
                    hair,
                )
            heads.beard(c, suit, hair)
            heads.ear(c)
            crown(c)
    return c


def queen(suit: str) -> Canvas:
    name, stars, dress, veil, hair, crown, attribute = {
        "H": (
            "VIRGO",
            "560,130 630,240 600,420;300,740 410,750 540,800",
            CRIMSON,
            ROSE,
            GOLD,
            heads.wreath,
            attributes.wheat,
        ),
        "D": (
            "CASSIOPEIA",
            "270,690 340,840 420,730 510,850 580,700",
            AZURE,
            GOLD,
            COPPER,
            heads.diadem,
            attributes.palm,
        ),
        "C": (
            "LVNA",
            "470,130 590,150 670,250;600,690 420,760 310,720",
            VERDIGRIS,
            SILVER,
            VIOLET,
            heads.crescent_moon,
            attributes.lyre,
        ),
    }[suit]
    c = Canvas()
    with _figure(c, name, stars, facing_right=suit == "D"):
        if suit == "C":
            _veil(c)
        heads.neck(c)
        attribute(c)
        _gown(c, dress, veil)
        with c.group(f"rotate({_NODS[suit]} 390 500)"):
            heads.face(c, "Q", suit)
            if suit == "H":
                heads.mane(
                    c,
                    "470,280 540,360 556,450 630,520 640,600;460,310 510,400 516,490 580,570 590,660;440,350 "
                    "474,440 470,520 526,610 520,700;420,380 436,460 432,540 462,620 440,690",
                    hair,
                    54,
                )
            if suit == "D":
                heads.mane(c, "490,380 520,450 504,500 530,560;456,400 470,460 456,510 474,560", hair, 26)
                heads.curls(c, "520,270 572,320 530,390;500,290 534,330 500,370", 29, hair)
            if suit == "C":
                heads.mane(c, "490,370 520,450 508,520 548,590;456,390 474,460 462,520 490,590", hair, 36)
                heads.curls(c, "506,286 552,330 516,390;496,316 516,340 494,366", 28, hair)
            heads.swept_hair(c, hair)
            gild(c, line("404,400 404,430", 5) | put(rayed(22), 404, 446))
            crown(c)
    return c


def jack(suit: str) -> Canvas:
    scale = taper(spiral(0, 0, 16, 16, 0, 180), 3.4)
    name, stars, cuirass, cape, pattern, hair, cap, attribute = {
        "S": (
            "PERSEVS",
            "630,500 620,620 520,800 400,740 300,690;400,740 370,840",
            SILVER,
            AZURE,
            scale,
            COPPER,
            heads.helmet,
            attributes.sword,
        ),
        "H": (
            "SAGITTARIVS",
            "250,130 170,220 200,310;300,700 400,720 520,830 390,840 400,720",
            VERDIGRIS,
            IVORY,
            rayed(8, 4),
            GOLD,
            heads.phrygian_cap,
            attributes.bow,
        ),
        "C": (
            "MERCVRIVS",
            "640,300 590,450 630,640 520,820 390,740 290,700",
            CRIMSON,
            VIOLET,
            cuts("-16,6 0,-6! 16,6", 3.4),
            COPPER,
            heads.winged_hat,
            attributes.caduceus,
        ),
    }[suit]
    c = Canvas()
    with _figure(c, name, stars, facing_right=suit == "H"):
        heads.neck(c)
        attribute(c)
        _armour(c, cuirass, cape, pattern)
        with c.group(f"rotate({_NODS[suit]} 390 500)"):
            heads.face(c, "J", suit)
            heads.curls(c, "480,320 490,400 456,480;440,310 450,390 436,450;284,286 350,300 400,330 384,392", 19, hair)
            heads.ear(c)
            cap(c)
    return c

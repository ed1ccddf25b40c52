"""Ladies on a garden terrace, slim at the waist and wound in ribbons, drawn facing left."""

from typing import NamedTuple

from art.canvas import Canvas
from art.designs.porcelain import heads, props
from art.designs.porcelain.dress import MIRRORED, drape, hand, open_hand
from art.designs.porcelain.material import (
    BLUSH,
    COBALT,
    COPPER,
    DEEP,
    GLAZE,
    PALE,
    WASH,
    band,
    beads,
    cloud,
    lotus,
    pearled,
    ribbon,
    wash,
)
from art.designs.porcelain.scenery import garden
from art.motifs import petal
from art.pen import blend, oval, put, ring, shape, taper


class Lady(NamedTuple):
    robe: str
    pattern: str
    trim: str
    plant: str
    prop: str


_LADIES = {
    "H": Lady(COBALT, "prunus", COPPER, "bamboo", "fan"),
    "D": Lady(COPPER, "aster", COBALT, "prunus", "lotus"),
    "C": Lady(DEEP, "star", WASH, "willow", "lute"),
}


def _skirt(c: Canvas, lady: Lady) -> None:
    pleats = wash(c, shape("340,560! 280,760 190,1020! 570,1020! 486,760 424,560!"), GLAZE, 2.4)
    for i, z in enumerate(blend("340,560 280,760 190,1020", "424,560 486,760 570,1020", 13)):
        c.paint(taper(z, 4, 12, 20) & pleats, PALE if i % 2 else WASH, 1.4)
    for outline, fold, edge in (
        (
            "380,560! 340,740 270,860 170,930! 250,790 292,660 336,560!",
            "340,610 310,720 260,820",
            "374,590 338,740 268,858 176,926",
        ),
        (
            "384,560! 424,740 494,860 594,930! 516,790 474,660 428,560!",
            "424,610 454,720 504,820",
            "390,590 426,740 496,858 588,926",
        ),
    ):
        drape(c, outline, lady.robe, lady.pattern, fold)
        band(c, edge, 20, lady.trim)
    for spec in ("374,580 356,690 378,780 350,890", "390,580 408,680 392,770 418,870"):
        ribbon(c, spec, COBALT if lady.robe == COPPER else COPPER, 22)


def _bodice(c: Canvas, lady: Lady) -> None:
    drape(
        c,
        "350,366! 304,398 308,480 338,560! 426,560! 452,480 458,394 416,360!",
        lady.robe,
        lady.pattern,
        "346,530 336,500 334,470; 420,530 430,500 432,470",
    )
    band(c, "344,556 382,562 420,556", 40, lady.trim)
    lotus(c, 380, 562, 23, red=lady.trim != COPPER)
    cape = put(ring(petal(0, 100, 76), 9, 92), 382, 384) & oval(382, 446, 130, 80)
    wash(c, cape, GLAZE, 2.2, 0)
    pearled(c, wash(c, cape.buffer(-5), lady.trim, 1, 0, "scroll"))


def _lifted_arm(c: Canvas, lady: Lady, fingers: str) -> None:
    outline = "316,388! 278,416 254,480 236,536! 192,526! 162,600 160,690 130,760! 214,738 270,660 292,570 314,490"
    drape(c, outline, lady.robe, lady.pattern, "236,536 254,560 256,600; 204,570 198,650 172,730")
    hand(c, fingers)
    band(c, "196,532 166,600 162,690 136,754", 24, lady.trim)


def _outstretched_arm(c: Canvas, lady: Lady) -> None:
    open_hand(c, "translate(580 546) rotate(-12) scale(.84)")
    outline = "446,384! 484,410 508,474 534,514 580,524! 580,630 620,750! 540,716 488,620 452,490"
    drape(c, outline, lady.robe, lady.pattern, "506,520 518,600 560,690; 548,540 554,620 590,710")
    band(c, "578,530 580,630 616,744", 24, lady.trim)


def _play_lute(c: Canvas, lady: Lady) -> None:
    with c.group("translate(46 30) scale(.86)"):
        props.PROPS["lute"](c)
    hand(c, "translate(252 446) rotate(140) scale(.86 -.86)")
    hand(c, "translate(350 580) rotate(-10) scale(.86)")
    outline = "446,384! 488,412 520,490 548,590 560,690 590,770! 500,740 424,660 392,550! 462,532! 450,470"
    drape(c, outline, lady.robe, lady.pattern, "462,532 496,548 520,590; 440,580 480,660 540,726")
    band(c, "394,556 426,660 502,738 584,766", 24, lady.trim)


def queen(suit: str) -> Canvas:
    c, lady = Canvas(DEEP), _LADIES[suit]
    with c.group(MIRRORED if suit == "D" else ""):
        garden(c, lady.plant, terrace=True)
        ribbon(c, "470,450 550,400 630,450 640,540 684,600 650,690", PALE if suit == "D" else BLUSH, 32)
        ribbon(c, "200,600 130,580 84,620 110,690", PALE if suit == "D" else BLUSH, 28)
        _skirt(c, lady)
        if lady.prop == "lute":
            drape(
                c,
                "316,388! 272,420 250,470! 206,462! 176,560 176,660 140,740! 226,712 280,620 314,490",
                lady.robe,
                lady.pattern,
                "220,520 214,620 186,700",
            )
            band(c, "210,468 180,560 178,660 146,734", 24, lady.trim)
            _bodice(c, lady)
            _play_lute(c, lady)
        else:
            props.PROPS[lady.prop](c)
            _lifted_arm(c, lady, "translate(176 502) rotate(48) scale(.88)")
            _outstretched_arm(c, lady)
            _bodice(c, lady)
        with c.group("translate(372 262) rotate(-4) scale(1.06)"):
            heads.queen(c, suit)
            beads(c, "-22,118 10,144 56,106", 5)
        for x, y, size in ((250, 940, -1.2), (490, 946, 1.2), (372, 986, 1.3)):
            cloud(c, x, y, size, WASH)
    return c

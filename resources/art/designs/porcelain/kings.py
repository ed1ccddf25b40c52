"""The four kings, above the sea, drawn facing left."""

from dataclasses import dataclass

from art.canvas import Canvas
from art.designs.porcelain import heads, props
from art.designs.porcelain.dress import MIRRORED, drape, hand
from art.designs.porcelain.material import (
    COBALT,
    COPPER,
    DEEP,
    GLAZE,
    MIST,
    PALE,
    WASH,
    band,
    beads,
    lotus,
    pearled,
    sea,
    wash,
)
from art.designs.porcelain.scenery import garden
from art.motifs import petal
from art.pen import blend, oval, put, ring, shape, taper


@dataclass(frozen=True)
class Court:
    robe: str
    pattern: str
    trim: str
    plant: str
    prop: str
    clasped: bool = False
    faces_right: bool = False


_COURTS = {
    "S": Court(PALE, "cloud", COBALT, "pine", "tablet", clasped=True),
    "H": Court(COPPER, "cloud", COBALT, "prunus", "sceptre", faces_right=True),
    "D": Court(COBALT, "aster", COPPER, "bamboo", "peach"),
    "C": Court(MIST, "shell", COBALT, "willow", "sword", faces_right=True),
}


def _sleeve(c: Canvas, court: Court, outline: str, folds: str, cuff: str) -> None:
    drape(c, outline, court.robe, court.pattern, folds)
    band(c, cuff, 34, court.trim)


def _body(c: Canvas, court: Court) -> None:
    outline = "345,392! 272,428 236,480 250,640 225,820 190,1020! 570,1020! 545,820 520,640 525,470 484,418 432,384!"
    wash(c, shape(outline), court.robe, 3, 10, court.pattern)
    skirt = wash(c, shape("270,620! 240,820 210,1020! 540,1020! 500,820 480,620!"), GLAZE, 2.4)
    for i, z in enumerate(blend("270,620 240,820 210,1020", "480,620 500,820 540,1020", 11)):
        c.paint(taper(z, 6, 14, 18) & skirt, PALE if i % 2 else WASH, 1.4)
    apron = wash(c, shape("304,640! 286,830 344,884! 406,830 396,640!"), court.trim)
    pearled(c, apron, 3)
    lotus(c, 346, 790, 42)
    band(c, "268,642 360,660 490,640", 40, court.trim)


def _collar(c: Canvas, court: Court) -> None:
    cape = put(ring(petal(0, 150, 96), 9, 92), 384, 420) & oval(384, 500, 170, 106)
    wash(c, cape, GLAZE, 2.2, 0)
    pearled(c, wash(c, cape.buffer(-6), WASH if court.trim == COBALT else court.trim, 1, 0, "scroll"))


def king(suit: str) -> Canvas:
    c, court = Canvas(DEEP), _COURTS[suit]
    with c.group(MIRRORED if court.faces_right else ""):
        garden(c, court.plant, terrace=False)
        _body(c, court)
        if court.clasped:
            _sleeve(
                c,
                court,
                "292,424! 232,460 180,570 142,680 160,790 222,870 280,830 320,730 336,596! 284,580! 290,500",
                "284,580 230,620 200,700; 300,640 250,720 232,820; 250,480 226,550 186,610",
                "330,600 318,720 280,820 228,864",
            )
        else:
            _sleeve(
                c,
                court,
                "296,424! 246,458 216,548! 160,544! 124,620 128,740 180,830 240,790 274,680 286,560",
                "216,548 240,590 240,650; 190,590 200,690 186,790; 270,460 256,520 262,570",
                "212,552 164,550 134,620 134,730 178,822",
            )
        _sleeve(
            c,
            court,
            "462,412! 526,450 572,560 612,680 596,800 540,890 470,860 412,760 388,660 396,596! 468,586! 464,500",
            "468,586 520,606 560,660; 440,630 510,700 548,810; 440,700 484,770 510,850; 500,470 506,540 548,600",
            "400,600 392,660 416,760 474,858",
        )
        _collar(c, court)
        with c.group("translate(374 282) rotate(-4) scale(1.22)"):
            # The wearer's left lapel lies on top, whichever way the figure faces.
            lapels = (
                ("56,90 36,142 6,172", "-26,104 -14,154 40,204")
                if court.faces_right
                else ("-26,104 -18,150 10,182", "56,90 34,146 -26,204")
            )
            for lapel in lapels:
                band(c, lapel, 21, GLAZE)
            heads.king(c, suit)
        props.PROPS[court.prop](c)
        hand(c, "translate(336 628) scale(1.1)")
        if not court.clasped:
            hand(c, "translate(176 506) rotate(38) scale(1.1)")
            band(c, "218,534 196,550 168,556", 24, court.trim)
            beads(c, "316,660 300,700 312,744", 6, court.trim)
            wash(c, put(petal(0, 60, 20), 312, 744, 92), court.trim, 1.6, 3)
        sea(c, 900)
    return c

"""Tin automata in side elevation, facing right. A head is drawn about its centre, and a body about its hip."""

import numpy as np

from art.canvas import Canvas
from art.designs.blueprint.material import (
    DEEP,
    MID,
    PALE,
    PENCIL,
    WHITE,
    cutaway,
    gear,
    hatch,
    linkage,
    part,
    pivot,
    rivets,
    spring,
)
from art.features import Features
from art.motifs import HEART, petal
from art.pen import (
    Path,
    Shape,
    blend,
    curve,
    join,
    line,
    mirror,
    oval,
    polygon,
    put,
    rounded,
    shape,
    sides,
    spiral,
    taper,
)
from art.traits import cast

_FACES = {
    "K": "-60,-60! 68,-60! 74,-16! 70,-8! 96,22 96,36 72,42! 70,80! -40,80! -76,10",
    "Q": "-56,-60! 62,-60! 70,-10! 88,26! 72,34! 72,60! 62,84 30,88 -30,56 -70,0",
    "J": "-60,-60! 66,-60! 72,-4! 92,14 92,28 74,34! 72,62! 56,86 10,88 -50,56 -76,0",
}
_FEATURES = Features(
    view="profile",
    facing=1,
    eyes=("57,-7 39,-22 19,-7; 57,-7 39,7 19,-7; 64,-29 38,-37 12,-31",),
    nose="70,31 76,25 84,29",
    mouth=(38 + 52j, 73 + 54j, 108 + 52j),
    chin=88,
    iris=10.5,
    lid=4.4,
    stroke=4,
    brows=(11, 4, 7),
    lips=10,
    ink=DEEP,
    crease=DEEP,
    lipstick=DEEP,
    white=WHITE,
    throat=DEEP,
    tongue=MID,
    wing=0.02,
)
_CAST = cast(
    SK="narrow eyes, stern brows, hooked nose",
    HK="laughing eyes, gentle brows, snub nose",
    DK="wide eyes, one brow up, long nose",
    CK="hooded eyes, bushy brows, broad nose, lined",
    HQ="wide eyes, high brows, snub nose, pursed lips, pointed chin",
    DQ="hooded eyes, level brows, hooked nose, thin lips, long face, lined",
    CQ="lowered eyes, gentle brows, small nose, singing, round face",
    SJ="small eyes, gentle brows, snub nose, laugh, round face",
    HJ="narrow eyes, stern brows, hooked nose, smirk, square jaw",
    CJ="wide eyes, high brows, long nose, thin lips, long face",
)


def _face(c: Canvas, card: str) -> None:
    skin = part(c, _FEATURES.outline(_CAST[card], shape(_FACES[card[1]])), WHITE, 0)
    hatch(c, oval(14, 34, 18), MID, 5, width=2.2)
    _FEATURES.paint(c, _CAST[card], skin)


def _moustache(c: Canvas) -> None:
    handlebar = np.r_[curve("80,52 54,56 30,68")[:-1], spiral(10, 50, 22, 7, 70, 380)]
    c.paint(taper(handlebar, 22, 24, 11, 6), DEEP, 2.4, ink=WHITE)


def _whiskers(c: Canvas, beard: Shape, rules: list[Path], moustache: str) -> None:
    part(c, beard, PALE, 0)
    c.stroke(rules, 2.8, DEEP)
    c.paint(shape(moustache), DEEP, 2.4, ink=WHITE)


def _crown(c: Canvas, points: Shape, band: str = "-78,-62 76,-62") -> None:
    part(c, points, PENCIL, 7)
    part(c, line(band, 22), PENCIL, 0)
    rivets(c, band, 17)


def stoker(c: Canvas) -> None:
    """His crown is a rank of whistles."""
    part(c, shape("-76,-56! -104,20 -96,86! -20,70! -20,-56!"), PALE)
    _face(c, "SK")
    _whiskers(
        c,
        shape("-34,10! 10,56 78,60! 96,110 84,190! 10,150 -36,80"),
        blend("-30,40 10,146 82,184", "76,70 92,116 84,184", 6),
        "82,42! 46,48 26,78 22,116! 50,76 86,66!",
    )
    gear(c, -34, 6, 26, MID)
    _crown(
        c,
        join(
            put(polygon(f"-14,0 -14,{-h} -20,{-h - 12} 0,{-h - 34} 20,{-h - 12} 14,{-h} 14,0"), x, -66, x / 7)
            for x, h in ((-62, 44), (-21, 62), (21, 62), (62, 44))
        ),
    )


def horseman(c: Canvas) -> None:
    """His beard is a row of springs."""
    _face(c, "HK")
    for y in (56, 16, -26):
        part(c, oval(-72, y, 27), PALE, 0)
        c.stroke([spiral(-72, y, 21, 2, 0, 700)], 2.6, DEEP)
    for x, top, end in ((-20, 40, 110), (10, 66, 140), (40, 70, 156), (70, 66, 136)):
        hatch(c, part(c, line(f"{x},{top} {x + 4},{end}", 28), PALE, 0), DEEP, 10, 18, 3)
    _moustache(c)
    pivot(c, -34, 6, 18)
    part(c, oval(0, -110, 66, 60), MID)
    _crown(
        c,
        mirror(shape("0,-176! 14,-176! 14,-110! 36,-92 58,-116 62,-150! 94,-140! 74,-60! 0,-60!"), 0)
        | put(HEART, 0, -192, 0, 0.46),
    )


def motorist(c: Canvas) -> None:
    """His crown is half a gear."""
    part(c, shape("-76,-56! -98,0 -80,60! -20,60! -20,-56!"), PALE)
    _face(c, "DK")
    _whiskers(
        c,
        polygon("-36,10 10,56 80,60 92,160 -12,160 -36,90"),
        [curve(f"{x},70 {x + 6},158") for x in range(-8, 80, 13)],
        "82,44! 48,46! -6,24! 40,62! 82,62!",
    )
    c.stroke(["-40,-14 14,-10"], 8, DEEP)
    c.paint(oval(38, -8, 27) - oval(38, -8, 20), PENCIL, 2, ink=DEEP)
    pivot(c, -38, -4, 18)
    _crown(
        c,
        polygon("-74,-60 -96,-164 -54,-118 -34,-180 0,-122 34,-180 54,-118 96,-164 74,-60")
        - join(oval(x, -96, 10) for x in (-40, 0, 40)),
    )
    for x, y in ((-96, -170), (-34, -186), (34, -186), (96, -170)):
        gear(c, x, y, 17)


def admiral(c: Canvas) -> None:
    """His crown is a castellated nut."""
    part(c, shape("-76,-56! -96,10 -120,60! -60,70 -20,50! -20,-56!"), PALE)
    _face(c, "CK")
    _whiskers(
        c,
        join(oval(x, y, 31) for x, y in ((-22, 56), (0, 96), (40, 124), (76, 96), (40, 80))),
        [spiral(x, y, 22, 3, 0, 600) for x, y in ((-22, 60), (0, 100), (40, 128), (78, 100))],
        "84,42! 44,46 22,82! 40,76! 50,88! 64,78! 78,88! 96,76!",
    )
    pivot(c, -36, 0, 18)
    _crown(
        c,
        polygon("-74,-60 -88,-166 88,-166 74,-60")
        - join(rounded(x - 12, -190, x + 12, -124, 10) for x in (-48, 0, 48)),
    )
    c.stroke(["-34,-112 -30,-76", "34,-112 30,-76"], 2.6, DEEP)


def _fringe(c: Canvas) -> None:
    part(c, shape("68,-56! 40,-90 -30,-96 -86,-40 -76,40 -36,56! -16,-10 20,-46"), MID, 0)
    c.stroke(blend("60,-60 -40,-90 -80,30", "60,-56 -10,-20 -38,50", 5), 2.4, WHITE)
    part(c, put(petal(0, 44, 20), -26, 40, 90), PENCIL, 0)
    pivot(c, -26, 30)


def _tiara(c: Canvas, spikes: int) -> None:
    tips = [
        put(
            polygon("-15,0 0,-56 15,0") | oval(0, -60, 9),
            (i - (spikes - 1) / 2) * 100 / spikes,
            -92,
            (i - (spikes - 1) / 2) * 46 / spikes,
        )
        for i in range(spikes)
    ]
    _crown(c, join(tips), "-42,-90 46,-88")


def dancer(c: Canvas) -> None:
    part(c, oval(-104, -62, 52), MID, 0)
    c.stroke([spiral(-104, -62, 48, 3, 0, 1500)], 3.4, WHITE)
    _face(c, "HQ")
    _fringe(c)
    _tiara(c, 3)


def spinner(c: Canvas) -> None:
    for x, end in ((-62, 130), (-92, 150), (-120, 110)):
        hatch(c, part(c, line(f"{x + 36},-30 {x + 6},40 {x - 4},{end}", 27), MID, 0), WHITE, 11, 20, 3)
    _face(c, "DQ")
    _fringe(c)
    _tiara(c, 5)


def singer(c: Canvas) -> None:
    part(c, taper("-60,-60 -130,-40 -136,60 -170,140", 30, 70, 56, 0), MID, 0)
    c.stroke(blend(*sides("-60,-60 -130,-40 -136,60 -170,140", 30, 70, 56, 0), 4), 2.4, WHITE)
    _face(c, "CQ")
    _fringe(c)
    _tiara(c, 4)
    gear(c, -82, -58, 26, PENCIL)


def _boy(c: Canvas, card: str) -> None:
    _face(c, card)
    part(c, polygon("-72,-56 40,-56 -4,-36 -14,0 -34,-12 -46,36 -62,24 -84,34"), MID, 0)
    pivot(c, -30, 16, 15)


def cyclist(c: Canvas) -> None:
    _boy(c, "SJ")
    part(c, shape("56,-66! 136,-50! 120,-40 50,-44!"), PALE, 0)
    part(c, shape("-88,-44! -70,-104 10,-122 86,-84 74,-52!"), MID)
    c.stroke(blend("0,-120 -66,-96 -84,-48", "4,-120 70,-92 70,-56", 4), 2.4, WHITE)
    part(c, oval(2, -126, 12, 8), PENCIL, 0)


def aviator(c: Canvas) -> None:
    part(c, taper("-10,96 -90,100 -140,60 -210,80", 30, 36, 44), PENCIL)
    _face(c, "HJ")
    part(c, shape("72,-48! 40,-100 -40,-104 -90,-30 -72,50 -20,74! -8,20 0,-36!"), MID)
    rivets(c, "20,-90 -40,-84 -72,-26 -58,40", 16, WHITE)
    part(c, line("-70,-50 40,-76", 16), PALE, 0)
    part(c, oval(50, -76, 24, 30), PENCIL, 0)
    c.paint(oval(54, -76, 14, 20), DEEP)
    pivot(c, -38, 12, 20)


def drummer(c: Canvas) -> None:
    _boy(c, "CJ")
    part(c, put(petal(0, 84, 34), 46, -150, -76), WHITE)
    part(c, polygon("-74,-50 -84,-160 76,-160 68,-50"), MID)
    part(c, polygon("-76,-62 68,-62 116,-40 -76,-44"), PALE, 0)
    c.stroke(["-78,-140 -10,-92 70,-140"], 5, WHITE)
    gear(c, 44, -128, 24, PENCIL)


def torso(c: Canvas, rank: str) -> None:
    spring(c, "0,-190 0,-140", 20, 4, WHITE, 5)
    if rank == "K":
        part(c, shape("-30,-166! -110,-100 -150,20! -40,30!"), MID)
        rivets(c, "-56,-140 -104,-80 -132,10", 18, WHITE)
    outline = {
        "K": "-56,-156! 40,-156! 92,-80 78,10! -64,10!",
        "Q": "-42,-146! 30,-146! 66,-100 34,-44 30,10! -30,10! -36,-60",
        "J": "-50,-146! 44,-146! 60,-80 50,10! -50,10!",
    }[rank]
    body = part(c, shape(outline), WHITE if rank == "Q" else PALE)
    if rank != "Q":
        cutaway(c, body & rounded(-40, -100, 120, 0), "-4,-44,27 34,-56,19")
    part(c, line("-40,-150 34,-150", 22), PENCIL if rank == "Q" else WHITE, 0)
    rivets(c, "-40,-150 34,-150", 15)


def arm(c: Canvas, elbow: str, wrist: str) -> None:
    x, y = map(float, wrist.split(","))
    part(c, put(rounded(0, -17, 46, 17, 14) | line("10,-8 24,-26", 14), x, y), WHITE, 0)
    c.stroke([f"{x + 26},{y + k} {x + 46},{y + k}" for k in (-6, 6)], 2.4, DEEP)
    linkage(c, f"-6,-116 {elbow} {wrist}", 42)


def leg(c: Canvas, knee: str, ankle: str, tone: str = WHITE) -> None:
    x, y = map(float, ankle.split(","))
    part(c, put(shape("-20,0! 18,0! 50,14 62,34! -22,34!"), x, y), MID)
    linkage(c, f"0,10 {knee} {ankle}", 52, tone)

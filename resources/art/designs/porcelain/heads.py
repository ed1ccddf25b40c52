"""Three-quarter heads facing left, with the origin between the eyes, and what each wears."""

from dataclasses import replace

from art.canvas import Canvas
from art.designs.porcelain.material import (
    BLUSH,
    COBALT,
    COPPER,
    DEEP,
    GLAZE,
    MIST,
    PALE,
    WASH,
    band,
    beads,
    brush,
    cloud,
    lotus,
    pearled,
    ribbon,
    wash,
)
from art.features import Features
from art.motifs import petal
from art.pen import blend, crescent, join, line, oval, put, rim, shape, sides, taper
from art.traits import cast

_OUTLINES = {
    "K": "-52,-66! -59,-24 -56,-2 -62,26 -54,62 -22,92 24,84 57,50 65,0 60,-66!",
    "Q": "-46,-66! -56,-28 -54,-2 -56,26 -44,61 -17,83 18,75 50,44 60,0 56,-66!",
}
_FEATURES = Features(
    view="turned",
    eyes=(
        "2,3 16,-6 40,-3; 2,3 21,6 40,-3; -3,-18 21,-27 48,-21",
        "-27,3 -35,-6 -53,-3; -27,3 -40,6 -53,-3; -26,-18 -41,-26 -57,-21",
    ),
    nose="-21,-10 -23,13 -31,35 -25,43 -14,43; -6,32 -2,39 -8,43",
    mouth=(-35 + 58j, -19 + 59j, 3 + 57j),
    chin=86,
    iris=6.2,
    lid=3.3,
    stroke=2.2,
    brows=(8, 2.8, 6),
    lips=7,
    ink=DEEP,
    crease=COBALT,
    lipstick=COPPER,
    bare_lips=COPPER,
    white=GLAZE,
    throat=COPPER,
    tongue=BLUSH,
    lashes=False,
    folds=True,
)
_BOYS_FEATURES = replace(
    _FEATURES,
    eyes=(
        "4,12 20,0 36,11; 4,12 20,16 36,11; 4,-14 20,-21 40,-15",
        "-29,12 -42,0 -55,11; -29,12 -42,16 -55,11; -28,-14 -42,-21 -57,-15",
    ),
    nose="-22,24 -27,37 -18,42 -8,39",
    mouth=(-35 + 58j, -15 + 59j, 8 + 56j),
    iris=8,
    lid=4.2,
    stroke=2.8,
    bare_lips="",
    folds=False,
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, frown",
    HK="kind eyes, looks right, high brows, small nose, smile, round face",
    DK="laughing eyes, drooping brows, broad nose, grin, lined",
    CK="fierce eyes, stern brows, hooked nose, shout",
    HQ="wide eyes, gentle brows, snub nose, smile, round face",
    DQ="narrow eyes, looks right, level brows, long nose, full lips, long face",
    CQ="lowered eyes, high brows, small nose, pursed lips, pointed chin",
    SJ="fierce eyes, looks left, stern brows, long nose, smirk, square jaw",
    HJ="laughing eyes, short brows, broad nose, laugh, round face",
    CJ="wide eyes, looks up, high brows, snub nose, singing, pointed chin, freckles",
)


def face(c: Canvas, rank: str, suit: str) -> None:
    person = _CAST[suit + rank]
    wash(c, shape("-14,60! -14,104 -24,124! 10,160! 60,108! 46,84 48,30!"), GLAZE, 1.6, 0)
    c.paint(shape("-14,70! 48,40! 46,76 16,98 -14,98!"), PALE, opacity=0.7)
    skin = wash(c, _FEATURES.outline(person, shape(_OUTLINES[rank])), GLAZE, 1.8, 0)
    c.paint(crescent(skin, -9, -3), MIST)
    for x, r in ((24, 30), (-50, 20)):
        c.paint(skin, c.glow(x, 30, r, BLUSH + ("/.35" if rank == "K" else "/.7"), BLUSH + "/0"))
    _FEATURES.paint(c, person, skin, hair=GLAZE if suit + rank == "DK" else "")
    if rank == "Q":
        c.paint(put(join(put(petal(1, 9, 4), angle=a) for a in (-140, -90, -40)), -15, -30), COPPER)


def ear(c: Canvas) -> None:
    wash(c, shape("56,4! 66,-8 76,2 72,24 64,42 54,36!"), GLAZE, 1.6, 0)
    brush(c, "62,6 68,1 69,14 62,28", 1.8)


def hair(c: Canvas, spec: str, first: str, last: str, count: int = 9) -> None:
    g = wash(c, shape(spec), DEEP, 1.2, 0)
    c.paint(join(taper(z, 1.4) for z in blend(first, last, count)) & g, WASH)


def beard(c: Canvas, suit: str) -> None:
    tone = GLAZE if suit == "D" else DEEP
    locks = {
        "S": (
            "56,30 54,90 40,150 44,190; -58,40 -58,96 -52,150 -60,180; 36,64 26,130 14,190 18,226; "
            "-40,70 -40,130 -30,180 -36,220; -8,76 -8,140 -12,200 -4,250"
        ),
        "H": "58,34 58,100 46,160; -57,46 -62,100 -56,150; -16,76 -18,130 -26,180 -18,226",
        "D": (
            "56,32 48,100 20,160 0,200; -58,40 -62,100 -66,150 -84,190; 30,66 14,130 -14,190 -44,236; "
            "-38,70 -44,130 -58,190 -92,232; -8,76 -16,140 -38,200 -76,262"
        ),
        "C": (
            "58,20 70,60 92,84; -57,30 -70,62 -92,80; 50,44 54,92 74,126; -50,52 -60,94 -80,120; "
            "28,68 30,116 42,156; -36,72 -42,116 -52,150; -6,76 -6,124 -6,172"
        ),
    }[suit]
    for i, spec in enumerate(locks.split(";")):
        width = 14 if suit == "H" and i < 2 else 34
        wash(c, taper(spec, 8, width, width * 0.8, 0), tone, 1.2, 0)
        c.paint(join(taper(z, 1.2) for z in blend(*sides(spec, 8, width, width * 0.8, 0), 4)), WASH)
    tips = (
        ("-16,50 10,50 34,54 52,38", "-22,50 -42,52 -60,52 -72,38")
        if suit == "C"
        else ("-16,50 6,54 20,76 22,116", "-22,50 -38,54 -48,76 -50,110")
    )
    for spec in tips:
        c.paint(taper(spec, 3, 11, 7, 0), tone, 1.3, ink=DEEP if suit == "D" else PALE)


def _temple(c: Canvas, tone: str) -> None:
    wash(c, shape("-58,-56! 66,-60! 76,-20 68,4! 54,18! 50,-18 36,-42! -52,-44!"), tone, 1.2, 0)
    ear(c)


def king(c: Canvas, suit: str) -> None:
    if suit == "H":
        for x, a in ((-22, -112), (34, -68)):
            pearled(c, wash(c, put(oval(44, 0, 46, 26), x, -84, a), COBALT))
    face(c, "K", suit)
    _temple(c, MIST if suit == "D" else DEEP)
    beard(c, suit)
    if suit == "S":
        wash(c, shape("-54,-50! -48,-122! 54,-122! 66,-50!"), DEEP)
        wash(c, line("-84,-74 96,-82", 7), GLAZE, 1.6, 0)
        wash(c, shape("-112,-122! -70,-152! 124,-146! 100,-120!"), DEEP)
        for x in (-106, -92, -78, 88, 102, 116):
            beads(c, f"{x},-114 {x},-18", 4.6, COPPER if x in (-92, 102) else GLAZE)
        band(c, "-106,-122 0,-121 112,-122", 18, COBALT)
    elif suit == "H":
        wash(c, shape("-58,-50! -54,-100 2,-128 58,-102 68,-50!"), DEEP)
        for x, size in ((-36, -0.42), (26, 0.46)):
            cloud(c, x, -88, size)
    elif suit == "D":
        g = wash(c, shape("-56,-50! -74,-110 -50,-158 10,-164 64,-130 68,-50!"), PALE)
        for z in blend("-62,-50 -80,-110 -50,-164", "76,-50 76,-120 20,-170", 5):
            c.paint(line(z, 9) & g, COBALT, 1.4)
        wash(c, shape("-38,-56! -44,-96 -10,-128! 26,-96 20,-56!"), GLAZE)
    else:
        for x, a, size in ((-46, -118, 86), (54, -62, 86), (-24, -103, 104), (28, -77, 104), (0, -91, 124)):
            pearled(c, wash(c, put(petal(-20, size, 46), x, -54, a), COBALT), 1.8)
    band(c, "-54,-49 0,-54 62,-48", 21, COPPER if suit in "HD" else WASH)
    lotus(c, -8, -80, 22, red=suit in "HD")


def _phoenix(c: Canvas) -> None:
    """Perched on the hair with its tail spread behind, and pearls in its beak."""
    for angle, size in ((-6, 104), (-28, 116), (-50, 122), (-72, 120), (-94, 108)):
        wash(c, put(petal(10, size, 34), 14, -88, angle), COBALT, 1.6, 3)
        c.paint(put(oval(size - 30, 0, 10, 6.5), 14, -88, angle), COPPER, 3, ink=GLAZE)
    beads(c, "-90,-154 -90,-40", 4)
    for plume in ("-58,-170 -48,-186 -28,-190", "-56,-166 -42,-176 -26,-172"):
        c.paint(taper(plume, 2, 7, 0), COPPER)
    bird = "-92,-158! -72,-166 -60,-173 -50,-164 -52,-140 -30,-120 34,-114! 12,-86 -36,-86 -66,-114 -64,-152! -74,-155"
    wash(c, shape(bird), COBALT, 1.6, 3)
    c.paint(oval(-62, -163, 3), GLAZE)
    for angle in (-58, -38, -18):
        wash(c, put(petal(0, 62, 17), -34, -102, angle), GLAZE, 1.4, 3)


def queen(c: Canvas, suit: str) -> None:
    hair(c, "-60,-30 -30,-80 60,-70 92,0 88,70 50,96 -30,60", "60,-60 92,10 70,90", "40,-40 60,20 40,80", 5)
    if suit == "D":
        for x, a in ((-24, -22), (44, 24)):
            c.paint(oval(x, -146, 32, 50, a) - oval(x, -150, 10, 26, a))
            c.stroke([rim(oval(x, -148, r, r + 17, a)) for r in (15, 20, 26)], 1.1, WASH)
    face(c, "Q", suit)
    ear(c)
    hair(
        c,
        "-16,-54! -42,-44 -56,-14! -72,-40 -58,-84 -14,-102! 0,-80",
        "-16,-56 -44,-46 -58,-18",
        "-14,-100 -58,-84 -70,-40",
        5,
    )
    hair(
        c,
        "-16,-54! 18,-46 44,-18 54,22! 66,0 86,-14 80,-66 40,-98 -14,-102!",
        "-14,-56 24,-46 54,10",
        "-12,-100 56,-88 86,-20",
    )
    beads(c, "62,44 63,68", 3.4)
    wash(c, put(petal(0, 24, 13), 63, 68, 90), COPPER, 1.2, 0)
    if suit == "H":
        for a in (-158, -22, -136, -44, -113, -67, -90):
            wash(c, put(petal(10, 108, 34), 6, -72, a), WASH, 1.6, 3)
            c.paint(put(oval(78, 0, 11, 7), 6, -72, a), COPPER, 3, ink=GLAZE)
        band(c, "-56,-70 2,-88 70,-68", 20, COBALT)
        lotus(c, -2, -94, 27, red=True)
        for x in (-88, 102):
            beads(c, f"{x},-100 {x},0", 4.2)
    elif suit == "D":
        for angle, size in ((-160, 84), (-20, 84), (-128, 88), (-52, 88), (-90, 100)):
            pearled(c, wash(c, put(petal(0, size, 40), 8, -80, angle), COPPER, 1.8, 3), 1.7)
        band(c, "-54,-72 4,-90 68,-72", 20, COBALT)
        lotus(c, 4, -98, 24)
        for x in (-76, 94):
            beads(c, f"{x},-104 {x},-10", 4.2)
    else:
        _phoenix(c)
        band(c, "-54,-72 4,-90 68,-72", 20, COPPER)
        lotus(c, 70, -58, 26, red=True)


def _boy_face(c: Canvas, suit: str) -> None:
    person = _CAST[suit + "J"]
    plain = shape("-68,-30 -67,2 -72,36 -54,72 -12,88 38,76 68,40 78,-20 56,-74 0,-92 -48,-74")
    skin = wash(c, _BOYS_FEATURES.outline(person, plain), GLAZE, 2.2, 0)
    c.paint(crescent(skin, -8, -3), MIST)
    c.paint(skin, c.fade(0, -92, 0, -30, PALE, PALE + "/0"))
    for x, r in ((30, 30), (-56, 22)):
        c.paint(skin, c.glow(x, 40, r, BLUSH + "/.9", BLUSH + "/0"))
    _BOYS_FEATURES.paint(c, person, skin)
    with c.group("translate(12 6)"):
        ear(c)


def boy(c: Canvas, suit: str) -> None:
    if suit == "S":
        for spec in ("66,-50 100,-50 114,-20 136,-16", "66,-46 88,-24 92,10 112,26"):
            ribbon(c, spec, COBALT, 16)
        wash(c, oval(26, -104, 28, 26), COBALT, pattern="star")
    _boy_face(c, suit)
    if suit == "S":
        wash(c, shape("-70,-36! -54,-80 2,-100 60,-80 82,-20! 66,10! 54,-30! 0,-46"), DEEP)
        band(c, "-64,-42 0,-52 74,-36", 18, COPPER)
    elif suit == "H":
        hair(
            c, "-16,-94! 18,-88 22,-62 -18,-38! -48,-58 -44,-82", "-20,-92 -44,-70 -20,-42", "-10,-92 16,-70 -16,-42", 5
        )
        hair(c, "52,-66! 76,-50 82,-14 66,8! 54,-26", "56,-62 58,-26 66,4", "60,-62 78,-30 68,4", 3)
        for angle in (-126, -54, -90):
            wash(c, put(petal(0, 50, 20), -4, -94, angle), DEEP, 1.2, 0)
        wash(c, oval(-4, -98, 14, 8), COPPER, 1.4, 0)
    else:
        wash(c, taper("70,-30 100,-10 112,30 138,44", 22, 20, 16, 0), DEEP, 1.2, 0)
        wash(c, oval(112, 28, 11, 7, -20), COPPER, 1.4, 0)
        wash(c, taper("62,-44 66,-16 62,12", 26, 18, 0), DEEP, 1.2, 0)
        cap = wash(c, shape("-70,-40! -52,-86 4,-106 62,-84 82,-32! 4,-50"), DEEP)
        c.paint(join(line(z, 2) for z in blend("-76,-40 -54,-86 4,-106", "88,-32 64,-84 4,-106", 4)) & cap, PALE)
        band(c, "-64,-42 4,-52 76,-36", 18, WASH)
        wash(c, oval(4, -114, 12), COPPER, 1.6, 3)

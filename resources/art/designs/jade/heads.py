"""Frontal heads. The origin is between the eyes."""

from art.canvas import Canvas
from art.designs.jade.material import (
    BLACK,
    CELADON,
    EMERALD,
    HONEY,
    ROSE,
    RUSSET,
    WHITE,
    Stone,
    band,
    beads,
    carve,
    cloud,
    flower,
    grooves,
    incise,
    lotus,
)
from art.features import Features
from art.motifs import petal
from art.pen import Shape, blend, flip, join, line, mirror, oval, put, shape, sides, taper
from art.traits import cast

_JAWS = {
    "K": "62,-80 80,-20 80,40 58,88 0,112!",
    "Q": "54,-78 72,-20 68,36 42,84 0,103!",
    "J": "58,-78 76,-20 77,38 50,86 0,104!",
}
_FEATURES = Features(
    view="ahead",
    eyes=("14,6 32,-6 56,-1; 14,6 36,9 56,-1; 11,-18 34,-29 64,-22",),
    nose="12,31 17,41 10,46 0,50 -10,46 -17,41 -12,31",
    mouth=(-24 + 68j, 69j, 24 + 68j),
    chin=104,
    iris=8.5,
    lid=4,
    stroke=2.6,
    brows=(11, 4, 7),
    lips=9,
    ink=BLACK.body,
    crease=WHITE.dark,
    nose_ink=WHITE.dark,
    lipstick=RUSSET.body,
    bare_lips=ROSE.body,
    white=WHITE.light,
    throat=RUSSET.dark,
    lashes=False,
    folds=True,
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, thin lips",
    HK="lowered eyes, drooping brows, small nose, smile, lined",
    DK="laughing eyes, high brows, broad nose, laugh, round face",
    CK="fierce eyes, stern brows, broad nose, shout, square jaw",
    HQ="kind eyes, high brows, snub nose, smile, pointed chin",
    DQ="narrow eyes, looks right, stern brows, long nose, pursed lips, long face",
    CQ="lowered eyes, high brows, small nose, full lips, round face",
    SJ="fierce eyes, stern brows, long nose, frown, square jaw, moustache",
    HJ="wide eyes, looks right, short brows, snub nose, laugh, round face",
    CJ="hooded eyes, looks left, one brow up, small nose, smirk, pointed chin",
)


def _both(g: Shape) -> Shape:
    return mirror(g, 0)


def _face(c: Canvas, card: str, look: float) -> None:
    """`look` slides the features sideways, which turns the head."""
    person, rank = _CAST[card], card[1]
    for side in (-1, 1):
        x = side * (74 if rank == "Q" else 81) - look * 0.3
        carve(c, oval(x, 22, 13, 34, side * 6), WHITE, 7)
    skin = carve(c, _FEATURES.outline(person, _both(shape(f"0,-92! {_JAWS[rank]}"))), WHITE, 22, lift=5)
    with c.group(f"translate({look})"):
        for side in (-1, 1):
            c.paint(put(skin, -look), c.glow(side * 29, -6, 33, WHITE.dark + "/.3", WHITE.dark + "/0"))
            c.paint(put(skin, -look), c.glow(side * 42, 42, 30, "#f3b9a2/.5", "#f3b9a2/0"))
        with c.group(f"scale({person.nose_size} {person.nose_length})"):
            c.paint(shape("7,-10! 11,16 21,40 12,53 -8,52! 8,44 9,26"), WHITE.dark, opacity=0.45)
            c.paint(taper("-2,-16 -3,14 -3,38", 1, 6, 10) | oval(-3, 37, 5), "#ffffff", opacity=0.85)
        _FEATURES.paint(c, person, put(skin, -look), hair={"HK": WHITE.light, "CK": RUSSET.body}.get(card, ""))
        if rank == "Q":
            carve(c, put(petal(0, 15, 9), 0, -26, -90), RUSSET, 2, lift=1)


def _lock(c: Canvas, spec: str, width: float, stone: Stone) -> None:
    for g, way in (
        (taper(spec, width * 0.4, width, width * 0.7, 2), 1),
        (flip(taper(spec, width * 0.4, width, width * 0.7, 2), 0), -1),
    ):
        carve(c, g, stone, 7, lift=2.5)
        strands = join(taper(z, 1.8) for z in blend(*sides(spec, width * 0.4, width, width * 0.7, 2), 3))
        incise(c, strands if way > 0 else flip(strands, 0), stone)


def _hair(c: Canvas) -> None:
    carve(c, _both(shape("0,-58! 36,-52 62,-24 72,10! 88,-20 78,-76 40,-104 0,-108!")), BLACK, 10)
    incise(c, _both(join(taper(z, 1.8) for z in blend("2,-60 44,-50 72,0", "2,-106 62,-90 86,-20", 6))), BLACK)


def king(c: Canvas, suit: str, look: float) -> None:
    _face(c, suit + "K", look)
    stone = {"S": BLACK, "H": WHITE, "D": BLACK, "C": RUSSET}[suit]
    locks = {
        "S": "74,40 70,110 52,180; 48,78 42,150 24,214; 14,90 12,170 0,244",
        "H": "74,40 84,110 70,160 84,196; 50,76 52,140 36,190 46,224; 20,90 24,160 8,210 0,250",
        "D": "6,100 6,136 0,180",
        "C": "76,26 96,70 122,84; 66,60 82,110 108,134; 42,84 50,134 70,168; 12,92 14,140 0,186",
    }
    for spec in locks[suit].split(";"):
        _lock(c, spec, 30 if suit == "D" else 40, stone)
    with c.group(f"translate({look})"):
        _lock(c, "2,55 30,58 54,66 72,48" if suit in "DC" else "2,55 28,60 44,88 46,128", 16, stone)
    if suit == "S":
        carve(c, _both(shape("0,-140! 60,-140! 76,-56! 0,-60!")), EMERALD, 12, "fret")
        for x in (-124, -106, 106, 124):
            beads(c, f"{x},-140 {x},-20", 7, RUSSET if abs(x) > 110 else WHITE)
        band(c, "-124,-148 0,-158 124,-148", 30, HONEY)
    elif suit == "H":
        for x, angle, size in ((62, -58, 92), (34, -76, 112), (0, -90, 138)):
            carve(c, _both(put(petal(-16, size, 54), x, -66, angle)), HONEY, 9)
            carve(c, _both(put(oval(size * 0.5, 0, 15, 9), x, -66, angle)), EMERALD, 4, lift=1)
    elif suit == "D":
        for side in (-1, 1):
            cloud(c, side * 118, -92, side * 0.8, HONEY)
        carve(c, oval(0, -130, 50, 56), RUSSET, 14, "grain")
        carve(c, _both(shape("0,-124! 56,-112 80,-56! 0,-60!")), RUSSET, 12)
    else:
        carve(c, oval(0, -80, 76, 70) & line("-200,-160 200,-160", 200), EMERALD, 14)
        carve(
            c,
            _both(shape("0,-190! 14,-140 26,-112! 46,-128 58,-166! 72,-110! 92,-122 108,-146! 84,-56! 0,-60!")),
            HONEY,
            9,
            "grain",
        )
    band(c, "-76,-54 0,-64 76,-54", 26, CELADON if suit == "H" else HONEY)
    flower(c, 0, -80, 25, WHITE if suit == "D" else RUSSET)


def queen(c: Canvas, suit: str, look: float) -> None:
    if suit == "H":
        carve(c, _both(shape("0,-110! 84,-84 100,10 92,80 116,150! 66,130 50,80! 0,0!")), BLACK, 12)
    elif suit == "D":
        loops = _both(oval(40, -140, 36, 52, 24) - oval(42, -144, 10, 24, 24))
        carve(c, loops, BLACK, 10)
    else:
        carve(c, _both(shape("0,-186! 60,-160 96,-80 110,20 130,130! 60,130! 0,0!")), WHITE, 16)
        incise(c, _both(grooves("20,-170 76,-110 96,10 112,120", 3)), WHITE)
        carve(c, oval(0, -120, 42, 40), BLACK, 10)
    _face(c, suit + "Q", look)
    _hair(c)
    for x in (-76, 76):
        beads(c, f"{x},50 {x},92", 6, EMERALD if suit == "H" else RUSSET)
    if suit == "H":
        lotus(c, 0, -84, 1.08, ROSE)
        for x in (-84, 84):
            flower(c, x, -52, 24, RUSSET)
    elif suit == "D":
        for x in (-1, 1):
            carve(c, line(f"{x * 60},-80 {x * 124},-110", 8), HONEY, 3)
            beads(c, f"{x * 122},-104 {x * 122},-30", 6, WHITE)
        flower(c, 0, -110, 36, RUSSET)
    else:
        for x, angle, size in ((50, -56, 48), (26, -74, 58), (0, -90, 76)):
            carve(c, _both(put(petal(-8, size, 30), x, -86, angle)), HONEY, 5)
    beads(c, "-68,-66 0,-88 68,-66", 6.5, HONEY)


def jack(c: Canvas, suit: str, look: float) -> None:
    if suit == "S":
        carve(c, _both(shape("0,-80! 84,-60! 104,20 122,84! 0,90!")), EMERALD, 10, "scale")
    elif suit == "C":
        carve(c, line("-84,-50 -110,20 -100,80", 16) | line("84,-50 110,20 100,80", 16), RUSSET, 5)
    _face(c, suit + "J", look)
    _hair(c)
    if suit == "S":
        _lock(c, "0,-150 24,-186 60,-170", 26, RUSSET)
        carve(c, _both(shape("0,-164! 12,-136! 62,-110 86,-48! 0,-48!")), CELADON, 16)
        band(c, "-80,-48 0,-56 80,-48", 22, HONEY)
        for side in (-1, 1):
            cloud(c, side * 92, -58, side * 0.6, WHITE)
        carve(c, oval(0, -92, 15, 19), RUSSET, 6)
    elif suit == "H":
        carve(c, _both(oval(62, -128, 26)), HONEY, 9)
        carve(c, _both(shape("0,-136! 62,-116 88,-44! 0,-52!")), HONEY, 14)
        incise(
            c,
            _both(
                grooves("86,-70 72,-72 60,-66; 78,-94 68,-92 58,-84; 0,-128 10,-128 18,-126; 0,-116 8,-116 14,-114", 6)
                | oval(62, -132, 9)
            ),
            HONEY,
        )
        carve(c, _both(oval(32, -90, 15, 12)), WHITE, 4, lift=1)
        c.paint(_both(oval(30, -90, 7)), BLACK.body)
        carve(c, shape("-13,-80! 13,-80! 0,-64!"), RUSSET, 3, lift=1)
        band(c, "-80,-44 0,-52 80,-44", 18, RUSSET)
    else:
        carve(c, taper("0,-120 4,-156 30,-172", 18, 12, 12), EMERALD, 5)
        edge = "-126,-40 -84,-52 -44,-44 0,-60 44,-44 84,-52 126,-40"
        hat = carve(c, shape(f"-126,-40! {edge[9:]}! 70,-106 0,-132 -70,-106"), EMERALD, 14)
        incise(
            c,
            join(taper(z, 2.6) for z in blend("0,-130 -70,-100 -126,-40", "0,-130 70,-100 126,-40", 7)) & hat,
            EMERALD,
        )
        carve(c, line(edge, 10), CELADON, 4, lift=2)

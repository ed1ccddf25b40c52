"""Heads in profile, facing left, with the origin at the ear. Faces are drawn with the tip, and hair with the belly."""

import numpy as np

from art.designs.ink_wash.material import (
    FLESH,
    GAMBOGE,
    GREY,
    INDIGO,
    INK,
    MALACHITE,
    OCHRE,
    PAPER,
    ROUGE,
    VERMILION,
    Brush,
)
from art.features import Features
from art.pen import blend, curve, even, join, oval, put, rim, shape, sides, stations, taper
from art.traits import cast

_PROFILES = {
    "K": (
        "-52,-70! -68,-42 -73,-20 -69,-9 -80,6 -89,22 -84,29 -72,31! -76,42 -68,47! -73,54 -67,62 -68,78 -50,88 "
        "-10,70 14,40!"
    ),
    "Q": (
        "-46,-66! -61,-42 -65,-20 -64,-7 -71,7 -77,19 -74,25 -66,28! -69,38 -63,43! -66,49 -61,56 -60,68 -46,76 "
        "-10,60 12,34!"
    ),
    "J": (
        "-48,-68! -64,-42 -69,-20 -67,-8 -74,6 -81,19 -78,26 -69,29! -72,39 -65,44! -69,51 -63,58 -63,72 -46,81 "
        "-8,66 14,36!"
    ),
}
_FEATURES = Features(
    view="profile",
    eyes=("-58,-7 -46,-10 -31,-5; -56,0 -46,1 -31,-5; -64,-21 -46,-28 -22,-23",),
    nose="-66,15 -62,21 -68,27",
    mouth=(-83 + 43j, -67 + 43j, -52 + 43j),
    chin=81,
    iris=4.8,
    lid=3.2,
    stroke=1.9,
    brows=(8, 3, 5.5),
    lips=7,
    ink=INK,
    crease="#6a4630",
    nose_ink="#3a2a26",
    lipstick=VERMILION,
    bare_lips="#dc8a6e",
    white=PAPER,
    lashes=False,
    wing=0.16,
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, frown",
    HK="laughing eyes, high brows, snub nose, laugh, round face",
    DK="lowered eyes, drooping brows, hooked nose, lined",
    CK="wide eyes, stern brows, broad nose, shout",
    HQ="kind eyes, gentle brows, snub nose, smile, round face",
    DQ="narrow eyes, stern brows, hooked nose, thin lips, long face, mole",
    CQ="lowered eyes, gentle brows, small nose, pursed lips, pointed chin",
    SJ="fierce eyes, stern brows, hooked nose, frown, square jaw, moustache",
    HJ="kind eyes, gentle brows, long nose, pursed lips, pointed chin",
    CJ="laughing eyes, short brows, snub nose, laugh, round face",
)


def _face(b: Brush, card: str) -> None:
    c, rank, person = b.c, card[1], _CAST[card]
    profile = _PROFILES[rank]
    neck = b.blank(shape("-26,50! -20,84 -26,112! 44,96! 34,60 36,0!"))
    c.paint(neck, c.fade(0, 50, 0, 110, "#dcae88", FLESH))
    b.lines("-24,70 -20,88 -26,112; 34,40 35,70 44,96", 2.2)
    skin = c.paint(_FEATURES.outline(person, shape(f"{profile} 44,0 30,-66!")), "#f8e4cc" if rank == "Q" else FLESH)
    c.paint(skin, c.glow(-36, 22, 36, ROUGE + ("/.2" if rank == "K" else "/.36"), ROUGE + "/0"))
    c.paint(skin, c.glow(-50, -12, 22, OCHRE + "/.35", OCHRE + "/0"))
    c.paint(taper(_FEATURES.contour(person, curve(profile)), 1.4, 2.6, 2, 2.4, 0), "#3a2a26")
    shift = {"K": -4, "Q": 3, "J": 0}[rank]
    with c.group(f"translate({shift})"):
        _FEATURES.paint(c, person, put(skin, -shift), hair=PAPER if card == "DK" else "")


def _ear(b: Brush) -> None:
    b.c.paint(shape("0,-4 10,-13 20,-4 17,14 8,28 1,22"), FLESH)
    b.lines("0,-4 10,-13 20,-4 17,14 8,28 1,22; 6,-2 13,-4 12,10 6,14", 1.9, "#3a2a26")


def _mass(b: Brush, spec: str, colour: str = INK, strength: float = 1) -> None:
    b.wash(b.blank(shape(spec)), colour, strength, 0.8, 2.5)


def _strands(b: Brush, spec: str, width: float, colour: str = INK) -> None:
    """A lock: a damp stroke, and fine hairs over it that fly past its end."""
    if colour == PAPER:
        b.blank(taper(spec, width * 0.6, width, width * 0.7, 0))
    b.sweep(
        spec, width, GREY if colour == PAPER else colour, 0.22 if colour == PAPER else 0.85, 0.6, (0.5, 1, 0.7, 0.1)
    )
    hairs = blend(*sides(spec, width * 0.5, width * 1.1, width, width * 0.5), int(width / 4))
    b.c.paint(join(taper(z[: b.dice.integers(100, 140)], 1.4) for z in hairs), INK, opacity=0.8)


def _hair(b: Brush, strength: float = 1) -> None:
    _mass(b, "-58,-52! -44,-82 6,-92 48,-66 58,-14 40,36! 24,10 14,-16! -6,10! -16,-24 -34,-42", INK, strength)
    for spec in ("10,-70 -30,-62 -60,-46", "20,-56 -16,-46 -36,-34", "14,-44 -8,-18 -12,16", "20,-84 52,-40 44,30"):
        b.sweep(spec, 18, INK, strength * 0.9, 0.6)


def _gilt(b: Brush, spec: str, colour: str = GAMBOGE) -> None:
    _mass(b, spec, colour, 0.95)
    edge = rim(shape(spec))
    for part in np.array_split(even(edge), 3):
        b.sweep(part, 4.6, dry=0.4)


def _string(b: Brush, spec: str, colour: str) -> None:
    b.lines(spec, 1.2)
    for x, y, _ in stations(spec, 13):
        b.dab(x, y, 4.2, colour, 1, 1)


def king(b: Brush, suit: str) -> None:
    x: float
    y: float
    _face(b, suit + "K")
    _hair(b, 0.25 if suit == "D" else 1)
    colour = PAPER if suit == "D" else INK
    locks = {
        "S": "-4,24 -16,80 -44,150; -36,66 -56,120 -96,190; -62,62 -82,110 -124,160",
        "H": "-4,24 -12,80 -16,140; -58,62 -66,120 -58,200",
        "D": "-4,24 -12,90 -30,170; -34,64 -44,130 -70,210; -62,60 -76,130 -108,226",
        "C": "-2,20 0,60 20,104; -18,50 -22,90 -16,136; -44,68 -54,104 -60,146; -62,60 -84,88 -112,116",
    }
    for spec in locks[suit].split(";"):
        _strands(b, spec, 22 if suit == "H" else 36, colour)
    _strands(b, "-72,34 -52,42 -42,70 -46,104", 11, colour)
    _ear(b)
    if suit == "S":
        _gilt(b, "-50,-68! -40,-122! 30,-122! 42,-72!")
        b.sweep("-118,-116 80,-138", 18, strength=1, dry=0.15, swell=(1, 1, 1))
        for x, y in ((-114, -108), (-100, -110), (-86, -112), (62, -128), (76, -130)):
            _string(b, f"{x},{y} {x},{y + 70}", VERMILION if x % 4 else MALACHITE)
    elif suit == "H":
        _gilt(b, "-58,-62! -78,-122! -46,-102! -38,-150! -12,-110! 12,-152! 24,-106! 58,-128! 48,-62! -6,-74")
    elif suit == "D":
        _gilt(b, "-54,-66! -70,-140! -44,-128! -30,-172! -8,-140! 30,-164 58,-140 40,-118! 46,-68!")
        b.lines("-40,-70 -44,-100 -44,-128; -16,-74 -14,-110 -8,-140; 12,-74 16,-116 34,-142", 3, OCHRE)
        b.lines("-92,-88 90,-102", 6, MALACHITE)
    else:
        _gilt(b, "-58,-60! -72,-108! -42,-96! -26,-142! -2,-100! 36,-122! 50,-58! -6,-72")
        for spec in ("-22,-136 40,-190 130,-170 180,-90", "-22,-136 50,-164 110,-130 136,-60"):
            b.sweep(spec, 11, OCHRE, 0.9, 0.3)
            for x, y, _ in stations(spec, 17):
                b.dab(x, y, 3.4)
    b.sweep("-56,-62 -6,-72 48,-62", 13, VERMILION, 1, 0.1, (1, 1, 1))
    b.dab(-24, -92, 8, MALACHITE, 1, 1)


def _peony(b: Brush, x: float, y: float, r: float, colour: str) -> None:
    b.blank(oval(x, y, r))
    for reach, strength in ((0.66, 0.45), (0.3, 0.8)):
        for angle in range(0, 360, 60):
            u, v = put(oval(r * reach, 0, 1), x, y, angle + reach * 90).centroid.coords[0]
            b.dab(u, v, r * 0.44, colour, strength, 0.9)
    b.dab(x, y, r * 0.2, GAMBOGE, 1)


def queen(b: Brush, suit: str) -> None:
    if suit == "C":
        _strands(b, "44,-30 70,70 92,170 140,270", 46)
    _face(b, suit + "Q")
    _hair(b)
    _ear(b)
    if suit == "H":
        _mass(b, "-20,-84 -34,-126 6,-158 66,-140 86,-96 50,-64")
        _mass(b, "36,-20 76,-14 86,26 56,52 32,34")
        _peony(b, -22, -96, 30, ROUGE)
    elif suit == "D":
        for spec in ("0,-84 -36,-124 -20,-168 14,-146 12,-88", "20,-84 34,-146 76,-156 78,-116 36,-76"):
            b.sweep(spec, 21, strength=1, dry=0.1, swell=(1, 1, 1))
        _gilt(b, "-48,-70! -66,-108! -38,-96! -28,-124! -10,-96! 12,-110! 20,-80!")
    else:
        _mass(b, "0,-84 20,-126 70,-130 96,-94 60,-56")
        _peony(b, 40, -58, 22, GAMBOGE)
        _peony(b, 6, -90, 16, ROUGE)
    b.lines("40,-74 116,-96", 5, GAMBOGE, 1)
    _string(b, "112,-92 114,-30", VERMILION)
    _string(b, "6,28 6,54", MALACHITE)
    b.lines("-10,0 -14,30 -8,56", 2)


def jack(b: Brush, suit: str) -> None:
    _face(b, suit + "J")
    _hair(b)
    _ear(b)
    if suit == "S":
        for spec in ("4,-128 50,-150 110,-120", "4,-128 50,-128 96,-86"):
            b.sweep(spec, 22, VERMILION, 0.95, 0.6)
        _gilt(b, "22,-44! 62,-44! 70,10 90,56! 34,56! 26,10", INDIGO)
        _gilt(b, "-78,-42! -58,-56! -42,-98 0,-116! 4,-146! 10,-114! 48,-92 64,-40! -10,-44", GREY)
        b.sweep("-66,-50 0,-52 62,-46", 11, GAMBOGE, 1, 0.1, (1, 1, 1))
    elif suit == "H":
        _mass(b, "-62,-48! -54,-92! -20,-100! -14,-136! 40,-132! 58,-40! 0,-40", INDIGO)
        b.lines("-62,-48 0,-42 58,-42; -20,-100 10,-84 52,-80", 4)
        for spec in ("52,-50 100,-40 130,0 180,10", "52,-46 84,0 100,44 140,70"):
            b.sweep(spec, 13, INDIGO)
    else:
        _gilt(b, "-126,-30! -60,-84 -4,-134! 56,-92 118,-52! 0,-48", OCHRE)
        b.c.paint(
            join(taper(z, 1.8) for z in blend("-4,-132 -60,-84 -124,-32", "-4,-132 56,-92 116,-52", 13)), opacity=0.7
        )
        b.lines("-4,-44 -12,30 -34,80", 2.4, VERMILION)

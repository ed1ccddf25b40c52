"""Faces in three-quarter view, looking left, with the origin between the eyes; and what is worn on them."""

from dataclasses import replace

from art.designs.paper_cut.material import (
    GOLD,
    JADE,
    PAPER,
    PINK,
    RED,
    SKY,
    UNCUT,
    Sheet,
    band,
    blossom,
    cloth,
    coin,
    curl,
    hollow,
    leaf,
    peony,
    saw,
    slits,
)
from art.features import Features
from art.motifs import petal, rosette
from art.pen import Shape, along, blend, join, line, mirror, oval, put, ring, rounded, shape, sides, spiral, taper
from art.traits import cast

_OUTLINES = {
    "K": "-74,-80 -82,-30 -79,0 -85,36 -72,86 -24,116 30,106 74,68 90,10 88,-60 20,-104",
    "Q": "-70,-80 -79,-30 -76,2 -78,34 -60,80 -22,110 18,100 62,64 84,10 84,-60 20,-104",
}
_NECKS = {"K": "-24,80! 54,50! 60,140! 14,186! -28,140!", "Q": "-24,80! 40,60! 44,132! 6,162! -26,132!"}
_FEATURES = Features(
    view="turned",
    eyes=(
        "4,6 18,-8 40,-11 60,-7; 4,6 36,9 60,-7; -3,-24 28,-40 73,-38",
        "-39,6 -48,-7 -62,-10 -75,-6; -39,6 -60,8 -75,-6; -33,-24 -55,-37 -79,-35",
    ),
    nose="-32,-24 -29,8 -40,42 -32,52 -18,52; -12,38 -5,47 -13,53",
    mouth=(-46 + 74j, -22 + 76j, 7 + 73j),
    chin=110,
    iris=10,
    lid=5.6,
    stroke=4.4,
    brows=(13, 5.5, 9),
    lips=9,
    ink=RED,
    crease=RED,
    lipstick=RED,
    white=PAPER,
    throat=RED,
    tongue=RED,
    wing=0.24,
    lashes=False,
)
_BOYS_FEATURES = replace(
    _FEATURES,
    view="ahead",
    eyes=("24,12 36,-5 54,-6 68,8; 24,12 48,15 68,8; 22,-22 44,-32 70,-24",),
    nose="-6,34 6,42 18,34",
    mouth=(-20 + 60j, 6 + 60j, 32 + 60j),
    chin=96,
    iris=12,
    stroke=5,
    wing=0.1,
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, thin lips",
    HK="laughing eyes, high brows, broad nose, laugh, round face",
    DK="hooded eyes, looks right, drooping brows, hooked nose, thin lips, lined",
    CK="wide eyes, stern brows, snub nose, shout",
    HQ="wide eyes, gentle brows, snub nose, smile, round face",
    DQ="narrow eyes, looks right, level brows, long nose, full lips, long face",
    CQ="lowered eyes, high brows, small nose, pursed lips, pointed chin",
    SJ="small eyes, looks right, high brows, small nose, singing, long face",
    HJ="laughing eyes, short brows, snub nose, laugh, round face",
    CJ="fierce eyes, stern brows, broad nose, grin",
)


def lock(s: Sheet, spec: str, *widths: float, strands: int = 3) -> None:
    s.lay(taper(spec, *widths), slits(*(z[14:-14] for z in blend(*sides(spec, *widths), strands)), width=3.2), gap=3)


def tassel(s: Sheet, x: float, y: float, length: float) -> None:
    end = y + length
    s.lay(line(f"{x},{y} {x},{end}", 4) | along(oval(0, 0, 7), f"{x},{y} {x},{end}", 18))
    skirt = shape(f"{x - 8},{end}! {x + 8},{end}! {x + 17},{end + 58}! {x - 17},{end + 58}!")
    s.lay(skirt, join(taper(f"{x + d * 0.4},{end + 10} {x + d},{end + 60}", 1, 4) for d in (-9, 0, 9)), gap=3)


def _cut_face(s: Sheet, features: Features, card: str, plain: Shape) -> None:
    skin, red = features.outline(_CAST[card], plain), UNCUT
    s.lay(*hollow(skin, 5.5), gap=3)
    for g, colour in features.patches(_CAST[card], skin):
        red = red | g if colour == RED else red - g
    s.lay(red)


def boy_face(s: Sheet, suit: str) -> None:
    """Turned a little to the right."""
    s.lay(mirror(oval(92, 18, 17, 23), 0), mirror(curl(96, 18, 11, 100), 0), gap=3)
    _cut_face(s, _BOYS_FEATURES, suit + "J", mirror(shape("0,-98! 60,-80 86,-26 92,28 68,76 0,96!"), 0))
    for x in (-56, 62):
        s.blush(x, 44, 28)


def face(s: Sheet, rank: str, suit: str) -> None:
    s.lay(*hollow(shape(_NECKS[rank])))
    s.lay(oval(92, 16, 18, 28, 12), curl(95, 14, 12, 100), gap=3)
    _cut_face(s, _FEATURES, suit + rank, shape(_OUTLINES[rank]))
    for x, r in ((44, 30), (-62, 18)):
        s.blush(x, 42, r)
    if rank == "Q":
        s.lay(put(rosette(11, 4), -18, -48))


def hair(s: Sheet, rank: str) -> None:
    if rank == "Q":
        near = "-16,-84 30,-62 66,-30 80,24", "-10,-128 62,-118 116,-60 104,0"
        far = "-16,-84 -50,-66 -74,-40 -82,6", "-10,-128 -66,-116 -102,-64 -90,-4"
        for low, high in (far, near):
            mass = shape(
                low.replace(" ", "! ", 1) + "! " + " ".join(reversed(high.split())).replace(" ", "! ", 1) + "!"
            )
            s.lay(mass.buffer(2), slits(*(z[10:-10] for z in blend(low, high, 4)), width=3.4))
        tassel(s, 92, 42, 30)
    else:
        lock(s, "74,-76 80,-20 72,38", 34, 24, 0, strands=2)
        s.lay(taper("-80,-76 -84,-44 -82,-14", 20, 12, 0))


def beard(s: Sheet, suit: str) -> None:
    if suit == "C":
        for x, y in (
            (80, 56),
            (-82, 70),
            (68, 94),
            (-70, 106),
            (44, 126),
            (-46, 136),
            (14, 150),
            (-18, 164),
            (-12, 120),
        ):
            s.lay(oval(x, y, 27), curl(x, y, 19, x * 3), gap=3)
    else:
        locks = {
            "S": (
                "78,40 70,120 44,200 50,260",
                "-74,60 -70,130 -52,190 -62,240",
                "40,84 30,160 6,230 14,296",
                "-48,88 -46,160 -30,220 -40,280",
                "-14,92 -10,170 -18,250 -12,320",
            ),
            "H": ("-20,106 -18,150 -10,196 -18,236",),
            "D": (
                "78,40 74,100 80,150 112,176",
                "-76,56 -76,110 -88,150 -116,166",
                "42,86 36,140 40,190 66,222",
                "-50,88 -50,140 -56,184 -80,210",
                "-12,92 -10,160 -12,240",
            ),
        }[suit]
        clearing = join(taper(spec, 16, 46, 34, 0) for spec in locks).buffer(7) - oval(0, 0, 84, 90)
        s.lay(clearing, clearing)
        for spec in locks:
            lock(s, spec, 16, 46, 34, 0)
    tips = ("44,80 70,56", "-72,82 -94,62") if suit in "CH" else ("34,84 48,132", "-64,84 -72,128")
    lock(s, f"-22,60 6,64 {tips[0]}", 8, 22, 15, 0, strands=1)
    lock(s, f"-26,60 -46,65 {tips[1]}", 8, 19, 13, 0, strands=1)


def pompom(s: Sheet, x: float, y: float, r: float, behind: str = GOLD) -> None:
    s.lay(oval(x, y, r), put(ring(taper(f"{r * 0.25},0 {r - 4},0", 1, r / 4.4), 12), x, y), behind, 3)


def _plate(s: Sheet, g: Shape, weave: str, behind: str = GOLD) -> None:
    s.lay(g, cloth(g, weave, 7), behind, 4)


def _points(s: Sheet, spread: float, height: float) -> None:
    """The five leaves that make a crown."""
    for i in (-2, 2, -1, 1, 0):
        size = height - abs(i) * 14
        with s.at(i * 34, -78 + abs(i) * 3, -90 + i * spread):
            cuts = petal(30, size - 14, 34) - put(rosette(15, 4), size * 0.56, 0) - line(f"0,0 {size},0", 3.4)
            s.lay(petal(-10, size, 56) | oval(size + 4, 0, 10), cuts | oval(size + 4, 0, 4), GOLD, 4)


def crown(s: Sheet, suit: str) -> None:
    if suit == "S":
        _plate(s, shape("-76,-76! -62,-186! 70,-186! 90,-70!"), "lozenges")
        s.lay(line("-116,-130 124,-130", 9))
        _points(s, 7, 86)
        band(s, "-140,-182 0,-198 146,-192", 32)
        for x in (-140, -120, -100, 108, 128, 148):
            s.lay(line(f"{x},-176 {x},-50", 3.4) | along(oval(0, 0, 7.5), f"{x},-170 {x},-40", 19))
    elif suit == "H":
        for way in (-1, 1):
            s.lay(line(f"0,-90 {way * 140},-104", 14))
            s.pin(coin(38), way * 144, -106, 0, GOLD, 3)
        _plate(s, shape("-66,-76! -60,-170 2,-210 66,-170 80,-70!"), "lozenges", JADE)
        crest = mirror(shape("0,-176! 26,-136 50,-126! 74,-146 104,-176! 98,-120 82,-66! 0,-70!"), 0)
        s.lay(
            put(crest, 4),
            put(crest.buffer(-7) - mirror(curl(56, -104, 19).buffer(0.8) | put(rosette(22, 4), 0, -124), 0), 4),
            GOLD,
            5,
        )
        pompom(s, 2, -222, 22)
    elif suit == "D":
        _plate(s, oval(4, -110, 84, 74) & rounded(-99, -300, 99, -70), "waves", SKY)
        _points(s, 19, 146)
    else:
        for a in range(-72, 73, 24):
            with s.at(4, -70, a):
                s.lay(line("0,0 0,-140", 5))
                pompom(s, 0, -152, 25, PINK)
        _plate(s, oval(4, -84, 108, 104) & rounded(-199, -300, 199, -60), "scales")
        _points(s, 16, 98)
        tassel(s, 116, -60, 90)
        tassel(s, -110, -60, 90)
    band(s, "-80,-68 -10,-80 88,-64", 30)
    s.pin(blossom(25), -12, -80, 0, PAPER, 3)


def _phoenix(s: Sheet) -> None:
    """Perched on the hair with its tail spread behind, and a tassel in its beak."""
    for angle, size in ((4, 150), (-20, 166), (-44, 172), (-68, 166), (-92, 146)):
        with s.at(16, -112, angle):
            eye = petal(size - 58, size - 12, 26) - oval(size - 36, 0, 7) - line(f"0,0 {size},0", 3.6)
            s.lay(taper(f"0,0 {size - 40},0", 10, 30) | petal(size - 76, size, 48), eye, JADE, 4)
    tassel(s, -132, -206, 130)
    crest = join(put(petal(0, 44, 15), -82, -226, angle) for angle in (-120, -84, -48))
    body = shape(
        "-136,-208! -108,-220 -88,-236 -64,-222 -60,-186 -24,-172 50,-160! 10,-116 "
        "-56,-120 -92,-156 -92,-198! -108,-202"
    )
    s.lay(body | crest, oval(-88, -217, 5) | saw("-50,-132 -76,-156 -78,-192", -12, 7, -2), GOLD, 5)
    for angle in (-50, -28, -6):
        s.pin(leaf(84), -44, -146, angle, GOLD, 3)


def coiffure(s: Sheet, suit: str) -> None:
    if suit == "H":
        for a in range(-75, 76, 25):
            with s.at(4, -90, a - 90, 1.2):
                feather = taper("0,0 120,0", 10, 44) | oval(122, 0, 27)
                eye = oval(124, 0, 18) - oval(121, 0, 9) - line("90,0 150,0", 3.4)
                s.lay(feather, eye | put(leaf(76)[1], 104, 0, 180), JADE if a % 2 else GOLD, 3.5)
    elif suit == "D":
        for x, a in ((-56, -24), (66, 24)):
            with s.at(x, -206, a):
                coils = slits(*(spiral(0, 0, r, r, 110, 430) for r in (29, 38, 47)), width=3.6)
                s.lay(oval(0, 0, 55) - oval(0, 0, 20), coils, gap=3)
    hair(s, "Q")
    if suit == "C":
        _phoenix(s)
        band(s, "-76,-100 0,-118 84,-98", 30)
        s.pin(peony(44), 96, -76, 0, PINK, 4)
        return
    if suit == "D":
        with s.at(4, -36):
            _points(s, 30, 128)
    for way in (-1, 1):
        tassel(s, 4 + way * 138, -120, 110)
    for x, y, r in ((-66, -112, 24), (76, -106, 27), (4, -128, 34)):
        s.pin(blossom(r), x, y, 0, PINK, 3)

"""Large heads in three-quarter view, facing left, with the origin between the eyes."""

from dataclasses import replace

from art.canvas import Canvas
from art.designs.woodblock.material import (
    BLUE,
    GREEN,
    GREY,
    OCHRE,
    PINK,
    PLUM,
    PRUSSIAN,
    RED,
    SKIN,
    SKY,
    STRAW,
    SUMI,
    TOMOE,
    WHITE,
    block,
    blossom,
    key,
)
from art.features import Features
from art.motifs import petal
from art.pen import along, blend, join, line, mirror, oval, put, rounded, shape, sides, stations, taper
from art.traits import cast

_MEN = Features(
    view="turned",
    eyes=(
        "-12,6 16,-12 58,-13; -12,6 24,10 58,-13; -18,-26 20,-44 70,-48",
        "-60,6 -78,-8 -97,-9; -60,6 -82,9 -97,-9; -54,-26 -78,-40 -104,-45",
    ),
    nose="-50,-18 -60,16 -82,54 -86,78 -70,86 -52,84; -40,62 -26,72 -34,86 -46,84",
    mouth=(-78 + 118j, -51 + 119j, -12 + 116j),
    chin=174,
    iris=8.6,
    lid=5.6,
    stroke=3.8,
    brows=(16, 10, 14),
    lips=12,
    ink=SUMI,
    crease=SUMI,
    lipstick=RED,
    bare_lips=RED,
    white=WHITE,
    throat=SUMI,
    tongue=RED,
    wing=0.04,
    lashes=False,
)
_LADIES = replace(
    _MEN,
    eyes=(
        "-8,6 18,-8 54,-11; -8,6 22,7 54,-11; -12,-36 20,-54 62,-52",
        "-60,6 -76,-4 -92,-6; -60,6 -78,8 -92,-6; -56,-36 -72,-50 -90,-52",
    ),
    nose="-52,-24 -56,22 -72,72 -66,87 -48,87; -40,74 -34,82 -42,88",
    mouth=(-67 + 116j, -48 + 117j, -21 + 115j),
    chin=166,
    iris=7.5,
    lid=3.8,
    stroke=2.8,
)
_CAST = cast(
    SK="wide eyes, stern brows, broad nose, shout",
    HK="lowered eyes, drooping brows, long nose, smile, lined",
    DK="narrow eyes, looks right, short brows, small nose, pursed lips, round face",
    CK="fierce eyes, looks left, level brows, hooked nose, frown, square jaw, scar",
    HQ="wide eyes, looks right, high brows, full lips, mole",
    DQ="lowered eyes, short brows, small nose, pursed lips, round face",
    CQ="kind eyes, gentle brows, snub nose, smile, pointed chin",
    SJ="fierce eyes, looks left, stern brows, hooked nose, frown, square jaw",
    HJ="hooded eyes, looks right, gentle brows, small nose, smirk, pointed chin, moustache",
    CJ="laughing eyes, bushy brows, snub nose, laugh, round face",
)


def _hair(c: Canvas, outline: str, first: str, last: str, count: int = 14) -> None:
    g = c.paint(shape(outline), SUMI, 1.4, ink="#55525a")
    c.paint(join(taper(z, 1.5) for z in blend(first, last, count)) & g, "#77747c")


def _hairline(c: Canvas, root: str, tip: str, count: int) -> None:
    """The finest cutting on the block: single hairs that grow out of the skin."""
    c.paint(join(taper(z, 0, 1.6, 2.4) for z in blend(root, tip, count)))


def _ear(c: Canvas, skin: str) -> None:
    block(c, shape("98,10! 114,-12 132,0 128,40 112,76 96,70!"), skin, 2)
    key(c, "106,14 118,4 121,24 110,52; 104,32 112,36 106,46", 2.2)


def _lady_face(c: Canvas, card: str) -> None:
    plain = shape("-60,-130! -90,-66 -94,-18 -98,34 -87,94 -60,146 -28,166 22,154 80,108 110,40 110,-130!")
    face = block(c, _LADIES.outline(_CAST[card], plain), WHITE, 2.2)
    for x in (30, -88):
        c.paint(face, c.glow(x, 20, 66, PINK + "/.55", PINK + "/0"))
    _LADIES.paint(c, _CAST[card], face)
    _ear(c, WHITE)


def _man_face(c: Canvas, card: str, skin: str, paint: str = "") -> None:
    plain = shape("-76,-130! -98,-66 -104,-30 -97,0 -104,44 -92,104 -76,150 -44,176 20,164 86,120 112,40 112,-130!")
    face = block(c, _MEN.outline(_CAST[card], plain), skin, 2.8)
    c.paint(face, c.glow(24, 0, 70, PINK + "/.6", PINK + "/0"))
    if paint:
        for spec in (
            "-18,14 30,22 70,-6 92,-60",
            "-24,-20 -16,-70 10,-120",
            "-52,-20 -60,-70 -76,-110",
            "-62,16 -86,18 -102,-4",
            "92,40 50,64 30,110",
            "-80,150 -46,146 -6,150",
        ):
            c.paint(taper(spec, 24) & face, paint, opacity=0.3)
            c.paint(taper(spec, 12) & face, paint)
    _MEN.paint(c, _CAST[card], face, hair=WHITE if card == "HK" else "")
    _ear(c, skin)


def _sidelock(c: Canvas) -> None:
    _hairline(c, "30,-84 60,-100 100,-110", "78,30 96,-10 130,-30", 26)
    _hair(
        c,
        "-92,-90! -60,-150 60,-160 150,-90 166,10 140,90! 134,0 116,-16! 92,36! 84,-30 52,-92! -20,-100",
        "50,-100 110,-120 150,-80",
        "92,20 130,-30 164,10",
        10,
    )


def _beard(c: Canvas, specs: str, colour: str, width: float) -> None:
    for spec in specs.split(";"):
        c.paint(taper(spec, width * 0.3, width, width * 0.7, 0), colour, 1.8)
        c.paint(join(taper(z, 1.4) for z in blend(*sides(spec, width * 0.3, width, width * 0.7, 0), 5)), GREY)


def _studs(c: Canvas, spec: str, width: float, colour: str, stud: str) -> None:
    block(c, line(spec, width), colour)
    c.paint(along(oval(0, 0, width * 0.24), spec, width * 0.9), stud, 1.6)


def king(c: Canvas, suit: str) -> None:
    whiskers = WHITE if suit == "H" else SUMI
    if suit == "H":
        _beard(
            c,
            "90,-110 180,-50 200,60 250,130; 100,-80 150,30 160,130 200,200; -80,-100 -130,-30 -132,70 -170,140",
            WHITE,
            76,
        )
    elif suit == "C":
        for i in range(3, -1, -1):
            _studs(
                c,
                f"{-112 - i * 10},{-60 + i * 36} 20,{-40 + i * 40} {150 + i * 16},{-70 + i * 38}",
                42,
                GREEN if i % 2 else PRUSSIAN,
                OCHRE,
            )
    _man_face(c, suit + "K", "#eebf9c" if suit in "SC" else SKIN)
    if suit in "SD":
        _sidelock(c)
    beards = {
        "S": (
            "100,50 130,110 176,130; -100,70 -124,130 -160,150; 86,84 104,160 146,200; -88,110 -104,180 -134,220; "
            "50,120 60,200 90,260; -66,144 -72,210 -92,270; 10,140 10,220 24,290; -36,146 -36,220 -36,300"
        ),
        "H": (
            "100,50 90,150 50,230 50,290; -98,70 -104,160 -120,240; 56,110 36,200 -10,280 -16,340; "
            "-76,130 -80,220 -110,300; 10,136 -10,230 -60,310 -70,370; -42,144 -46,230 -84,340"
        ),
        "D": "-44,150 -46,200 -56,270",
        "C": (
            "98,56 84,130 40,190; -98,80 -94,150 -76,200; 50,120 20,180 -10,230; -66,142 -64,190 -56,236; "
            "-26,146 -30,200 -38,256"
        ),
    }
    _beard(c, beards[suit], whiskers, 44 if suit == "D" else 58)
    _beard(
        c,
        "-56,97 -10,100 30,112 66,84; -62,97 -90,102 -118,108 -140,84"
        if suit in "SC"
        else "-56,97 -16,102 10,136 14,190; -62,97 -88,104 -104,136 -110,180",
        whiskers,
        13 if suit == "D" else 24,
    )
    if suit == "S":
        block(c, line("-190,-126 214,-140", 13), OCHRE)
        crown = block(
            c,
            shape("-98,-90! -136,-236! -70,-222 -20,-286! 50,-230 150,-246! 126,-84! 10,-104"),
            SUMI,
            pattern="hemp",
            second=OCHRE,
        )
        c.paint(crown - crown.buffer(-12), OCHRE, 2)
        block(c, rounded(-66, -226, 30, -126, 14), RED)
        c.paint(
            join(line(s, 9) for s in ("-46,-204 10,-204", "-40,-177 4,-177", "-50,-148 14,-148", "-18,-204 -18,-148")),
            STRAW,
        )
    elif suit == "H":
        for x, a, size in ((-74, -120, 130), (104, -60, 130), (-44, -104, 160), (60, -76, 160), (0, -92, 200)):
            block(c, put(petal(-20, size, 70), x, -104, a), OCHRE)
            c.paint(put(petal(34, size - 26, 26), x, -104, a), GREEN, 1.8)
        block(c, shape("-6,-214! 26,-160 -6,-122 -38,-160"), RED)
        block(c, oval(-6, -152, 19), WHITE, 1.8)
    elif suit == "D":
        block(c, taper("110,-170 150,-290 210,-280 232,-130", 26, 44, 52, 50), "#3d3a42", pattern="dapple", second=GREY)
        block(c, rounded(40, -270, 116, -120, 34), SUMI)
        block(c, shape("-96,-90! -70,-160 30,-180 124,-150 134,-84!"), SUMI)
        for x, a, size in ((-66, -108, 84), (66, -76, 84), (-34, -98, 104), (30, -84, 104), (-4, -92, 128)):
            block(c, put(petal(-10, size, 38), x, -108, a), OCHRE, 2)
        block(c, oval(-8, -240, 26), RED)
    else:
        dome = block(c, shape("-110,-84! -84,-170 14,-206 116,-166 144,-80!"), SUMI)
        c.paint(
            join(line(z, 3) for z in blend("-110,-84 -84,-170 14,-206", "144,-80 116,-166 14,-206", 7)) & dome, GREY
        )
        block(
            c,
            mirror(shape("0,-100! 60,-130 96,-200 108,-270! 128,-250! 160,-280! 134,-190 80,-104 0,-76!"), -14),
            OCHRE,
        )
        block(c, oval(-14, -140, 40), RED)
        c.paint(put(TOMOE, -14, -140, 0, 0.33), STRAW)
    _studs(c, "-94,-92 0,-102 122,-86", 30, RED if suit in "DC" else OCHRE, STRAW if suit in "DC" else RED)


def _pin(c: Canvas, x: float, y: float, angle: float, length: float, colour: str = OCHRE) -> None:
    block(c, put(taper(f"0,0 {length},0", 8, 11, 19), x, y, angle), colour, 2)


def queen(c: Canvas, suit: str) -> None:
    angle: float
    if suit == "H":
        for angle in (-172, -152, -132, -48, -26, -4):
            _pin(c, 24, -130, angle, 236)
        for outline, first, last in (
            ("20,-170! -60,-210 -56,-282 0,-290 34,-230", "10,-170 -56,-220 -40,-284", "30,-180 30,-240 6,-284"),
            ("30,-170! 40,-250 90,-290 146,-250 120,-180", "34,-180 44,-250 86,-286", "60,-170 130,-190 144,-244"),
        ):
            _hair(c, outline, first, last, 9)
    elif suit == "C":
        _hair(
            c,
            "30,-160! 30,-240 110,-276 196,-226 190,-160 120,-130",
            "30,-170 50,-250 150,-262",
            "110,-130 180,-160 196,-210",
        )
        block(c, taper("70,-250 104,-200 110,-140", 30, 36, 24), RED, 2, "dapple")
        _pin(c, 20, -170, -8, 230)
    else:
        _hair(
            c,
            "60,-160 170,-90 200,80 230,240 270,380! 140,300 90,100",
            "130,-100 190,90 260,360",
            "90,0 120,180 170,320",
            12,
        )
        _hair(
            c,
            "-70,-130 -128,-50 -130,90 -140,200! -80,180! -60,0",
            "-100,-90 -126,40 -134,196",
            "-80,-40 -90,60 -86,180",
            6,
        )
    if suit != "D":
        _hair(
            c,
            "-60,-150! -130,-120 -170,-50 -160,-6! -90,-10!",
            "-70,-146 -130,-116 -166,-46",
            "-80,-30 -120,-22 -160,-10",
        )
        _hair(c, "100,-40! 170,0 186,80 150,124! 104,90!", "130,-20 176,30 170,100", "110,30 130,70 140,116", 7)
    _lady_face(c, suit + "Q")
    _hairline(c, "-84,-66 -84,-96 -70,-126", "26,-84 28,-106 30,-130", 34)
    _hairline(c, "26,-84 50,-110 90,-130", "84,22 104,-4 140,-20", 34)
    if suit == "D":
        _hair(
            c,
            "-20,-100! 50,-80 88,0 90,130! 136,134! 156,0 130,-120 40,-176 -24,-170!",
            "-16,-104 60,-76 94,20 94,128",
            "-16,-166 110,-130 150,0 134,130",
        )
        _hair(
            c,
            "-20,-100! -70,-90 -96,-40! -110,-90 -80,-150 -24,-170!",
            "-22,-104 -70,-94 -94,-50",
            "-24,-164 -80,-146 -106,-90",
            7,
        )
        for x, y, angle in stations("-90,-130 10,-166 124,-124", 44):
            block(c, put(petal(0, 124 - abs(x - 14) * 0.4, 40), x, y, angle * 0.9 - 90), OCHRE, 2)
            c.paint(put(oval(70 - abs(x - 14) * 0.2, 0, 8), x, y, angle * 0.9 - 90), RED, 1.6)
        for x, y, _ in stations("-110,-116 10,-160 146,-108", 36):
            blossom(c, x, y, 25, PINK)
        for x in (-128, -112, 140, 158):
            c.paint(along(put(petal(0, 20, 11)), f"{x},-104 {x},0", 20), STRAW, 1.4)
        return
    _hair(
        c,
        "40,-100! 70,-60 96,-6! 160,-22 226,-30! 210,-100 150,-156 60,-176!",
        "44,-110 90,-166 170,-140",
        "96,-10 160,-28 222,-34",
        20,
    )
    comb = block(c, shape("-56,-160! -46,-204 30,-222 96,-200 100,-160!"), OCHRE if suit == "H" else RED)
    c.paint(along(put(petal(-7, 7, 9)), "-44,-192 28,-208 90,-190", 20) & comb, RED if suit == "H" else STRAW)
    _hair(
        c,
        "-86,-88! -92,-140 -40,-182 36,-178 62,-140 40,-100! -26,-104",
        "-84,-92 -84,-146 -20,-180",
        "36,-104 52,-140 30,-176",
        16,
    )
    if suit == "H":
        for x, y in ((176, -110), (204, -76), (-128, -100)):
            blossom(c, x, y, 27)


def jack(c: Canvas, suit: str) -> None:
    angle: float
    if suit == "S":
        for angle in (-176, -152, -128, -50, -26, -2, 22):
            g = c.paint(put(taper("60,0 150,-8 226,4", 56, 50, 18), 14, -70, angle))
            c.paint(
                put(join(taper(f"90,{v} 150,{v - 8} 220,{4 + v / 3}", 1.4) for v in (-12, 0, 12)), 14, -70, angle) & g,
                GREY,
            )
    _man_face(c, suit + "J", WHITE if suit == "S" else SKIN, RED if suit == "S" else "")
    _hairline(c, "-92,-72 -88,-96 -76,-120", "40,-80 42,-104 44,-126", 36)
    _sidelock(c)
    if suit == "S":
        for spec in ("30,-170! -40,-250! -4,-284! 36,-190!", "40,-170! 120,-270! 150,-230!"):
            block(c, shape(spec), WHITE)
        block(c, shape("-44,-146! -20,-214! 70,-220! 96,-146! 20,-156"), SUMI)
        block(c, line("-96,-104 0,-122 140,-96", 30), PLUM, pattern="dapple")
    elif suit == "H":
        block(
            c,
            shape("-84,-104! -70,-200 -10,-284 76,-300 130,-250! 96,-226! 134,-180 140,-96! 20,-124"),
            "#35323a",
            pattern="dapple",
            second="#625f68",
        )
        key(c, "96,-226 40,-220 -10,-180", 4, GREY)
        block(c, line("-88,-104 20,-124 140,-96", 18), WHITE, 2)
        block(c, line("84,-104 88,30 50,130 -20,178", 7), RED, 1.4)
        for spec in ("-20,178 -56,200 -60,236", "-20,178 0,214 -10,250"):
            block(c, taper(spec, 6, 8, 16), RED, 1.4)
    else:
        cloth = block(
            c, shape("-100,-76! -92,-150 0,-196 110,-170 166,-80 150,-30! 90,-84 0,-96"), BLUE, pattern="wave"
        )
        c.paint(join(taper(s, 4) for s in ("-80,-120 20,-140 150,-70", "-60,-160 40,-170 150,-110")) & cloth)
        for spec in ("-70,-120 -120,-170 -130,-220", "-70,-120 -130,-120 -176,-150"):
            block(c, taper(spec, 16, 44, 6), SKY)
        for x, y, angle in stations("-104,-84 0,-102 96,-86 156,-40", 25):
            block(c, oval(x, y, 23, 11, angle + 50), WHITE if round(x) % 2 else RED, 2)

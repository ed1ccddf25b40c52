"""Ten heads in three-quarter view. Each faces left, with the origin between the eyes."""

from dataclasses import replace

from art.designs.clear.material import (
    BLUE,
    BROWN,
    CHESTNUT,
    CREAM,
    FAIR,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    ORANGE,
    PINK,
    RED,
    SILVER,
    SKY,
    SOOT,
    STEEL,
    TAN,
    VIOLET,
    WHITE,
    Poster,
    bands,
)
from art.features import Features
from art.motifs import CLUB, DIAMOND, HEART, SPADE, rosette
from art.pen import Shape, along, blend, join, line, mirror, oval, polygon, put, shape, spiral, stations, taper
from art.traits import cast

AUBURN = "#c4581e"
JAWS = {
    "K": "-108,-130! -119,-50 -113,-5 -120,45 -104,120 -36,186 54,160 110,80 122,0 118,-130!",
    "Q": "-100,-130! -114,-55 -110,-5 -113,40 -90,112 -36,172 40,146 102,76 118,0 112,-130!",
    "J": "-104,-130! -116,-52 -111,-5 -116,44 -96,120 -40,176 46,156 106,84 120,0 116,-130!",
}
_FEATURES = Features(
    view="turned",
    eyes=(
        "2,6 34,-19 70,0; 2,6 34,15 70,0; 0,-36 38,-50 84,-37",
        "-54,6 -78,-19 -102,0; -54,6 -78,15 -102,0; -52,-36 -78,-49 -108,-41",
    ),
    nose="-38,-6 -46,34 -62,66 -50,79 -26,78; -22,56 -12,68 -22,80",
    mouth=(-72 + 113j, -36 + 116j, 12 + 111j),
    chin=176,
    iris=17,
    lid=8.5,
    stroke=7,
    brows=(22, 8, 13),
    lips=16,
    ink=LINE,
    crease=LINE,
    lipstick="#c9142b",
    wing=0.04,
)
_CAST = cast(
    SK="narrow eyes, stern brows, hooked nose, frown, lined",
    HK="laughing eyes, bushy brows, broad nose, laugh, round face",
    DK="hooded eyes, looks right, one brow up, long nose, thin lips",
    CK="wide eyes, gentle brows, snub nose, grin, freckles",
    HQ="wide eyes, high brows, snub nose, smile, pointed chin",
    DQ="hooded eyes, looks right, one brow up, hooked nose, full lips, long face, mole",
    CQ="kind eyes, gentle brows, small nose, grin, round face, dimples",
    SJ="narrow eyes, stern brows, broad nose, frown, square jaw, scar",
    HJ="kind eyes, looks up, high brows, long nose, smile, long face, moustache",
    CJ="small eyes, wink, short brows, snub nose, laugh, round face, freckles",
)


def face(p: Poster, card: str, skin: str, iris: str, brows: str = "") -> None:
    person, rank = _CAST[card], card[1]
    p.form(shape("112,4 136,-12 150,20 136,64 104,74"), skin, depth=6)
    p.strokes("124,44 136,22 128,8", 6)
    head = p.form(_FEATURES.outline(person, shape(JAWS[rank])), skin, depth=20)
    p.flat(
        (oval(52, 66, 30, 22) | oval(-102, 62, 18, 20)) & head.buffer(-4), RED, opacity=0.28 if rank == "Q" else 0.16
    )
    for g, colour in _FEATURES.patches(person, head, iris, brows, mouth=rank != "K"):
        p.flat(g, colour)


def hair(p: Poster, g: Shape, colour: str, *guides: str) -> None:
    """Each guide is two curves with a semicolon between them; strands run between the two."""
    p.form(g, colour)
    for guide in guides:
        first, last = guide.split(";")
        strands = join(taper(z, 5.5) for z in blend(first, last, 3))
        p.flat(strands & g, STEEL if colour == SOOT else LINE)


def curls(p: Poster, spec: str, radius: float, colour: str) -> None:
    for x, y, _ in stations(spec, radius * 1.5):
        p.form(oval(x, y, radius), colour, depth=7)
        p.flat(taper(spiral(x, y, radius * 0.85, 2, 200, 660), 2, 6, 5), STEEL if colour == SOOT else LINE)


def moustache(p: Poster, card: str, colour: str, near: str, far: str, width: float = 40) -> None:
    """With the mouth under it, which the beard has covered."""
    with p.at(0, 10):
        for g, tint in replace(_FEATURES, bare_lips="#d9605c", lips=24).mouth_patches(_CAST[card]):
            p.flat(g, tint)
    for spec in (near, far):
        p.form(taper(spec, 12, width, width * 0.6, 0), colour, depth=6)


def circlet(p: Poster, gem: str) -> None:
    p.form(shape("-130,-124! -10,-138 138,-124! 134,-80! -10,-94 -124,-80!"), GOLD)
    for i, (x, y, _) in enumerate(stations("-126,-102 -10,-116 134,-102", 38)):
        p.gem(oval(x, y, 8) if i % 2 else oval(x, y, 14, 11), WHITE if i % 2 else gem)


def king_of_spades(p: Poster) -> None:
    hair(
        p,
        shape(
            "-112,-100! -146,0 -146,100 -182,170! -146,176! -156,214! "
            "-60,200! 170,222! 162,184! 204,178! 168,100 168,0 126,-100!"
        ),
        SILVER,
        "110,-70 120,80 110,190;150,-70 176,80 196,180",
    )
    face(p, "SK", FAIR, BLUE, WHITE)
    beard = shape(
        "-119,44! -84,96 -30,100 50,90 112,34! 118,140 84,232 62,270! "
        "50,250! 14,320 -34,382! -66,310 -84,256! -98,274! -126,160"
    )
    hair(
        p,
        beard,
        WHITE,
        "-116,110 -100,200 -70,300;-30,160 -34,250 -34,370",
        "-44,160 -40,250 -36,370;112,100 98,180 56,260",
    )
    moustache(p, "SK", WHITE, "-42,92 10,104 52,140 66,196", "-44,92 -82,104 -114,138 -124,186")
    p.form(mirror(polygon("0,-290 42,-182 84,-258 104,-176 160,-232 130,-110 0,-110"), 0), GOLD)
    p.flat(put(SPADE, -2, -186, 0, 0.56))
    for x, y in ((0, -290), (-84, -258), (84, -258), (-160, -232), (160, -232)):
        p.gem(oval(x, y, 14), WHITE)
    circlet(p, BLUE)


def king_of_hearts(p: Poster) -> None:
    curls(p, "-120,-84 -134,0 -126,90", 30, WHITE)
    curls(p, "134,-84 158,0 146,120", 34, WHITE)
    face(p, "HK", FAIR, GREEN, WHITE)
    beard = shape("-116,70! -70,104 -30,100 50,104 112,66! 100,190 -20,262 -112,190")
    p.form(beard, WHITE)
    curls(p, "-112,110 -96,210 -16,262 76,214 112,100", 31, WHITE)
    curls(p, "-76,170 -24,198 50,160", 28, WHITE)
    moustache(p, "HK", WHITE, "-42,94 10,108 62,106 90,68", "-44,94 -84,108 -124,102 -146,68")
    dome = mirror(shape("0,-244! 70,-262 146,-226 128,-110! 0,-110!"), 0)
    p.form(dome, NAVY)
    arches = "0,-250 70,-262 146,-222 126,-120;0,-250 -70,-262 -146,-222 -122,-120;0,-250 0,-130"
    p.form(bands(arches, 38), GOLD, depth=6)
    p.flat(join(along(oval(0, 0, 7.5), spec, 26) for spec in arches.split(";")), WHITE, 4)
    p.form(put(HEART, 0, -292, 0, 0.74), GOLD, depth=6)
    circlet(p, RED)


def king_of_diamonds(p: Poster) -> None:
    hair(
        p,
        shape("-112,-100! -134,-20 -116,60! 120,130! 170,90 166,-10 126,-100!"),
        SOOT,
        "130,-60 140,30 120,120;160,-60 176,40 160,110",
    )
    face(p, "DK", BROWN, CHESTNUT, SOOT)
    beard = shape("-119,50! -86,100 -30,98 56,96 114,24! 112,150 84,290! -10,304 -104,290! -122,160")
    p.form(beard, SOOT)
    for x in range(-84, 80, 29):
        p.flat(taper(f"{x},168 {x + 7},196 {x - 3},226 {x + 7},256 {x},286", 6), STEEL)
    moustache(p, "DK", SOOT, "-42,96 6,104 52,112 96,90", "-44,96 -80,104 -112,110 -146,92", 32)
    p.strokes("-30,97 10,101 54,110;-56,98 -84,103 -112,108", 5, STEEL)
    p.form(mirror(shape("0,-312! 40,-262 104,-210 116,-110! 0,-110!"), 0), WHITE)
    for x, y, angle, size in ((-112, -176, -14, 1.3), (118, -176, 14, 1.3), (0, -196, 0, 1.75)):
        p.form(put(DIAMOND, x, y, angle, size), GOLD, depth=8)
        p.gem(put(DIAMOND, x, y - 2, angle, size * 0.46), RED)
    p.gem(oval(0, -312, 15), GOLD)
    circlet(p, GREEN)


def king_of_clubs(p: Poster) -> None:
    mane = shape(
        "-112,-100! -156,-10! -138,-12! -168,80! -60,150! 160,170! 152,130! 200,110! 170,70! 196,20! 164,0! 126,-100!"
    )
    hair(p, mane, ORANGE, "120,-70 130,50 130,150;150,-70 166,30 190,110")
    face(p, "CK", FAIR, GREEN, ORANGE)
    beard = shape(
        "-119,44! -84,96 -30,100 50,90 114,30! 126,140 100,240 76,330! "
        "20,286 -22,214! -56,286 -112,326! -122,230 -134,140"
    )
    hair(
        p,
        beard,
        ORANGE,
        "-128,120 -120,220 -112,320;-26,150 -46,240 -100,312",
        "-30,150 4,240 66,318;124,100 110,200 80,320",
    )
    moustache(p, "CK", ORANGE, "-42,92 10,108 60,128 110,116", "-44,92 -84,108 -124,126 -162,114", 44)
    p.form(shape("-110,-120! -84,-200 0,-226 88,-200 116,-120!"), VIOLET)
    points = [put(CLUB, x, y, x / 9, size) for x, y, size in ((-116, -204, 0.84), (0, -244, 1.1), (120, -204, 0.84))]
    rise = mirror(shape("0,-220! 14,-200! 56,-156 104,-186! 124,-180! 132,-110! 0,-110!"), 0)
    p.form(join([rise, *points]), GOLD, depth=8)
    for x, y in ((-116, -205), (0, -245), (120, -205)):
        p.gem(oval(x, y, 13), GREEN)
    circlet(p, RED)


def parted(p: Poster, colour: str, near: str, far: str) -> None:
    hair(p, shape(far), colour, "-40,-110 -96,-60 -118,20;-40,-170 -134,-100 -150,20")
    hair(p, shape(near), colour, "-36,-104 50,-66 112,40;-36,-176 110,-140 164,30")


def queen_of_hearts(p: Poster) -> None:
    fall = shape(
        "-110,-90! -160,10 -150,110 -186,200 -160,290 -110,320! -84,240 -50,140! "
        "60,140! 70,240 110,330 170,350! 204,280 186,190 190,100 150,-90!"
    )
    hair(
        p,
        fall,
        GOLD,
        "-160,20 -156,120 -186,210 -130,316;-100,40 -84,120 -84,200 -104,300",
        "90,60 76,170 90,270 160,344;186,40 186,150 204,260 176,340",
    )
    face(p, "HQ", FAIR, BLUE, CHESTNUT)
    parted(
        p,
        GOLD,
        "-40,-108! 30,-84 92,-30 114,70! 166,40 158,-80 80,-166 -40,-176!",
        "-40,-108! -86,-78 -112,-20 -122,60! -158,0 -130,-120 -40,-176!",
    )
    with p.at(2, -142, 3):
        p.form(mirror(shape("0,-84! 30,-48! 50,-54 70,-88! 82,-46! 104,-50 128,-76! 104,4! 0,-12!"), 0), WHITE, depth=8)
        for x, y, size in ((0, -110, 0.72), (-70, -100, 0.42), (70, -100, 0.42), (-128, -86, 0.34), (128, -86, 0.34)):
            p.gem(put(HEART, x, y, x / 7, size), PINK if x else GOLD)
        for x in (-76, -38, 0, 38, 76):
            p.gem(oval(x, -31 + x * x / 500, 10), RED)


def queen_of_diamonds(p: Poster) -> None:
    p.form(oval(50, -170, 104, 84), SOOT)
    curls(p, "128,-70 164,20 150,110 160,210", 30, SOOT)
    face(p, "DQ", TAN, CHESTNUT)
    parted(
        p,
        SOOT,
        "-40,-104! 24,-78 86,-44 114,14! 152,-10 146,-96 70,-166 -40,-172!",
        "-40,-104! -84,-74 -106,-40 -116,0! -146,-40 -120,-128 -40,-172!",
    )
    for angle, reach in ((-50, 0.86), (50, 0.86), (-25, 1.05), (25, 1.05), (0, 1.3)):
        with p.at(0, -70, angle):
            p.form(put(DIAMOND, 0, -104 - 46 * reach, 0, reach * 1.05), GOLD, depth=6)
            p.gem(put(DIAMOND, 0, -106 - 46 * reach, 0, reach * 0.44), SKY)
    p.form(line("-108,-124 0,-164 116,-124", 28), GOLD, depth=5)
    p.flat(along(oval(0, 0, 7), "-108,-124 0,-164 116,-124", 24), WHITE, 4)
    p.gem(put(DIAMOND, 116, 112, 0, 0.62), GOLD)


def queen_of_clubs(p: Poster) -> None:
    p.form(
        shape("-110,-130! -176,40 -196,230! 0,200! 214,250! 196,50 120,-140!")
        - shape("-60,100! 70,100! 80,300! -70,300!"),
        CREAM,
    )
    p.strokes("-146,20 -160,120 -164,216;168,40 180,140 180,232", 6)
    face(p, "CQ", FAIR, GREEN, CHESTNUT)
    for x, lean in ((-116, 2), (122, -4)):
        p.form(put(shape("0,-20! 24,30 0,70! -24,30"), x + lean * 7, 292), AUBURN)
        for i in range(6, -1, -1):
            side = 1 if i % 2 else -1
            p.form(oval(x + lean * i + 9 * side, 50 + i * 36, 35, 22, -48 * side), AUBURN, depth=6)
    parted(
        p,
        AUBURN,
        "-40,-108! 20,-80 88,-40 108,44! 158,20 150,-86 76,-166 -40,-174!",
        "-40,-108! -84,-76 -108,-30 -112,40! -152,-10 -126,-122 -40,-174!",
    )
    for x, y, size in ((-100, -182, 0.66), (106, -182, 0.66), (0, -226, 1.0)):
        p.form(put(CLUB, x, y, x / 5, size), GOLD, depth=6)
    p.form(line("-118,-118 0,-160 126,-118", 36), GOLD, depth=6)
    for u, v, _ in stations("-124,-116 0,-160 132,-116", 54):
        p.flat(put(rosette(27, 5), u, v).buffer(4), WHITE, 4.5)
        p.flat(oval(u, v, 7), RED)


def jack_of_spades(p: Poster) -> None:
    hair(
        p,
        shape("-10,-200! 0,-286 90,-312 176,-250 200,-140 214,-60! 150,-110 100,-190"),
        RED,
        "10,-220 70,-220 130,-160 180,-80;0,-240 70,-310 180,-240 212,-80",
    )
    p.form(shape("-110,-80! -136,60 -120,160! 0,180! 176,160! 166,40 140,-80!"), STEEL)
    face(p, "SJ", TAN, CHESTNUT)
    p.form(shape("-112,-80! -104,-52! -76,-70! -50,-56! -24,-72! 10,-58! 36,-74! 90,-54! 110,-90!"), SOOT)
    p.form(shape("92,-80! 94,30 74,104! 110,140! 150,70 154,-80!"), SILVER)
    p.form(
        shape("-128,-90! -100,-180 0,-226 116,-180 152,-70!"),
        SILVER,
        (line("-84,-120 -66,-166 -26,-192", 18), WHITE),
        depth=26,
    )
    p.form(shape("-170,-84! -60,-136 60,-124 154,-88! 154,-48! 50,-84 -60,-94"), GOLD, depth=8)
    p.flat(along(oval(0, 0, 5), "-100,-104 -20,-114 110,-84", 32))
    p.flat(put(SPADE, 14, -172, 4, 0.56))
    p.gem(oval(128, -62, 24), GOLD)


def jack_of_hearts(p: Poster) -> None:
    bob = shape("-112,-100! -146,0 -150,90 -110,124! 100,140! 166,120 176,20 130,-100!")
    hair(p, bob, CHESTNUT, "120,-60 130,50 110,130;160,-60 186,50 160,126")
    face(p, "HJ", FAIR, BLUE, CHESTNUT)
    fringe = shape("-116,-110! -122,-50! -84,-72! -66,-60! -30,-80! -14,-62! 44,-76! 92,-50 104,20! 136,-20 130,-110!")
    p.form(fringe, CHESTNUT)
    p.form(shape("-126,-104! -176,-146 -110,-212 50,-222 168,-160 178,-104 134,-70!"), NAVY)
    p.form(line("-118,-104 0,-114 132,-78", 34), GOLD, depth=6)
    feather = shape(
        "60,-112! 36,-200 70,-284 140,-312 196,-280! 164,-270! "
        "178,-240! 146,-236! 156,-200! 124,-198! 126,-160! 100,-160!"
    )
    p.form(feather, WHITE)
    p.strokes("62,-116 76,-220 120,-278 170,-288;70,-190 58,-216 56,-236;88,-242 84,-264 90,-284", 6)
    p.gem(put(HEART, 60, -108, 10, 0.58), RED)


def jack_of_clubs(p: Poster) -> None:
    curls(p, "-116,-80 -130,-20 -122,30", 25, GOLD)
    curls(p, "130,-80 160,-10 144,100", 29, GOLD)
    face(p, "CJ", FAIR, GREEN, CHESTNUT)
    curls(p, "-110,-88 0,-98 124,-66", 27, GOLD)
    p.form(shape("-124,-124! -60,-214 30,-262 90,-272! 130,-190 156,-90!"), RED, depth=22)
    p.form(
        taper("80,-120 126,-210 176,-300", 8, 54, 0),
        WHITE,
        (bands("100,-210 170,-190;110,-250 190,-228", 16), BLUE),
        depth=6,
    )
    p.form(shape("-196,-96! -60,-142 60,-160 164,-176! 170,-120 150,-74! 30,-108 -90,-110"), GOLD)
    p.flat(put(CLUB, 110, -128, 0, 0.46))


HEADS = {
    "SK": king_of_spades,
    "HK": king_of_hearts,
    "DK": king_of_diamonds,
    "CK": king_of_clubs,
    "HQ": queen_of_hearts,
    "DQ": queen_of_diamonds,
    "CQ": queen_of_clubs,
    "SJ": jack_of_spades,
    "HJ": jack_of_hearts,
    "CJ": jack_of_clubs,
}

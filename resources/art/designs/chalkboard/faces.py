"""Storybook heads in three-quarter view, looking right, drawn about the origin."""

from art.canvas import Canvas
from art.designs.chalkboard.material import (
    BLUE,
    BROWN,
    GREEN,
    LILAC,
    ORANGE,
    PINK,
    RED,
    SKIN,
    SLATE,
    WHITE,
    YELLOW,
    blush,
    chalk,
    circle,
    form,
    loops,
    paths,
    wipe,
)
from art.features import Features
from art.motifs import HEART
from art.pen import (
    Path,
    Shape,
    along,
    blend,
    curve,
    line,
    oval,
    parts,
    polygon,
    put,
    rim,
    ring,
    shape,
    spiral,
    stations,
    taper,
)
from art.traits import cast

_OUTLINES = {
    "K": "-96,-90 20,-116 98,-84 108,-6 116,56 88,116 20,136 -60,110 -104,30",
    "Q": "-92,-84 16,-112 92,-78 100,-6 106,44 74,102 30,126 -46,100 -98,26",
    "J": "-96,-84 16,-112 94,-80 102,-6! 120,48 92,104 20,124 -62,100 -104,26",
}
_KINGS_NOSE = "-2,-74 16,-48 50,-30 44,-2 10,0 -8,-12"
_FEATURES = Features(
    view="turned",
    facing=1,
    eyes=(
        "13,0 -8,-23 -29,0; 13,0 -8,17 -29,0; 14,-40 -8,-50 -32,-43",
        "54,0 70,-23 86,0; 54,0 70,17 86,0; 54,-40 72,-50 90,-43",
    ),
    nose="42,14 62,28 66,44 44,52",
    mouth=(-2 + 76j, 38 + 78j, 72 + 75j),
    chin=124,
    iris=13,
    lid=5,
    stroke=5.6,
    brows=(19, 6, 9),
    lips=13,
    ink=SLATE,
    crease="#8a4a26",
    lipstick="#f2545f",
    white=WHITE,
    throat=SLATE,
    tongue=RED,
    wing=0.02,
)
_CAST = cast(
    SK="small eyes, drooping brows, long nose, smile",
    HK="lowered eyes, high brows, small nose, singing",
    DK="kind eyes, level brows, broad nose, laugh, round face",
    CK="wide eyes, looks right, one brow up, snub nose, grin",
    HQ="hooded eyes, looks right, one brow up, long nose, smirk, pointed chin, mole",
    DQ="lowered eyes, gentle brows, hooked nose, pursed lips, long face, lined",
    CQ="kind eyes, looks right, high brows, snub nose, grin, round face, freckles",
    SJ="narrow eyes, looks right, stern brows, long nose, smirk, pointed chin",
    HJ="laughing eyes, bushy brows, broad nose, laugh, square jaw, freckles",
    CJ="wide eyes, looks up, gentle brows, snub nose, singing, round face",
)


def _face(c: Canvas, card: str, brows: str = "") -> None:
    skin = form(c, _FEATURES.outline(_CAST[card], shape(_OUTLINES[card[1]])) | oval(-106, 26, 24, 30), SKIN, 0.82)
    wipe(c, "-98,14 -114,18 -108,40", 4)
    blush(c, -34, 54, 36)
    blush(c, 92, 50, 20)
    _FEATURES.paint(c, _CAST[card], skin, hair=brows, mouth=card[1] != "K")


def _whiskers(c: Canvas, card: str, beard: Shape, strands: list[Path], moustache: str, colour: str) -> None:
    person = _CAST[card]
    form(c, beard, colour, 0.7, -80, colour)
    wipe(c, strands, 3.6)
    for g, tint in _FEATURES.mouth_patches(person):
        c.paint(put(g, 6, 36), tint)
    form(c, shape(moustache), colour, 0.8, -10, width=3.6)
    with c.group(f"translate(40 68) scale({person.nose_size**0.5:.2f} {person.nose_length})"):
        c.paint(shape(_KINGS_NOSE), "#ffb9a0")
        wipe(c, _KINGS_NOSE, 5.5)


def _crown(c: Canvas, outline: str, x: float, y: float, angle: float, jewel: str, scale: float = 1) -> None:
    with c.group(f"translate({x} {y}) rotate({angle}) scale({scale})"):
        form(c, shape(outline), YELLOW, 0.75, edge=YELLOW)
        for tip in (complex(*map(float, word.rstrip("!").split(","))) for word in outline.split()):
            if tip.imag < -95:
                form(c, oval(tip.real, tip.imag - 8, 11), jewel, 0.9, edge=jewel, width=3)
        wipe(c, "-80,-30 0,-38 80,-30", 4)
        c.paint(along(oval(0, 0, 7), "-76,-15 0,-22 76,-15", 30), jewel, 2.6, ink=SLATE)


_FIVE_POINTS = "-84,0! -112,-110! -64,-66! -52,-130! -22,-72! 0,-146! 22,-72! 52,-130! 64,-66! 112,-110! 84,0! 0,-8"
_THREE_POINTS = "-84,0! -104,-120! -44,-64! 0,-140! 44,-64! 104,-120! 84,0! 0,-8"
_SCALLOPED = "-84,0! -108,-110! -74,-70 -38,-126! 0,-74 38,-126! 74,-70 108,-110! 84,0! 0,-8"
_FOUR_POINTS = "-84,0! -116,-104! -62,-62! -40,-134! 0,-70! 40,-134! 62,-62! 116,-104! 84,0! 0,-8"


def _frizz(c: Canvas, g: Shape, colour: str, r: float = 15) -> None:
    form(c, g, colour, 0.45, edge=colour, width=3)
    chalk(c, [loops(rim(piece), r, r * 1.7) for inset in (-4, -34) for piece in parts(g.buffer(inset))], colour, 4)


def _spectacles(c: Canvas, colour: str) -> None:
    frames = [circle(-8, -2, 36), rim(oval(74, -2, 28, 35)), *paths("28,-8 37,-13 46,-8;-44,-6 -98,-4")]
    c.stroke(frames, 10, SLATE)
    c.stroke(frames, 5, colour)


def mathematician(c: Canvas) -> None:
    form(c, shape("-80,-80! -140,-30 -150,70! -120,56! -110,96! -60,60!"), WHITE, 0.6)
    _face(c, "SK", WHITE)
    beard = shape("-84,40! -30,84 50,80 116,50! 120,150 70,250 96,310! 0,260 -70,160")
    _whiskers(
        c,
        "SK",
        beard,
        blend("-76,70 -20,220 80,300", "112,90 76,220 84,296", 6),
        "52,66! 100,70 142,100! 90,104 50,88! 0,106 -50,96! 0,70",
        WHITE,
    )
    _spectacles(c, BLUE)
    _crown(c, _FIVE_POINTS, -4, -82, -7, RED, 1.08)


def conductor(c: Canvas) -> None:
    mane = shape(
        "60,-90! 150,-100! 122,-60! 168,-30! 110,-10! -90,90! -180,90! -150,46! -210,10! -156,-14! "
        "-196,-76! -130,-70! -140,-124!"
    )
    form(c, mane, ORANGE, 0.6, 10, ORANGE)
    _face(c, "HK", ORANGE)
    _whiskers(
        c,
        "HK",
        shape("-30,104! 40,110 100,100! 84,160 60,220! 10,170"),
        blend("-14,116 58,206", "90,116 62,206", 4),
        "52,66! 104,74 134,56 134,30! 156,70 110,102 50,88! -10,104 -66,70 -50,34! -40,62 0,74",
        ORANGE,
    )
    _crown(c, _THREE_POINTS, 0, -84, 6, BLUE, 1.05)


def explorer(c: Canvas) -> None:
    _face(c, "DK", BROWN)
    beard = shape("-100,-30! -70,60 40,84 118,46! 134,140 50,214 -70,180 -116,90")
    _whiskers(
        c,
        "DK",
        beard,
        [spiral(x, y, 17, 3, x, x + 420) for x, y in ((-76, 110), (-40, 150), (10, 172), (60, 166), (100, 130))],
        "52,62! 106,66 132,110! 84,104 50,90! 10,108 -40,110! -6,68",
        BROWN,
    )
    form(c, oval(-6, -160, 96, 74), RED, 0.6, edge=RED)
    _crown(c, _FOUR_POINTS, -2, -78, -4, GREEN, 1.14)


def chemist(c: Canvas) -> None:
    _frizz(c, oval(-126, -40, 52, 66) | oval(112, -62, 40), LILAC)
    _face(c, "CK", LILAC)
    beard = shape(
        "-80,50! -20,86 116,60! 150,130! 114,130! 130,200! 80,180! 64,250! 26,190! -24,226! -30,166! "
        "-90,170! -70,116! -110,100!"
    )
    _whiskers(
        c,
        "CK",
        beard,
        paths("-50,110 -66,150;0,130 -14,196;54,140 60,210;96,120 114,176"),
        "52,66! 144,70! 120,84! 132,102! 50,90! -34,106! -20,86! -44,72!",
        LILAC,
    )
    _crown(c, _SCALLOPED, 0, -84, 9, PINK)
    c.stroke([circle(-8, -4, 33)], 10, SLATE)
    c.stroke([circle(-8, -4, 33)], 5, YELLOW)


def _parting(c: Canvas, colour: str) -> None:
    form(
        c,
        shape("-110,10! -122,-70 -40,-130 60,-124 112,-66 108,-24! 70,-60 40,-92! -10,-56 -66,-40"),
        colour,
        0.6,
        -25,
        colour,
    )
    wipe(c, "30,-108 -40,-80 -98,-30;0,-116 -66,-92 -104,-56;54,-106 88,-76 100,-50", 3.6)


def painter(c: Canvas) -> None:
    _frizz(c, shape("0,-130 110,-90 150,30 140,130 40,110 -60,170 -170,140 -170,10 -110,-100"), ORANGE, 19)
    _face(c, "HQ")
    _parting(c, ORANGE)
    _crown(c, _THREE_POINTS, -10, -118, -10, RED, 0.74)
    form(c, put(HEART, -104, 76, 0, 0.34), RED, 0.9, width=3)


def reader(c: Canvas) -> None:
    form(c, oval(-112, -104, 62), LILAC, 0.6, edge=LILAC)
    wipe(c, [spiral(-112, -104, 52, 4, 0, 800)], 4)
    form(c, taper("-190,-50 -60,-180", 2, 12, 12), RED, 0.9, width=3)
    _face(c, "DQ")
    _parting(c, LILAC)
    _spectacles(c, RED)
    _crown(c, _FIVE_POINTS, 24, -116, 10, BLUE, 0.7)
    form(c, oval(-108, 72, 12), WHITE, 0.9, width=3)


def gardener(c: Canvas) -> None:
    for plait in ("-100,40 -140,130 -128,230", "96,30 126,110 122,190"):
        z = curve(plait)
        form(c, put(shape("0,0! 28,56! 0,48 -28,56!"), z[-1].real, z[-1].imag - 10), BROWN, 0.6, -90, BROWN)
        for i, (x, y, a) in enumerate([*stations(z, 32)][::-1]):
            form(c, oval(x, y, 29, 19, a + (40 if i % 2 else -40)), BROWN, 0.7, edge=ORANGE, width=3)
    _face(c, "CQ")
    _parting(c, BROWN)
    _crown(c, _SCALLOPED, 4, -118, 3, GREEN, 0.76)
    form(c, put(ring(oval(23, 0, 17, 13), 6), -100, -54), PINK, 0.8, width=3)
    c.paint(oval(-100, -54, 11), YELLOW)


def _schoolboy(c: Canvas, card: str, hair: str) -> None:
    _face(c, card)
    tufts = polygon(
        "-90,10 -128,-14 -110,-30 -140,-56 -90,-100 90,-100 128,-60 90,-66 84,-52 50,-72 30,-56 6,-74 "
        "-26,-54 -40,-68 -70,-30 -78,-40"
    )
    form(c, tufts, hair, 0.7, -70, hair, 4)


def paper_pilot(c: Canvas) -> None:
    _schoolboy(c, "SJ", BROWN)
    form(c, polygon("-112,-100 -20,-260 104,-120"), WHITE, 0.7)
    wipe(c, "-20,-250 -6,-120;-70,-134 -24,-138;-56,-156 -26,-158;10,-144 54,-148;8,-166 36,-168", 4)
    form(c, polygon("-156,-110 140,-138 116,-86 -120,-62"), WHITE, 0.7, -5)


def striker(c: Canvas) -> None:
    _schoolboy(c, "HJ", YELLOW)
    form(c, shape("-90,-84! -190,-70! -170,-44 -100,-50!"), BLUE, 0.7)
    form(c, shape("-116,-56! -92,-142 10,-172 100,-128 110,-80! 0,-88"), RED, 0.65)
    wipe(c, "0,-168 -50,-130 -60,-84;8,-168 54,-134 62,-96", 4)
    form(c, oval(0, -178, 14, 9), BLUE, 0.8, width=3)


def kite_flyer(c: Canvas) -> None:
    _schoolboy(c, "CJ", ORANGE)
    hat = form(c, shape("-112,-90! -110,-170 -60,-214 40,-196 102,-106!"), GREEN, 0.55)
    c.paint(line("-120,-130 -90,-160! -60,-136! -30,-168! 0,-140! 30,-168! 56,-138! 90,-150", 9) & hat, WHITE)
    form(c, line("-104,-78 0,-100 96,-92", 40), GREEN, 0.7, -90)
    wipe(c, [curve(f"{x},{y - 14} {x + 2},{y + 14}") for x, y, _ in stations("-104,-78 0,-100 96,-92", 20)], 3.6)
    _frizz(c, oval(-72, -224, 26), RED, 10)

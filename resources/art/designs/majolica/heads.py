"""Heads like those on glazed flowerpots, crowned with fruit. They face left; the origin is between the eyes."""

from art.canvas import Canvas
from art.designs.majolica.material import (
    AMBER,
    BLUE,
    BROWN,
    CREAM,
    FLESH,
    GREEN,
    LIME,
    LINE,
    PEWTER,
    PURPLE,
    RUBY,
    TEAL,
    YELLOW,
    Glaze,
    fruit,
    glaze,
    leaf,
    pearls,
    pipe,
    rose,
)
from art.features import Features
from art.motifs import petal
from art.pen import along, blend, curve, join, line, mirror, oval, put, shape, sides, spiral, stations, taper
from art.traits import cast

_OUTLINES = {
    "K": "-62,-70! -71,-22 -67,2 -69,34 -56,76 -16,104 34,88 64,46 72,0 68,-70!",
    "Q": "-56,-70! -66,-24 -64,2 -63,32 -46,72 -12,97 28,82 58,44 67,0 62,-70!",
    "J": "-58,-70! -68,-24 -65,2 -66,34 -52,74 -14,99 32,85 61,46 69,0 65,-70!",
}
_FEATURES = Features(
    view="turned",
    eyes=(
        "5,4 21,-9 43,1; 5,4 24,8 43,1; 3,-17 28,-27 50,-21",
        "-26,4 -38,-9 -56,1; -26,4 -41,8 -56,1; -24,-17 -45,-27 -63,-21",
    ),
    nose="-19,-14 -18,12 -25,38 -19,47 -8,48; -1,36 3,43 -4,47",
    mouth=(-34 + 66j, -13 + 67j, 14 + 65j),
    chin=99,
    iris=8.4,
    lid=3.6,
    stroke=2.5,
    brows=(9, 3.6, 5.4),
    lips=8.5,
    ink=LINE,
    crease=AMBER.pool,
    nose_ink=AMBER.pool,
    lipstick=RUBY.body,
    bare_lips="#dc7f74",
    lashes=False,
    folds=True,
)
_CAST = cast(
    SK="fierce eyes, stern brows, hooked nose, frown",
    HK="laughing eyes, bushy brows, broad nose, laugh, round face",
    DK="wide eyes, looks right, one brow up, snub nose, grin",
    CK="hooded eyes, drooping brows, long nose, thin lips, lined",
    HQ="kind eyes, gentle brows, snub nose, smile, round face, freckles",
    DQ="hooded eyes, looks right, level brows, long nose, full lips, long face",
    CQ="lowered eyes, high brows, small nose, pursed lips, pointed chin",
    SJ="narrow eyes, level brows, broad nose, thin lips, square jaw, moustache, goatee",
    HJ="wide eyes, looks left, gentle brows, snub nose, singing, round face",
    CJ="kind eyes, level brows, long nose, grin, pointed chin",
)


def _face(c: Canvas, card: str, iris: Glaze, brow: str = "") -> None:
    skin = glaze(c, _FEATURES.outline(_CAST[card], shape(_OUTLINES[card[1]])), FLESH, 2.6)
    for x, r in ((34, 32), (-52, 22)):
        c.paint(skin, c.glow(x, 38, r, "#ee6f72/.6", "#ee6f72/0"))
    c.paint(shape("-4,-14! 20,-20 44,-10! 20,-8 2,4! -2,30 6,44! -8,40"), FLESH.pool, opacity=0.4)
    _FEATURES.paint(c, _CAST[card], skin, iris.body, brow)


def _locks(c: Canvas, specs: str, width: float, colour: Glaze, curled: bool = True) -> None:
    for spec in specs.split(";"):
        widths = (width * 0.5, width, width * 0.9, width * 0.5 if curled else 0)
        glaze(c, taper(spec, *widths), colour, 1.8)
        c.paint(join(taper(z, 1.6) for z in blend(*sides(spec, *widths), 2)), colour.pool)
        if curled:
            end = curve(spec)[-1]
            glaze(c, oval(end.real, end.imag, width * 0.48), colour, 1.8)
            c.stroke([spiral(end.real, end.imag, width * 0.4, 1, -60, 500)], 1.8, colour.pool)


def _band(c: Canvas, colour: Glaze, gem: Glaze, y: float = -58) -> None:
    spec = f"-68,{y + 4} 0,{y - 4} 74,{y + 4}"
    glaze(c, line(spec, 24), colour)
    pearls(c, spec, 7, gem)


def _garland(c: Canvas, spec: str, names: tuple[str, ...], size: float) -> None:
    spots = list(stations(spec, size * 1.75))
    for x, y, heading in spots:
        leaf(c, x, y, heading - 124, size * 2.1)
        leaf(c, x, y, heading - 60, size * 2.1, LIME)
    for i, (x, y, _) in enumerate(spots):
        if (name := names[i % len(names)]) == "rose":
            rose(c, x, y, size * 1.1)
        else:
            fruit(c, name, x, y, size)


def king(c: Canvas, suit: str) -> None:
    hair = {"S": BROWN, "H": CREAM, "D": AMBER, "C": PEWTER}[suit]
    _locks(c, "66,-50 92,0 90,60; -62,-50 -86,0 -84,56; 60,-50 78,10 74,84", 32, hair)
    _face(c, suit + "K", BLUE if suit in "HC" else AMBER, hair.body)
    beard = {
        "S": "4,86 2,116 -10,156; -28,86 -26,116 -14,156; -12,82 -12,126 -12,176",
        "H": (
            "66,36 66,84 54,120; -66,40 -68,84 -62,116; 40,74 36,116 28,148; -44,80 -44,116 -40,146; "
            "-8,86 -6,126 -6,166"
        ),
        "D": (
            "64,40 60,76 50,98; -64,44 -62,76 -56,96; 36,78 30,100 22,120; -40,82 -38,102 -34,120; -8,86 -8,106 -6,130"
        ),
        "C": (
            "66,36 62,100 60,150; -66,40 -68,100 -72,146; 30,80 28,130 42,184; -44,80 -46,130 -58,180; "
            "-4,86 6,130 24,190; -20,86 -26,130 -40,188"
        ),
    }[suit]
    _locks(c, beard, 36, hair, curled=suit in "HD")
    moustache = {
        "S": "-13,56 8,57 30,60 50,40; -15,56 -34,57 -54,60 -70,42",
        "H": "-13,54 14,53 38,60 58,50; -15,54 -38,53 -58,60 -76,52",
        "D": "-13,52 6,52 26,58; -15,52 -30,52 -46,58",
        "C": "-13,56 10,60 26,82 30,120; -15,56 -34,60 -48,82 -52,116",
    }[suit]
    _locks(c, moustache, 12 if suit == "S" else 17, hair, curled=False)
    if suit == "D":
        for spec in ("-60,-110 0,-130 66,-108", "-74,-60 -10,-104 70,-112", "80,-60 20,-96 -66,-106"):
            glaze(c, line(spec, 46), RUBY)
        for x, angle, size in ((-40, -116, 50), (44, -64, 50), (-20, -102, 58), (24, -78, 58), (2, -90, 66)):
            glaze(c, put(petal(-6, size, 26), x, -126, angle), YELLOW, 2.4)
        _band(c, YELLOW, RUBY)
        fruit(c, "peach", 0, -92, 19)
        return
    glaze(c, oval(2, -98, 66, 50), {"S": PURPLE, "H": RUBY, "C": GREEN}[suit])
    points = {
        "S": "0,-178! 20,-108! 46,-156! 56,-104! 92,-142! 72,-54! 0,-60!",
        "H": "0,-176! 22,-150 10,-122! 26,-100 46,-108! 52,-134 84,-146! 90,-112 74,-54! 0,-60!",
        "C": "0,-164! 20,-164! 20,-112! 44,-110! 50,-152! 88,-144! 72,-54! 0,-60!",
    }
    glaze(c, mirror(shape(points[suit]), 2), YELLOW)
    _band(c, RUBY if suit != "H" else GREEN, CREAM)
    for x in (-48, 2, 52):
        fruit(c, {"S": "grapes", "H": "peach", "C": "pomegranate"}[suit], x, -96, 15)


def queen(c: Canvas, suit: str) -> None:
    hair = {"H": AMBER, "D": BROWN, "C": YELLOW}[suit]
    if suit == "D":
        for x in (-76, 82):
            glaze(c, oval(x, 10, 32, 52), hair, pattern="trellis")
    else:
        _locks(
            c,
            "60,-50 100,10 96,80 124,130; -56,-50 -94,10 -90,80 -116,126; 56,-30 76,40 68,100 86,152; "
            "-52,-30 -70,40 -64,100 -80,148",
            40,
            hair,
            curled=suit == "H",
        )
    _face(c, suit + "Q", GREEN if suit == "H" else BLUE)
    _locks(
        c,
        "-10,-76 44,-70 76,-20; -12,-76 -54,-66 -72,-20; -10,-60 34,-48 66,4; -12,-60 -46,-46 -66,0",
        28,
        hair,
        curled=False,
    )
    for x in (-66, 68):
        pearls(c, f"{x},44 {x},60", 4, YELLOW)
        glaze(c, oval(x, 72, 8, 12), TEAL if suit == "H" else RUBY, 2)
    for x, angle, size in ((-40, -116, 62), (42, -64, 62), (-20, -102, 74), (22, -78, 74), (0, -90, 86)):
        glaze(c, put(petal(-6, size, 26) | oval(size - 4, 0, 7), x, -94, angle), YELLOW, 2.4)
    _garland(
        c,
        "-92,-34 -56,-82 4,-94 62,-82 98,-34",
        {"H": ("rose",), "D": ("lemon", "pomegranate"), "C": ("grapes", "peach")}[suit],
        20,
    )


def jack(c: Canvas, suit: str) -> None:
    hair = {"S": BROWN, "H": YELLOW, "C": BROWN}[suit]
    if suit == "S":
        glaze(c, shape("-70,-50! -84,30 -92,84! 100,84! 88,20 76,-50!"), PEWTER, pattern="scale")
    else:
        _locks(c, "62,-50 84,-20 84,22; -58,-50 -78,-20 -78,16", 30, hair, curled=False)
        glaze(c, oval(72, 16, 12, 22, 10), FLESH, 2)
    _face(c, suit + "J", AMBER if suit != "H" else TEAL)
    _locks(
        c,
        "40,-66 58,-46 66,-8; -40,-66 -58,-46 -64,-14; 30,-70 30,-52 20,-36; 0,-72 -2,-52 -12,-36; "
        "-24,-70 -30,-52 -42,-36",
        26,
        hair,
        curled=False,
    )
    if suit == "S":
        _locks(c, "6,-130 60,-166 120,-130; 6,-130 60,-142 110,-92; 4,-130 30,-172 80,-180", 32, RUBY, curled=False)
        glaze(c, shape("-72,-52! -54,-110 4,-136 60,-110 78,-52!"), PEWTER)
        glaze(c, taper("-8,-56 -8,-100 6,-140", 18, 14), YELLOW)
        glaze(c, shape("-100,-44! -10,-78 104,-44! 0,-52"), YELLOW)
    elif suit == "H":
        plume = "40,-90 80,-140 124,-150 150,-110"
        glaze(c, taper(plume, 10, 50, 44, 0), CREAM)
        c.paint(
            along(put(taper("0,0 18,0", 2), angle=50) | put(taper("0,0 18,0", 2), angle=-50), plume, 9)
            & taper(plume, 8, 44, 38, 0),
            CREAM.pool,
        )
        cap = glaze(c, shape("-68,-58! -104,-84 -60,-126 30,-134 96,-100 74,-58!"), RUBY)
        c.paint(
            join(line(z, 2.6) for z in blend("-68,-58 -96,-100 0,-134", "74,-58 90,-110 0,-134", 6)) & cap, CREAM.thin
        )
        _band(c, GREEN, YELLOW, -62)
        rose(c, 54, -80, 22, YELLOW)
    else:
        glaze(c, taper("30,-80 76,-140 128,-172", 8, 34, 0), RUBY)
        pipe(c, ["30,-80 76,-140 120,-167"], 2)
        glaze(c, shape("-70,-60! -30,-124 30,-156! 66,-116 78,-56!"), GREEN)
        glaze(c, shape("-112,-46! -20,-76 92,-104! 84,-44! 0,-54"), LIME)
        glaze(c, oval(46, -72, 12), YELLOW)

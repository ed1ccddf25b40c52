"""Heads in strict profile, looking left. A head lifts off its body, and comes with its own hat."""

from art.designs.shadow_puppet.material import AMBER, BLACK, BLUE, DARK, GREEN, LIGHT, RAW, RED, ROSE, Dye, Screen, curl
from art.features import Features
from art.motifs import petal
from art.pen import along, blend, oval, put, shape, spiral, stations, taper
from art.traits import cast

_PROFILES = {
    "K": (
        "-44,-80! -70,-58 -76,-26 -68,-8! -86,10 -96,28 -76,36! -78,46! -68,50! -72,60 "
        "-64,84 -36,94 14,76 48,30! 48,-70!"
    ),
    "Q": (
        "-38,-78! -64,-58 -72,-28 -69,-4 -86,26! -70,33! -74,43! -65,48! -70,55 -62,63 "
        "-58,78 -38,85 8,68 44,26! 44,-70!"
    ),
    "J": (
        "-40,-78! -68,-58 -75,-28 -70,-6 -91,27! -73,34! -77,44! -66,49! -73,56 -65,65 "
        "-64,82 -40,91 12,74 46,30! 46,-70!"
    ),
}
_FEATURES = Features(
    view="profile",
    eyes=("-56,2 -40,-11 -16,-12 6,-11; -56,2 -28,6 6,-11; -65,-21 -34,-35 18,-33",),
    nose="-76,28 -66,24 -64,33",
    mouth=(-92 + 48j, -70 + 48j, -48 + 47j),
    chin=90,
    iris=8.5,
    lid=4.6,
    stroke=3.4,
    brows=(13, 4.6, 8),
    lips=10,
    ink=DARK,
    crease=DARK,
    lipstick=RED[1],
    bare_lips=RED[1],
    white=LIGHT,
    lashes=False,
    wing=0.26,
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, frown",
    HK="hooded eyes, stern brows, hooked nose, frown",
    DK="laughing eyes, gentle brows, snub nose, smile",
    CK="wide eyes, bushy brows, broad nose, shout",
    HQ="narrow eyes, stern brows, hooked nose, thin lips, long face",
    DQ="wide eyes, short brows, snub nose, smile, round face",
    CQ="lowered eyes, high brows, small nose, pursed lips, pointed chin",
    SJ="fierce eyes, stern brows, hooked nose, frown, square jaw, moustache",
    HJ="lowered eyes, gentle brows, long nose, smile, pointed chin",
    CJ="small eyes, short brows, snub nose, smile, round face, freckles",
)


def face(s: Screen, rank: str, suit: str) -> None:
    """The face is cut away to a thread of hide, except for a warrior's, which is left solid and painted."""
    s.hide(shape("-18,60! 40,20! 40,110! -12,112!"), RAW)
    s.hide(shape("0,-80! 70,-70 88,-10 70,56! 30,40!"), BLACK)
    solid = rank == "K" and suit in "HC"
    outline = _FEATURES.outline(_CAST[suit + rank], shape(_PROFILES[rank]))
    if solid:
        s.hide(outline, RED if suit == "H" else GREEN, edge=4)
        s.cut(curl(-14, 26, 16, 200) | taper("-66,-44 -44,-56 -14,-52", 6))
    else:
        s.paint(outline, LIGHT, 4.4)
        s.paint(outline, s.glow(-20, 28, 34, "#f2583c/.55", "#f2583c/0"))
    _FEATURES.paint(s, _CAST[suit + rank], outline)
    s.hair("-34,-74 14,-54 30,-6 22,52", 20, 34, 20, 0)
    s.hide(oval(46, 12, 12, 20), RAW, edge=2.4)
    s.paint(curl(46, 12, 8))


def beard(s: Screen, suit: str) -> None:
    dye = {"S": BLACK, "H": BLACK, "D": RAW, "C": RED}[suit]
    locks: tuple[str, ...]
    if suit == "C":
        locks = ("30,30 30,90 0,140", "6,52 -6,110 -46,156", "-24,62 -44,116 -90,146", "-54,62 -80,100 -120,112")
    elif suit == "S":
        locks = ("-52,66 -64,110 -80,150 -84,190",)
    else:
        locks = ("26,36 6,110 -30,170 -36,220", "-14,62 -34,130 -66,190 -72,250", "-52,60 -72,120 -98,170 -108,226")
    for spec in locks:
        s.hair(spec, 22, 46, 32, 0, dye=dye)
    s.hair("-76,38 -48,40 -28,66 -34,112", 6, 18, 14, 0, dye=dye)


def _pompoms(s: Screen, spec: str, step: float, r: float, dye: Dye) -> None:
    for x, y, _ in stations(spec, step):
        s.stroke([f"{x:.1f},{y:.1f} {x * 0.6:.1f},{y * 0.6 - 30:.1f}"], 3)
        s.flower(x, y, r, dye, 9)


def _beads(s: Screen, x: float, y: float, length: float) -> None:
    s.stroke([f"{x},{y} {x},{y + length}"], 2.4)
    s.paint(along(oval(0, 0, 5), f"{x},{y} {x},{y + length}", 14), GREEN[0], 1.8)
    s.hide(shape(f"{x},{y + length - 4}! {x + 8},{y + length + 26}! {x - 8},{y + length + 26}!"), RED, edge=1.8)


def plume(s: Screen, spec: str) -> None:
    feather = s.hide(taper(spec, 8, 20, 16, 1), AMBER, edge=2)
    s.paint(along(taper("5,-10 0,0! 5,10", 5), spec, 15) & feather)


def crown(s: Screen, suit: str) -> None:
    if suit == "S":
        s.hide(shape("-44,-70! -36,-176! 60,-170! 84,-50!"), BLACK, "coins")
        for x in (-104, -88, 108, 124):
            _beads(s, x, -186 + x / 9, 70)
        s.hem("-108,-194 10,-180 128,-172", 22, RED)
    elif suit == "H":
        s.hide(shape("60,-70! 110,-20 124,60 150,110! 80,100! 72,20"), GREEN, "scales")
        _pompoms(s, "-80,-170 20,-204 124,-110", 46, 20, RED)
        s.hide(shape("-54,-70! -30,-150 40,-162 92,-100 90,-40!"), GREEN, "snow")
    elif suit == "D":
        s.leaf(70, -110, -54, 110, AMBER)
        s.leaf(74, -90, -22, 100, AMBER)
        s.hide(shape("-44,-70! -30,-170 30,-206 78,-160 86,-44!"), RED, "curls")
    else:
        plume(s, "40,-130 70,-200 140,-222 196,-160 206,-60")
        plume(s, "50,-120 90,-176 150,-170 180,-110 176,-30")
        s.hide(shape("-54,-70! -30,-140 40,-150 92,-96 90,-40!"), BLUE, "mail")
    tall = {"S": 76, "H": 84, "D": 104, "C": 110}[suit]
    for x, y, angle in ((72, -58, 18), (32, -70, 6), (-10, -76, -8), (-48, -74, -24)):
        with s.at(x, y, angle):
            s.hide(shape(f"-20,0! -24,{-tall * 0.5} 0,{-tall}! 24,{-tall * 0.5} 20,0!"), AMBER)
            s.paint(put(petal(18, tall - 18, 19), angle=-90), LIGHT, 2)
            s.hide(oval(0, -tall, 9), RED, edge=2.2)
    s.hem("-62,-68 10,-70 84,-46", 24, BLUE if suit == "D" else RED)
    s.flower(80, -40, 24, AMBER if suit == "H" else GREEN)


def coiffure(s: Screen, suit: str) -> None:
    s.hair("70,20 92,110 96,200 126,270", 34, 36, 24, 0)
    s.hide(shape("-50,-66! -30,-104 40,-112 90,-70 86,-10! 20,-56"), BLACK)
    s.stroke(blend("-40,-72 20,-62 80,-20", "-26,-98 40,-104 84,-66", 4), 1.4, "#f6c878")
    if suit == "H":
        for angle in (20, -5, -30, -55, -80):
            with s.at(24, -112, angle):
                s.hide(taper("0,0 50,-12 100,0", 8, 24, 30), GREEN, edge=2.2)
                s.flower(104, 0, 21, RED, 7)
        for angle in (-100, -65, -30):
            s.leaf(-60, -188, angle, 42, RED)
        s.hide(
            shape(
                "44,-100! 10,-130 -40,-128 -52,-150 -46,-184 -62,-194 -74,-184! -100,-170! -70,-172! -74,-130 -44,-96!"
            ),
            AMBER,
        )
        s.paint(oval(-61, -183, 3.4))
        for angle in (-70, -45, -20):
            s.leaf(-36, -112, angle, 76, BLUE)
        _beads(s, -98, -170, 70)
        _beads(s, 130, -60, 80)
    elif suit == "D":
        for x, y, angle in ((-8, -158, -14), (62, -144, 30)):
            s.hide(oval(x, y, 36, 56, angle) - oval(x, y - 6, 13, 28, angle), BLACK)
            s.paint(oval(x, y - 3, 25, 42, angle), "none", 1.4, ink="#f6c878")
        s.hem("60,-96 140,-110", 10, AMBER)
        _beads(s, 138, -104, 90)
    else:
        s.hide(oval(50, -138, 62, 48, 24), BLACK)
        s.stroke([spiral(50, -138, 42, 2, 0, 1300)], 1.6, "#f6c878")
        for angle in (-150, -110, -190):
            s.leaf(-24, -116, angle, 76)
        s.flower(-22, -120, 40, ROSE, 10)
        s.hem("90,-150 150,-190", 9, AMBER)
        _beads(s, 148, -182, 70)
    s.hem("-52,-70 10,-86 76,-56", 15, RED if suit != "H" else BLUE)
    for x, y, r, dye in ((84, -4, 18, AMBER), (84, -44, 25, RED), (44, -84, 20, ROSE)):
        s.flower(x, y, r, dye, 6)
    _beads(s, 46, 30, 24)


def cap(s: Screen, suit: str) -> None:
    if suit == "S":
        for spec in ("20,-184 70,-206 130,-176 160,-120", "20,-184 70,-180 112,-144 124,-96"):
            s.hair(spec, 12, 34, 26, 0, dye=RED)
        s.hide(shape("56,-60! 92,-60! 106,20 134,76! 62,84! 64,10"), BLUE, "scales")
        s.leaf(16, -160, -90, 66, AMBER)
        s.hide(shape("-62,-66! -46,-130 16,-164 78,-122 92,-48!"), BLUE, "mail")
        s.hem("-84,-62 10,-72 92,-48", 22, AMBER)
        s.flower(66, -52, 26, RED)
    elif suit == "H":
        for spec in ("80,-70 130,-20 130,60 170,120", "84,-90 150,-70 170,0 206,40"):
            s.hem(spec, 18, RED)
        s.hide(shape("10,-100! 16,-190! 88,-180 92,-46!"), GREEN, "coins")
        s.hide(shape("-58,-66! -50,-126 -10,-146 40,-128! 84,-46!"), BLACK, "plums")
        s.hem("-58,-68 10,-68 84,-46", 19, AMBER)
        s.flower(-46, -92, 19, ROSE, 6)
    else:
        s.hide(shape("-56,-70! -80,-130! -30,-180! 60,-180! 120,-120! 86,-46!"), RED, "snow")
        s.stroke(["-30,-180 -10,-124! -14,-72", "60,-180 56,-120! 46,-60", "-80,-130 -10,-124! 56,-120! 120,-120"], 4)
        for x, y in ((-80, -132), (-30, -182), (60, -182), (120, -120)):
            s.flower(x, y, 17, GREEN, 7)
        s.hem("-60,-68 10,-68 86,-46", 22, BLACK)
        s.flower(74, -26, 30, AMBER, 10)

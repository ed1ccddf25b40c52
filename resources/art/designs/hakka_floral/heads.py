"""Embroidered faces, turned to the left, with the origin between the eyes; and country hats."""

import numpy as np

from art.designs.hakka_floral import prints
from art.designs.hakka_floral.material import (
    BLACK,
    GREEN,
    INDIGO,
    MAGENTA,
    NAVY,
    RED,
    SKIN,
    STRAW,
    THREAD,
    TURQUOISE,
    YELLOW,
    Quilt,
)
from art.features import Features
from art.pen import blend, crescent, curve, join, mirror, oval, shape, spiral, taper
from art.traits import cast

_OUTLINES = {
    "K": "-76,-76 -86,-24 -86,30 -72,84 -18,112 42,98 80,56 90,0 84,-66 10,-104",
    "Q": "-72,-76 -82,-24 -82,28 -62,76 -16,104 34,90 74,50 86,0 82,-66 10,-104",
    "J": "-74,-76 -84,-24 -86,32 -66,80 -16,104 40,94 78,54 88,0 84,-66 10,-104",
}
_TAN, _GREY = "#d98c68", "#c4c0c8"
_HAIR = {"S": BLACK, "H": "#fffdf6", "D": _GREY, "C": "#5a3424"}
_FEATURES = Features(
    view="turned",
    eyes=(
        "11,7 23,-7 42,-8 57,2; 11,7 36,10 57,2; 10,-22 36,-31 66,-23",
        "-32,6 -42,-6 -58,-7 -71,2; -32,6 -53,9 -71,2; -32,-20 -54,-27 -79,-21",
    ),
    nose="-22,6 -25,24 -31,40 -22,47 -12,45; -6,35 -1,42 -7,47",
    mouth=(-42 + 67j, -17 + 69j, 13 + 65j),
    chin=104,
    iris=10,
    lid=5,
    stroke=3.2,
    brows=(15, 4.4, 9),
    lips=9,
    ink=THREAD,
    crease="#c4785a",
    nose_ink="#a8543c",
    lipstick=RED,
    white="#fffdf6",
    throat="#a01830",
)
_CAST = cast(
    SK="narrow eyes, stern brows, long nose, thin lips",
    HK="laughing eyes, drooping brows, broad nose, laugh, lined",
    DK="small eyes, gentle brows, hooked nose, smile, long face, lined, spectacles",
    CK="wide eyes, looks right, bushy brows, snub nose, singing, round face",
    HQ="wide eyes, looks right, high brows, small nose, pursed lips, pointed chin",
    DQ="laughing eyes, short brows, broad nose, grin, round face, dimples",
    CQ="kind eyes, gentle brows, long nose, smile, long face, lined",
    SJ="narrow eyes, level brows, broad nose, smirk, square jaw, moustache",
    HJ="wide eyes, looks left, high brows, snub nose, laugh, round face",
    CJ="small eyes, wink, one brow up, long nose, grin, pointed chin, freckles",
)


def face(q: Quilt, rank: str, suit: str) -> None:
    person = _CAST[suit + rank]
    q.paint(oval(90, 16, 15, 24, 12), SKIN, 2)
    q.stroke([spiral(91, 15, 10, 4, -110, 130)], 2, _TAN)
    outline = q.paint(_FEATURES.outline(person, shape(_OUTLINES[rank])), SKIN)
    q.paint(crescent(outline, -10, -4), _TAN, opacity=0.35)
    for x, r in ((46, 21), (-62, 16)):
        q.paint(oval(x, 42, r, 19) & outline, "#fb9c9c")
        q.stroke([f"{x + d - 3},{49} {x + d + 3},{35}" for d in (-8, 0, 8)], 1.6, "#e04860")
    q.paint(outline, "none", 2.2)
    _FEATURES.paint(q, person, outline, hair=_HAIR[suit] if rank == "K" else "")
    if rank == "Q":
        q.button(92, 50, 9, TURQUOISE)


def _spade_beard(q: Quilt) -> None:
    """One patch, combed to a point in long stitches."""
    left, right = "-86,30 -84,96 -58,160 -20,196 -8,270", "88,22 84,92 52,156 10,194 -8,270"
    cheeks = curve("88,22 66,62 30,76! 10,90 -18,96 -44,88 -56,74! -74,60 -86,30")
    patch = q.patch(shape(np.r_[curve(left), curve(right)[::-1], cheeks]), BLACK, seam=0)
    q.paint(join(taper(z, 3) for z in blend(left, right, 13)) & patch.buffer(-4), "#7c7498")


def beard(q: Quilt, suit: str) -> None:
    colour = _HAIR[suit]
    if suit == "C":
        q.yarn("-16,100 -16,126 -14,160", colour, 20, 34, 22, 0)
    elif suit == "S":
        _spade_beard(q)
    else:
        drop = {"H": 236, "D": 200}[suit]
        for x in (80, -78, 52, -60) if suit != "D" else ():
            tip = f"{x * 0.5 - 10:.0f},{drop - abs(x) * 0.55:.0f}"
            q.yarn(f"{x},{128 - abs(x) * 1.2:.0f} {x * 0.82:.0f},108 {tip}", colour, 8, 42, 32, 0)
        for x in (14, -42, -14):
            q.yarn(f"{x},90 {x},{drop * 0.6 + 20:.0f} {x * 0.4 - 12:.0f},{drop - abs(x + 14)}", colour, 22, 40, 28, 0)
    for way in (-1, 1):
        tip = f"{way * 46 - 16},76 {way * 54 - 16},122" if suit in "HD" else f"{way * 46 - 16},66 {way * 68 - 16},50"
        q.yarn(f"-17,53 {way * 24 - 16},55 {tip}", colour, 6, 18, 13, 0)


def _temples(q: Quilt, colour: str) -> None:
    q.yarn("70,-76 80,-30 78,16", colour, 34, 24, 0)
    q.yarn("-72,-76 -82,-46 -85,-12", colour, 22, 14, 0)


def crown(q: Quilt, suit: str) -> None:
    _temples(q, _HAIR[suit])
    with q.at(0, 0, 3):
        if suit == "S":
            q.patch(shape("-70,-70! -66,-170 0,-204 72,-170 80,-70!"), NAVY, "sprigs")
            q.button(2, -210, 15, RED)
            points = "0,-178! 26,-120! 58,-166! 68,-116! 108,-150! 88,-60! 0,-60!"
        elif suit == "H":
            for x in (-1, 1):
                q.patch(oval(x * 124, -84, 46, 23, x * -12), RED, "dots", seam=6)
            q.patch(oval(0, -130, 76, 66), RED, "dots")
            points = "0,-200! 30,-160 26,-122! 60,-130 96,-168! 98,-110 86,-60! 0,-60!"
        elif suit == "D":
            points = "0,-212! 22,-122! 56,-196! 60,-116! 112,-172! 86,-60! 0,-60!"
        else:
            points = "0,-190! 14,-140 36,-126! 52,-142 66,-178! 72,-130 82,-116! 116,-140! 88,-60! 0,-60!"
        q.patch(mirror(shape(points), 0), YELLOW, seam=6)
        tips = {
            "S": ((58, -166), (108, -150)),
            "H": ((96, -168),),
            "D": ((56, -196), (112, -172), (0, -212)),
            "C": ((0, -190), (66, -178), (116, -140)),
        }[suit]
        for x, y in tips:
            for way in (-1, 1):
                q.button(x * way, y, 10, TURQUOISE if suit != "D" else RED)
        q.printed(prints.peony(0, -108, 34, 0, prints.SCARLET if suit in "SC" else prints.PINK))
        for x in (-56, 56):
            q.printed(prints.tung(x, -102, 16))
        q.tape("-82,-60 0,-70 86,-60", 26, {"S": RED, "H": GREEN, "D": INDIGO, "C": MAGENTA}[suit])


def back_hair(q: Quilt, suit: str) -> None:
    if suit == "H":
        q.paint(oval(96, 50, 50), BLACK, 2)
        q.stroke([spiral(96, 50, 44, 2, 0, 1500)], 1.4, "#7c7498")
    elif suit == "D":
        q.patch(shape("-150,-90! 160,-90! 156,40! 0,20 -146,40!"), NAVY, seam=0)
    else:
        q.patch(
            shape("60,-100! 126,-40 146,60 170,150! 110,130! 70,160! 60,40"), TURQUOISE, peonies=prints.PINK, size=40
        )


def coiffure(q: Quilt, suit: str) -> None:
    for low, high in (
        ("-22,-78 -54,-58 -76,-34 -84,10", "-16,-124 -70,-108 -100,-56 -90,6"),
        ("-22,-78 26,-56 66,-32 82,16", "-16,-124 60,-112 108,-56 98,0"),
    ):
        q.paint(shape(np.r_[curve(low), curve(high)[::-1]]), _GREY if suit == "C" else BLACK, 2)
        q.stroke(blend(low, high, 7), 1.3, "#7c7498")
    if suit == "H":
        q.tape("-76,-92 0,-112 88,-72", 22, RED)
        q.printed(prints.spray(92, -70, 52, -60, prints.PINK))
    elif suit == "D":
        q.patch(oval(4, -122, 58, 40), BLACK, seam=0)
        for x0, x1 in ((-172, -96), (100, 180)):
            q.patch(shape(f"{x0},-100! {x1},-100! {x1 + 2},{46}! {x0 - 2},{46}!"), INDIGO, seam=0)
            q.stroke([f"{x},-90 {x},44" for x in range(x0 + 10, x1, 11)], 2, NAVY)
            q.tape(f"{x0 + 6},40 {x1 - 6},40", 18, RED)
        q.patch(shape("-174,-108! 182,-108! 182,-70! 4,-54 -174,-70!"), INDIGO, seam=0)
        q.stroke([f"{x},-100 {x},{-56 - x * x / 2200:.0f}" for x in range(-164, 180, 11)], 2, NAVY)
        q.patch(oval(4, -112, 180, 30) - oval(4, -124, 50, 12), STRAW, "basket", seam=0)
        q.printed(prints.spray(110, -124, 38, -40, prints.SCARLET))
    else:
        q.patch(
            shape("-96,-56! -78,-122 0,-152 84,-128 116,-50 100,0! 70,-60 -10,-94"),
            TURQUOISE,
            peonies=prints.PINK,
            size=42,
        )
        q.tape("-92,-58 -10,-94 70,-62 98,-6", 20, RED)


def cap(q: Quilt, suit: str) -> None:
    _temples(q, BLACK)
    for x in (46, -56, 12, -24):
        q.yarn(f"{x * 0.7 + 10:.0f},-100 {x + 4},-70 {x - 8},-42", BLACK, 40, 36, 0)
    if suit == "S":
        q.patch(shape("-166,-56! -70,-118 6,-204! 84,-116 178,-48! 6,-74"), STRAW, seam=0)
        q.stroke(blend("6,-204 -70,-118 -166,-56", "6,-204 84,-116 178,-48", 1), 1.6, "#a8682c")
        q.stroke([f"6,-204 {x},{-74 + (x - 6) ** 2 / 1300:.0f}" for x in range(-114, 140, 24)], 1.6, "#a8682c")
        for spec in ("-30,-158 6,-152 44,-158", "-96,-98 6,-100 110,-94"):
            q.stitch(spec, RED, 12)
        q.tape("-160,-56 6,-74 172,-48", 18, RED)
    elif suit == "H":
        q.patch(shape("-88,-66! -92,-124 -10,-160 80,-140 112,-84 92,-44! 0,-76"), RED, peonies=prints.GOLDEN, size=40)
        q.patch(shape("-84,-84! -10,-90 56,-66! -30,-58 -136,-46!"), NAVY, seam=6)
        q.button(6, -160, 11, YELLOW)
    else:
        for spec in ("90,-66 136,-100 166,-94", "90,-66 140,-46 156,-4"):
            q.patch(taper(spec, 16, 42, 0), RED, "dots", seam=0)
        q.patch(shape("-86,-66! -68,-132 6,-160 76,-130 96,-56!"), INDIGO, "sprigs")
        q.tape("-82,-68 0,-80 92,-58", 32, RED)
        q.button(6, -166, 15, YELLOW)

"""The round heads of festival figures, turned a little to the left, with the origin in the middle of the face."""

from art.designs.lantern.material import (
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SKIN,
    VIOLET,
    WHITE,
    WIRE,
    YELLOW,
    Night,
    Silk,
)
from art.features import Features
from art.motifs import petal, rosette
from art.pen import blend, join, line, mirror, oval, put, rounded, shape, sides, spiral, stations, taper
from art.traits import cast

_JAWS = {
    "K": "0,-112! 88,-92 116,-20 122,44 86,104 0,126!",
    "Q": "0,-112! 84,-92 110,-24 108,36 66,98 0,120!",
    "J": "0,-112! 86,-92 114,-22 120,40 80,98 0,116!",
}
_FEATURES = Features(
    view="turned",
    eyes=(
        "13,12 24,-9 48,-13 66,1; 13,12 34,19 56,16 66,1; 12,-28 44,-41 78,-38",
        "-33,11 -43,-8 -65,-12 -82,1; -33,11 -52,18 -73,15 -82,1; -32,-28 -61,-40 -92,-37",
    ),
    nose="-18,12 -22,24 -26,37 -14,46 2,40",
    mouth=(-40 + 72j, -11 + 73j, 22 + 71j),
    chin=120,
    iris=15,
    lid=6.4,
    stroke=4,
    brows=(16, 5, 10),
    lips=10,
    ink=WIRE,
    crease="#c8603c",
    nose_ink="#c8603c",
    lipstick="#e0223c",
    throat="#8c1626",
    tongue="#ff7a80",
)
_CAST = cast(
    SK="narrow eyes, stern brows, long nose, thin lips",
    HK="kind eyes, high brows, broad nose, laugh, round face",
    DK="laughing eyes, drooping brows, small nose, smile, lined",
    CK="fierce eyes, looks right, bushy brows, hooked nose, shout",
    HQ="wide eyes, gentle brows, snub nose, smile, pointed chin, dimples",
    DQ="narrow eyes, looks right, level brows, long nose, full lips, long face",
    CQ="lowered eyes, short brows, small nose, pursed lips, round face",
    SJ="fierce eyes, stern brows, broad nose, smirk, square jaw",
    HJ="small eyes, looks left, high brows, long nose, singing, pointed chin, freckles",
    CJ="laughing eyes, short brows, snub nose, laugh, round face",
)


def eye(n: Night, x: float, y: float, scale: float, left: bool, lashes: bool = False) -> None:
    with n.at(x, y, 0, scale, left):
        white = n.paint(shape("-25,8! -14,-13 10,-17 28,-3! 18,12 -4,15"), "#ffffff")
        look = 3 if left else -3
        n.paint(oval(look, -1, 16) & white, "#6a2c20")
        n.paint(oval(look, -2, 10) | taper("-27,10 -14,-13 10,-17 34,-4", 1, 6, 7, 2))
        if lashes:
            n.paint(taper("22,-9 34,-11 43,-20", 5, 3, 0) | taper("14,-15 24,-20 30,-29", 4, 2.4, 0))
        n.paint(oval(look * 2.6, -7, 4.4), "#ffffff")


def face(n: Night, rank: str, suit: str) -> None:
    for x in (-112, 118):
        n.silk(oval(x, 18, 19, 28), SKIN, braid=0)
    person = _CAST[suit + rank]
    outline = n.silk(_FEATURES.outline(person, mirror(shape(_JAWS[rank]), 0)), SKIN, 4, braid=0)
    for x in (-74, 62):
        n.paint(outline & oval(x, 46, 40), n.glow(x, 46, 38, "#ff6a70/.7", "#ff6a70/.35", "#ff6a70/0"))
    _FEATURES.paint(n, person, outline, "#6a2c20", {"DK": WHITE[1], "CK": ORANGE[1]}.get(suit + rank, ""))
    if rank == "Q":
        n.paint(put(rosette(11, 3), -10, -44), "#e0223c")


def lock(n: Night, spec: str, silk: Silk, *widths: float) -> None:
    n.silk(taper(spec, *widths), silk, braid=1.4 if silk is BLACK else 0)
    n.stroke([z[8:-14] for z in blend(*sides(spec, *widths), 3)], 1.6, "#a894dc" if silk is BLACK else silk[2], 0.8)


def beard(n: Night, suit: str) -> None:
    silk = {"S": BLACK, "H": BLACK, "D": WHITE, "C": ORANGE}[suit]
    if suit == "C":
        for x, y in ((108, 62), (-110, 64), (84, 106), (-92, 108), (46, 134), (-58, 136), (-6, 142)):
            n.silk(oval(x, y, 33), silk, braid=0)
            n.stroke([spiral(x, y, 23, 2, x, x + 560)], 3, silk[2])
    elif suit == "H":
        lock(n, "-10,110 -10,146 -6,190", silk, 22, 40, 26, 0)
    else:
        drop = {"S": 270, "D": 236}[suit]
        for x in (104, -112, 62, -76):
            lock(
                n, f"{x},{126 - abs(x) * 0.74:.0f} {x * 0.86},130 {x * 0.5},{drop - abs(x) * 0.5}", silk, 16, 56, 40, 0
            )
        lock(n, f"-8,100 -10,170 -4,{drop}", silk, 50, 74, 46, 0)
    for way in (-1, 1):
        tip = f"{way * 70 - 10},84 {way * 80 - 10},128" if suit == "S" else f"{way * 66 - 10},74 {way * 96 - 10},50"
        lock(n, f"-10,54 {way * 34 - 10},58 {tip}", silk, 10, 26, 18, 0)


def _ball(n: Night, x: float, y: float, r: float, silk: Silk) -> None:
    n.aura(x, y, r * 2.2, silk[1], 0.5)
    n.silk(oval(x, y, r), silk, 3, braid=1.6)


def crown(n: Night, suit: str) -> None:
    x: float
    for x in (-108, 110):
        lock(
            n,
            f"{x * 0.9},-80 {x},-30 {x * 0.98},20",
            WHITE if suit == "D" else ORANGE if suit == "C" else BLACK,
            30,
            24,
            0,
        )
    if suit == "S":
        n.silk(shape("-84,-90! -70,-246! 70,-246! 84,-90!"), VIOLET, 5, printed="stars")
        n.sash("-150,-240 0,-254 150,-240", 30, RED)
        for x in (-148, -126, 126, 148):
            n.bulbs(f"{x},-222 {x},-90", 19, 5.4)
    elif suit == "H":
        for way in (-1, 1):
            n.sash(f"0,-110 {way * 150},-120", 18, YELLOW)
            n.blossom(way * 168, -122, 38, RED)
        n.silk(mirror(shape("0,-256! 62,-230 96,-90! 0,-90!"), 0), RED, 6, printed="coins")
        _ball(n, 0, -268, 20, GREEN)
    elif suit == "C":
        for x, y, _ in stations(spiral(0, -90, 168, 168, -170, -10), 66):
            n.stroke([f"{x:.0f},{y:.0f} 0,-90"], 3, GOLD)
            _ball(n, x, y, 23, RED)
        n.silk(oval(0, -100, 112, 116) & rounded(-200, -300, 200, -80), GREEN, 6, printed="scales")
    tall = {"S": 110, "H": 116, "D": 186, "C": 124}[suit]
    for i in (-2, 2, -1, 1, 0):
        with n.at(i * 42 - 4, -84 + abs(i) * 4, i * (13 if suit == "D" else 10)):
            h = tall - abs(i) * 13
            n.silk(shape(f"-24,0! -29,{-h * 0.5} 0,{-h}! 29,{-h * 0.5} 24,0!"), YELLOW, 1, braid=2)
            n.silk(oval(0, -h * 0.5, 9, 14), RED if i % 2 else BLUE, braid=0)
            _ball(n, 0, -h, 10, WHITE)
    n.sash("-110,-66 -6,-86 112,-66", 32, {"S": BLUE, "H": GREEN, "D": RED, "C": RED}[suit])
    n.blossom(-8, -88, 26, PINK)


def bun(n: Night, suit: str) -> None:
    """What lies behind a woman's face."""
    if suit == "H":
        for x, angle in ((-52, -20), (52, 20)):
            n.silk(oval(x, -196, 54, 76, angle) - oval(x * 1.06, -204, 20, 38, angle), BLACK, braid=2)
            n.paint(oval(x * 1.03, -200, 38, 58, angle), "none", 1.6, ink="#a894dc")
    elif suit == "D":
        for angle in (-72, 72, -48, 48, -24, 24, 0):
            with n.at(0, -70, angle):
                n.silk(taper("0,0 0,-160", 20, 56) | oval(0, -160, 34), BLUE if angle % 48 else GREEN, 3, braid=2)
                _ball(n, 0, -164, 15, YELLOW)
    else:
        n.lotus(0, -130, 140, PINK, 66)
    n.silk(mirror(shape("0,-146! 100,-120 140,-30 140,70 160,170! 0,170!"), 0), BLACK, 10, braid=2)


def coiffure(n: Night, suit: str) -> None:
    for way, part in ((-1, -14), (1, -14)):
        low, high = (
            f"{part},-96 {way * 50 + part},-70 {way * 96},-36 {way * 112},26",
            f"{part},-140 {way * 76},-130 {way * 132},-60 {way * 120},26",
        )
        mass = shape(low.replace(" ", "! ", 1) + "! " + " ".join(high.split()[::-1]).replace(" ", "! ", 1) + "!")
        n.silk(mass, BLACK, braid=1.4)
        n.stroke(blend(low, high, 4), 1.6, "#a894dc", 0.8)
    n.bulbs("-110,-84 -10,-132 112,-84", 19, 5)
    silk = {"H": PINK, "D": RED, "C": YELLOW}[suit]
    for x in (-128, 130):
        n.tassel(x * 1.1, -40, 130, PINK if suit == "C" else RED)
        n.blossom(x, -58, 31, silk)
    n.blossom(-8, -140, 30, YELLOW if suit != "C" else GREEN)


def cap(n: Night, suit: str) -> None:
    for x in (-106, 108):
        lock(n, f"{x * 0.86},-80 {x},-36 {x * 0.98},12", BLACK, 36, 26, 0)
    for x in (-44, 26, -10):
        lock(n, f"{x * 0.7},-96 {x},-70 {x * 1.1},-44", BLACK, 44, 38, 0)
    if suit == "S":
        for spec in ("0,-216 -50,-262 -110,-250 -146,-196", "0,-216 -46,-236 -90,-214 -106,-176"):
            lock(n, spec, RED, 12, 40, 30, 0)
        for way in (-1, 1):
            n.silk(
                shape(
                    f"{way * 100},-80! {way * 136},-70! {way * 146},20 {way * 172},76! {way * 122},84! {way * 116},0"
                ),
                BLUE,
                printed="scales",
            )
        n.silk(put(petal(0, 80, 32), 0, -196, -90), YELLOW, braid=2)
        n.silk(mirror(shape("0,-208! 84,-174 124,-70! 0,-90!"), 0), BLUE, 7, 34)
        n.sash("-122,-68 -6,-92 124,-68", 30, YELLOW)
        n.blossom(-8, -98, 30, RED)
    elif suit == "H":
        n.silk(mirror(shape("0,-186! 84,-158 120,-70! 0,-90!"), 0), RED, 6, printed="coins")
        n.sash("-118,-70 -6,-92 120,-70", 30, GREEN)
        _ball(n, 0, -206, 25, YELLOW)
        n.silk(rounded(-28, -112, 14, -72, 6), WHITE)
    else:
        for x in (-92, 92):
            n.silk(oval(x, -190, 42), ORANGE)
            n.silk(oval(x, -192, 22), PINK, braid=0)
        n.silk(mirror(shape("0,-206! 96,-176 134,-90 140,30! 116,30! 100,-56 0,-84!"), 0), ORANGE, 6)
        with n.at(-6, 0):
            for x in (-48, 48):
                n.paint(oval(x, -138, 24, 21), "#ffffff", 3)
                n.paint(oval(x * 0.94, -138, 12))
            stripes = [
                taper(s, 10) for s in ("84,-120 104,-116 126,-106", "96,-90 114,-82 132,-66", "26,-166 50,-174 76,-160")
            ]
            n.paint(
                mirror(
                    join(
                        [
                            *stripes,
                            line("0,-192 15,-192", 5),
                            line("0,-180 12,-180", 5),
                            line("0,-168 16,-168", 5),
                            line("0,-192 0,-168", 5),
                            taper("0,-108 18,-94 44,-104", 5),
                        ]
                    ),
                    0,
                )
            )
            n.paint(shape("-16,-126! 16,-126! 0,-106!"), "#d8202c", 2)

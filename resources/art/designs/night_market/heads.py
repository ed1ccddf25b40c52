"""Stallholders' heads, full face, drawn about the origin."""

from art.canvas import Canvas
from art.designs.night_market.material import (
    BLUE,
    CYAN,
    FEATURE,
    GREEN,
    ICE,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    acrylic,
    both,
    bulbs,
    dots,
    lamp,
    mix,
    panel,
    paths,
    sparkle,
    tube,
    twin,
)
from art.features import Features
from art.motifs import HEART, petal
from art.pen import Shape, join, mirror, oval, polygon, put, ring, rounded, shape, spiral
from art.traits import cast

_FEATURES = Features(
    view="ahead",
    eyes=("24,18 36,-6 62,-10 84,8; 24,18 58,25 84,8; 22,-30 54,-41 90,-29",),
    nose="-13,46 -10,55 0,59 10,55 13,46",
    mouth=(-37 + 89j, 89j, 37 + 89j),
    chin=142,
    iris=16.5,
    lid=7.5,
    stroke=5,
    brows=(20, 6, 12),
    lips=13,
    ink=FEATURE,
    crease="#c4543a",
    lipstick="#f01e4e",
    white=WHITE,
    throat=NIGHT,
    tongue=RED,
)
_CAST = cast(
    SK="hooded eyes, looks right, drooping brows, long nose, singing, lined",
    HK="laughing eyes, high brows, broad nose, laugh, round face",
    DK="narrow eyes, wink, one brow up, small nose, grin, long face",
    CK="fierce eyes, stern brows, snub nose, shout",
    HQ="wide eyes, looks right, short brows, snub nose, pursed lips, pointed chin, turns right",
    DQ="hooded eyes, looks left, one brow up, long nose, smirk, long face, mole",
    CQ="laughing eyes, gentle brows, broad nose, grin, round face, lined",
    SJ="narrow eyes, level brows, broad nose, smirk, square jaw, goatee, turns right",
    HJ="wide eyes, snub nose, laugh, round face, freckles",
    CJ="small eyes, gentle brows, long nose, grin, pointed chin, spectacles",
)


def _face(c: Canvas, card: str, half: str, ear: float) -> Shape:
    skin = _FEATURES.outline(_CAST[card], twin(half))
    acrylic(c, mirror(oval(ear, 22, 20, 30), 0), 5)
    acrylic(c, skin)
    return skin


def _old_face(c: Canvas, card: str, beard: str, strands: str, moustache: str, colour: str) -> None:
    person = _CAST[card]
    _FEATURES.paint(
        c,
        person,
        _face(c, card, "0,-110! 100,-100! 112,-10 116,60 80,130 0,150!", 120),
        hair=mix(colour, NIGHT, 0.2),
        mouth=False,
    )
    panel(c, twin(beard), colour, 0.5)
    tube(c, both(strands), colour, 5)
    for g, tint in _FEATURES.mouth_patches(person):
        c.paint(put(g, 0, 14), tint)
    panel(c, twin(moustache), colour, 0.75, 6)
    with c.group(f"translate(0 66) scale({person.nose_size} {person.nose_length**2})"):
        c.paint(oval(0, -20, 27, 20), "#ff9a80")
        c.stroke(paths("-22,-32 -26,-12 0,0 26,-12 22,-32"), 4.5, FEATURE)


def _woman_face(c: Canvas, card: str) -> None:
    skin = _face(c, card, "0,-110! 92,-96! 106,0 92,76 44,128 0,142!", 106)
    for x in (-64, 64):
        c.paint(oval(x, 56, 34) & skin, c.glow(x, 56, 34, "#ff4f7e/.55", "#ff4fae/0"))
    _FEATURES.paint(c, _CAST[card], skin)


def _boy_face(c: Canvas, card: str) -> None:
    _FEATURES.paint(c, _CAST[card], _face(c, card, "0,-110! 96,-96! 108,0 102,72 58,128 0,144!", 114))


def noodle_king(c: Canvas) -> None:
    _old_face(
        c,
        "SK",
        "0,84! 70,76 114,30! 126,120 92,200 40,250 0,300!",
        "96,110 76,180 40,224;52,140 38,190 10,240",
        "0,62! 50,58 100,78 142,62! 112,106 50,96 0,80!",
        ICE,
    )
    panel(c, twin("0,-250! 38,-160! 84,-222! 102,-150! 152,-196! 116,-70! 0,-70!"), YELLOW, 0.6)
    lamp(c, mirror(dots("0,-260 86,-232 156,-204", 13), 0), RED)
    panel(c, rounded(-124, -110, 124, -66, 14), RED, 0.5, 6)
    bulbs(c, "-116,-88 116,-88", 33, 8)
    lamp(c, oval(0, -152, 13, 20), CYAN)


def bun_king(c: Canvas) -> None:
    curls = "0,84! 70,76 114,26! 140,70 130,104! 134,150 100,172! 84,214 44,214! 24,236 0,238!"
    _old_face(
        c,
        "HK",
        curls,
        "110,92 104,122 84,124;86,156 68,180 50,168;26,180 14,200 2,192",
        "0,62! 44,58 86,74 116,46! 108,96 50,100 0,80!",
        ORANGE,
    )
    panel(c, mirror(dots("0,-216 78,-196", 62) | rounded(0, -200, 108, -100), 0), RED, 0.5)
    tube(c, both("0,-270 0,-170;58,-240 72,-200 62,-160"), YELLOW, 6)
    panel(c, twin("0,-186! 34,-130! 66,-170! 94,-124! 136,-156! 116,-66! 0,-66!"), YELLOW, 0.62)
    lamp(c, join(put(HEART, x, -98, 0, 0.32) for x in (-70, 0, 70)), PINK)


def gold_king(c: Canvas) -> None:
    _old_face(
        c,
        "DK",
        "0,110! 50,104 66,150 62,210 74,266! 24,236 0,190!",
        "34,150 34,190 46,224",
        "0,62! 46,60 96,96 116,200! 80,122 40,92 0,80!",
        VIOLET,
    )
    panel(c, twin("100,-126! 146,-166 178,-152 178,-110 146,-100 100,-104!"), GREEN, 0.5, 6)
    lamp(c, mirror(oval(154, -134, 11), 0), YELLOW)
    panel(c, twin("0,-254! 60,-240 82,-180! 112,-150 120,-70! 0,-70!"), RED, 0.55)
    panel(c, twin("0,-214! 30,-150! 62,-172! 78,-122! 124,-140! 120,-66! 0,-66!"), YELLOW, 0.6)
    lamp(c, oval(0, -116, 22), GREEN)
    bulbs(c, "-70,-250 0,-274 70,-250", 36, 11, PINK)


def fish_king(c: Canvas) -> None:
    _old_face(
        c,
        "CK",
        "0,84! 70,76 114,30! 156,110! 116,116! 132,186! 82,172! 72,236! 34,208! 0,262!",
        "100,100 96,140;56,140 56,184;14,160 8,210",
        "0,62! 50,56 128,84! 56,100 0,80!",
        CYAN,
    )
    panel(c, twin("0,-210! 78,-210! 90,-130 116,-68! 0,-68!"), YELLOW, 0.6)
    tube(c, both("0,-110 30,-130 24,-164 0,-176;56,-96 70,-120 58,-150"), RED, 6)
    panel(c, twin("0,-252! 140,-252! 176,-208! 0,-208!"), GREEN, 0.5)
    for x in (-166, -136, 136, 166):
        bulbs(c, f"{x},-200 {x},-50", 25, 8, PINK if abs(x) > 150 else YELLOW)


def _tiara(c: Canvas, y: float, jewel: str) -> None:
    panel(c, put(twin("0,-92! 24,-40! 54,-66! 62,-26! 92,-36! 70,14! 0,2!"), 0, y), YELLOW, 0.65, 6)
    lamp(c, oval(0, y - 26, 11, 14) | oval(0, y - 100, 10), jewel)


def _flower(c: Canvas, x: float, y: float, colour: str) -> None:
    panel(c, put(ring(oval(24, 0, 19), 5, -90) | oval(0, 0, 20), x, y), colour, 0.7, 5)
    lamp(c, oval(x, y, 9), YELLOW)


def tea_queen(c: Canvas) -> None:
    panel(c, mirror(oval(124, -132, 66), 0), VIOLET, 0.4)
    tube(c, [side for z in [spiral(124, -132, 46, 6, 120, 700)] for side in (z, -z.conj())], VIOLET, 5)
    tube(c, both("160,-70 178,0 160,70 182,130;176,-80 204,-20 196,50"), RED, 7)
    _woman_face(c, "HQ")
    panel(c, twin("0,-160! 90,-136 128,-50 118,70! 96,-10 84,-58! 0,-62!"), VIOLET, 0.4)
    tube(c, both("22,-116 26,-78;56,-116 64,-78"), VIOLET, 5)
    _tiara(c, -152, PINK)
    lamp(c, mirror(put(HEART, 116, 92, 0, 0.34), 0), PINK)


def ice_queen(c: Canvas) -> None:
    panel(c, twin("0,-160! 110,-130 156,-30! 180,30 166,70! 196,130 170,180 100,186 0,150!"), YELLOW, 0.45)
    tube(c, both("136,0 152,50 138,90 160,134 134,160"), ORANGE, 6)
    _woman_face(c, "DQ")
    panel(c, shape("-124,30! -136,-70 -70,-150 40,-160 126,-96 126,20! 86,-50 44,-96! -10,-62 -80,-44"), YELLOW, 0.45)
    tube(c, "20,-126 -40,-96 -104,-56;66,-120 96,-84 112,-44", ORANGE, 6)
    panel(c, twin("0,-276! 26,-196! 62,-246! 68,-184! 116,-208! 86,-130! 0,-148!"), CYAN, 0.6, 7)
    lamp(c, mirror(dots("0,-186 48,-168", 9), 0), WHITE)
    tube(c, [spiral(x, 92, 22, 22, 0, 360) for x in (-114, 114)], CYAN, 6)


def fruit_queen(c: Canvas) -> None:
    tube(c, "-176,-226 150,-130;176,-226 -150,-130", YELLOW, 7)
    for x in (-176, 176):
        bulbs(c, f"{x},-240 {x},-116", 27, 9, GREEN)
    panel(c, oval(0, -204, 76, 66) | twin("0,-164! 110,-134 154,-40 136,50 90,80! 0,80!"), BLUE, 0.42)
    _woman_face(c, "CQ")
    panel(c, twin("2,-160! 96,-132 140,-50 114,20! 70,-48 2,-100!"), BLUE, 0.42)
    tube(c, both("30,-128 84,-92 116,-36"), CYAN, 5)
    _tiara(c, -158, GREEN)
    _flower(c, -126, -70, PINK)
    lamp(c, mirror(put(petal(0, 60, 26), 112, 58, 90), 0), GREEN)


def skewer_jack(c: Canvas) -> None:
    _boy_face(c, "SJ")
    panel(c, mirror(polygon("84,-70 126,-70 140,-20 116,-28 104,6"), 0), VIOLET, 0.5, 6)
    panel(c, twin("0,-200! 88,-168 122,-66! 0,-84!"), BLUE, 0.5)
    tube(c, both("10,-196 56,-150 68,-92"), BLUE, 5)
    panel(c, shape("-110,-66! 0,-108 130,-122 210,-84! 130,-56 10,-66"), RED, 0.6)
    sparkle(c, -4, -144, 28, YELLOW)
    lamp(c, oval(0, -208, 16, 10), RED)


def candy_jack(c: Canvas) -> None:
    _boy_face(c, "HJ")
    panel(
        c,
        shape(
            "-116,0! -134,-80 -60,-130 90,-124 134,-70 114,0! 92,-62! 54,-54! 46,-76! 0,-52! -10,-76! "
            "-60,-52! -70,-72! -94,-50"
        ),
        CYAN,
        0.4,
        7,
    )
    panel(c, shape("-136,-86! -122,-176! -30,-222 0,-200! 60,-222 134,-190! 136,-108! 0,-112"), ICE, 0.55)
    tube(c, "-114,-118 0,-140 116,-136", RED, 9)
    lamp(c, put(HEART, 70, -176, 8, 0.36), PINK)


def scooter_jack(c: Canvas) -> None:
    _boy_face(c, "CJ")
    panel(c, twin("0,-214! 110,-176 152,-70 150,40 118,76! 102,30 100,-56! 0,-66!"), GREEN, 0.45)
    tube(c, both("18,-206 20,-160;120,70 84,136 0,166"), YELLOW, 7)
    tube(c, both("104,-112 142,-100"), ORANGE, 12)
    panel(c, mirror(rounded(8, -152, 104, -82, 30), 0), ORANGE, 0.7, 7, CYAN)
    tube(c, "-76,-104 -54,-132;36,-104 58,-132", ICE, 5)

"""Heads like masks, drawn about the point between the eyes: the chin is at y 76."""

from contextlib import AbstractContextManager
from dataclasses import replace

import numpy as np

from art.designs.deco.material import BLACK, GILT, GOLD, IVORY, JET, LOZENGE, SKIN, Poster, Tint
from art.features import Features
from art.pen import Shape, join, line, mirror, oval, polygon, put, rounded, shape, taper
from art.traits import cast

_LIPSTICK = "#cc2030"
BOTH_SIDES = ["scale(-1 1)"]
_AHEAD = Features(
    view="ahead",
    eyes=("9,2 22,-5 39,-2; 9,2 25,7 39,-2; 6,-12 24,-19 43,-14",),
    nose="-8,31 0,35 8,31",
    mouth=(-16 + 51j, 52j, 16 + 51j),
    chin=77,
    iris=6.2,
    lid=3.4,
    stroke=2,
    brows=(5, 2.3, 4.2),
    lips=8,
    ink=BLACK,
    crease="#5a2c20",
    nose_ink="#5a2c20",
    lipstick=_LIPSTICK,
    bare_lips="#c8685c",
    white=IVORY,
    lashes=False,
)
_PROFILE = replace(
    _AHEAD,
    view="profile",
    eyes=("-35,0 -24,-5 -9,-2; -34,4 -21,7 -9,-2; -38,-12 -22,-19 -5,-14",),
    nose="-50,31 -43,28 -39,33",
    mouth=(-64 + 49j, -46 + 49j, -29 + 48j),
)
_CAST = cast(
    SK="fierce eyes, stern brows, broad nose, frown, square jaw",
    HK="laughing eyes, drooping brows, hooked nose, smile, lined",
    DK="small eyes, looks right, one brow up, long nose, smirk, pointed chin, lined",
    CK="wide eyes, level brows, snub nose, full lips",
    HQ="high brows, full lips",
    DQ="lowered eyes, high brows, hooked nose, pursed lips, mole",
    CQ="wide eyes, gentle brows, snub nose, smile, round face",
    SJ="narrow eyes, stern brows, hooked nose, smirk, square jaw, moustache",
    HJ="wide eyes, high brows, snub nose, grin, round face, freckles",
    CJ="lowered eyes, gentle brows, broad nose, pursed lips, round face",
)


def placed(c: Poster, way: int = 1, tilt: float = 0) -> AbstractContextManager[None]:
    """Sets a head on the shoulders; `way` -1 turns it to the right."""
    return c.group(f"translate(375 262) rotate({tilt}) scale({way * 1.3} 1.3)")


def neck(c: Poster, width: float, skin: Tint = SKIN) -> None:
    c.spray(mirror(shape(f"375,320! {375 + width},320! {375 + width},384 {415 + width},412! 375,470!")), skin, 1.6)
    c.paint(polygon(f"{375 - width},340 {375 + width},330 {375 + width},392"), skin[2], opacity=0.8)


def _eye_shadow(c: Poster) -> None:
    c.paint(shape("8,1! 18,-15 34,-15 44,-5! 26,0"), c.fade(0, 0, 0, -17, "#1f7f78", "#58b8a4/0"))


def ahead(c: Poster, card: str, skin: Tint = SKIN) -> None:
    lady = card[1] == "Q"
    jaw = "46,14 33,50 12,72 0,75" if lady else "47,18 40,54 17,76 0,78"
    face = _AHEAD.outline(_CAST[card], mirror(shape(f"0,-62! 42,-56! 48,-20 {jaw}!"), 0))
    c.spray(face, (skin[0], skin[0], skin[1]), 1.6)
    c.paint(face & shape("54,-16! 22,-20 6,-10 6,30! 0,36! 0,90! 60,90!"), skin[2], opacity=0.33)
    with c.group(copies=BOTH_SIDES):
        c.paint(face, c.glow(30, 28, 19, "#f0604e/.6" if lady else "#f0604e/.3", "#f0604e/0"))
        if lady:
            _eye_shadow(c)
    c.paint(taper("6,-12 5,10 8,29", 1.6), "#5a2c20")
    _AHEAD.paint(c, _CAST[card], face)


def profile(c: Poster, card: str, skin: Tint = SKIN) -> None:
    lady = card[1] == "Q"
    nose = "-45,-6 -50,12 -58,28! -47,34!" if lady else "-47,-8! -64,29! -48,35!"
    plain = shape(f"-34,-60! -43,-28 {nose} -50,44! -44,49! -48,54! -42,60 -42,72 -26,78 20,58 40,10 36,-60!")
    face = c.spray(_PROFILE.outline(_CAST[card], plain), skin, 1.6)
    c.paint(face, c.glow(-8, 28, 24, "#f0604e/.6" if lady else "#f0604e/.3", "#f0604e/0"))
    if lady:
        with c.group("translate(-42 0) scale(.84 1)"):
            _eye_shadow(c)
    _PROFILE.paint(c, _CAST[card], face)


def waves(c: Poster, g: Shape, tint: Tint, step: float = 7, turn_by: float = 0) -> None:
    """Hair set in ripples."""
    c.spray(g, tint, 1.6)
    t = np.linspace(-220, 220, 160)
    ripples = (put(line(t + 1j * (y + 4 * np.sin(t / 6)), 1.5), angle=turn_by) for y in np.arange(-160, 220, step))
    c.paint(join(ripple & g for ripple in ripples), GILT if tint is JET else BLACK, opacity=0.75)


def circlet(c: Poster, stone: Tint, y: float = -50) -> None:
    c.spray(rounded(-54, y - 10, 54, y + 10), GOLD, 1.6)
    for x in range(-42, 43, 14):
        c.paint(put(LOZENGE, x, y, 0, 0.52), stone[1] if x % 28 else BLACK)


def hand(c: Poster, x: float, y: float, angle: float, tint: Tint = SKIN, way: int = 1) -> None:
    """A slim closed hand; x, y is the wrist."""
    with c.group(f"translate({x} {y}) rotate({angle}) scale(1 {way})"):
        c.spray(shape("-2,-11! 16,-15 32,-25 47,-24! 36,-13! 56,-12 65,0 58,14 30,18 -2,11!"), tint, 1.6)
        c.stroke(["40,-4 62,-4", "40,4 63,4", "38,11 56,12"], 1.2, GILT if tint is JET else tint[2])


def arm(spec: str, upper: float, wrist: float) -> Shape:
    """Through shoulder, elbow and wrist."""
    places = (complex(*map(float, word.split(","))) for word in spec.split())
    joints = [
        oval(z.real, z.imag, w / 2) for z, w in zip(places, (upper, upper * 0.4 + wrist * 0.6, wrist), strict=True)
    ]
    return ((joints[0] | joints[1]).convex_hull | (joints[1] | joints[2]).convex_hull).buffer(8).buffer(-8)


def cuff(c: Poster, spec: str, wrist: float, tint: Tint = GOLD) -> None:
    _, elbow, end = (complex(*map(float, word.split(","))) for word in spec.split())
    for back in (-14, -2):
        c.spray(
            put(
                rounded(back, -wrist / 2 - 3, back + 9, wrist / 2 + 3),
                end.real,
                end.imag,
                float(np.angle(end - elbow, deg=True)),
            ),
            tint,
            1.2,
        )


def limb(c: Poster, spec: str, tint: Tint, upper: float, wrist: float, trim: Tint = GOLD) -> None:
    c.spray(arm(spec, upper, wrist), tint, 2)
    cuff(c, spec, wrist, trim)

"""Faces engraved in one piece of white shell, about the point between the eyes: the chin is at y 78."""

from contextlib import AbstractContextManager
from dataclasses import replace

import numpy as np

from art.designs.lacquer.inlay import CINNABAR, GILT, LACQUER, WHITE, Nacre, Panel
from art.features import Features
from art.motifs import petal
from art.pen import Shape, blend, curve, mirror, oval, put, rim, shape, sides, taper
from art.traits import cast

BOTH_SIDES = ["scale(-1 1)"]
_AHEAD = Features(
    view="ahead",
    eyes=("10,3 23,-6 41,-1; 10,3 26,7 41,-1; 7,-16 26,-23 47,-18",),
    nose="9,24 13,29 9,34 0,36 -9,34 -13,29 -9,24",
    mouth=(-15 + 52j, 53j, 15 + 52j),
    chin=77,
    iris=6.4,
    lid=3.2,
    stroke=1.9,
    brows=(7.5, 2.6, 7),
    lips=7,
    ink=LACQUER,
    crease="#7a5040",
    lipstick=CINNABAR,
    bare_lips="#d8786a",
    lashes=False,
    folds=True,
)
_TURNED = replace(
    _AHEAD,
    view="turned",
    eyes=(
        "3,3 17,-6 36,-1; 3,3 20,7 36,-1; 0,-16 20,-23 43,-18",
        "-20,3 -29,-6 -42,-1; -20,3 -31,7 -42,-1; -18,-16 -32,-23 -46,-18",
    ),
    nose="-15,-10 -17,10 -25,28 -20,34 -11,35; -6,25 -2,31 -6,35",
    mouth=(-27 + 52j, -13 + 53j, 5 + 51j),
)
_CAST = cast(
    SK="narrow eyes, level brows, long nose, thin lips, long face",
    HK="laughing eyes, drooping brows, hooked nose, smile, lined",
    DK="wide eyes, looks left, one brow up, snub nose, grin, round face",
    CK="fierce eyes, stern brows, broad nose, shout, square jaw",
    HQ="lowered eyes, high brows, small nose, pursed lips, round face",
    DQ="narrow eyes, looks right, stern brows, long nose, smirk, long face, mole",
    CQ="wide eyes, gentle brows, snub nose, grin, pointed chin",
    HJ="fierce eyes, looks left, stern brows, long nose, thin lips, pointed chin",
    CJ="laughing eyes, short brows, broad nose, laugh, round face",
)


def placed(c: Panel) -> AbstractContextManager[None]:
    return c.group("translate(375 336) scale(1.34)")


def _plate(c: Panel, face: Shape, rank: str, *cheeks: float) -> None:
    c.paint(face.buffer(1.6))
    c.paint(face, c.fade(-50, -50, 50, 80, "#e6f2ee", "#fffaf0", "#fdeee2", "#ead4e0"))
    for x in cheeks:
        c.paint(face, c.glow(x, 28, 24, "#ee6a70/.5" if rank == "Q" else "#e88868/.3", "#ee6a70/0"))


def ahead(c: Panel, card: str) -> None:
    c.shell(mirror(oval(52, 12, 9, 22, 8), 0), WHITE, seam=1.4)
    jaw = "46,30 28,63 9,75 0,76!" if card[1] == "Q" else "49,34 30,68 0,78!"
    face = _AHEAD.outline(_CAST[card], mirror(shape(f"0,-62! 44,-56! 51,-10 {jaw}"), 0))
    _plate(c, face, card[1], -30, 30)
    c.paint(taper("7,-8 5,10 8,26", 1.4))
    _AHEAD.paint(c, _CAST[card], face)


def half_turned(c: Panel, card: str) -> None:
    c.shell(oval(55, 12, 10, 19, 12), WHITE, seam=1.4)
    c.stroke(["55,2 60,6 55,22"], 1.2)
    jaw = "-47,26 -34,58 -13,76 16,68 44,36" if card[1] == "Q" else "-49,28 -37,61 -12,78 22,70 48,40"
    face = _TURNED.outline(_CAST[card], shape(f"-40,-60! -48,-22 -46,2 {jaw} 53,-10 48,-60!"))
    _plate(c, face, card[1], 22, -42)
    _TURNED.paint(c, _CAST[card], face, hair="#e6f2ee" if card == "HK" else "")


def in_profile(c: Panel) -> None:
    outline = "-36,-60! -44,-28 -46,-12 -44,-2 -57,24 -54,31 -45,34! -48,45 -43,50! -45,56 -41,62 -42,74 -28,81 10,70"
    _plate(c, shape(f"{outline} 36,44 50,0 44,-60!"), "J", -8)
    eye = c.paint(shape("-35,-5! -22,-5 -8,1! -22,6 -33,6!"), "#fff", 1.2)
    c.paint(
        oval(-29, 0, 5.4, 7) & eye | taper("-38,-5 -22,-5 -4,1", 2, 3.6, 0) | taper("-44,-15 -22,-20 2,-17", 6, 7.5, 1)
    )
    c.paint(taper("-44,50 -34,51 -23,49", 2.6, 2.2, 1) | taper("-47,31 -38,29 -38,22", 1.8))
    c.paint(taper("16,-40 18,-10 12,22", 22, 14, 0))
    c.shell(oval(31, 12, 10, 18, 10), WHITE, seam=1.4)
    c.stroke(["29,2 35,6 30,21"], 1.2)


def hair(c: Panel, a: str, b: str, stuff: Nacre | str = LACQUER, strands: int = 7) -> None:
    """A lock between two guides."""
    g = c.lay(shape(np.r_[curve(a), curve(b)[::-1]]), stuff)
    c.score(g, blend(a, b, strands), 1.1, stuff)


def wisp(c: Panel, spec: str, width: float, stuff: Nacre | str) -> None:
    g = c.lay(taper(spec, width * 0.4, width, width * 0.7, 0), stuff)
    c.score(g, blend(*sides(spec, width * 0.4, width, width * 0.7, 0), int(width / 5)), 1.1, stuff)


def knot(c: Panel, x: float, y: float, rx: float, ry: float, angle: float = 0) -> None:
    c.black(oval(x, y, rx, ry, angle))
    c.stroke((rim(oval(x, y + (1 - k) * ry * 0.6, rx * k, ry * k, angle)) for k in (0.84, 0.68, 0.52, 0.36)), 0.9, GILT)


def parted(c: Panel, x: float) -> None:
    hair(c, f"{x},-44 -34,-32 -48,6", f"{x},-80 -58,-56 -58,22")
    hair(c, f"{x},-44 32,-30 50,12", f"{x},-80 62,-58 66,26")


def pendant(c: Panel, x: float, y: float, length: float, nacre: Nacre) -> None:
    c.beads(f"{x},{y} {x},{y + length}", 2.8)
    c.shell(put(petal(0, 18, 10), x, y + length, 90), nacre, seam=1.2)

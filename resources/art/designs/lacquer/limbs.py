"""Fists, bracers, boots and bare shins, for figures in motion."""

import numpy as np

from art.designs.lacquer.inlay import GILT, SCROLL, Panel
from art.designs.lacquer.robes import Stuff
from art.pen import Shape, along, flip, line, put, rounded, shape, stations, taper

_WHOLE_PIECE = 90000
_WARM_WHITE = ("#fffaf0", "#fdeee2", "#f6e2e2", "#fffdf4")
_BOOT = shape("-23,-14! -27,12 -26,32! 62,32! 78,20 82,2! 62,10 38,4 22,-14!")
_SOLE = shape("-28,28! 62,28! 78,18! 76,32 62,41! -27,41!")
_FOOT = shape("-17,-14! -21,10 -24,26 -12,33 20,31 58,33 72,27 64,17 36,7 17,-14!")


def _turned(g: Shape, ankle: complex, angle: float, way: int) -> Shape:
    return put(g if way > 0 else flip(g, 0), ankle.real, ankle.imag, angle)


def skin(c: Panel, g: Shape) -> None:
    c.shell(g, _WARM_WHITE, _WHOLE_PIECE, 2)


def fist(c: Panel, x: float, y: float, angle: float, way: int = 1) -> None:
    """The wrist is at x, y; what it holds crosses it 32 further on."""
    with c.group(f"translate({x} {y}) rotate({angle}) scale(1 {way})"):
        skin(c, shape("-6,-15! 10,-19 24,-27 44,-25 55,-14 57,6 50,23 30,26 12,19 -6,15!"))
        c.stroke(["14,-8 30,-10 44,-16 42,-24", "34,-1 56,-3", "34,9 56,8", "33,17 51,18"], 1.7)


def bracer(c: Panel, spec: str, stuff: Stuff = GILT) -> None:
    guard = c.lay(taper(spec, 54, 48, 37), stuff)
    c.score(guard, (_across(*station) for station in stations(spec, 16)), 3, stuff)


def _across(x: float, y: float, angle: float) -> str:
    points = complex(x, y) + np.exp(1j * np.radians(angle)) * np.array([-4 - 36j, 3, -4 + 36j])
    return " ".join(f"{z.real},{z.imag}" for z in points)


def boot(c: Panel, top: complex, ankle: complex, angle: float, way: int, stuff: Stuff) -> None:
    """The toe points right if `way` is 1, and the foot is tipped by `angle`."""
    shaft = taper(np.array([top, ankle]), 70, 60, 46)
    leather = c.lay((shaft | _turned(_BOOT, ankle, angle, way)).buffer(8).buffer(-8), stuff)
    middle, lean = (top + 2 * ankle) / 3, np.angle(ankle - top, deg=True) - 90
    c.paint(put(SCROLL, middle.real, middle.imag, lean, 1.1) & leather, GILT)
    skin(c, _turned(_SOLE, ankle, angle, way))
    c.gold(put(rounded(-39, -9, 39, 11, 6), top.real, top.imag, lean))
    c.paint(put(along(rounded(-3, -3, 3, 3), "-33,1 33,1", 11), top.real, top.imag, lean))


def bare_shin(c: Panel, knee: complex, ankle: complex, angle: float, way: int) -> None:
    calf = taper(np.array([knee, ankle]), 54, 60, 44, 34)
    skin(c, (calf | _turned(_FOOT, ankle, angle, way)).buffer(8).buffer(-8))
    sandal = line("-22,35 70,35", 8) | line("-18,-6 18,-8", 6) | line("14,-6 2,32", 5) | line("42,10 34,32", 5)
    c.gold(_turned(sandal, ankle, angle, way), 1.4)

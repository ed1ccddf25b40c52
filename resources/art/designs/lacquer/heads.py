"""Faces engraved in one piece of white shell, about the point between the eyes: the chin is at y 78."""

from contextlib import AbstractContextManager

import numpy as np

from art.designs.lacquer.inlay import CINNABAR, GILT, LACQUER, WHITE, Nacre, Panel
from art.motifs import petal
from art.pen import Shape, blend, curve, mirror, oval, put, rim, shape, sides, taper

BOTH_SIDES = ["scale(-1 1)"]


def placed(c: Panel) -> AbstractContextManager[None]:
    return c.group("translate(375 336) scale(1.34)")


def _plate(c: Panel, face: Shape, rank: str, *cheeks: float) -> None:
    c.paint(face.buffer(1.6))
    c.paint(face, c.fade(-50, -50, 50, 80, "#e6f2ee", "#fffaf0", "#fdeee2", "#ead4e0"))
    for x in cheeks:
        c.paint(face, c.glow(x, 28, 24, "#ee6a70/.5" if rank == "Q" else "#e88868/.3", "#ee6a70/0"))


def _eye(c: Panel, placing: str, rank: str) -> None:
    with c.group(placing):
        eye = c.paint(shape("0,3! 14,-6 33,-1! 17,7"), "#fff")
        c.paint(
            oval(14, 0, 6.6) & eye
            | taper("-1,4 14,-5.4 38,-2", 1, 3.4, 0)
            | taper("1,4 17,7.4 33,0", 1.2)
            | taper("2,-4 16,-11 33,-6", 1)
        )
        c.paint(oval(12, -1, 1.5), "#fff")
        if rank == "Q":
            c.paint(taper("-2,-17 16,-24 38,-17", 2.4))
        elif rank == "J":
            c.paint(taper("-3,-17 18,-23 41,-19", 6, 8, 1))
        else:
            c.paint(taper("-3,-16 18,-22 41,-17", 4, 8, 0))
            c.paint(taper("6,11 19,13 33,7", 1.1))


def _mouth(c: Panel, x: float, rank: str) -> None:
    if rank == "J":
        c.paint(
            put(
                taper("-15,49 1,53 20,46", 1.4, 3, 1.4)
                | taper("-6,61 2,62 10,60", 2)
                | taper("18,42 21,45 22,49", 1.6),
                x,
            )
        )
        return
    lips = "-10,52! -4,46 0,48! 4,46 11,52! 0,60" if rank == "Q" else "-12,52! 0,48 13,52! 0,58"
    c.paint(put(shape(lips), x), CINNABAR if rank == "Q" else "#d8786a")
    c.paint(put(taper("-16,49 0,53 17,48", 1.8), x))


def ahead(c: Panel, rank: str) -> None:
    c.shell(mirror(oval(52, 12, 9, 22, 8), 0), WHITE, seam=1.4)
    jaw = "46,30 28,63 9,75 0,76!" if rank == "Q" else "49,34 30,68 0,78!"
    _plate(c, mirror(shape(f"0,-62! 44,-56! 51,-10 {jaw}"), 0), rank, -30, 30)
    for way in (1, -1):
        _eye(c, f"translate({10 * way} 0) scale({way * 0.95} 1)", rank)
    c.paint(taper("7,-8 5,10 8,26", 1.4) | taper("-10,30 0,36 10,30", 2.2) | mirror(taper("9,24 13,29 10,34", 1.5), 0))
    _mouth(c, 0, rank)


def half_turned(c: Panel, rank: str) -> None:
    c.shell(oval(55, 12, 10, 19, 12), WHITE, seam=1.4)
    c.stroke(["55,2 60,6 55,22"], 1.2)
    jaw = "-47,26 -34,58 -13,76 16,68 44,36" if rank == "Q" else "-49,28 -37,61 -12,78 22,70 48,40"
    _plate(c, shape(f"-40,-60! -48,-22 -46,2 {jaw} 53,-10 48,-60!"), rank, 22, -42)
    _eye(c, "translate(3 0)", rank)
    _eye(c, "translate(-20 0) scale(-.66 1)", rank)
    c.paint(taper("-15,-10 -17,10 -25,28 -20,34 -11,35", 0.4, 1.6, 2, 0.6) | taper("-6,25 -2,31 -6,35", 1.6))
    _mouth(c, -13, rank)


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

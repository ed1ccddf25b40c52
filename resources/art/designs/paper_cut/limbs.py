"""Hands and shoes."""

from art.designs.paper_cut.material import GOLD, Sheet, curl, hollow
from art.pen import join, line, shape, taper


def fist(s: Sheet, x: float, y: float, angle: float, flipped: bool = False, scale: float = 1) -> None:
    """At an `angle` of 0 the wrist is below, and what it holds lies level."""
    with s.at(x, y, angle, scale, flipped):
        solid, skin = hollow(shape("-16,34! -26,10 -26,-14 -12,-23 12,-23 25,-14 30,4 24,18 16,34!"))
        creases = join(taper(f"{u},-24 {u},-2", 4.4, 3.6, 1) for u in (-13, -1, 11)) | taper("26,-6 14,2 2,8", 4, 4, 1)
        s.lay(solid, skin - creases, gap=3)


def slender_hand(s: Sheet, x: float, y: float, angle: float, flipped: bool = False) -> None:
    """The wrist is at x, y, and the fingers point right."""
    with s.at(x, y, angle, flipped=flipped):
        outline = "-6,-12! 14,-16 30,-30 44,-32! 34,-14! 56,-14 76,-20! 68,0 50,13 24,17 -6,12!"
        solid, skin = hollow(shape(outline), 4.5)
        s.lay(solid, skin - taper("70,-6 54,-2 38,-1", 4, 3.6, 1), gap=3)


def shoe(s: Sheet, x: float, y: float, angle: float, flipped: bool = False) -> None:
    """The ankle is at x, y, and the toe points right."""
    with s.at(x, y, angle, flipped=flipped):
        upper = shape("-24,-14! -30,20 -24,46! 54,46 78,30 80,4! 60,14 38,10 24,-14!")
        s.lay(upper, line("-20,37 24,38 54,36", 5) | curl(6, 16, 13), GOLD, 4)

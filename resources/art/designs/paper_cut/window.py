"""The moon window that every figure stands in, the lace of the number cards, and the back."""

from art.canvas import INK, Canvas
from art.designs.paper_cut.material import (
    CARD,
    GOLD,
    JADE,
    PAPER,
    PINK,
    Sheet,
    blossom,
    cloth,
    cloud,
    coin,
    curl,
    leaf,
    peony,
    saw,
    scalloped,
    slits,
)
from art.motifs import DIAMOND, petal, rosette
from art.pen import HALF_TURN, along, join, line, mirror, oval, put, ring, rounded, shape, spiral, taper

MOON = oval(375, 525, 308)
TINTS = {"S": "#d3e6ee", "H": "#fde3d9", "D": "#fce7a8", "C": "#d6ecd2"}


def butterfly(s: Sheet, x: float, y: float, angle: float, scale: float) -> None:
    with s.at(x, y, angle, scale):
        low = shape("4,4! 44,8 62,36 50,56 56,84! 30,62 10,44")
        s.lay(mirror(low, 0), mirror(oval(38, 34, 13) - oval(38, 34, 6) | taper("10,12 18,32 30,54", 6), 0), PINK)
        high = shape("4,0! 26,-42 62,-62 88,-56! 80,-22 52,6")
        cuts = saw("60,-4 74,-26 78,-50", 16) | slits("14,-8 32,-36 58,-52", "20,-4 38,-20 54,-34", width=7)
        s.lay(mirror(high, 0), mirror(cuts, 0), GOLD)
        s.lay(oval(0, 10, 8, 36) | mirror(line("0,-24 8,-56 22,-66", 3.6) | oval(24, -64, 6), 0))


def moon(tint: str) -> Sheet:
    """A lace ring on tinted paper, with a fringe below and plum boughs in the free corners."""
    s = Sheet()
    s.canvas.paint(MOON.buffer(4), tint)
    for x, foot in ((375, 1024), (303, 1010), (447, 1010), (231, 980), (519, 980)):
        tab = shape(f"-31,780! 31,780! 31,{foot - 34}! 0,{foot}! -31,{foot - 34}!")
        cuts = join(put(coin(27)[1], 0, y) for y in range(foot - 58, 790, -54)) | oval(0, foot - 20, 5)
        s.lay(put(tab, x) - MOON, put(cuts, x), GOLD)
    for turned in (0, 1):
        with s.at(750 * turned, 1050 * turned, 180 * turned):
            s.lay(taper("690,420 706,260 672,130 600,60", 18, 13, 6) | taper("700,220 650,206 610,170", 9, 5))
            for x, y, a in ((690, 170, -70), (660, 112, -60), (704, 300, -150), (640, 92, 170)):
                s.pin(leaf(58), x, y, a, JADE)
            for x, y, r in ((694, 236, 34), (668, 106, 40), (590, 58, 30), (610, 170, 27)):
                s.pin(blossom(r), x, y, x, PINK)
    solid, eyelets = scalloped(MOON.buffer(31), 11)
    beads = ring(put(DIAMOND, 321, 0, 90, 0.16) | put(oval(321, 0, 3), angle=2.5), 72)
    s.lay(solid - MOON, eyelets | put(beads, 375, 525))
    return s


def clouds(s: Sheet, *places: tuple[float, float, float]) -> None:
    for x, y, scale in places:
        with s.at(x, y, flipped=x < 375):
            s.pin(cloud(scale), 0, 0)


def waves(s: Sheet, top: int, behind: str = PAPER) -> None:
    s.within = MOON.buffer(3)
    cuts = saw(spiral(0, 0, 47, 47, -12, -168), 14) | taper(spiral(0, 0, 25, 25, -10, -170), 6) | oval(0, -10, 4)
    for row, y in enumerate(range(top + 56, 890, 36)):
        spots = range(75 + row % 2 * 50, 700, 100)
        s.lay(join(oval(x, y, 56) for x in spots), join(put(cuts, x, y) for x in spots), behind)
    s.within = CARD


def border() -> Canvas:
    """Half the lace round the pips; the layer turns it for the other half. It is cut from the suit's colour."""
    s = Sheet()
    for spec in ("196,46 704,46", "704,46 704,730"):
        with_lobes = line(spec, 44) | along(oval(0, 24, 17), spec, 34)
        lobes = along(saw(spiral(0, 22, 12, 12, 170, 10), 8, 6, 1.5), spec, 34)
        s.lay(with_lobes, lobes | along(put(coin(19)[1], 0, -2), spec, 34))
    s.lay(taper("670,120 648,240 664,360 646,480 662,600 650,690", 8, 5))
    for i, y in enumerate(range(230, 700, 60)):
        if i % 2:
            s.pin(blossom(27), 646, y, y, PINK)
        else:
            s.pin(leaf(52), 658, y - 24, 128, JADE)
    for angle in (112, 172):
        s.pin(leaf(76), 668 - (angle > 150) * 34, 78 + (angle < 150) * 34, angle, JADE)
    s.pin(peony(56), 668, 82, 0, GOLD, 4)
    s.pin(blossom(36), 196, 56, 0, PINK, 4)
    s.pin(blossom(36), 694, 730, 0, PINK, 4)
    return s.pasted(INK)


def wreath() -> Canvas:
    """The window flower round an ace."""
    s = Sheet()
    with s.at(375, 525, 15, 0.83):
        tip = petal(176, 312, 104)
        s.lay(ring(petal(190, 292, 60), 12, 15), ring(petal(250, 280, 13), 12, 15))
        cuts = put(rosette(27, 6), 258, 0) | slits("222,-36 262,-38 300,-6", "222,36 262,38 300,6", width=6)
        s.lay(ring(tip, 12), ring(cuts, 12), GOLD)
        solid, eyelets = scalloped(oval(0, 0, 218), 10)
        s.lay(solid - oval(0, 0, 184), eyelets | ring(saw(spiral(186, 0, 17, 17, 85, -85), 11, 6, 2), 30))
    butterfly(s, 375, 200, 0, 0.9)
    butterfly(s, 375, 850, 180, 0.9)
    return s.pasted()


def back() -> Canvas:
    """Folded in four and cut once."""
    s = Sheet()
    with s.canvas.group(copies=["matrix(-1 0 0 1 750 0)", "matrix(1 0 0 -1 0 1050)", HALF_TURN]):
        _back_quarter(s)
        return s.pasted()


def _back_quarter(s: Sheet) -> None:
    s.within = rounded(0, 0, 377, 527)
    panel = rounded(34, 34, 716, 1016, 14)
    inner = panel.buffer(-44)
    solid, eyelets = scalloped(panel, 11)
    s.lay(solid, eyelets | join(along(coin(19)[1], edge, 38) for edge in ("40,58 710,58", "58,78 58,972")))
    s.lay(inner, cloth(inner & rounded(0, 0, 420, 570), "coins", 0) & inner.buffer(-2), GOLD)
    with s.at(375, 525):
        s.lay(oval(0, 0, 284), oval(0, 0, 276))
        s.lay(ring(petal(150, 288, 70), 16, 11.25), ring(put(leaf(84)[1], 196, 0), 16, 11.25), JADE)
        crest = ring(oval(196, 0, 40), 16) | oval(0, 0, 200)
        s.lay(crest, ring(saw(spiral(196, 0, 30, 30, 88, -88), 15) | put(rosette(17, 5), 186, 0), 16), PINK, 5)
        s.lay(oval(0, 0, 160), ring(curl(138, 0, 15), 24), gap=5)
        petals = ring(saw(spiral(78, 0, 28, 28, 88, -88), 18, 6, 4), 8) | ring(petal(14, 74, 19), 8)
        s.lay(ring(oval(78, 0, 37), 8) | oval(0, 0, 84), petals | oval(0, 0, 8), GOLD, 5)
    s.lay(oval(375, 156, 128, 96), oval(375, 156, 121, 89))
    butterfly(s, 375, 152, 0, 1.3)
    s.pin(peony(66), 140, 140, 45, PINK, 5)

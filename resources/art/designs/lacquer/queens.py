"""Three ladies of the palace."""

from contextlib import AbstractContextManager

from art.canvas import Canvas
from art.designs.lacquer.garden import bamboo, blossom, moon, peony, peony_bush, plum, spray_of_peony
from art.designs.lacquer.gowns import bodice, lifted_arm, skirt, trailing_arm
from art.designs.lacquer.heads import BOTH_SIDES, ahead, half_turned, knot, parted, pendant, wisp
from art.designs.lacquer.inlay import (
    BLUE,
    CINNABAR,
    GILT,
    GREEN,
    LACQUER,
    PEARL,
    PINK,
    SCROLL,
    VIOLET,
    WHITE,
    Nacre,
    Panel,
)
from art.designs.lacquer.robes import (
    MIRRORED,
    streamer,
)
from art.motifs import CLUB, DIAMOND, HEART, petal, rosette
from art.pen import Shape, join, line, mirror, oval, put, rim, ring, shape, taper


def _head(c: Panel, tilt: float = 0) -> AbstractContextManager[None]:
    return c.group(f"translate(375 294) rotate({tilt}) scale(1.16)")


def _phoenix_crown(c: Panel, plumes: Nacre, jewel: Shape) -> None:
    """The bird stands over the brow with its tail spread behind, and a string of pearls in its beak."""
    for angle, size in ((-4, 104), (-26, 118), (-48, 126), (-70, 126), (-92, 116)):
        c.gold(put(taper(f"0,0 {size - 16},0", 6, 12, 26) | petal(size - 44, size + 6, 34), 8, -76, angle), 1.6)
        c.shell(put(petal(size - 34, size - 3, 20), 8, -76, angle), plumes, seam=1.2)
    pendant(c, 112, -74, 76, PINK)
    pendant(c, -88, -136, 100, plumes)
    c.shell(join(put(petal(0, 26, 9), -58, -150, angle) for angle in (-100, -64, -28)), plumes, seam=1.2)
    c.gold(
        shape(
            "-90,-138! -72,-146 -60,-156 -46,-146 -44,-122 -20,-112 30,-104! 10,-74 -36,-76 -62,-100 -62,-130! -72,-134"
        ),
        1.6,
    )
    c.paint(oval(-61, -144, 2.6))
    for angle in (-56, -36, -16):
        c.shell(put(petal(0, 62, 17), -34, -94, angle), plumes, seam=1.4)
    c.gold(shape("-54,-56! -56,-76! 0,-88 62,-72! 60,-50! 0,-66"), 1.6)
    c.beads("-50,-66 0,-77 56,-62", 4)
    c.red(put(jewel, -12, -76, 0, 0.26))


def _queen_of_hearts(c: Panel) -> None:
    moon(c, 375, 276, 180)
    peony_bush(c, "730,560 684,460 656,360 676,240 632,120", 48, PINK, WHITE, PINK)
    skirt(c, CINNABAR, rosette(13, 6), GREEN, GILT)
    streamer(c, BLUE, "220,700 190,810 110,840 56,900")
    trailing_arm(c, CINNABAR, rosette(13, 6), GILT, BLUE)
    c.gold(taper("172,560 164,500 144,430", 7, 7, 6))
    spray_of_peony(c, 140, 412, 44, WHITE)
    lifted_arm(c, CINNABAR, rosette(13, 6), GILT)
    bodice(c, CINNABAR, rosette(13, 6), BLUE, GILT)
    with _head(c):
        ahead(c, "HQ")
        parted(c, 0)
        c.paint(put(ring(petal(1, 7, 4), 3, -90), 0, -28), CINNABAR)
        with c.group(copies=BOTH_SIDES):
            for angle in (-8, -30, -52):
                c.shell(put(petal(30, 116, 28), 0, -60, angle), BLUE, seam=1.6)
                c.paint(put(oval(96, 0, 5), 0, -60, angle), PEARL)
            pendant(c, 104, -66, 84, PINK)
            pendant(c, 82, -60, 110, GREEN)
            pendant(c, 54, 34, 14, GREEN)
        c.shell(shape("-62,-56! -52,-110 0,-134 52,-110 62,-56! 0,-68"), GREEN, 700)
        for x, y in ((-42, -80), (42, -80), (-28, -108), (28, -108)):
            blossom(c, x, y, 13, WHITE)
        c.gold(mirror(shape("0,-160! 9,-140 4,-122! 28,-138! 20,-108 8,-96! 14,-76! 0,-80!"), 0), 1.6)
        c.red(put(HEART, 0, -108, 0, 0.16))
        c.beads("-62,-54 0,-66 62,-54", 4.4)


def _queen_of_diamonds(c: Panel) -> None:
    moon(c, 384, 262, 180, CINNABAR)
    plum(c, WHITE)
    streamer(c, GILT, "220,700 190,810 110,840 56,900")
    skirt(c, PINK, rosette(12, 5), WHITE, GREEN)
    trailing_arm(c, PINK, rosette(12, 5), GREEN, GILT)
    c.gold(line("174,560 156,450", 9))
    c.gold(oval(150, 410, 66))
    c.shell(oval(150, 410, 59), BLUE)
    spray_of_peony(c, 150, 410, 30, WHITE)
    lifted_arm(c, PINK, rosette(12, 5), GREEN)
    bodice(c, PINK, rosette(12, 5), GREEN, CINNABAR)
    with _head(c, -5):
        knot(c, 56, 6, 28, 44)
        half_turned(c, "DQ")
        parted(c, -12)
        c.paint(put(DIAMOND, -14, -28, 0, 0.1), CINNABAR)
        pendant(c, 54, 36, 14, GREEN)
        _phoenix_crown(c, BLUE, DIAMOND)
        peony(c, 62, -44, 22)


def _queen_of_clubs(c: Panel) -> None:
    moon(c, 375, 262, 180, WHITE)
    bamboo(c)
    with c.group(MIRRORED):
        streamer(c, CINNABAR, "530,700 560,810 630,840 694,900")
        skirt(c, VIOLET, SCROLL, GILT, WHITE)
        trailing_arm(c, VIOLET, SCROLL, GILT, CINNABAR)
        c.gold(taper("172,570 164,500 150,436", 9, 8, 7))
        for angle, size in ((-178, 66), (-12, 66), (-150, 80), (-42, 80), (-122, 90), (-70, 90), (-96, 98)):
            c.shell(put(petal(0, size, 40), 150, 436, angle), PINK, 90000)
            veins = join(taper(f"14,0 {size / 2},{v} {size * 0.8},{v / 2}", 1.6) for v in (-8, 0, 8))
            c.paint(put(veins, 150, 436, angle), CINNABAR)
        lifted_arm(c, VIOLET, SCROLL, GILT)
        bodice(c, VIOLET, SCROLL, CINNABAR, GREEN)
        with _head(c, 4):
            wisp(c, "52,0 66,70 58,120 70,180", 26, LACQUER)
            for x, angle in ((-30, -20), (38, 22)):
                c.black(oval(x, -130, 28, 46, angle) - oval(x, -132, 10, 26, angle))
                c.stroke((rim(oval(x, -131, r, r + 17, angle)) for r in (15, 19, 24)), 0.9, GILT)
            half_turned(c, "CQ")
            parted(c, -12)
            c.paint(put(CLUB, -14, -28, 0, 0.1), CINNABAR)
            with c.group("translate(4 0)", copies=["translate(8 0) scale(-1 1)"]):
                for angle, size in ((-4, 92), (-22, 104), (-42, 96), (-64, 80)):
                    c.gold(put(petal(0, size, 26), 8, -70, angle), 1.4)
                    c.paint(put(petal(size - 42, size - 10, 12), 8, -70, angle), CINNABAR)
                pendant(c, 96, -72, 70, PINK)
            c.gold(put(CLUB, 4, -108, 0, 0.56), 1.4)
            c.red(oval(4, -108, 7))
            c.beads("-48,-62 2,-74 54,-62", 4.4)
            blossom(c, 60, -38, 16, PINK)


def queen(suit: str) -> Canvas:
    c = Panel()
    {"H": _queen_of_hearts, "D": _queen_of_diamonds, "C": _queen_of_clubs}[suit](c)
    return c

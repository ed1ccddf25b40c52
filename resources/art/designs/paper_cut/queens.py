"""Ladies in phoenix crowns, slim at the waist, whose skirts fill the foot of the moon window."""

from art.canvas import Canvas
from art.designs.paper_cut import heads
from art.designs.paper_cut.limbs import fist, slender_hand
from art.designs.paper_cut.material import (
    CARD,
    GOLD,
    JADE,
    PAPER,
    PINK,
    Sheet,
    band,
    cloth,
    leaf,
    lotus,
    saw,
    scalloped,
    slits,
)
from art.designs.paper_cut.window import MOON, TINTS, butterfly, moon
from art.motifs import SUITS, rosette
from art.pen import blend, join, line, mirror, oval, put, rounded, shape, taper

_WARDROBE = {"H": ("flowers", PINK), "D": ("plums", JADE), "C": ("curls", PINK)}


def _skirt(s: Sheet, weave: str, colour: str) -> None:
    s.within = MOON.buffer(3)
    pleats = blend("340,560 296,700 230,850", "410,560 454,700 520,850", 9)
    s.lay(mirror(shape("375,550! 414,550! 460,700 540,850! 375,850!")), join(taper(z, 0, 7, 15) for z in pleats), GOLD)
    for flipped in (False, True):
        with s.at(375, 0, flipped=flipped):
            panel = shape("8,556! 44,700 130,830! 210,790! 112,690 46,556!")
            s.lay(panel, cloth(panel, weave), colour, 5)
            s.lay(taper("6,570 22,650 10,710 28,780", 12, 20, 22, 0), slits("16,616 20,660 12,730", width=5), gap=4)
    s.within = CARD


def _sleeves(s: Sheet, weave: str) -> None:
    for outline, cuff in (
        (
            "424,400! 462,424 486,476 502,506! 540,486! 574,560 590,630 624,680! 536,676 478,600 440,490",
            "540,492 572,560 588,630 618,674",
        ),
        (
            "326,400! 288,424 262,480 226,512 186,520! 178,600 128,680! 220,670 276,590 310,490",
            "188,526 178,600 134,674",
        ),
    ):
        s.lay(shape(outline), cloth(shape(outline), weave), PAPER, 5)
        band(s, cuff, 24)


def _bodice(s: Sheet, suit: str) -> None:
    s.lay(
        mirror(shape("375,386! 410,386! 446,416 438,490 412,556! 375,556!")),
        mirror(saw("404,530 420,496 426,466", 12)),
        PAPER,
        5,
    )
    lobes = ((-62, 32), (-36, 58), (0, 68), (36, 58), (62, 32))
    with s.at(375, 384):
        collar = shape("-30,0! -66,16! 0,70! 66,16! 30,0!") | join(oval(x, y, 25) for x, y in lobes)
        s.lay(collar, join(put(rosette(17, 6), x, y + 2) for x, y in lobes), GOLD, 4)
    band(s, "338,548 375,554 412,548", 30)
    s.lay(oval(375, 552, 32), oval(375, 552, 26) - put(SUITS[suit].buffer(1), 375, 552, 0, 0.38), GOLD, 4)


def _prop(s: Sheet, suit: str) -> None:
    """Drawn upright from the hand."""
    s.lay(line("0,44 0,-110", 10), gap=4)
    if suit == "H":
        solid, eyelets = scalloped(oval(0, -130, 72), 9)
        s.lay(solid, eyelets | oval(0, -130, 62), PAPER, 4)
        butterfly(s, 0, -134, 0, 0.72)
    elif suit == "D":
        s.lay(line("0,-106 4,-160 48,-168", 9), gap=3)
        with s.at(48, -168, -14, 0.86):
            ribs = blend("-20,50 -56,100 -20,152", "20,50 56,100 20,152", 5)
            s.lay(
                line("0,0 0,44", 5) | oval(0, 100, 56, 50) | rounded(-24, 40, 24, 160, 4),
                slits(*ribs, width=11),
                GOLD,
                4,
            )
            heads.tassel(s, 0, 158, 18)
    else:
        s.pin(leaf(80), 0, -40, -24, JADE, 3)
        lotus(s, 0, -100)


def queen(suit: str) -> Canvas:
    s, (weave, colour) = moon(TINTS[suit]), _WARDROBE[suit]
    _skirt(s, weave, colour)
    butterfly(s, 156, 446, 18, 0.66)
    slender_hand(s, 184, 538, 14, flipped=True)
    with s.at(549, 468, 14):
        _prop(s, suit)
    fist(s, 550, 470, 40, scale=0.8)
    _sleeves(s, weave)
    _bodice(s, suit)
    with s.at(378 if suit == "D" else 372, 284, 5 if suit == "D" else -5, 0.81, suit == "D"):
        heads.face(s, "Q", suit)
        heads.coiffure(s, suit)
    return s.pasted()

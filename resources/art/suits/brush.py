"""Each suit in two or three strokes of a loaded brush, which runs dry at the end."""

import numpy as np

from art.numbers.lettering import spine, swelling
from art.pen import Shape, even, join, oval, rim, shape, taper
from art.suits.cutting import fitted, flat, suit_set
from gongzhu.skins.parts.marks import SuitSet

STEM = ("2,8,7 0,30,8 -7,45,12", "-21,48,5 -4,45,10 21,44,4")
STROKES = {
    "S": ("3,-50,2 -12,-25,19 -33,2,25 -25,20,22 -2,10,8", "1,-44,6 14,-20,22 33,4,25 24,20,21 3,10,7", *STEM),
    "H": ("-2,-16,8 -19,-33,23 -35,-19,27 -23,12,23 1,46,3", "0,-14,7 22,-36,22 37,-23,25 23,10,22 -5,51,2"),
    "D": ("5,-52,2 -13,-24,20 -33,0,17! -14,22,20 0,46,5", "3,-44,7 15,-22,20 35,0,16! 14,23,19 -4,53,2"),
    "C": (
        "-1,-2,5 -9,-28,20 1,-39,23 10,-29,19 2,-8,5",
        "-2,6,5 -25,-1,19 -37,11,23 -25,22,19 -6,10,4",
        "2,6,5 26,-2,19 38,10,23 27,21,19 6,10,4",
        *STEM,
    ),
}


def inked(suit: str) -> Shape:
    body = join([oval(0, 4, 9), *(swelling(stroke, round_ends=True) for stroke in STROKES[suit])])
    return shape(rim(body.buffer(0.8))).buffer(-0.8)


def dry_streaks(stroke: str, random: np.random.Generator) -> Shape:
    middle = even(spine(stroke), 100)
    normal = 1j * np.sign(np.gradient(middle))
    streaks = []
    for offset in np.linspace(-9, 9, 6) + random.normal(0, 0.8, 6):
        start = random.integers(52, 72) if "!" in stroke else random.integers(42, 70)
        streaks.append(
            taper((middle + normal * offset)[start : start + random.integers(18, 44)], random.uniform(0.6, 2))
        )
    return join(streaks)


def dry(suit: str) -> Shape:
    random = np.random.default_rng(5)
    return fitted(inked(suit) - join(dry_streaks(stroke, random) for stroke in STROKES[suit] if stroke not in STEM))


def build() -> SuitSet:
    description = "A few quick strokes, with streaks where the brush ran dry."
    return suit_set("brush", "Brush", description, flat(dry), flat(lambda suit: fitted(inked(suit))))

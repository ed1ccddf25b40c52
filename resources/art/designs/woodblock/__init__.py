"""Japanese colour prints: large-head portraits, breakers and wiped skies."""

from functools import partial

from art.designs.woodblock import frame, stars
from art.designs.woodblock.figures import portrait
from art.designs.woodblock.material import PAPER, SUMI
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

_RED = "#b32a20"


def build() -> Design:
    return Design(
        id="woodblock",
        name="Woodblock",
        description="Colour prints: large-head portraits, clawed waves and wiped skies.",
        paper=PAPER,
        inks=Inks(black=SUMI, red=_RED, four=(SUMI, _RED, "#1f4f8f", "#2c6140")),
        boxes=Boxes(
            rank=corners(24, 30, 148, 164),
            suit=corners(31, 174, 141, 284),
            pips=corners(189, 124, 561, 920),
            pip_size=124,
            ace=Box.around(375, 480, 264, 264),
        ),
        layers=(
            picture("Breakers", "back", frame.back, stem="back"),
            picture("Seascape", "numbers A", frame.seascape, not_on=("CT",)),
            picture("Distance", "numbers", frame.distance, not_on=("CT",), fine=True),
            picture("Sun", "A", frame.sun),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(portrait, rank))),
            *specials(stars.pig, stars.sheep, stars.transformer),
            picture("Title slips", "faces", frame.slips),
        ),
    )

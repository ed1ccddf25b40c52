"""Folded dolls and animals in printed paper, tucked under two flaps that carry the index."""

from functools import partial

from art.designs.origami.dolls import court
from art.designs.origami.folds import SUMI, WASHI
from art.designs.origami.sheets import back, corner, flaps, mount, sheet, wreath
from art.designs.origami.stars import pig, sheep, transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

VERMILION = "#c22a26"


def build() -> Design:
    papers = {"S": "Cranes", "H": "Tulips", "D": "Butterflies", "C": "Boats"}
    return Design(
        id="origami",
        name="Origami",
        description="Dolls and animals folded from printed paper.",
        paper=WASHI,
        corner_radius=24,
        inks=Inks(black=SUMI, red=VERMILION, four=(SUMI, VERMILION, "#22509f", "#1a6b45")),
        boxes=Boxes(
            rank=corners(20, 26, 148, 166),
            suit=corners(28, 176, 140, 288),
            pips=corners(186, 140, 564, 910),
            pip_size=126,
            ace=Box.around(375, 525, 270, 270),
        ),
        layers=(
            picture("Back", "back", back),
            picture("Creases", "numbers A", sheet, not_on=("CT",), fine=True),
            *(
                picture(name, suit, partial(corner, suit), not_on=("courts", "CT", "A"))
                for suit, name in papers.items()
            ),
            picture("Wreath", "A", wreath),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Mount", "courts CT", mount),
            picture("Flaps", "faces", flaps),
        ),
    )

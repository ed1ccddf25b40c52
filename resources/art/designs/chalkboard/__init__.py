"""Coloured chalk on a school slate: the royal household at its lessons."""

from functools import partial

from art.designs.chalkboard import board, pets
from art.designs.chalkboard.lessons import court
from art.designs.chalkboard.material import SLATE, grain
from art.drawings import Generated, corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import PatternLayer
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="chalkboard",
        name="Chalkboard",
        description="Coloured chalk on a school slate: the royal household at its lessons.",
        paper=SLATE,
        inks=Inks(black="#fbfaf2", red="#ff8f9e", four=("#fbfaf2", "#ff8f9e", "#ffdb5c", "#8fe0a0")),
        boxes=Boxes(
            rank=corners(34, 40, 158, 174),
            suit=corners(41, 182, 151, 292),
            pips=corners(198, 130, 552, 920),
            pip_size=118,
            ace=Box.around(375, 510, 260, 260),
        ),
        layers=(
            picture("Margins", "numbers", board.margins, not_on=("CT",), opacity=0.8, fine=True),
            picture("Wreath", "A", board.wreath),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pets.pig, pets.sheep, pets.transformer),
            picture("Index rule", "faces", board.index_rule, not_on=("SQ", "CT"), mirror=True, fine=True),
            picture("Back", "back", board.back),
            PatternLayer(
                name="Grain", on=("faces", "back"), picture=Generated("grain.png", grain), tile=(210, 210), fine=True
            ),
            picture("Smears", "faces back", board.smears, fine=True),
            picture("Frame", "faces back", board.frame),
        ),
    )

"""Sprites from an adventure game, each in a level that dithers away behind the index."""

from functools import partial

from art.designs.pixel.heroes import court
from art.designs.pixel.menus import back, chest, frame
from art.designs.pixel.screen import NIGHT
from art.designs.pixel.stars import pig, sheep, transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

MOON, CORAL = "#eef4ff", "#ff6673"


def build() -> Design:
    return Design(
        id="pixel",
        name="Pixel",
        description="Eight-bit heroes in dithered levels, on a dark screen.",
        paper=NIGHT,
        corner_radius=20,
        inks=Inks(black=MOON, red=CORAL, four=(MOON, CORAL, "#5cc8ff", "#8be05c")),
        boxes=Boxes(
            rank=corners(20, 26, 146, 166),
            suit=corners(28, 176, 138, 286),
            pips=corners(186, 124, 564, 916),
            pip_size=126,
            ace=Box.around(375, 445, 260, 260),
            turn_pips=False,
        ),
        layers=(
            picture("Maze", "back", back, stem="back"),
            picture("Frame", "numbers A", frame, not_on=("CT",)),
            picture("Treasure", "A", chest),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
        ),
    )

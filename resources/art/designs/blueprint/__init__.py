"""Clockwork automata and their machines, drafted in white on blue."""

from functools import partial

from art.designs.blueprint import patents, sheet
from art.designs.blueprint.machines import court
from art.designs.blueprint.material import PAPER
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="blueprint",
        name="Blueprint",
        description="Clockwork automata and their machines, drafted in white on blue.",
        paper=PAPER,
        corner_radius=18,
        inks=Inks(black="#ffffff", red="#ffbe55", four=("#ffffff", "#ffb3b8", "#ffd84a", "#86f2bd")),
        boxes=Boxes(
            rank=corners(18, 26, 144, 162),
            suit=corners(25, 172, 137, 284),
            pips=corners(186, 130, 564, 920),
            pip_size=126,
            ace=Box.around(375, 525, 250, 250),
        ),
        layers=(
            picture("Grid", "faces back", sheet.grid, fine=True),
            picture("Details", "numbers", sheet.details, not_on=("CT",), fine=True),
            picture("Pinion", "A", sheet.pinion),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(patents.pig, patents.sheep, patents.transformer),
            picture("Border", "faces", sheet.border),
            picture("Back", "back", sheet.back),
        ),
    )

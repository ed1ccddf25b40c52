"""Circles, bars and primaries: figures built with ruler and compass, standing free on the paper."""

from functools import partial

from art.designs.bauhaus.courts import court
from art.designs.bauhaus.forms import BLACK, BLUE, PAPER
from art.designs.bauhaus.stars import pig, sheep, transformer
from art.designs.bauhaus.studies import back, frieze, grain, orbits
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box

VERMILION = "#bf2214"


def build() -> Design:
    friezes = {"S": "Triangles", "H": "Circles", "D": "Squares", "C": "Arcs"}
    return Design(
        id="bauhaus",
        name="Bauhaus",
        description="Circles, bars and primary colours, set out with ruler and compass.",
        paper=PAPER,
        corner_radius=22,
        inks=Inks(black=BLACK, red=VERMILION, four=(BLACK, VERMILION, BLUE, "#17683f")),
        boxes=Boxes(
            rank=corners(22, 28, 150, 166),
            suit=corners(30, 178, 142, 290),
            pips=corners(192, 120, 558, 930),
            pip_size=122,
            ace=Box.around(375, 525, 280, 280),
        ),
        layers=(
            picture("Back", "back", back),
            *(
                picture(name, suit, partial(frieze, suit), not_on=("courts", "A", "CT"))
                for suit, name in friezes.items()
            ),
            picture("Orbits", "A", orbits),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            FillLayer(name="Index bar", paint="ink", box=corners(30, 304, 142, 318), mirror=True, fine=True),
            picture("Grain", "faces back", grain, fine=True),
        ),
    )

"""Silk lanterns on a festival night."""

from functools import partial

from art.designs.lantern.figures import court
from art.designs.lantern.material import NIGHT
from art.designs.lantern.stars import pig, sheep, transformer
from art.designs.lantern.street import back, great_lantern, index_lantern, round_lantern, sky
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box, Gradient


def build() -> Design:
    return Design(
        id="lantern",
        name="Lantern Festival",
        description="Figures of silk and wire, lit from within on a festival night.",
        paper="#fff3cc",
        inks=Inks(black="#1e1838", red="#b80f1e", four=("#1e1838", "#b80f1e", "#1a48a8", "#0c6238")),
        boxes=Boxes(
            rank=corners(24, 36, 144, 166),
            suit=corners(30, 174, 138, 282),
            pips=corners(186, 140, 564, 910),
            pip_size=126,
            ace=Box.around(375, 500, 206, 206),
        ),
        layers=(
            picture("Back", "back", back),
            FillLayer(name="Night", paint=Gradient(stops=((0, NIGHT), (0.6, "#281a58"), (1, "#58205c")))),
            picture("Sky", "faces", sky, fine=True),
            picture("Great lantern", "numbers", great_lantern, not_on=("CT",)),
            picture("Round lantern", "A", round_lantern),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Index lantern", "faces", index_lantern, mirror=True),
        ),
    )

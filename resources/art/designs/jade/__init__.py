"""Carved jade: pale and coloured stone in relief on a dark green slab."""

from functools import partial

from art.designs.jade import frame, stars
from art.designs.jade.figures import statuette
from art.designs.jade.material import CELADON, EMERALD, HONEY, SLAB
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

_WHITE, _CORAL = "#f0f7e2", "#ff9d82"


def build() -> Design:
    return Design(
        id="jade",
        name="Jade",
        description="Statuettes, pierced discs and cloud scrolls, carved on a slab of dark green stone.",
        paper=SLAB,
        inks=Inks(black=_WHITE, red=_CORAL, four=(_WHITE, _CORAL, "#ffd060", "#8fd8ff")),
        boxes=Boxes(
            rank=corners(24, 30, 148, 164),
            suit=corners(31, 174, 141, 284),
            pips=corners(189, 122, 561, 928),
            pip_size=124,
            ace=Box.around(375, 500, 236, 236),
        ),
        layers=(
            picture("Slab", "faces back", frame.slab),
            picture("Dragons", "back", frame.back, stem="back"),
            picture("Sunk clouds", "courts CT", frame.sunk_clouds, fine=True),
            picture("Sunk disc", "numbers", frame.sunk_disc, not_on=("CT",), fine=True),
            picture("Cloud scrolls", "faces", frame.border),
            picture("Emerald disc", "HK CK HQ CQ HJ", partial(frame.halo, EMERALD)),
            picture("Celadon disc", "DK DQ", partial(frame.halo, CELADON)),
            picture("Honey disc", "SK SJ CJ", partial(frame.halo, HONEY)),
            picture("Pendant", "A", frame.pendant),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(statuette, rank))),
            *specials(stars.pig, stars.sheep, stars.transformer),
        ),
    )

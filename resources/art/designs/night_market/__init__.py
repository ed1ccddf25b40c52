"""Neon signs on a brick wall: every stall has its king."""

from functools import partial

from art.designs.night_market import mascots, street
from art.designs.night_market.material import NIGHT
from art.designs.night_market.stalls import court
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="night-market",
        name="Night market",
        description="Neon signs on a brick wall: every stall has its king.",
        paper=NIGHT,
        inks=Inks(black="#7deeff", red="#ff85c2", four=("#7deeff", "#ff85c2", "#ffc933", "#62f58c")),
        boxes=Boxes(
            rank=corners(18, 26, 142, 160),
            suit=corners(25, 168, 135, 278),
            pips=corners(183, 140, 567, 910),
            pip_size=128,
            ace=Box.around(375, 525, 260, 260),
        ),
        layers=(
            picture("Wall", "faces back", street.wall),
            picture("Festoon", "numbers", street.festoon, not_on=("CT",), fine=True),
            picture("Lights", "courts", street.overhead, not_on=("DJ",), fine=True),
            picture("Marquee", "A", street.marquee),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(mascots.pig, mascots.sheep, mascots.transformer),
            picture("Index sign", "faces", street.index_sign, mirror=True),
            picture("Back", "back", street.back),
        ),
    )

"""Brush painting on a hanging scroll: misty hills, a few washes of colour and a red seal."""

from functools import partial

from art.designs.ink_wash import frame, stars
from art.designs.ink_wash.figures import court
from art.designs.ink_wash.material import INK, PAPER
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

_RED = "#b0261a"
_PLANTS = {"S": "Bamboo", "H": "Plum", "D": "Chrysanthemum", "C": "Orchid"}


def build() -> Design:
    return Design(
        id="ink-wash",
        name="Ink wash",
        description="Brush paintings on a hanging scroll, with misty hills and a red seal.",
        paper=PAPER,
        inks=Inks(black=INK, red=_RED, four=(INK, _RED, "#1f4f80", "#1f5c40")),
        boxes=Boxes(
            rank=corners(24, 36, 148, 170),
            suit=corners(31, 178, 141, 288),
            pips=corners(189, 124, 561, 926),
            pip_size=124,
            ace=Box.around(375, 490, 270, 270),
        ),
        layers=(
            picture("Fibres", "faces back", frame.fibres, fine=True),
            picture("Carp", "back", frame.back, stem="back"),
            picture("Hills", "numbers A", frame.hills, not_on=("CT",)),
            *(
                picture(name, suit, partial(frame.plant, suit), not_on=("courts", "CT"), fine=True)
                for suit, name in _PLANTS.items()
            ),
            picture("Circle", "A", frame.circle),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(stars.pig, stars.sheep, stars.transformer),
            picture("Mount", "faces back", frame.mount),
        ),
    )

"""Jointed figures of carved hide on a lamplit screen."""

from functools import partial

from art.designs.shadow_puppet.figures import court
from art.designs.shadow_puppet.material import DARK, SCREEN
from art.designs.shadow_puppet.scenery import back, booth, garland, lamp_ring
from art.designs.shadow_puppet.stars import pig, sheep, transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box, Gradient

_LAMPLIGHT = Gradient(
    type="radial", start=(0.5, 0.45), end=(1.1, 0.95), stops=((0, "#fffdf0"), (0.4, "#fdeebc"), (1, "#f0bc68"))
)


def build() -> Design:
    return Design(
        id="shadow-puppet",
        name="Shadow puppet",
        description="Jointed figures of carved, dyed hide, played on a lamplit screen.",
        paper=SCREEN,
        inks=Inks(black=DARK, red="#a30f0f", four=(DARK, "#a30f0f", "#17458c", "#0f5a30")),
        boxes=Boxes(
            rank=corners(24, 30, 148, 164),
            suit=corners(31, 172, 141, 282),
            pips=corners(189, 120, 561, 930),
            pip_size=124,
            ace=Box.around(375, 525, 220, 220),
        ),
        layers=(
            picture("Back", "back", back),
            FillLayer(name="Lamplight", paint=_LAMPLIGHT),
            picture("Garland", "numbers A", garland, not_on=("CT",), mirror=True, fine=True),
            picture("Wheel of flame", "A", lamp_ring),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Booth", "faces", booth),
        ),
    )

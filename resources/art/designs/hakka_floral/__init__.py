"""Appliqué in Hakka indigo on bold peony cloth."""

from functools import partial

from art.designs.hakka_floral.cloth import back, binding, hoop, panel, peonies, pocket
from art.designs.hakka_floral.figures import court
from art.designs.hakka_floral.material import CALICO
from art.designs.hakka_floral.stars import pig, sheep, transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box

_DYES = {"S": ("Indigo", "#1f3c8c"), "H": ("Red", "#d4162c"), "D": ("Magenta", "#b81468"), "C": ("Teal", "#087c8c")}


def build() -> Design:
    return Design(
        id="hakka-floral",
        name="Hakka floral",
        description="Villagers stitched in indigo and calico on bold peony cloth.",
        paper=CALICO,
        inks=Inks(black="#161c44", red="#c4122c", four=("#1c1826", "#c4122c", "#1c4cb0", "#0e6a3a")),
        boxes=Boxes(
            rank=corners(18, 24, 142, 158),
            suit=corners(26, 166, 134, 274),
            pips=corners(174, 138, 576, 912),
            pip_size=134,
            ace=Box.around(375, 525, 206, 206),
        ),
        layers=(
            picture("Back", "back", back),
            *(FillLayer(name=f"{name} cloth", on=(suit,), paint=dye) for suit, (name, dye) in _DYES.items()),
            picture("Peonies", "faces", peonies),
            picture("Calico panel", "numbers", panel, not_on=("CT",)),
            picture("Wreath", "A", hoop),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Binding", "faces", binding),
            picture("Pocket", "faces", pocket, mirror=True),
        ),
    )

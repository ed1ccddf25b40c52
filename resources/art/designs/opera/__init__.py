"""Painted faces and headdresses of the Peking opera."""

from art.designs.opera.figures import jack, king, queen
from art.designs.opera.material import INK, SILK
from art.designs.opera.stars import pig, sheep, transformer
from art.designs.opera.theatre import back, banner, drapes, medallion, proscenium
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="opera",
        name="Opera",
        description="Painted faces, pearl crowns and pheasant plumes on a lacquered stage.",
        paper=SILK,
        inks=Inks(black=INK, red="#bd1822", four=(INK, "#bd1822", "#1b4a9c", "#12663e")),
        boxes=Boxes(
            rank=corners(18, 24, 142, 158),
            suit=corners(25, 166, 135, 276),
            pips=corners(183, 124, 567, 926),
            pip_size=128,
            ace=Box.around(375, 525, 226, 226),
        ),
        layers=(
            picture("Back", "back", back),
            picture("Drapes", "numbers A", drapes, not_on=("CT",), fine=True),
            picture("Cloud collar", "A", medallion),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(pig, sheep, transformer),
            picture("Proscenium", "faces", proscenium),
            picture("Banner", "faces", banner, mirror=True),
        ),
    )

"""Shell inlay and gold dust on black lacquer, in a cinnabar rim."""

from functools import partial

from art.designs.lacquer.inlay import LACQUER, PEARL
from art.designs.lacquer.jacks import jack
from art.designs.lacquer.kings import king
from art.designs.lacquer.queens import queen
from art.designs.lacquer.stars import pig, sheep, transformer
from art.designs.lacquer.tray import ace, back, frame, sea, sprigs
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box, Gradient

_VERMILION = "#ff8260"


def build() -> Design:
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    polish = Gradient(
        start=(1, 0),
        end=(0, 1),
        stops=((0, LACQUER), (0.3, "#2e1a16"), (0.42, LACQUER), (0.8, "#21120f"), (1, LACQUER)),
    )
    return Design(
        id="lacquer",
        name="Lacquer",
        description="Shell inlay and gold dust on black lacquer, in a cinnabar rim.",
        paper=LACQUER,
        inks=Inks(black=PEARL, red=_VERMILION, four=(PEARL, _VERMILION, "#f2c45c", "#62dcb4")),
        boxes=Boxes(
            rank=corners(22, 26, 146, 162),
            suit=corners(29, 172, 139, 282),
            pips=corners(186, 126, 564, 924),
            pip_size=126,
            ace=Box.around(375, 525, 216, 216),
        ),
        layers=(
            FillLayer(name="Polish", on=("faces", "back"), paint=polish),
            picture("Lid", "back", back, stem="back"),
            picture("Plum sprigs", "numbers A", sprigs, not_on=("CT",), fine=True),
            *(picture(f"Ace of {name}", s + "A", partial(ace, s), stem=s + "A") for s, name in suits.items()),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(pig, sheep, transformer),
            picture("Sea", "courts CT", sea, not_on=("SQ",)),
            picture("Rim", "faces", frame),
        ),
    )

"""Picture-book animals in a gingham border, with the index on a sewn patch."""

from functools import partial

from art.designs.farmyard.cloth import back, border, crop, paddock, sunflower
from art.designs.farmyard.courts import court
from art.designs.farmyard.material import CREAM
from art.designs.farmyard.stars import pig, sheep, transformer
from art.drawings import corners, picture, specials
from art.drawings import courts as court_layers
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box

PEAT, TOMATO = "#2f2a3d", "#c4281f"


def build() -> Design:
    crops = {"S": "Pumpkins", "H": "Strawberries", "D": "Chicks", "C": "Toadstools"}
    return Design(
        id="farmyard",
        name="Farmyard",
        description="Picture-book animals, gingham borders and a patchwork back.",
        paper=CREAM,
        corner_radius=46,
        inks=Inks(black=PEAT, red=TOMATO, four=(PEAT, TOMATO, "#1c5cb0", "#1f7030")),
        boxes=Boxes(
            rank=corners(18, 26, 144, 164),
            suit=corners(25, 174, 137, 286),
            pips=corners(174, 146, 576, 886),
            pip_size=134,
            ace=Box.around(385, 490, 224, 224),
            turn_pips=False,
        ),
        layers=(
            picture("Quilt", "back", back, stem="back"),
            picture("Paddock", "numbers A", paddock, not_on=("CT",)),
            picture("Sunflower", "A", sunflower),
            *(
                picture(name, suit, partial(crop, suit), not_on=("courts", "CT"), fine=True)
                for suit, name in crops.items()
            ),
            *(layer for rank in "KQJ" for layer in court_layers(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Gingham", "faces", border),
        ),
    )

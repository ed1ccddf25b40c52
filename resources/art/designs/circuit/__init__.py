"""Gold traces and robots on a printed circuit board."""

from functools import partial

from art.designs.circuit import board, gadgets
from art.designs.circuit.material import BOARD, CHIP, ETCH
from art.designs.circuit.robots import court
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="circuit",
        name="Circuit",
        description="Gold traces and robots on a printed circuit board.",
        paper=CHIP,
        corner_radius=24,
        inks=Inks(black="#f4fbf7", red="#ffa067", four=("#f4fbf7", "#ff9c9c", "#ffd84a", "#6fe3ff")),
        boxes=Boxes(
            rank=corners(16, 24, 140, 158),
            suit=corners(23, 168, 133, 278),
            pips=corners(177, 140, 573, 910),
            pip_size=132,
            ace=Box.around(375, 525, 250, 250),
        ),
        layers=(
            FillLayer(name="Solder mask", on=("faces", "back"), paint=BOARD),
            picture("Tracks", "faces", board.tracks, fine=True),
            FillLayer(
                name="Ground plane",
                on=("numbers",),
                not_on=("CT",),
                paint=ETCH,
                box=corners(164, 128, 586, 922),
                radius=24,
                opacity=0.6,
            ),
            picture("Components", "numbers", board.components, not_on=("CT",), fine=True),
            picture("Socket", "A", board.socket),
            picture("Connector", "numbers A SQ DJ", board.connector),
            picture("Small parts", "courts", board.court_parts, not_on=("SQ", "DJ"), fine=True),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(gadgets.pig, gadgets.sheep, gadgets.transformer),
            picture("Index chip", "faces", board.index_chip, mirror=True),
            picture("Back", "back", board.back),
        ),
    )

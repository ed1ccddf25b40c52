"""Glazed flower tiles, as on the fronts of old Taiwanese houses."""

from functools import partial

from art.designs.majolica import stars, tiles
from art.designs.majolica.figures import court
from art.designs.majolica.material import BLUE, CREAM, GREEN, RUBY, TEAL
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FrameLayer
from gongzhu.skins.parts.paint import Box

_BLACK, _RED = "#16283c", "#b41f3a"
_NOT_COURTS = ("numbers", "A", "SQ", "DJ")
_GLAZES = {"S": ("Blue", BLUE), "H": ("Ruby", RUBY), "D": ("Turquoise", TEAL), "C": ("Green", GREEN)}


def build() -> Design:
    return Design(
        id="majolica",
        name="Majolica",
        description="Glazed flower tiles with raised outlines, and courts crowned with fruit.",
        paper=CREAM.body,
        inks=Inks(black=_BLACK, red=_RED, four=(_BLACK, _RED, "#1f4fa8", "#14643a")),
        boxes=Boxes(
            rank=corners(18, 24, 144, 160),
            suit=corners(25, 170, 137, 282),
            pips=corners(186, 122, 564, 928),
            pip_size=126,
            ace=Box.around(375, 525, 240, 240),
        ),
        layers=(
            picture("Flower tiles", "back", tiles.back, stem="back"),
            picture("White tiles", "numbers A", tiles.wall, not_on=("CT",), fine=True),
            *(
                picture(f"{name} border", suit, partial(tiles.border, colour), not_on=("courts", "CT"))
                for suit, (name, colour) in _GLAZES.items()
            ),
            picture("Wreath", "A", tiles.ace_wreath),
            picture("Rose tiles", "SQ DJ CT", tiles.star_wall),
            *(
                picture(f"{name} wall", suit, partial(tiles.coloured_wall, colour), not_on=_NOT_COURTS)
                for suit, (name, colour) in _GLAZES.items()
            ),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            picture("Belt", "courts", partial(tiles.belt, BLUE), not_on=("SQ", "DJ")),
            *specials(stars.pig, stars.sheep, stars.transformer),
            picture("Index tiles", "faces", tiles.index_tiles),
            FrameLayer(name="White edge", on=("faces", "back"), paint="paper", thickness=18, radius=38),
        ),
    )

"""A design: the paper, the layers, and where the index and the pips go."""

from typing import Annotated

from msgspec import Meta

from gongzhu.rules import Suit
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.layers import Layer, Selector, Thickness
from gongzhu.skins.parts.paint import Box, Rgb
from gongzhu.skins.parts.part import Part

STAND_IN = "stand-in-"
"""Begins the id of a design that the game makes, to be worn while a user's copy holds locked art."""


class Inks(Data):
    """`black` and `red` are the usual pair, whatever their hues. `four` is for spades, hearts, diamonds, clubs."""

    black: Rgb
    red: Rgb
    four: tuple[Rgb, Rgb, Rgb, Rgb]

    def of(self, suit: Suit, *, four_colour: bool) -> str:
        return self.four[suit] if four_colour else self.red if suit.is_red else self.black


class Boxes(Data):
    """Where number styles and suit sets draw."""

    rank: Box
    suit: Box
    pips: Box
    """The field that holds the pips of the 2 to the 10."""
    pip_size: Annotated[float, Meta(ge=20, le=400)]
    ace: Box
    second_index: bool = True
    """The index is repeated, upside down, in the opposite corner."""
    turn_pips: bool = True
    """Pips in the lower half are upside down."""


class Design(Part):
    kind = "designs"
    fallback_id = "classic"

    paper: Rgb
    """The colour under all layers, and behind the index."""
    corner_radius: Thickness = 38
    inks: Inks
    boxes: Boxes
    no_pips: tuple[Selector, ...] = ("courts", "CT")
    """The cards whose pictures take the place of pips."""
    finished_faces: bool = False
    """The layers are whole cards, as in an imported deck, so no index or pips are drawn on them."""
    layers: Annotated[tuple[Layer, ...], Meta(max_length=500)] = ()

"""Suit sets and number styles: SVG shapes in which `currentColor` takes the design's ink."""

from typing import Annotated

from msgspec import Meta

from gongzhu.base.messages import Message
from gongzhu.rules import Card, Suit
from gongzhu.rules.cards import RANK_LETTERS
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.part import Part

FourShapes = Annotated[tuple[Asset, ...], Meta(min_length=4, max_length=4)]


class SuitSet(Part):
    """Shapes are listed as spades, hearts, diamonds, clubs."""

    kind = "suits"
    fallback_id = "classic"

    shapes: FourShapes
    index_shapes: FourShapes | None = None
    """Plainer shapes for the corner, where detail would be lost."""
    four_colour: bool = False
    alternatives: Annotated[tuple[Asset | None, ...], Meta(min_length=4, max_length=4)] = (None,) * 4
    """Kept for the studio, and drawn nowhere: the picture that a shape was traced from, or a picture's tracing."""

    def index_shape(self, suit: Suit) -> Asset:
        return (self.index_shapes or self.shapes)[suit]


class NumberStyle(Part):
    """`glyphs` is keyed by rank letter. A glyph's view box is as tall as the line, and as wide as the glyph."""

    kind = "numbers"
    fallback_id = "serif"

    glyphs: dict[str, Asset]

    def __post_init__(self) -> None:
        super().__post_init__()
        if set(self.glyphs) != set(RANK_LETTERS):
            raise ValueError(Message("glyphs must have exactly the keys {keys}", keys=" ".join(RANK_LETTERS)))

    def glyph(self, card: Card) -> Asset:
        return self.glyphs[card.rank_letter]

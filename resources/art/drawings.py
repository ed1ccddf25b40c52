"""Turns drawing functions into the assets and layers of parts. Nothing is drawn until its file is wanted."""

import gzip
from collections.abc import Callable
from functools import partial
from typing import Any

from art.canvas import Canvas
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import PictureLayer
from gongzhu.skins.parts.paint import Box

_RANK_NAMES = {"J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_ANIMALS = ("SQ", "DJ")


class Generated(Asset):
    """A file that a function makes."""

    def __init__(self, name: str, make: Callable[[], bytes]) -> None:
        super().__init__(name, name)
        self._make = make

    def read(self) -> bytes:
        return self._make()


def drawing(stem: str, draw: Callable[[], Canvas]) -> Asset:
    """`STEM.svgz`, gzipped without a timestamp so that the same drawing is the same file."""
    return Generated(f"{stem}.svgz", lambda: gzip.compress(draw().svg().encode(), mtime=0))


def corners(x0: float, y0: float, x1: float, y1: float) -> Box:
    return Box(x=x0, y=y0, width=x1 - x0, height=y1 - y0)


def picture(name: str, on: str, draw: Callable[[], Canvas], *, stem: str = "", **options: Any) -> PictureLayer:
    """A picture layer for the selectors in `on`, which has spaces between them. The file is named after the layer."""
    asset = drawing(stem or name.lower().replace(" ", "-"), draw)
    return PictureLayer(name=name, on=tuple(on.split()), picture=asset, **options)


def courts(rank: str, draw: Callable[[str], Canvas], **options: Any) -> list[PictureLayer]:
    """A layer for each suit's court of one rank, less the Pig and the Sheep. `draw` is given the suit's letter."""
    return [
        picture(f"{_RANK_NAMES[rank]} of {name}", suit + rank, partial(draw, suit), stem=suit + rank, **options)
        for suit, name in _SUIT_NAMES.items()
        if suit + rank not in _ANIMALS
    ]


def specials(
    pig: Callable[[], Canvas], sheep: Callable[[], Canvas], transformer: Callable[[], Canvas]
) -> list[PictureLayer]:
    return [
        picture("Pig", "SQ", pig, stem="SQ"),
        picture("Sheep", "DJ", sheep, stem="DJ"),
        picture("Transformer", "CT", transformer, stem="CT"),
    ]

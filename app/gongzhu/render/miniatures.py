"""Small copies of the built-in designs' pictures, drawn beforehand, which load ten times faster than the SVG draws.

A miniature is named after the very SVG that it shows, so it is never out of date, and serves a user's copy too.
"""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PySide6.QtGui import QImage

from gongzhu.base import paths
from gongzhu.base.files import FileError
from gongzhu.render.pictures import inked_svg, picture
from gongzhu.skins.parts.assets import Asset, FileAsset

CARD_PIXELS = 200
"""The width of the card that a miniature is drawn for."""
WIDEST_CARD = 300
"""On a wider card a miniature would look blurred."""


def folder() -> Path:
    return paths.resource("miniatures")


def file_name(asset: Asset, ink: str) -> str:
    """Raises `PictureError`."""
    return f"{hashlib.sha256(inked_svg(asset, ink)).hexdigest()[:16]}.webp"


def quick_picture(asset: Asset, width: int, height: int, ink: str) -> QImage:
    """As `picture`, but from a miniature if there is one."""
    if (miniature := _miniature(asset, ink)) is not None:
        with suppress(FileError):
            return picture(miniature, width, height)
    return picture(asset, width, height, ink)


@lru_cache(maxsize=256)
def _miniature(asset: Asset, ink: str) -> Asset | None:
    with suppress(FileError):
        return FileAsset(folder() / file_name(asset, ink)) if asset.is_vector else None
    return None

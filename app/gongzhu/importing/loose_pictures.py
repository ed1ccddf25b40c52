"""Decks with a file for each card."""

import io
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import PurePosixPath

from PIL import Image

from gongzhu.base.files import FileError
from gongzhu.base.progress import check_stop
from gongzhu.importing import naming
from gongzhu.importing.faces import DRAWN_SIDE, Picture, finished
from gongzhu.importing.sources import SVG_SUFFIXES, Source
from gongzhu.importing.svg_cards import each_drawn
from gongzhu.skins.exchange import photos
from gongzhu.skins.exchange.archives import Allowance
from gongzhu.skins.exchange.child import in_child
from gongzhu.skins.exchange.foreign_svg import looks_like_svg

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic", *SVG_SUFFIXES)


def picture_names(source: Source) -> list[str]:
    return sorted(name for name in source.sizes if PurePosixPath(name).suffix.lower() in _SUFFIXES)


def guess(source: Source, stop: threading.Event | None) -> naming.Arrangement:
    @cache
    def longest_side(name: str) -> int:
        check_stop(stop)
        if name.lower().endswith(SVG_SUFFIXES):
            return DRAWN_SIDE
        # A picture that cannot be read loses to any other, and is reported if it is used after all.
        with suppress(FileError, *photos.DAMAGE):
            content = io.BytesIO(source.read(name, photos.MOST_BYTES))
            with warnings.catch_warnings(action="ignore"), Image.open(content, formats=photos.FORMATS) as image:
                return max(image.size)
        return 0

    return naming.guess(picture_names(source), longest_side)


def read_pictures(
    source: Source, names: Iterable[str], side: int, stop: threading.Event | None
) -> Iterator[tuple[str, Picture]]:
    """Each picture, no larger than `side`, with the SVG ones last. Raises `UserError`."""
    drawings: dict[str, tuple[bytes, str]] = {}
    allowance = Allowance(source.path)  # drawings are held in memory together
    for name in names:
        check_stop(stop)
        content, where = source.read(name, photos.MOST_BYTES), str(source.where(name))
        if looks_like_svg(content):
            allowance.spend(len(content))
            drawings[name] = content, where
        else:
            yield name, finished(photos.read_photo(content, where, side), where)
    if drawings:
        job = partial(each_drawn, list(drawings.values()), min(side, DRAWN_SIDE))
        yield from zip(drawings, in_child(job, source.path, stop), strict=True)

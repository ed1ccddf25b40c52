"""Decks with a file for each card."""

import io
import re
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
from gongzhu.importing.faces import DRAWN_SIDE, FacePicture, finished
from gongzhu.importing.sources import SVG_SUFFIXES, DeckSource
from gongzhu.importing.svg_cards import each_drawn
from gongzhu.skins.exchange import photos
from gongzhu.skins.exchange.archives import Allowance
from gongzhu.skins.exchange.child import in_child
from gongzhu.skins.exchange.foreign_svg import looks_like_svg

CAMERA_NAME = re.compile(r"(?i)(img|dsc.?|pxl|gopr|p)[-_]?\d{4}")
_CARD_ASPECTS = 0.55, 0.74  # an upright phone photo is 0.75
_PAPER_WHITENESS, _SAMPLES, _SAMPLE_SIDE = 180, 8, 128


def guess(source: DeckSource, stop: threading.Event | None) -> tuple[naming.CardFiles, naming.Numbering | None]:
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

    return naming.guess(source.pictures(), longest_side)


def are_photos(source: DeckSource, stop: threading.Event | None) -> bool:
    """Judged by a few of them. Cards have a border of pale paper, or at least a card's shape and no camera's name."""
    names = [name for name in source.pictures() if not name.lower().endswith(SVG_SUFFIXES)]
    photo_votes = []
    for name in names[:: max(1, len(names) // _SAMPLES)]:
        with suppress(FileError):
            [(_, picture)] = read_pictures(source, [name], _SAMPLE_SIDE, stop)
            is_card_shaped = _CARD_ASPECTS[0] <= picture.aspect <= _CARD_ASPECTS[1]
            is_from_camera = bool(CAMERA_NAME.match(PurePosixPath(name).name))
            photo_votes.append(min(picture.edge) < _PAPER_WHITENESS and (is_from_camera or not is_card_shaped))
    return len(photo_votes) >= _SAMPLES and sum(photo_votes) >= len(photo_votes) / 2


def read_pictures(
    source: DeckSource, names: Iterable[str], side: int, stop: threading.Event | None
) -> Iterator[tuple[str, FacePicture]]:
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

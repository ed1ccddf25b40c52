"""One finished side of a card, as it will be stored."""

import io
from collections.abc import Collection
from dataclasses import dataclass
from statistics import fmean

from PIL import Image, ImageStat

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.rules import DECK

DRAWN_SIDE, LONGEST_SIDE = 750, 1050
_LOSSLESS_UP_TO = 400
_LEAST_KEPT = 0.75
_MOST_ELONGATED = 4
_SAMPLE, _EDGE = 40, 2


@dataclass(frozen=True)
class FacePicture:
    content: bytes
    suffix: str
    aspect: float
    """Width over height."""
    edge: tuple[int, ...]
    """The colour just inside the card's edge."""


def finished(image: Image.Image, name: object) -> FacePicture:
    """Raises `FileError`."""
    image = _trimmed(image.convert("RGBA"))
    if not 1 / _MOST_ELONGATED <= image.width / image.height <= _MOST_ELONGATED:
        raise FileError(name, Message("it is too long and thin to be a card"))
    stream, lossless = io.BytesIO(), max(image.size) <= _LOSSLESS_UP_TO
    if lossless:
        image.save(stream, "PNG")
    else:
        image.save(stream, "WEBP", quality=92, method=0)
    return FacePicture(stream.getvalue(), ".png" if lossless else ".webp", image.width / image.height, _edge(image))


def require_all(found: Collection[object], name: object) -> None:
    """Raises `FileError`, naming the cards that are not among those found."""
    missing = [f"{card.label} ({card})" for card in DECK if card not in found]
    if len(missing) == len(DECK):
        raise FileError(name, Message("no cards were found in it; name pictures like queen_of_spades.png or QS.png"))
    if missing:
        raise FileError(name, Message("these cards are missing: {cards}", cards=", ".join(missing)))


def has_card_edges(ink: Image.Image) -> bool:
    """Whether ink runs along all four sides. A card with no paper or outline would be cropped to its few pips."""
    sides = (ink.rotate(angle, expand=True) for angle in (0, 90, 180, 270))
    return all(fmean(side.crop((0, 0, side.width, side.height // 25 + 1)).getprojection()[0]) > 0.7 for side in sides)


def _trimmed(image: Image.Image) -> Image.Image:
    """Less a narrow clear margin, or the clear page round a card."""
    inked = image.crop(image.getbbox())
    is_margin = inked.width >= _LEAST_KEPT * image.width and inked.height >= _LEAST_KEPT * image.height
    return inked if is_margin or has_card_edges(inked.getchannel("A")) else image


def _edge(image: Image.Image) -> tuple[int, ...]:
    sample = Image.new("RGBA", (_SAMPLE, _SAMPLE), "white")
    sample.alpha_composite(image.resize(sample.size, Image.Resampling.NEAREST))
    ring = Image.new("L", sample.size)
    ring.paste(255, (1, 1, _SAMPLE - 1, _SAMPLE - 1))
    ring.paste(0, (1 + _EDGE, 1 + _EDGE, _SAMPLE - 1 - _EDGE, _SAMPLE - 1 - _EDGE))
    return tuple(ImageStat.Stat(sample, ring).median[:3])

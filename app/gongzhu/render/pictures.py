"""Assets to images.

SVG goes through QImageReader, because that releases the GIL while it draws. QSvgRenderer does not, so it would hold
up the interface even from a worker thread.
"""

import zlib
from functools import lru_cache

from PySide6.QtCore import QByteArray, QDataStream, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QImageReader

from gongzhu.base.files import FileError, unpacked
from gongzhu.base.messages import Message
from gongzhu.qt.images import FORMAT
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import UNCROPPED, Crop

_INK = b"currentColor"
_ANY_INK = ""
_recent: MemoryCache[tuple[Asset, int, int, str]] = MemoryCache(12_000_000)


class PictureError(FileError):
    def __init__(self, asset: Asset, cause: Message | None = None) -> None:
        super().__init__(asset, cause or Message("it is not a readable picture"))
        self.asset = asset


def picture(asset: Asset, width: int, height: int, ink: str = "#000000") -> QImage:
    """The asset stretched to a size, with `currentColor` as the ink. Raises `PictureError`."""
    width, height = max(1, width), max(1, height)
    for shade in (_ANY_INK, ink):
        if (kept := _recent.get((asset, width, height, shade))) is not None:
            return kept
    content = _content(asset)
    inked = asset.is_vector and _INK in content
    stream = _stream(content.replace(_INK, ink.encode()) if inked else content)
    reader = _reader(asset, stream)
    reader.setScaledSize(QSize(width, height))
    image = reader.read()
    if image.isNull():
        raise PictureError(asset)
    image.convertTo(FORMAT)
    _recent.put((asset, width, height, ink if inked else _ANY_INK), image)
    return image


def cropped_picture(asset: Asset, crop: Crop, width: int, height: int) -> QImage:
    """What the crop leaves, stretched to a size. Stretching first could take a gigabyte. Raises `PictureError`."""
    if crop == UNCROPPED:
        return picture(asset, width, height)
    stream = _stream(_content(asset))
    reader = _reader(asset, stream)
    reader.setClipRect(pixel_box(reader.size(), crop))
    reader.setScaledSize(QSize(max(1, width), max(1, height)))
    image = reader.read()
    if image.isNull():
        raise PictureError(asset)
    return image.convertToFormat(FORMAT)


def pixel_box(size: QSize, crop: Crop) -> QRect:
    """What the crop leaves of a picture of this size."""
    left, top, right, bottom = crop
    left_over = QSize(round(size.width() * (1 - left - right)), round(size.height() * (1 - top - bottom)))
    corner = QPoint(int(size.width() * left), int(size.height() * top))
    return QRect(corner, left_over.expandedTo(QSize(1, 1)))


def forget_recent() -> None:
    _recent.clear()


@lru_cache(maxsize=1024)
def aspect(asset: Asset) -> float:
    """Width over height. Raises `PictureError`."""
    stream = _stream(_content(asset))
    size = _reader(asset, stream).size()
    if size.isEmpty():
        raise PictureError(asset)
    return size.width() / size.height()


def _stream(content: bytes) -> QDataStream:
    """Its buffer is made by Qt, and so needs no GIL. Hold the stream for as long as it is read.

    A QBuffer made in Python takes the GIL inside Qt's lock on the image plugins. The window's thread takes the two
    in the other order whenever it loads an icon, and then both wait for ever.
    """
    return QDataStream(QByteArray(content))


def _reader(asset: Asset, stream: QDataStream) -> QImageReader:
    reader = QImageReader(stream.device(), b"svg" if asset.is_vector else b"")
    reader.setQuality(100)  # below 50, JPEG is scaled without smoothing
    return reader


def _content(asset: Asset) -> bytes:
    try:
        return unpacked(asset.read()) if asset.name.endswith("z") else asset.read()
    except FileError as error:
        raise PictureError(asset, Message("it cannot be read")) from error
    except zlib.error as error:
        raise PictureError(asset) from error

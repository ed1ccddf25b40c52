"""What a picture must be to travel from one computer to another, in a bundle or with a profile."""

import io
import warnings
from pathlib import PurePath

from PIL import Image

from gongzhu.base.files import FileError, check_size
from gongzhu.base.messages import Message
from gongzhu.skins.exchange import photos
from gongzhu.skins.exchange.plain_svg import check_plain
from gongzhu.skins.parts.assets import Asset

_MOST_MEGAPIXELS = 120
_RASTER_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".webp": "WEBP"}


def check_picture(picture: Asset, where: object) -> None:
    """Raises `FileError`."""
    content = picture.read()
    check_size(len(content), photos.MOST_BYTES, where)
    if picture.is_vector:
        check_plain(content, where)
    elif not picture.is_sound:  # its effect checks a sound whenever it is read
        check_raster(content, picture.name, where)


def check_raster(content: bytes, name: str, where: object) -> None:
    """Qt goes by the content and not the name, so this also keeps out SVG that calls itself PNG."""
    wanted = _RASTER_FORMATS[PurePath(name).suffix]
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=[wanted]) as image:
            pixels = image.width * image.height
    except photos.DAMAGE as error:
        raise FileError(where, Message("it is not a readable {format} picture", format=wanted)) from error
    if pixels > _MOST_MEGAPIXELS * 1e6:
        raise FileError(where, Message("it has more than {count} megapixels", count=_MOST_MEGAPIXELS))

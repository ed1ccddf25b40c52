"""Takes in a user's picture: upright, in true colours, and without its location or any other metadata."""

import hashlib
import io
import re
import struct
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from gongzhu.base.files import FileError, read_bytes
from gongzhu.base.messages import Message
from gongzhu.skins.exchange.foreign_svg import looks_like_svg, rasterise
from gongzhu.skins.parts.assets import Asset, MemoryAsset

MOST_PIXELS, MOST_BYTES = 120_000_000, 100_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
"""What Pillow raises for a damaged picture."""
_TURNS: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIGNATURES = {
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "Photoshop": rb"8BPS",
    "PDF": rb"%PDF",
}
Image.MAX_IMAGE_PIXELS = None  # our own limit gives a better message


def open_photo(path: Path, longest_side: int) -> Image.Image:
    """The picture as sRGB or sRGB with alpha, no larger than `longest_side`. Raises `FileError`."""
    return read_photo(read_bytes(path, MOST_BYTES), path, longest_side)


def read_photo(content: bytes, name: object, longest_side: int) -> Image.Image:
    if looks_like_svg(content):
        content = rasterise(content, name, longest_side)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=FORMATS) as source:
            if source.width * source.height > MOST_PIXELS:
                raise FileError(name, Message("it has more than 120 megapixels"))
            source.draft(None, (longest_side, longest_side))
            photo = _in_srgb(_upright(source))
    except UnidentifiedImageError as error:
        raise FileError(name, _unknown_format(content)) from error
    except DAMAGE as error:
        raise FileError(name, Message("the picture is damaged ({cause})", cause=error)) from error
    photo.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    photo.info.clear()
    return photo


def photo_asset(photo: Image.Image) -> Asset:
    """Named after its content. JPEG, unless it has transparency to keep."""
    stream = io.BytesIO()
    if photo.mode == "RGBA" and photo.getchannel("A").getextrema() != (255, 255):
        photo.save(stream, "PNG", compress_level=3)
        suffix = "png"
    else:
        photo.convert("RGB").save(stream, "JPEG", quality=93, subsampling=0)
        suffix = "jpg"
    return MemoryAsset(f"{hashlib.sha256(stream.getvalue()).hexdigest()[:16]}.{suffix}", stream.getvalue())


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` writes the metadata anew, and so fails on any tag of the wrong type."""
    image.load()  # this turns a TIFF, and takes its tag away
    turn = None
    with suppress(*DAMAGE):
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation))
    return image if turn is None else image.transpose(turn)


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # a plain conversion would clip 16-bit grey to white
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    colours = image.convert({"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB"))
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if alpha is not None:
        colours.putalpha(alpha)
    return colours


def _unknown_format(content: bytes) -> Message:
    for name, signature in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return Message("{format} cannot be read; save or export the picture as JPEG or PNG first", format=name)
    return Message("it is not a PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF or SVG picture")

"""Takes in a user's picture: upright, in true colours, and without its location or any other metadata."""

import hashlib
import io
import math
import re
import struct
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from gongzhu.base.files import LARGEST_SVG, FileError, file_errors
from gongzhu.base.messages import Message
from gongzhu.skins.exchange import foreign_svg
from gongzhu.skins.parts.assets import Asset, MemoryAsset

MOST_BYTES = 100_000_000
"""For a picture that is held in memory, as one from an archive is."""
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
"""What Pillow raises for a damaged picture."""
_MOST_MEGAPIXELS, _MOST_MEGAPIXELS_OF = 210, {"WEBP": 55, "AVIF": 80}  # what each decoder can do in 1 GB
_HEIC = re.compile(rb"(?s)....ftyp(hei[cxms]|hev[cxms]|m[is]f1(?!.{4,24}avif))")
_UNREADABLE = {"JPEG XL": rb"\xff\x0a|....JXL ", "Photoshop": rb"8BPS", "PDF": rb"%PDF"}
_BAND_ROWS = 64
Image.MAX_IMAGE_PIXELS = None  # our own limit gives a better message
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_BYTES  # Photoshop keeps a file's history there


def open_photo(path: Path, longest_side: int) -> Image.Image:
    """The picture as sRGB or sRGB with alpha, no larger than `longest_side`. Raises `FileError`."""
    with file_errors(path), path.open("rb") as stream:
        return _read(stream, path, longest_side)


def read_photo(content: bytes, name: object, longest_side: int) -> Image.Image:
    return _read(io.BytesIO(content), name, longest_side)


def photo_asset(photo: Image.Image) -> Asset:
    """Named after its content. JPEG, unless it has transparency to keep."""
    stream = io.BytesIO()
    if is_clear := photo.mode == "RGBA" and photo.getchannel("A").getextrema() != (255, 255):
        photo.save(stream, "PNG", compress_level=3)
    else:
        photo.convert("RGB").save(stream, "JPEG", quality=93, subsampling=0)
    content = stream.getvalue()
    return MemoryAsset(f"{hashlib.sha256(content).hexdigest()[:16]}.{'png' if is_clear else 'jpg'}", content)


def _read(stream: BinaryIO, name: object, side: int) -> Image.Image:
    head = stream.read(65536)
    if foreign_svg.looks_like_svg(head):
        return foreign_svg.rasterise(head + stream.read(LARGEST_SVG), name, side)[0]
    try:
        with warnings.catch_warnings(action="ignore"):
            photo = (_decode_heic if _HEIC.match(head) else _decode)(stream, name, side)
    except UnidentifiedImageError as error:
        raise FileError(name, _unknown_format(head)) from error
    except DAMAGE as error:
        raise FileError(name, Message("the picture is damaged ({cause})", cause=error)) from error
    photo.thumbnail((side, side), Image.Resampling.LANCZOS)
    photo = _in_srgb(ImageOps.exif_transpose(photo))
    photo.info.clear()
    return photo


def _decode(stream: BinaryIO, name: object, side: int) -> Image.Image:
    source = Image.open(stream, formats=FORMATS)
    _check_size(source.size, source.format, name)
    source.draft(None, (source.width * side // max(source.size) + 1, source.height * side // max(source.size) + 1))
    source.load()  # this turns a TIFF, and takes its tag away
    photo = _reduced(source.size, side, lambda top, rows: source.crop((0, top, source.width, top + rows)))
    photo.info = {"icc_profile": source.info.get("icc_profile")}
    with suppress(*DAMAGE):  # only this tag is copied, because `exif_transpose` fails on any of the wrong type
        photo.getexif()[ExifTags.Base.Orientation] = int(source.getexif().get(ExifTags.Base.Orientation, 1))
    return photo


def _decode_heic(stream: BinaryIO, name: object, side: int) -> Image.Image:
    """It comes out upright. The Pillow plugin would hold a second copy at full size."""
    import pi_heif

    source = pi_heif.open_heif(stream)
    _check_size(source.size, "HEIC", name)
    data, mode, stride, width = source.data, source.mode, source.stride, source.size[0]
    photo = _reduced(
        source.size,
        side,
        lambda top, rows: Image.frombytes(mode, (width, rows), data[top * stride :], "raw", mode, stride),
    )
    photo.info = {"icc_profile": source.info.get("icc_profile")}
    return photo


def _check_size(size: tuple[int, int], file_format: str | None, name: object) -> None:
    if size[0] * size[1] > (most := _MOST_MEGAPIXELS_OF.get(file_format or "", _MOST_MEGAPIXELS)) * 1e6:
        raise FileError(name, Message("it has more than {count} megapixels", count=most))


def _reduced(size: tuple[int, int], side: int, band: Callable[[int, int], Image.Image]) -> Image.Image:
    """Less than twice `side`. It is converted a band of rows at a time, so that no copy has the full size."""
    factor = max(1, max(size) // side)
    photo = Image.new(_in_eight_bits(band(0, 1)).mode, (math.ceil(size[0] / factor), math.ceil(size[1] / factor)))
    for top in range(0, size[1], rows := _BAND_ROWS * factor):
        photo.paste(_in_eight_bits(band(top, min(rows, size[1] - top))).reduce(factor), (0, top // factor))
    return photo


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":  # a plain conversion would clip 16-bit grey to white, and floats to black
        scale = 255 if image.mode == "F" else 1 / 257
        return image.convert("F").point(lambda value: value * scale + 0.5).convert("L")
    if image.mode in ("CMYK", "LA"):
        return image
    return image.convert("RGBA" if image.has_transparency_data else "L" if image.mode == "L" else "RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    colours = image.convert(image.mode.removesuffix("A"))
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if image.mode.endswith("A"):
        colours.putalpha(image.getchannel("A"))
    return colours


def _unknown_format(head: bytes) -> Message:
    for name, signature in _UNREADABLE.items():
        if re.match(signature, head, re.DOTALL):
            return Message("{format} cannot be read; save or export the picture as JPEG or PNG first", format=name)
    return Message("it is not a PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF, AVIF or SVG picture")

"""Takes in the user's pictures. It is slow, so it runs off the window's thread."""

import math
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from gongzhu.base.files import FileError, read_bytes
from gongzhu.base.messages import UserError, tr
from gongzhu.base.progress import Progress, check_stop
from gongzhu.importing import naming
from gongzhu.importing.loose_pictures import CAMERA_NAME
from gongzhu.render.pictures import aspect, picture
from gongzhu.render.trial import try_picture
from gongzhu.rules import DECK
from gongzhu.skins.exchange.foreign_svg import looks_like_svg, rasterise
from gongzhu.skins.exchange.photos import MOST_BYTES, photo_asset, read_photo
from gongzhu.skins.exchange.plain_svg import as_plain
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect_sprites import LARGEST_FILE
from gongzhu.skins.parts.layers import Face
from gongzhu.widgets.own_pictures import PATTERNS, PictureSource, load
from gongzhu_studio.model.portraits import COURTS

CARD_SIDE, MARK_SIDE, SPRITE_SIDE = 2400, 600, 256
_COMPARED_SIDE = 800
_DECK_FILES = ("skin.json", "index.desktop", "config.txt")


class ImportedPhotos(NamedTuple):
    photos: list[Asset]
    named: list[Face]
    """The cards that the first of the photos are for."""
    refusals: list[UserError]


def sources_in(data: QMimeData | None) -> list[PictureSource]:
    """Files are preferred, because a file manager may offer an icon as the image. An album stands for its photos."""
    if data is None:
        return []
    found: list[PictureSource] = []
    for path in (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()):
        found += _album_in(path) or [path]
    return found or ([QImage(data.imageData())] if data.hasImage() else [])


def name_of(source: PictureSource) -> str:
    return source.stem.encode(errors="replace").decode()[:40] if isinstance(source, Path) else tr("Pasted picture")


def faces_named_by(sources: Sequence[PictureSource]) -> dict[Face, PictureSource]:
    """The files that are named for cards, as `KS.png` is."""
    paths = {path.name: path for path in reversed(sources) if isinstance(path, Path)}
    return {face: paths[name] for face, name in naming.named_faces(list(reversed(paths))).items()}


def take_photos(
    sources: Sequence[PictureSource], meant: Mapping[Face, PictureSource], stop: threading.Event, progress: Progress
) -> ImportedPhotos:
    """Those that are `meant` for cards, and enough others for the rest of the courts. Raises `UserError` if none."""
    batch, others = ImportedPhotos([], [], []), [source for source in sources if source not in meant.values()]
    total = len(meant) + min(len(others), len(COURTS))

    def take(source: PictureSource) -> bool:
        check_stop(stop)
        progress(len(batch.photos), total)
        try:
            batch.photos.append(photo_asset(load(source, CARD_SIDE)))
        except UserError as error:
            batch.refusals.append(error)
            return False
        return True

    batch.named.extend(face for face, source in meant.items() if take(source))
    for source in others:
        if len(batch.photos) < len({*batch.named, *COURTS}):
            take(source)
    if batch.refusals and not batch.photos:
        raise batch.refusals[0]
    return batch


def take_picture(source: PictureSource, longest_side: int, stop: threading.Event | None = None) -> Asset:
    """Raises `UserError`."""
    if isinstance(source, Path) and source.suffix.lower() in (".svg", ".svgz"):
        return take_content(read_bytes(source, MOST_BYTES), source, longest_side, stop, crop=True)
    return photo_asset(load(source, longest_side))


def take_content(content: bytes, name: object, longest_side: int, stop: threading.Event | None, *, crop: bool) -> Asset:
    """Plain SVG stays a drawing, if Qt draws it as resvg does; anything else becomes pixels. Raises `UserError`."""
    if not looks_like_svg(content):
        return photo_asset(read_photo(content, name, longest_side))
    plain = as_plain(content, name)
    if plain and (longest_side != SPRITE_SIDE or len(plain) <= LARGEST_FILE):
        wanted, area = rasterise(content, name, _COMPARED_SIDE, stop, crop=crop)
        drawing = named_by_content(as_plain(content, name, area) or plain, ".svg")
        with suppress(FileError):
            try_picture(drawing, name, stop)
            if _looks_like(drawing, wanted):
                return drawing
    return photo_asset(rasterise(content, name, longest_side, stop, crop=crop)[0])


def _looks_like(drawing: Asset, wanted: Image.Image) -> bool:
    """Compared at a smaller size, since the two smooth their edges differently."""
    drawn = picture(drawing, *wanted.size).convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    both = Image.frombytes("RGBa", wanted.size, bytes(drawn.constBits())), wanted.convert("RGBa")
    difference = ImageChops.difference(*(each.reduce(4) for each in both))
    return max(difference.tobytes()) < 40 and math.isclose(aspect(drawing), wanted.width / wanted.height, rel_tol=0.02)


def _album_in(folder: Path) -> list[Path]:
    """A folder's pictures, unless it looks like a whole deck or an unzipped skin."""
    suffixes = PATTERNS.replace("*", "").split()
    files = sorted(folder.glob("[!.]*")) if folder.is_dir() else []
    pictures = [path for path in files if path.suffix.lower() in suffixes]
    names = [path.name for path in pictures if not CAMERA_NAME.match(path.name)]
    has_cards = len(names) >= len(DECK) and len(naming.guess(names, len)[0]) > len(DECK) // 2
    is_deck = has_cards or any(path.name in _DECK_FILES for path in files)
    return [] if is_deck else pictures

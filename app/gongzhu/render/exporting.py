"""Writes bundles and packs with their card images, whole or not at all. It runs on any thread."""

import io
import os
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path, PurePath

from PIL import Image
from PySide6.QtGui import QImage

from gongzhu.base.files import whole_file
from gongzhu.base.progress import Progress, check_stop
from gongzhu.render.cards import LOW_RESOLUTION_WIDTH, render_card
from gongzhu.render.previews import SAMPLE_FACES, contact_sheet
from gongzhu.render.scenery import render_background
from gongzhu.skins.exchange import bundles
from gongzhu.skins.exchange.bundles import Member, Resolution
from gongzhu.skins.exchange.photos import photo_asset, read_photo
from gongzhu.skins.exchange.vetting import check_picture
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin, slot_of, with_assets
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import Face
from gongzhu.skins.parts.paint import CARD_WIDTH

CARD_WIDTHS: dict[Resolution, int] = {"high": CARD_WIDTH, "low": LOW_RESOLUTION_WIDTH}
_BACKGROUND_SIZES: dict[Resolution, tuple[int, int]] = {"high": (3840, 2160), "low": (1280, 720)}
_LOW_RESOLUTION_SIDES = {"design": 560, "suits": 128, "numbers": 128, "background": 1280}
_PREVIEW_CARD_WIDTH = 150
_STEPS = len(bundles.CARD_FILES) + 2
_MOST_THREADS = 4


def export(
    resolved_skins: Sequence[ResolvedSkin],
    path: Path,
    resolution: Resolution,
    catalogue: Catalogue,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> None:
    """One skin makes a bundle, and several make a pack. Raises `UserError`, as a stop does too."""
    steps = count(1)

    def contents(resolved: ResolvedSkin) -> Iterator[Member]:
        for picture in {asset for part in resolved.own_parts(catalogue) for asset in part.assets()}:
            check_picture(picture, picture)  # a part made by hand may hold what no import would take
        if resolution == "low":
            resolved = _shrunk(resolved, catalogue)
        yield from bundles.members(resolved, catalogue, resolution, rendered=True)
        for member in _images(resolved, resolution):
            check_stop(stop)
            if progress is not None:
                progress(next(steps), _STEPS * len(resolved_skins))
            yield member

    def packed(place: int, resolved: ResolvedSkin) -> Member:
        stream = io.BytesIO()
        bundles.write_zip(stream, contents(resolved), path)
        return f"skin-{place:03}{bundles.SUFFIX}", stream.getvalue()

    with whole_file(path) as stream:
        bundles.write_zip(
            stream,
            contents(resolved_skins[0]) if len(resolved_skins) == 1 else map(packed, count(1), resolved_skins),
            path,
        )
        check_stop(stop)


def _shrunk(resolved: ResolvedSkin, catalogue: Catalogue) -> ResolvedSkin:
    for part in resolved.own_parts(catalogue):
        if side := _LOW_RESOLUTION_SIDES.get(slot_of(part)):
            resolved = resolved.wearing(with_assets(part, partial(_no_larger_than, side)))
    return resolved


def _no_larger_than(side: int, asset: Asset) -> Asset:
    if not asset.is_vector:
        with Image.open(io.BytesIO(asset.read())) as image:
            if max(image.size) > side:
                return photo_asset(read_photo(asset.read(), asset, side))
    return asset


def _images(resolved: ResolvedSkin, resolution: Resolution) -> Iterator[Member]:
    deck = resolved.low_deck if resolution == "low" else resolved.deck
    # Cards of one rank share most of their layers, which are then still in the cache.
    faces = sorted(bundles.CARD_FILES, key=lambda face: face.rank if face else 0)
    drawings: dict[str, Callable[[], QImage]] = {
        bundles.BACKGROUND: partial(render_background, resolved.background, *_BACKGROUND_SIZES[resolution]),
        bundles.PREVIEW: partial(_preview, resolved, deck),
        **{bundles.CARD_FILES[face]: partial(render_card, deck, face, CARD_WIDTHS[resolution]) for face in faces},
    }
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1), "export")
    try:
        yield from pool.map(lambda name: (name, _encoded(drawings[name](), name)), drawings)
    finally:
        pool.shutdown(cancel_futures=True)


def _preview(resolved: ResolvedSkin, deck: Deck) -> QImage:
    faces: tuple[Face, ...] = (*SAMPLE_FACES[:1], *SAMPLE_FACES[4:])
    return contact_sheet(
        [render_card(deck, face, _PREVIEW_CARD_WIDTH) for face in faces], 3, ground=resolved.background
    )


def _encoded(image: QImage, name: str) -> bytes:
    """By Pillow, which lets other threads run while it compresses."""
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    picture = Image.frombytes("RGBA", (plain.width(), plain.height()), bytes(plain.constBits()))
    stream = io.BytesIO()
    if PurePath(name).suffix == ".jpg":
        picture.convert("RGB").save(stream, "JPEG", quality=88)
    else:
        picture.save(stream, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return stream.getvalue()

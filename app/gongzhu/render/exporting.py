"""Writes bundles and packs with their card images, whole or not at all. It runs on any thread."""

import io
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, count
from pathlib import Path, PurePath

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from gongzhu.base.files import FileError, whole_file
from gongzhu.base.messages import Message
from gongzhu.base.progress import Progress, check_stop, no_progress
from gongzhu.profiles.copies import makers_of
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import LOW_RESOLUTION_WIDTH, render_card
from gongzhu.render.previews import FACES_BY_RANK, SAMPLE_FACES, contact_sheet
from gongzhu.render.scenery import render_background
from gongzhu.render.small_png import small_png
from gongzhu.render.thumbnails import deck_thumbnail
from gongzhu.render.trial import try_drawing
from gongzhu.render.visible.skin import visible_only
from gongzhu.skins.exchange import bundles
from gongzhu.skins.exchange.archives import Allowance, Member, write_zip
from gongzhu.skins.exchange.bundles import Resolution
from gongzhu.skins.exchange.photos import DAMAGE
from gongzhu.skins.exchange.vetting import check_picture
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import Face, PictureLayer, selects
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.paint import CARD_WIDTH

CARD_WIDTHS: dict[Resolution, int] = {"high": CARD_WIDTH, "low": LOW_RESOLUTION_WIDTH}
_BACKGROUND_SIZES: dict[Resolution, tuple[int, int]] = {"high": (3840, 2160), "low": (1280, 720)}
_QUALITY, _QUALITY_OF_A_LARGE_JPEG, _LARGE_WIDTH = 80, 72, 2000
_BYTES_A_CARD_OF_PIPS: dict[Resolution, int] = {"high": 68_000, "low": 13_000}
"""What is left for each, of the 6 MB or the 1.5 MB that a deck of twelve photos may take."""
_BYTES_A_JPEG = 450_000
_TABLE_FOR_TEXTURE = [9, *(14 + 2 * (place // 8 + place % 8) for place in range(1, 64))]
"""A quantisation table. A lower quality would save as much, but by blotching the colours and banding the shades."""
_PREVIEW_CARD_WIDTH = 150
_COVER_SIZE = QSize(640, 480)
_STEPS = len(bundles.CARD_FILES) + 3
_MOST_THREADS = 4


def export(
    resolved_skins: Sequence[ResolvedSkin],
    path: Path,
    resolution: Resolution,
    catalogue: Catalogue,
    stop: threading.Event | None = None,
    progress: Progress = no_progress,
    *,
    pack_name: str = "",
) -> None:
    """One skin makes a bundle, and several make a pack. Raises `UserError`, as a stop does too."""
    bundles.require_no_studio_file(path)
    steps, allowance = count(1), Allowance(path)

    def contents(resolved: ResolvedSkin) -> Iterator[Member]:
        pictures = {asset for part in resolved.own_parts(catalogue) for asset in part.assets()}
        for picture in pictures:
            check_picture(picture, picture)  # a part made by hand may hold what no import would take
        if any(picture.is_vector and not makers_of(picture) for picture in pictures):
            try_drawing([resolved], catalogue, resolved.skin.name, stop, no_progress)  # before it is drawn here
        try:
            resolved = visible_only(resolved, catalogue, stop, low_resolution=resolution == "low")
        except DAMAGE as error:
            raise FileError(resolved.skin.name, Message("the picture is damaged ({cause})", cause=error)) from error
        try_drawing([resolved], catalogue, resolved.skin.name, stop, no_progress)  # as every import will
        yield from bundles.members(resolved, catalogue, resolution, rendered=True)
        for member in _images(resolved, resolution):
            check_stop(stop)
            progress(next(steps), _STEPS * len(resolved_skins))
            yield member

    def packed(place: int, resolved: ResolvedSkin) -> Member:
        stream = io.BytesIO()
        write_zip(stream, contents(resolved), path, allowance)
        return f"skin-{place:03}{bundles.SUFFIX}", stream.getvalue()

    with whole_file(path) as stream:
        named = [bundles.pack_manifest(pack_name)] if pack_name else []
        pack = chain(named, map(packed, count(1), _with_distinct_ids(resolved_skins, catalogue)))
        write_zip(stream, contents(resolved_skins[0]) if len(resolved_skins) == 1 else pack, path)
        check_stop(stop)


def _with_distinct_ids(resolved_skins: Sequence[ResolvedSkin], catalogue: Catalogue) -> Iterator[ResolvedSkin]:
    """A built-in skin is exported under the id that an imported copy of it has, and a pack may hold both."""
    ids = {resolved.skin.id for resolved in resolved_skins}
    for resolved in resolved_skins:
        is_taken = catalogue.is_built_in(Skin, resolved.skin.id) and resolved.self_contained(catalogue).skin.id in ids
        yield resolved.labelled(id=f"{resolved.skin.id}-built-in", origin=resolved.skin.id) if is_taken else resolved


def _images(resolved: ResolvedSkin, resolution: Resolution) -> Iterator[Member]:
    deck = resolved.low_deck if resolution == "low" else resolved.deck
    width = CARD_WIDTHS[resolution]
    drawings: dict[str, Callable[[], QImage]] = {
        bundles.BACKGROUND: partial(render_background, resolved.background, *_BACKGROUND_SIZES[resolution]),
        bundles.COVER: partial(deck_thumbnail, deck, resolved.background, _COVER_SIZE, resolved.skin.cover_faces),
        bundles.PREVIEW: partial(_preview, resolved, deck),
        **{bundles.CARD_FILES[face]: partial(render_card, deck, face, width) for face in FACES_BY_RANK},
    }
    of_pips = [bundles.CARD_FILES[face] for face in FACES_BY_RANK if _has_only_pips(deck, face)]
    coarseness = _coarseness_for(drawings[of_pips[len(of_pips) // 2]](), resolution) if of_pips else 0
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1), "export")
    try:
        yield from pool.map(
            lambda name: (name, _encoded(drawings[name](), name, coarseness * (name in of_pips))), drawings
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _has_only_pips(deck: Deck, face: Face) -> bool:
    layers = (layer for layer in deck.design.layers if layer.applies_to(face))
    has_photo = any(isinstance(layer, PictureLayer) and not layer.picture.is_vector for layer in layers)
    return selects(["numbers", "A"], face) and not selects(deck.design.no_pips, face) and not has_photo


def _coarseness_for(typical: QImage, resolution: Resolution) -> float:
    """Only a design with much ornament gives up any of its detail."""
    card, room = to_pillow(typical), _BYTES_A_CARD_OF_PIPS[resolution]
    return next((each for each in (0, 1 / 3, 2 / 3) if len(small_png(card, each)) <= room), 1)


def _preview(resolved: ResolvedSkin, deck: Deck) -> QImage:
    faces: tuple[Face, ...] = (*SAMPLE_FACES[:1], *SAMPLE_FACES[4:])
    return contact_sheet(
        [render_card(deck, face, _PREVIEW_CARD_WIDTH) for face in faces], 3, ground=resolved.background
    )


def _encoded(image: QImage, name: str, coarseness: float) -> bytes:
    """Not by Qt, so that other threads run while it compresses."""
    if PurePath(name).suffix == ".png":
        return small_png(to_pillow(image), coarseness)
    quality = _QUALITY_OF_A_LARGE_JPEG if image.width() > _LARGE_WIDTH else _QUALITY
    picture = to_pillow(image).convert("RGB")
    picture.save(stream := io.BytesIO(), "JPEG", quality=quality, optimize=True)
    if stream.tell() > _BYTES_A_JPEG:
        picture.save(stream := io.BytesIO(), "JPEG", qtables=[_TABLE_FOR_TEXTURE], optimize=True)
    return stream.getvalue()

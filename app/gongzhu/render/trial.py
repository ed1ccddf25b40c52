"""Draws parts once in a child process, because a drawing that never ends can be stopped nowhere else."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.base.progress import Progress, no_progress
from gongzhu.qt.headless import start_offscreen
from gongzhu.render.cards import render_card
from gongzhu.render.pictures import PictureError, aspect, picture
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.scenery import render_background
from gongzhu.skins.exchange.child import in_child
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.scenery import Background

SECONDS_A_DRAWING = 6.0
_SECONDS_ON_AVERAGE = 1
_CARD_WIDTH, _MARK_SIDE = 150, 200
_MOST_ELONGATED = 100
Drawing = Callable[[], object]


def try_drawing(
    resolved_skins: Sequence[ResolvedSkin],
    catalogue: Catalogue,
    name: object,
    stop: threading.Event | None,
    progress: Progress,
) -> None:
    """Raises `FileError` if a picture cannot be drawn, or if a card takes too long."""
    drawings = [drawing for resolved in resolved_skins for drawing in _drawings(resolved, catalogue)]
    if drawings:
        _try(drawings, name, stop, progress)


def try_picture(asset: Asset, name: object, stop: threading.Event | None = None) -> None:
    """Raises `FileError`."""
    _try([partial(_draw_picture, asset)], name, stop, no_progress)


def _try(drawings: list[Drawing], name: object, stop: threading.Event | None, progress: Progress) -> None:
    seconds_left = 2 * SECONDS_A_DRAWING
    with closing(in_child(partial(_draw_all, drawings), name, stop, SECONDS_A_DRAWING)) as answers:
        for done, (faulty, seconds) in enumerate(answers, 1):
            if faulty:
                raise FileError(name, Message("the picture {picture} cannot be drawn", picture=faulty))
            seconds_left += _SECONDS_ON_AVERAGE - seconds
            if seconds_left < 0:
                raise FileError(name, Message("its art takes too long to draw"))
            progress(done, len(drawings))


def _drawings(resolved: ResolvedSkin, catalogue: Catalogue) -> list[Drawing]:
    drawings: list[Drawing] = []
    for part in resolved.own_parts(catalogue):
        pictures = {asset for asset in part.assets() if not asset.is_sound}
        if isinstance(part, Design):
            distinct = {tuple(layer.applies_to(face) for layer in part.layers): face for face in ALL_FACES}
            drawings += [partial(render_card, resolved.deck, face, _CARD_WIDTH) for face in distinct.values()]
            shown = tuple(layer for layer in part.layers if any(map(layer.applies_to, ALL_FACES)))
            pictures -= set(part.but(layers=shown).assets())
        drawings += [partial(_draw_picture, asset) for asset in pictures]
        if isinstance(part, Background):
            drawings.append(partial(render_background, part, 640, 400))
    return drawings


def _draw_picture(asset: Asset) -> None:
    # A sliver would be stretched to a vast size to fill a window.
    if not 1 / _MOST_ELONGATED <= aspect(asset) <= _MOST_ELONGATED:
        raise PictureError(asset)
    picture(asset, _MARK_SIDE, _MARK_SIDE)


def _draw_all(drawings: list[Drawing]) -> Iterator[tuple[str, float]]:
    """For each, the name of any picture that would not draw, and the processor time that it took."""
    start_offscreen()
    for drawing in drawings:
        faulty, began = "", time.process_time()
        try:
            drawing()
        except PictureError as error:
            faulty = error.asset.name
        yield faulty, time.process_time() - began

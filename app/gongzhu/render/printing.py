"""Cards as a printer asks for them: 300 dots to the inch, square-cornered, with a bleed. It runs on any thread."""

import io
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtGui import QImage

from gongzhu.base.files import whole_file
from gongzhu.base.messages import Message, tr
from gongzhu.base.progress import Progress, check_stop, no_progress
from gongzhu.qt.images import blank, painting
from gongzhu.qt.pillow_images import to_pillow, to_qt
from gongzhu.render.cards import paint_index, paint_layers, paint_pips
from gongzhu.render.previews import ALL_FACES, FACES_BY_RANK
from gongzhu.skins.exchange.archives import Member, write_zip
from gongzhu.skins.exchange.bundles import require_no_studio_file
from gongzhu.skins.library.better_pictures import pixels_a_unit
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import BACK, Face, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH

DOTS_AN_INCH = 300
"""At which a card's units are dots, and the card is 2.5 × 3.5 inches."""
BLEED = 37.5
PRINT_WIDTH, PRINT_HEIGHT = round(CARD_WIDTH + 2 * BLEED), round(CARD_HEIGHT + 2 * BLEED)
_WHOLE_DOTS = int(BLEED)
_CORNER, _SMOOTH_STEP = 60, 12
_MOST_NAMED = 13


def export_for_print(
    deck: Deck, path: Path, stop: threading.Event | None = None, progress: Progress = no_progress
) -> None:
    """A zip of `SQ.png` … `back.png`, whole or not at all. Raises `UserError`, as a stop does too."""

    def files() -> Iterator[Member]:
        for done, face in enumerate(FACES_BY_RANK, 1):
            picture, stream = to_pillow(render_with_bleed(deck, face)).convert("RGB"), io.BytesIO()
            picture.save(stream, "PNG", dpi=(DOTS_AN_INCH, DOTS_AN_INCH), compress_level=1, compress_type=zlib.Z_RLE)
            yield f"{face or 'back'}.png", stream.getvalue()
            progress(done, len(FACES_BY_RANK))
            check_stop(stop)

    require_no_studio_file(path)
    with whole_file(path) as stream:
        write_zip(stream, files(), path)


def render_with_bleed(deck: Deck, face: Face) -> QImage:
    """The bleed is made from the card's own edges, so it shows nothing that the card hides. Raises `PictureError`."""
    art = blank(PRINT_WIDTH - 2 * _WHOLE_DOTS, PRINT_HEIGHT - 2 * _WHOLE_DOTS, deck.design.paper)
    with painting(art) as painter:
        painter.scale(art.width() / CARD_WIDTH, art.height() / CARD_HEIGHT)
        paint_layers(painter, deck, face)
    pixels = np.asarray(to_pillow(art))
    for corner in _CORNER, _CORNER + _WHOLE_DOTS:  # the sides have grown by the time that their turn comes
        above, below = _rows_beyond(pixels, corner)[::-1], _rows_beyond(pixels[::-1], corner)
        pixels = np.concatenate([above, pixels, below]).swapaxes(0, 1)
    sheet = to_qt(Image.fromarray(pixels))
    if face is not BACK:
        with painting(sheet) as painter:
            painter.translate(BLEED, BLEED)
            paint_pips(painter, deck, face)
            paint_index(painter, deck, face)
    return sheet.convertToFormat(QImage.Format.Format_RGB32)


def print_warning(deck: Deck) -> Message | None:
    """Names the cards whose pictures have too few pixels for a printer."""
    lowest: dict[Face, int] = {}
    for layer in deck.design.layers:
        if isinstance(layer, PictureLayer) and 0 < (dots := round(DOTS_AN_INCH * pixels_a_unit(layer))) < DOTS_AN_INCH:
            lowest |= {face: min(dots, lowest.get(face, dots)) for face in ALL_FACES if layer.applies_to(face)}
    if not lowest:
        return None
    worst_first = sorted(lowest, key=lowest.__getitem__)
    names = [f"{face.label if face else tr('the back')} ({lowest[face]} dpi)" for face in worst_first]
    cards = tr(", ").join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)
    return Message("Pictures under 300 dpi will print soft: {cards}", cards=cards)


def _rows_beyond(pixels: NDArray[np.uint8], corner: int) -> NDArray[np.uint8]:
    """Outwards from the first row. Art is mirrored, but a plain margin goes on, or a frame inside it would repeat."""
    edge = pixels[0, corner:-corner].astype(int)
    is_plain = np.abs(edge[4:] - edge[:-4]).max() < _SMOOTH_STEP
    return pixels[[0] * _WHOLE_DOTS] if is_plain else pixels[:_WHOLE_DOTS]

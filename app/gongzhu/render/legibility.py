"""Checks that a design leaves its index and pips readable, whichever suit set and number style it wears."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from gongzhu.base.messages import Message
from gongzhu.qt.images import blank, painting, to_rect
from gongzhu.render.cards import card_height, paint_layers
from gongzhu.rules import DECK, Card
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, WHOLE_CARD
from gongzhu.skins.parts.placement import pips

INDEX_CONTRAST = 4.5
PIP_CONTRAST = 3.0
SMALLEST_RANK, SMALLEST_SUIT = (110, 120), (96, 96)
_VISIBLE_IN_A_FAN = QRectF(8, 8, CARD_WIDTH / 3 - 8, CARD_HEIGHT / 2)
_SAMPLE_WIDTH = 150
_STRAY_PERCENT = 3  # a fleck of paper texture does not make an index unreadable
_FAINT_INDEX = Message("The index of {card} has a contrast of only {ratio:.1f} with what lies under it.")
_FAINT_PIPS = Message("Pips of {card} have a contrast of only {ratio:.1f} with what lies under them.")


def faults(deck: Deck) -> list[Message]:
    return [*_box_faults(deck.design), *(fault for card in DECK for fault in _contrast_faults(deck, card))]


def pixels(image: QImage) -> NDArray[np.uint8]:
    """Rows of red, green, blue and alpha."""
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(plain.constBits(), np.uint8).reshape(plain.height(), plain.width(), 4).copy()


def contrast(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> NDArray[np.float64]:
    """The WCAG contrast ratio, pixel by pixel."""
    one, other = _luminance(first) + 0.05, _luminance(second) + 0.05
    return np.asarray(np.maximum(one, other) / np.minimum(one, other))


def _luminance(colours: NDArray[np.uint8]) -> NDArray[np.float64]:
    share = colours[..., :3] / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ np.array([0.2126, 0.7152, 0.0722]))


def _index_areas(design: Design) -> list[QRectF]:
    areas = [to_rect(design.boxes.rank), to_rect(design.boxes.suit)]
    turned = [QRectF(CARD_WIDTH - a.right(), CARD_HEIGHT - a.bottom(), a.width(), a.height()) for a in areas]
    return areas + turned if design.boxes.second_index else areas


def _box_faults(design: Design) -> Iterator[Message]:
    index = _index_areas(design)
    for area, (width, height) in zip(index, (SMALLEST_RANK, SMALLEST_SUIT), strict=False):
        if not _VISIBLE_IN_A_FAN.contains(area):
            yield Message("The index leaves the top left third of the card, so a fanned hand would hide it.")
        if area.width() < width or area.height() < height:
            yield Message("An index box is smaller than {width} × {height}.", width=width, height=height)
    for card in DECK[:13]:
        areas = index + [to_rect(pip.box) for pip in pips(design, card)]
        if any(one.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other) for one, other in combinations(areas, 2)):
            yield Message("Pips or indices overlap on {card}.", card=card.label)
        if not all(to_rect(WHOLE_CARD).contains(area) for area in areas):
            yield Message("A pip leaves the card on {card}.", card=card.label)


def _contrast_faults(deck: Deck, card: Card) -> Iterator[Message]:
    design, zoom = deck.design, _SAMPLE_WIDTH / CARD_WIDTH
    ground = blank(_SAMPLE_WIDTH, card_height(_SAMPLE_WIDTH), design.paper)
    with painting(ground) as painter:
        painter.scale(zoom, zoom)
        paint_layers(painter, deck, card)
    behind = pixels(ground)
    # No suit reaches the corners of its box.
    pip_areas = [to_rect(pip.box) for pip in pips(design, card)]
    pip_areas = [a.adjusted(a.width() / 6, a.height() / 6, -a.width() / 6, -a.height() / 6) for a in pip_areas]
    names: dict[str, object] = {design.inks.of(card.suit, four_colour=False): card.label}
    names.setdefault(design.inks.of(card.suit, four_colour=True), Message("{card} with four colours", card=card.label))
    ratios = [(name, contrast(behind, pixels(blank(1, 1, QColor(ink))))) for ink, name in names.items()]
    for areas, least, fault in (
        (_index_areas(design), INDEX_CONTRAST, _FAINT_INDEX),
        (pip_areas, PIP_CONTRAST, _FAINT_PIPS),
    ):
        for name, each in ratios:
            if (worst := _worst(each, areas, zoom)) < least:
                yield fault.filled(card=name, ratio=worst)
                break


def _worst(ratios: NDArray[np.float64], areas: list[QRectF], zoom: float) -> float:
    regions = (
        ratios[round(a.top() * zoom) : round(a.bottom() * zoom), round(a.left() * zoom) : round(a.right() * zoom)]
        for a in areas
    )
    return min((float(np.percentile(r, _STRAY_PERCENT)) for r in regions if r.size), default=21)

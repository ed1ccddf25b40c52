"""Where a design's boxes put the index and the pips of each card."""

from msgspec import Struct

from gongzhu.rules import Card
from gongzhu.rules.cards import ACE
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import selects
from gongzhu.skins.parts.paint import WHOLE_CARD, Box

_LARGE_INDEX_RIGHT = 232
_LARGE_PIP = 290


def _columns(rows: int) -> list[tuple[float, float]]:
    return [(x, row / (rows - 1)) for row in range(rows) for x in (0, 1)]


_SPOTS: dict[int, list[tuple[float, float]]] = {
    2: [(0.5, 0), (0.5, 1)],
    3: [(0.5, 0), (0.5, 0.5), (0.5, 1)],
    4: _columns(2),
    5: [*_columns(2), (0.5, 0.5)],
    6: _columns(3),
    7: [*_columns(3), (0.5, 0.25)],
    8: [*_columns(3), (0.5, 0.25), (0.5, 0.75)],
    9: [*_columns(4), (0.5, 0.5)],
    10: [*_columns(4), (0.5, 1 / 6), (0.5, 5 / 6)],
}


class Pip(Struct, frozen=True):
    box: Box
    upside_down: bool = False


def pips(design: Design, card: Card, *, low_resolution: bool = False) -> list[Pip]:
    boxes = design.boxes
    if design.finished_faces or selects(design.no_pips, card):
        return []
    if card.rank == ACE:
        return [Pip(boxes.ace)]
    if low_resolution or card.rank not in _SPOTS:
        x, y = boxes.pips.centre
        return [Pip(_box(x - _LARGE_PIP / 2, y - _LARGE_PIP / 2, _LARGE_PIP, _LARGE_PIP))]
    field, size = boxes.pips, boxes.pip_size
    return [
        Pip(
            _box(field.x + x * (field.width - size), field.y + y * (field.height - size), size, size),
            upside_down=boxes.turn_pips and y > 0.5,
        )
        for x, y in _SPOTS[card.rank]
    ]


def index_boxes(design: Design, *, low_resolution: bool = False) -> tuple[Box, Box]:
    """The boxes of the rank and of the suit. Low resolution enlarges them to all that a fanned hand shows."""
    rank, suit = design.boxes.rank, design.boxes.suit
    if not low_resolution:
        return rank, suit
    zoom = min(1.35, max(1, _LARGE_INDEX_RIGHT / max(1, rank.x + rank.width, suit.x + suit.width)))
    return _zoomed(rank, zoom), _zoomed(suit, zoom)


def _zoomed(box: Box, zoom: float) -> Box:
    return _box(box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom)


def _box(x: float, y: float, width: float, height: float) -> Box:
    """Unchecked, for what is worked out from boxes within the limits may lie beyond them."""
    return WHOLE_CARD.unchecked(x=x, y=y, width=width, height=height)

"""A PDF to print and cut: poker-size cards with a bleed, each page of faces followed by its backs."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter, QPen

from gongzhu.base.files import write_whole
from gongzhu.base.progress import Progress, check_stop
from gongzhu.qt.images import saved
from gongzhu.render.printing import BLEED, DOTS_AN_INCH, PRINT_HEIGHT, PRINT_WIDTH, render_with_bleed
from gongzhu.rules import DECK
from gongzhu.skins.exchange.bundles import require_no_studio_file
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import BACK

_CARD = QRectF(-PRINT_WIDTH / 2, -PRINT_HEIGHT / 2, PRINT_WIDTH, PRINT_HEIGHT)
_MARK_GAP, _MARK_LENGTH = 6, 60


class Paper(NamedTuple):
    """On a sheet the cards lie on their sides, because three upright ones would leave no room for crop marks."""

    size: QPageSize
    columns: int
    rows: int

    @property
    def is_sheet(self) -> bool:
        return self.rows > 1


PAPERS = {
    "a4": Paper(QPageSize(QPageSize.PageSizeId.A4), 2, 4),
    "letter": Paper(QPageSize(QPageSize.PageSizeId.Letter), 2, 3),
    "card": Paper(QPageSize(QSizeF(PRINT_WIDTH, PRINT_HEIGHT) / DOTS_AN_INCH, QPageSize.Unit.Inch), 1, 1),
}


def write_pdf(resolved: ResolvedSkin, path: Path, paper: Paper, stop: threading.Event, progress: Progress) -> None:
    """Raises `UserError`."""
    require_no_studio_file(path)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setTitle(resolved.skin.name)
    pdf.setCreator("Gong Zhu")
    pdf.setResolution(DOTS_AN_INCH)
    pdf.setPageSize(paper.size)
    pdf.setPageMargins(QMarginsF())
    back, places = render_with_bleed(resolved.deck, BACK), paper.columns * paper.rows
    with QPainter(pdf) as painter:
        painter.translate(pdf.width() / 2, pdf.height() / 2)
        for first in range(0, len(DECK), places):
            check_stop(stop)
            progress(first, len(DECK))
            faces = [render_with_bleed(resolved.deck, card) for card in DECK[first : first + places]]
            if first:
                pdf.newPage()
            _paint_page(painter, paper, faces, side=1)
            pdf.newPage()
            _paint_page(painter, paper, [back] * len(faces), side=-1)
    check_stop(stop)
    write_whole(path, bytes(buffer.data().data()))


def _paint_page(painter: QPainter, paper: Paper, cards: Sequence[QImage], side: int) -> None:
    """`side` is -1 for the reverse, whose places are mirrored to meet the faces as the sheet turns on its long edge."""
    for place, card in enumerate(cards):
        row, column = divmod(place, paper.columns)
        across, down = column - (paper.columns - 1) / 2, row - (paper.rows - 1) / 2
        with saved(painter):
            painter.translate(side * across * PRINT_HEIGHT, down * PRINT_WIDTH)
            painter.rotate(side * 90 if paper.is_sheet else 0)
            painter.drawImage(_CARD, card)
    if paper.is_sheet:
        painter.setPen(QPen(QColor("black"), 2))
        painter.drawLines(_crop_marks(paper))


def _crop_marks(paper: Paper) -> list[QLineF]:
    """In the margins, at both ends of every cut."""
    right, bottom = paper.columns * PRINT_HEIGHT / 2 + _MARK_GAP, paper.rows * PRINT_WIDTH / 2 + _MARK_GAP
    marks = []
    for end in (-1, 1):
        marks += [QLineF(x, end * bottom, x, end * (bottom + _MARK_LENGTH)) for x in _cuts(paper.columns, PRINT_HEIGHT)]
        marks += [QLineF(end * right, y, end * (right + _MARK_LENGTH), y) for y in _cuts(paper.rows, PRINT_WIDTH)]
    return marks


def _cuts(cards: int, length: int) -> list[float]:
    return [(card - cards / 2) * length + inset for card in range(cards) for inset in (BLEED, length - BLEED)]

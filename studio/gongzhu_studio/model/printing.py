"""A PDF to print and cut: poker-size cards, nine to a sheet, each sheet followed by its backs."""

import threading
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter, QPen

from gongzhu.base.files import write_whole
from gongzhu.base.progress import Progress, check_stop
from gongzhu.qt.images import blank, painting
from gongzhu.render.cards import render_card
from gongzhu.rules import DECK
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH

_DOTS_AN_INCH = 300  # at which 750 × 1050 dots is 2.5 × 3.5 inches
_SIDE = 3
_MARK_GAP, _MARK_LENGTH = 10, 50
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def write_pdf(resolved: ResolvedSkin, path: Path, paper: str, stop: threading.Event, progress: Progress) -> None:
    """Raises `UserError`."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setTitle(resolved.skin.name)
    pdf.setCreator("Gong Zhu")
    pdf.setResolution(_DOTS_AN_INCH)
    pdf.setPageSize(QPageSize(PAPERS[paper]))
    pdf.setPageMargins(QMarginsF())
    back = _printed(resolved, BACK)
    with QPainter(pdf) as painter:
        painter.translate((pdf.width() - _SIDE * CARD_WIDTH) / 2, (pdf.height() - _SIDE * CARD_HEIGHT) / 2)
        for first in range(0, len(DECK), _SIDE**2):
            check_stop(stop)
            progress(first, len(DECK))
            cards = DECK[first : first + _SIDE**2]
            if first:
                pdf.newPage()
            _paint_sheet(painter, [_printed(resolved, card) for card in cards], reverse=False)
            pdf.newPage()
            _paint_sheet(painter, [back] * len(cards), reverse=True)
    check_stop(stop)
    write_whole(path, bytes(buffer.data().data()))


def _printed(resolved: ResolvedSkin, face: Face) -> QImage:
    sheet = blank(CARD_WIDTH, CARD_HEIGHT, "white")
    with painting(sheet) as painter:
        painter.drawImage(0, 0, render_card(resolved.deck, face, CARD_WIDTH))
    return sheet.convertToFormat(QImage.Format.Format_RGB32)


def _paint_sheet(painter: QPainter, cards: Sequence[QImage], *, reverse: bool) -> None:
    """The reverse runs from right to left, so that it meets the faces when the sheet turns on its long edge."""
    for place, card in enumerate(cards):
        row, column = divmod(place, _SIDE)
        column = _SIDE - 1 - column if reverse else column
        painter.drawImage(QRectF(column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT), card)
    painter.setPen(QPen(QColor("black"), 2))
    for line in range(_SIDE + 1):
        for start in (-_MARK_GAP - _MARK_LENGTH, _SIDE * CARD_HEIGHT + _MARK_GAP):
            painter.drawLine(QLineF(line * CARD_WIDTH, start, line * CARD_WIDTH, start + _MARK_LENGTH))
        for start in (-_MARK_GAP - _MARK_LENGTH, _SIDE * CARD_WIDTH + _MARK_GAP):
            painter.drawLine(QLineF(start, line * CARD_HEIGHT, start + _MARK_LENGTH, line * CARD_HEIGHT))

"""Read-only tables, which all look alike."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QTableWidget, QTableWidgetItem

from gongzhu.qt import style

V = TypeVar("V", bound=QTableView)


def plain_table(view: V) -> V:
    """Read-only, selected by rows, with columns that share the width."""
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setShowGrid(False)
    view.setTabKeyNavigation(False)
    view.setWordWrap(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(34)
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
    return view


def widen(view: QTableView, wide_column: int) -> None:
    """One column takes all the width that the others do not need."""
    header = view.horizontalHeader()
    header.setMinimumSectionSize(84)
    header.setResizeContentsPrecision(0)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(wide_column, QHeaderView.ResizeMode.Stretch)


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], *, marked_row: int | None = None) -> QTableWidget:
    made = plain_table(QTableWidget(len(rows), len(headings)))
    made.setHorizontalHeaderLabels(list(headings))
    bold = made.font()
    bold.setBold(True)
    for y, cells in enumerate(rows):
        for x, text in enumerate(cells):
            item = QTableWidgetItem(text)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            if y == marked_row:
                item.setFont(bold)
                item.setForeground(QColor(style.GOLD))
            made.setItem(y, x, item)
    return made

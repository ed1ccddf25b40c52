"""A table of players, with the player's own row pinned beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.widgets.controls import NO_MARGINS, column, named
from gongzhu.widgets.tables import table

_NAME_COLUMN, _FIGURE_WIDTH = 1, 104
Cells = Sequence[str]


class Standings(QWidget):
    def __init__(self, headings: Cells, rows: Sequence[Cells], own: Cells, own_place: int | None) -> None:
        """`own_place` is where the player's row is among `rows`, if it is."""
        super().__init__()
        self.table = named(_lined_up(table(headings, rows, marked_row=own_place)), tr("Leaderboard"))
        self.own = named(_lined_up(table(headings, [own], marked_row=0)), tr("Your place"))
        self.own.horizontalHeader().hide()
        self.own.setFixedHeight(self.own.verticalHeader().defaultSectionSize() + 4)
        self.own.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.own.setObjectName("winning-row")
        self._own_place = own_place
        self.setLayout(column(self.table, self.own, spacing=6, margins=NO_MARGINS))

    def scroll_to_own(self) -> None:
        if self._own_place is not None:
            index = self.table.model().index(self._own_place, 0)
            self.table.scrollTo(index, QAbstractItemView.ScrollHint.PositionAtCenter)


def _lined_up(view: QTableWidget) -> QTableWidget:
    header = view.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    header.setDefaultSectionSize(_FIGURE_WIDTH)
    header.setSectionResizeMode(_NAME_COLUMN, QHeaderView.ResizeMode.Stretch)
    # Both tables keep room for a scroll bar, so that their columns line up. An idle one is not drawn.
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = view.verticalScrollBar()
    bar.setStyleSheet("QScrollBar::handle:disabled { background: none }")
    bar.setEnabled(bar.maximum() > 0)
    bar.rangeChanged.connect(lambda _, last: bar.setEnabled(last > 0))
    return view

"""A profile's past deals, fetched a page at a time as the list scrolls."""

from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView, QWidget

from gongzhu.base.files import write_whole
from gongzhu.base.messages import tr
from gongzhu.profiles.history import Filter, History, PastDeal
from gongzhu.qt.style import signed
from gongzhu.qt.wording import date_and_time, level_names, listed, place_name, preset_names, rules_name
from gongzhu.rules import Deal
from gongzhu.rules.records import exported_line
from gongzhu.widgets.controls import STRETCH, TAB_MARGINS, button, column, named, row
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.tables import plain_table, widen

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 100


class HistoryModel(QAbstractTableModel):
    def __init__(self, history: History, only: Filter, parent: QWidget) -> None:
        super().__init__(parent)
        self._history, self._only = history, only
        self._headings = [tr("When"), tr("Rules"), tr("Level"), tr("Deal"), tr("Place"), tr("Score"), tr("Took")]
        self.deals = history.page(only, limit=_PAGE)
        self._cells = [_cells(past) for past in self.deals]
        self._has_more = len(self.deals) == _PAGE

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.deals)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if is_heading else None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        return self._cells[index.row()][index.column()] if role == Qt.ItemDataRole.DisplayRole else None

    def canFetchMore(self, parent: _Index) -> bool:
        return self._has_more

    def fetchMore(self, parent: _Index) -> None:
        page = self._history.page(self._only, before=self.deals[-1].id, limit=_PAGE)
        self._has_more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_ROOT, len(self.deals), len(self.deals) + len(page) - 1)
            self.deals += page
            self._cells += map(_cells, page)
            self.endInsertRows()


def _cells(past: PastDeal) -> list[str]:
    place = place_name(past.place) if past.finished else tr("Abandoned")
    return [
        date_and_time(past.ended_at),
        rules_name(rules) if (rules := past.rules) else preset_names().get(past.preset, past.preset),
        level_names().get(past.level, past.level),
        "" if past.number is None else str(past.number),
        tr("{place} (practice)", place=place) if past.is_practice else place,
        signed(past.score) if past.finished else "",
        listed([name for name, taken in ((tr("Pig"), past.pig), (tr("Sheep"), past.sheep)) if taken]),
    ]


class HistoryPage(QWidget):
    replay_wanted = Signal(Deal)

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self.table = plain_table(named(QTableView(), tr("Past deals")))
        self.table.activated.connect(self._replay)
        self.replay = button(tr("Replay"), self._replay)
        self.export = button(tr("Export as a record…"), self._pick_export)
        self.setLayout(column(self.table, row(self.replay, self.export, STRETCH), margins=TAB_MARGINS))

    @property
    def selected(self) -> PastDeal:
        return self.model.deals[self.table.currentIndex().row()]

    def load(self, only: Filter) -> None:
        self.model = HistoryModel(self._history, only, self)
        self.table.setModel(self.model)
        widen(self.table, 0)
        self.table.selectRow(0)
        self.replay.setEnabled(bool(self.model.deals))
        self.export.setEnabled(bool(self.model.deals))

    def export_to(self, path: Path) -> None:
        write_whole(path, (exported_line(self.selected.deal) + "\n").encode())

    def _replay(self) -> None:
        self.replay_wanted.emit(self.selected.deal)

    def _pick_export(self) -> None:
        name = f"gongzhu-{self.selected.number or self.selected.id}.json"
        pick_file(
            self, tr("Export the deal"), tr("Records (*.json *.jsonl);;All files (*)"), self.export_to, save_as=name
        )

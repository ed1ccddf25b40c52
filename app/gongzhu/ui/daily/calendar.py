"""A month of daily deals."""

import calendar
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.daily import written
from gongzhu.profiles.daily import DailyEntry
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH
from gongzhu.qt.wording import place_name
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, button, column, label, named, row

_WEEKS = 6
_PLAYED, _FAINT = "#2f5a47", "#6f8178"


def day_name(day: date) -> str:
    return written(day, tr("dddd d MMMM", sense="a date format of Qt's"))


class DayButton(QAbstractButton):
    """Gold for a win and green for any other result. A deal that waits to be played has a dashed edge."""

    def __init__(self, day: date, entry: DailyEntry | None, *, is_open: bool) -> None:
        super().__init__()
        self._day = day
        self._result = entry.own if entry and entry.is_finished else None
        self.setCheckable(True)
        self.setEnabled(is_open or entry is not None)
        self.setMinimumSize(40, 38)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if self._result and self._result.place:
            state = f"{place_name(self._result.place)}  {style.signed(self._result.score)}"
        else:
            state = tr("Unfinished") if entry else tr("Not played")
        self.setAccessibleName(f"{day_name(day)}  ·  {state}")
        if self.isEnabled():
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setToolTip(self.accessibleName())

    def nextCheckState(self) -> None:
        self.setChecked(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        result, area = self._result, QRectF(self.rect()).adjusted(3, 3, -3, -3)
        is_win = result is not None and result.place == 1
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            is_waiting = self.isEnabled() and result is None
            painter.setPen(QPen(QColor(style.GOLD), 1.2, Qt.PenStyle.DashLine if is_waiting else Qt.PenStyle.NoPen))
            painter.setBrush(QColor(style.GOLD if is_win else _PLAYED if result else style.PANEL))
            painter.drawRoundedRect(area, 8, 8)
            if self.isChecked() or self.hasFocus():
                painter.setPen(QPen(QColor(style.IVORY if self.isChecked() else style.MUTED), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), 10, 10)
            painter.setPen(QColor(style.NIGHT if is_win else style.IVORY if self.isEnabled() else _FAINT))
            painter.setFont(style.font(14, bold=self.isEnabled()))
            painter.drawText(area.translated(0, -7 if result else 0), Qt.AlignmentFlag.AlignCenter, str(self._day.day))
            if result:
                painter.setFont(style.font(11))
                painter.drawText(area.translated(0, 8), Qt.AlignmentFlag.AlignCenter, style.signed(result.score))


class MonthCalendar(QWidget):
    picked = Signal(object)
    """A date."""

    def __init__(self) -> None:
        super().__init__()
        self.days: dict[date, DayButton] = {}
        self.title = label(role="strong")
        self.earlier = named(button("‹", partial(self._turn, -1)), tr("Previous month"))
        self.later = named(button("›", partial(self._turn, 31)), tr("Next month"))
        for arrow in (self.earlier, self.later):
            arrow.setStyleSheet("font-size: 18px; padding: 0 13px 3px")
        self._weeks = calendar.Calendar(QLocale().firstDayOfWeek().value - 1)
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        for place, weekday in enumerate(self._weeks.iterweekdays()):
            name = QLocale().dayName(weekday + 1, QLocale.FormatType.ShortFormat)
            self._grid.addWidget(label(name, "muted", centred=True), 0, place)
            self._grid.setColumnStretch(place, 1)
        for week in range(1, _WEEKS + 1):
            self._grid.setRowStretch(week, 1)
        heading = row(self.earlier, STRETCH, self.title, STRETCH, self.later)
        self.setLayout(column(heading, self._grid, spacing=6, margins=NO_MARGINS))

    def present(self, entries: Mapping[date, DailyEntry], open_days: Collection[date], selected: date) -> None:
        self._entries, self._open_days, self._selected = entries, open_days, selected
        self._show_month(selected.replace(day=1))

    def _turn(self, days: int) -> None:
        self._show_month((self._month + timedelta(days)).replace(day=1))

    def _show_month(self, month: date) -> None:
        self._month = month
        self.title.setText(written(month, tr("MMMM yyyy", sense="a date format of Qt's")))
        months = [day.replace(day=1) for day in (*self._entries, *self._open_days)]
        self.earlier.setEnabled(month > min(months))
        self.later.setEnabled(month < max(months))
        for old in self.days.values():
            old.hide()
            old.deleteLater()
        self.days = {}
        for place, number in enumerate(self._weeks.itermonthdays(month.year, month.month), 7):
            if number:
                day = month.replace(day=number)
                self.days[day] = cell = DayButton(day, self._entries.get(day), is_open=day in self._open_days)
                cell.setChecked(day == self._selected)
                cell.clicked.connect(partial(self._pick, day))
                self._grid.addWidget(cell, *divmod(place, 7))

    def _pick(self, picked: date) -> None:
        self._selected = picked
        for day, cell in self.days.items():
            cell.setChecked(day == picked)
        self.picked.emit(picked)

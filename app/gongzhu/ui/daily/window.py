"""The daily deal's window: one day's deal, the streak and the calendar."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.modes import daily
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.daily import Attempt, DailyLog, open_days, run_lengths, streaks
from gongzhu.qt import style
from gongzhu.rules import Deal
from gongzhu.ui.daily.calendar import MonthCalendar
from gongzhu.ui.daily.pages import InvitationPage, ResultPage
from gongzhu.widgets.controls import STRETCH, Dialog, button, column, frame, label, row

_CLOCK_CHECK_MS = 20_000
_CALENDAR_WIDTH = 330


class DailyWindow(Dialog):
    """It opens on `day`, or else on today."""

    play_wanted = Signal(object)
    """A date."""
    replay_wanted = Signal(Deal, object)

    def __init__(self, parent: QWidget, active: ActiveProfile, day: date | None = None) -> None:
        super().__init__(parent, tr("Daily deal"))
        self._active, self._log = active, DailyLog(active.profile)
        self.calendar = MonthCalendar()
        self.page = QWidget()
        self.streak, self.best_streak, self.played = (label(role="figure", centred=True) for _ in range(3))
        self.streak.setStyleSheet(f"color: {style.GOLD}")
        self._outlook = label(role="muted")
        figures = row(
            _tile(self.streak, tr("Streak")),
            _tile(self.best_streak, tr("Best streak")),
            _tile(self.played, tr("Days played")),
            spacing=6,
        )
        side = column(figures, self.calendar, spacing=14, grows=self.calendar)
        self.calendar.setFixedWidth(_CALENDAR_WIDTH)
        self._body = row(self.page, side, spacing=18, grows=self.page)
        ending = row(self._outlook, STRETCH, button(tr("Close"), self.accept))
        self.fill(label(tr("Daily deal"), "title"), self._body, ending, grows=self._body)

        self.calendar.picked.connect(self._show_day)
        self.finished.connect(self._stop_expert)
        clock = QTimer(self, interval=_CLOCK_CHECK_MS)
        clock.timeout.connect(self.follow_clock)
        clock.start()
        self._load(day)
        self.prefer_size(790, 560)

    def follow_clock(self) -> None:
        if open_days(daily.now()) != self._open_days:
            self._load(self._day if self._day in self._entries else None)

    def _load(self, day: date | None) -> None:
        now = daily.now()
        self._open_days, self._entries = open_days(now), self._active.attempt(self._log.entries) or {}
        self._finished = [day for day, entry in self._entries.items() if entry.is_finished]
        runs, today = streaks(self._finished, now), now.date()
        self.streak.setText(str(runs.current))
        self.best_streak.setText(str(runs.best))
        self.played.setText(str(len(self._finished)))
        if today in self._finished:
            self._outlook.setText(tr("A new deal comes at midnight."))
        else:
            self._outlook.setText(tr("Finish a deal each day, win or lose, to build a streak."))
        self.calendar.present(self._entries, self._open_days, day or today)
        self._show_day(day or today)
        if isinstance(self.page, InvitationPage | ResultPage):
            self.page.main_button.setFocus()

    def _show_day(self, day: date) -> None:
        self._stop_expert()
        old, self._day = self.page, day
        try:
            self.page = self._page_for(day)
        except UserError as error:
            text = tr("This day's deal cannot be read: {cause}", cause=error.message)
            self.page = label(text, "error", wrap=True, centred=True)
        self._body.replaceWidget(old, self.page)
        old.hide()
        old.deleteLater()

    def _page_for(self, day: date) -> QWidget:
        entry = self._entries.get(day)
        if entry is None or not entry.is_finished:
            play, is_today = partial(self._play, day), day == self._open_days[-1]
            return InvitationPage(self._active, day, play, is_begun=entry is not None, is_today=is_today)
        page = ResultPage(self._active, day, entry, run_lengths(self._finished)[day])
        page.replay_wanted.connect(self.replay_wanted)
        page.expert_finished.connect(partial(self._keep_expert, day))
        if entry.expert is None:
            page.start_expert()
        return page

    def _play(self, day: date) -> None:
        self.accept()
        self.play_wanted.emit(day)

    def _keep_expert(self, day: date, attempt: Attempt) -> None:
        self._entries[day] = self._entries[day].but(expert=attempt)
        self._active.attempt(lambda: self._log.keep_expert(day, attempt))

    def _stop_expert(self) -> None:
        if isinstance(self.page, ResultPage):
            self.page.stop_expert()


def _tile(figure: QLabel, name: str) -> QWidget:
    return frame("card", column(figure, label(name, "muted", centred=True), spacing=0, margins=(4, 6, 4, 8)))

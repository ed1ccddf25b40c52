"""The daily deal: the same cards and opponents for everyone, and one try."""

from datetime import date, datetime, timedelta, timezone

from PySide6.QtCore import QDate, QDateTime, QLocale

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.bots.daily import OPPONENTS, daily_deal
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.mode import Choice, Failure, Mode
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.profiles.daily import DailyLog, open_days
from gongzhu.rules import CLASSIC, Board, Deal


def now() -> datetime:
    """From Qt, which notices a change of time zone while the game runs."""
    moment = QDateTime.currentDateTime()
    return datetime.fromtimestamp(moment.toSecsSinceEpoch(), timezone(timedelta(seconds=moment.offsetFromUtc())))


def written(day: date, pattern: str) -> str:
    """`pattern` is one of Qt's date formats."""
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


class _DailyGame(LocalGame):
    def jump_to(self, deal: Deal) -> None:
        self._move_to(deal)


class DailyMode(Mode):
    """A deal belongs to the day for which it was begun, whatever the clock does afterwards."""

    game: _DailyGame
    day: date

    def __init__(self, active: ActiveProfile, day: date) -> None:
        super().__init__(active)
        self.day = day
        self._log = DailyLog(active.profile)
        self._is_unsaved = False

    def start(self) -> None:
        try:
            entry = self._log.entry(self.day)
            if entry is None and self.day not in open_days(now()):
                raise UserError(Message("Its day has passed. There is a new deal for today."))
            deal = entry.own.deal(self.day) if entry else daily_deal(self.day)
        except UserError as error:
            remedy = Choice(tr("Open the calendar"), "daily")
            self.failed.emit(Failure(tr("That daily deal cannot be played"), error.message.translated(), remedy))
            return
        self.game = _DailyGame(deal, (None, *OPPONENTS))
        self.game.changed.connect(self._save)
        self._save()
        self.started.emit()

    def stop(self) -> None:
        if self._is_unsaved:
            self._save()

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return usual_occupants(self._active.settings, self._active.profile.name, CLASSIC, OPPONENTS)

    def caption(self, gathered: Board) -> list[str]:
        day = written(self.day, tr("d MMM", sense="a date format of Qt's"))
        return [tr("Daily deal  ·  {day}", day=day), tr("Classic rules, one try")]

    def result_choices(self) -> list[Choice]:
        return [Choice(tr("Back to my own game"), "leave"), Choice(tr("See how Expert did"), "daily")]

    def _save(self) -> None:
        """This comes before the table shows a card, so nothing is learnt from one that was not stored."""
        kept = self._active.attempt(lambda: self._log.keep(self.day, self.game.deal))
        self._is_unsaved = kept is None
        if kept is not None:
            deal, self.reward = kept
            if deal != self.game.deal:
                self._active.report(Message("This deal went on in another window. The cards played there stand."))
                self.game.jump_to(deal)

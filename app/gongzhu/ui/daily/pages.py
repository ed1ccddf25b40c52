"""What the daily deal's window says of one day: an invitation to play, or the result beside Expert's."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.bots.daily import OPPONENTS, played_by_expert
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.profiles.daily import Attempt, DailyEntry
from gongzhu.qt import style
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import level_names, place_name
from gongzhu.rules import CLASSIC, PIG, SHEEP, TRANSFORMER, Deal
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.scenery import Avatar
from gongzhu.table.arrangement import in_capture_order
from gongzhu.ui.daily.calendar import day_name
from gongzhu.widgets.card_strip import CardStrip, Portrait
from gongzhu.widgets.controls import STRETCH, button, column, frame, label, meter, named, row

_EXPERT_AVATAR = "crane"
_CAPTURES_WIDTH = 230


def share_line(day: date, own: Attempt, expert: Attempt | None, streak: int) -> str:
    """It names no card, and not Expert's score, which would tell what the hand is good for."""
    phrases = [tr("Gong Zhu 拱豬 daily {date}", date=day.isoformat())]
    phrases.append(f"{place_name(own.place or 4)} ({style.signed(own.score)})")
    if expert is not None and own.score >= expert.score:
        phrases.append(tr("beat Expert") if own.score > expert.score else tr("level with Expert"))
    if streak > 1:
        phrases.append(tr("{days} days in a row", days=streak))
    return " · ".join(phrases)


def _deck(active: ActiveProfile) -> Deck:
    return Deck.of(active.settings.mix, active.catalogue, active.report)


class InvitationPage(QFrame):
    def __init__(
        self, active: ActiveProfile, day: date, play: Callable[[], object], *, is_begun: bool, is_today: bool
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        if is_begun:
            text = tr("Your deal is waiting where you left it, and still counts for this day.")
        elif is_today:
            text = tr("Everyone gets the same cards and the same opponents today. Can you do better than Expert?")
        else:
            text = tr("It is still this day somewhere on Earth, so its deal can be played and counts for your streak.")
        self.main_button = button(tr("Go on with the deal") if is_begun else tr("Play the deal"), play, primary=True)
        self.main_button.setMinimumSize(200, 42)
        layout = column(
            STRETCH,
            label(day_name(day), "heading", centred=True),
            row(STRETCH, CardStrip(_deck(active), (PIG, SHEEP, TRANSFORMER), 98), STRETCH),
            label(text, wrap=True, centred=True),
            row(STRETCH, self.main_button, STRETCH),
            label(tr("Classic rules. One try, with no undo or hints."), "muted", wrap=True, centred=True),
            STRETCH,
            spacing=16,
            margins=(24, 12, 24, 12),
        )
        self.setLayout(layout)


class ResultPage(QFrame):
    """If Expert has not played the deal yet, it does so while the page is shown. Raises `UserError`."""

    replay_wanted = Signal(Deal, object)
    """A deal, and the occupants who played it."""
    expert_finished = Signal(Attempt)

    def __init__(self, active: ActiveProfile, day: date, entry: DailyEntry, streak: int) -> None:
        super().__init__()
        self.setObjectName("card")
        self._day, self._own, self._streak = day, entry.own, streak
        self._active = active
        self._person, *self._opponents = usual_occupants(active.settings, active.profile.name, CLASSIC, OPPONENTS)
        self._expert = Occupant(level_names()["expert"], "", _EXPERT_AVATAR)
        self.replay_buttons: list[QWidget] = []
        self.verdict = label(tr("Expert is playing your cards…"), "strong", wrap=True, centred=True)
        self.progress = named(meter(0, 52), self.verdict.text())
        self.line = label(share_line(day, entry.own, None, streak), "muted", wrap=True)
        self.line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.main_button = button(tr("Copy to share"), self._copy, primary=True)
        self._waiting = frame("row", row(self._portrait(self._expert), self.progress))
        own_row = self._row(self._person, entry.own)
        self._waiting.setMinimumHeight(own_row.minimumHeight())
        sharing = row(self.line, self.main_button, grows=self.line)
        heading = label(day_name(day), "heading", centred=True)
        self._column = column(
            heading, STRETCH, own_row, self._waiting, self.verdict, STRETCH, sharing, margins=(14, 14, 14, 14)
        )
        self.setLayout(self._column)
        self._playing: Task[Deal] | None = None
        if entry.expert is not None:
            self._show_expert(entry.expert)

    def start_expert(self) -> None:
        def report(done: int, total: int) -> None:
            if (task := self._playing) is not None:
                task.post(lambda: self.progress.setValue(done))

        day = self._day
        self._playing = Task(self, lambda stop: played_by_expert(day, stop, report), self._finish, self._fail)

    def stop_expert(self) -> None:
        if self._playing is not None:
            self._playing.cancel()

    def _finish(self, deal: Deal) -> None:
        attempt = Attempt.of(deal)
        self._show_expert(attempt)
        self.expert_finished.emit(attempt)

    def _fail(self, error: UserError) -> None:
        self._waiting.hide()
        self.verdict.setText(error.message.translated())

    def _show_expert(self, expert: Attempt) -> None:
        self._column.replaceWidget(self._waiting, self._row(self._expert, expert))
        self._waiting.hide()
        lead = self._own.score - expert.score
        if lead > 0:
            self.verdict.setText(tr("You beat Expert by {points}!", points=lead))
        elif lead < 0:
            self.verdict.setText(tr("Expert did {points} better with the same cards.", points=-lead))
        else:
            self.verdict.setText(tr("You did as well as Expert."))
        self.verdict.setStyleSheet(f"color: {style.IVORY if lead < 0 else style.GAIN}")
        self.line.setText(share_line(self._day, self._own, expert, self._streak))
        self.main_button.setText(tr("Copy to share"))

    def _row(self, player: Occupant, attempt: Attempt) -> QWidget:
        deal, name = attempt.deal(self._day), player.caption or player.name
        score = label(style.signed(attempt.score), "figure")
        score.setStyleSheet(f"color: {style.score_colour(attempt.score)}")
        replay = button(tr("Replay"), lambda: self.replay_wanted.emit(deal, (player, *self._opponents)))
        self.replay_buttons.append(named(replay, f"{name}: {replay.text()}"))
        who = column(STRETCH, label(name, "strong"), label(place_name(attempt.place or 4), "muted"), STRETCH, spacing=0)
        result, taken = row(self._portrait(player), who, STRETCH, score), row(self._captures(deal), STRETCH, replay)
        strip = frame("winning-row" if attempt.place == 1 else "row", column(result, taken, spacing=4))
        strip.setMinimumHeight(122)
        return strip

    def _portrait(self, player: Occupant) -> QWidget:
        return Portrait(self._active.catalogue.get_or_fallback(Avatar, player.avatar, self._active.report).picture, 46)

    def _captures(self, deal: Deal) -> QLayout:
        cards = in_capture_order(deal.board.piles[0])
        if not cards:
            return row(label(tr("No scoring cards"), "muted"))
        step = min(33, _CAPTURES_WIDTH // len(cards))
        return row(CardStrip(_deck(self._active), cards, min(30, step + 6), step=step))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.line.text())
        self.main_button.setText(tr("Copied"))

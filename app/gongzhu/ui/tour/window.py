"""The tour's screen: the road, and the table picked on it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.tour.progress import TourProgress
from gongzhu.modes.tour.tables import TABLES, TourTable
from gongzhu.skins.parts.scenery import Avatar
from gongzhu.ui.tour.prize import PrizeDialog
from gongzhu.ui.tour.road import Road, StopState
from gongzhu.ui.tour.table_card import TableCard
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, meter, row
from gongzhu.widgets.questions import Question

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -99, Qt.Key.Key_End: 99}


class TourWindow(Dialog):
    play_wanted = Signal(TourTable)
    prize_shown = Signal()
    table: TourTable
    card: TableCard

    def __init__(self, parent: QWidget, active: ActiveProfile, id_being_played: str | None) -> None:
        """Raises `StorageError`."""
        progress = TourProgress(active.profile, active.catalogue)
        won, upcoming = progress.won(), progress.next_table()
        prizes = {table: progress.prize(table) for table in TABLES}
        under_way = {table for table in TABLES if progress.saved(table)}
        super().__init__(parent, tr("The tour"))
        self._active, self._progress, self._won, self._prizes, self._under_way = (
            active,
            progress,
            won,
            prizes,
            under_way,
        )
        self._states = {
            table: StopState.WON if table.id in won else StopState.NEXT if table == upcoming else StopState.CLOSED
            for table in TABLES
        }
        hosts = [active.catalogue.get_or_fallback(Avatar, table.host.avatar, active.report) for table in TABLES]
        self.road = Road(self._states, [host.picture for host in hosts])
        self._cards: dict[TourTable, TableCard] = {}
        self._stack = QStackedWidget()
        self._stack.setMinimumHeight(236)
        self.note = label(role="muted", wrap=True)
        self.restart = button(tr("Start again"), self._ask_to_restart)
        self.play = button("", self._play, primary=True)
        count = sum(state is StopState.WON for state in self._states.values())
        self.tally = label(tr("{count} of {tables} tables won", count=count, tables=len(TABLES)), "muted")
        bar = meter(count, len(TABLES))
        bar.setAccessibleName(self.tally.text())
        bar.setFixedWidth(150)
        answers = row(self.note, self.restart, button(tr("Close"), self.reject), self.play, grows=self.note)
        layout = self.fill(
            row(label(tr("The tour"), "title"), STRETCH, self.tally, bar), self.road, self._stack, answers
        )
        layout.setContentsMargins(16, 8, 16, 12)
        layout.setSpacing(9)
        layout.setStretch(1, 3)
        layout.setStretch(2, 4)
        self.prefer_size(min(980, max(780, parent.width() - 60)), min(660, max(550, parent.height() - 60)))
        self.road.picked.connect(self._show)
        self.road.pick(next((each for each in under_way if each.id == id_being_played), upcoming or TABLES[-1]))
        self.play.setFocus()

    def present_prize(self) -> None:
        """Of a table that was won since this screen was last shown."""
        for table in TABLES:
            if table.id in self._won and not self._won[table.id].is_presented:
                self._won[table.id] = self._won[table.id].but(is_presented=True)
                dialog = PrizeDialog(self, self._active, table, self._prizes[table])
                dialog.finished.connect(lambda _, table=table: self._prize_presented(table))
                dialog.open()
                self.prize_shown.emit()
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.road.step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def _prize_presented(self, table: TourTable) -> None:
        self._active.attempt(lambda: self._progress.mark_presented(table))
        self.present_prize()

    def _show(self, table: TourTable) -> None:
        state, is_under_way = self._states[table], table in self._under_way
        if table not in self._cards:
            self._cards[table] = TableCard(self._active, table, self._prizes[table], is_won=state is StopState.WON)
            self._stack.addWidget(self._cards[table])
        self.table, self.card = table, self._cards[table]
        self._stack.setCurrentWidget(self.card)
        self.restart.setVisible(is_under_way)
        self.play.setEnabled(state is not StopState.CLOSED)
        self.play.setText(
            tr("Continue") if is_under_way else tr("Play again") if state is StopState.WON else tr("Sit down")
        )
        if state is StopState.CLOSED:
            self.note.setText(tr("Win table {number} to open this one.", number=table.number - 1))
        else:
            self.note.setText(tr("No undo or hints on the tour. Try as often as you like."))

    def _play(self) -> None:
        self.accept()
        self.play_wanted.emit(self.table)

    def _ask_to_restart(self) -> None:
        text = tr("This try is given up, and the cards are dealt afresh.")
        question = Question(self, tr("Start this table again?"), text, tr("Start again"), tr("Cancel"))
        question.accepted.connect(self._restart)
        question.open()

    def _restart(self) -> None:
        self._active.attempt(lambda: self._progress.give_up(self.table))
        self._play()

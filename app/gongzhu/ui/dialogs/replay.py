"""Stepping through a past deal with all hands open, and through what would have followed a better card."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.bots import Mistake
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.modes.replay_game import ReplayGame
from gongzhu.rules import Deal
from gongzhu.table.view import TableView
from gongzhu.ui.dialogs.review_panel import ReviewPanel
from gongzhu.widgets.appearance import appearance_of, set_motion
from gongzhu.widgets.controls import NO_MARGINS, Dialog, button, column, label, row
from gongzhu.widgets.inputs import slider

_PLAY_MS, _TRICK_MS = 650, 1500
_QUICKEST_PACE = 0.5
"""Even someone who plays with no animation needs a moment to see each card."""


class ReplayWindow(Dialog):
    play_on_wanted = Signal(Deal)

    def __init__(self, parent: QWidget, active: ActiveProfile, deal: Deal, occupants: Sequence[Occupant] = ()) -> None:
        super().__init__(parent, tr("Replay"))
        self._deal, self.game = deal, ReplayGame(deal)
        self._mistake: Mistake | None = None
        unknown_levels = (None, None, None)  # today's may not be those that played this deal
        person, *others = usual_occupants(active.settings, active.profile.name, deal.rules, unknown_levels)
        occupants = occupants or (person, *others)
        self.view = TableView(appearance_of(active.settings, occupants, active.catalogue, active.report))
        self.view.setMinimumSize(700, 340)
        set_motion(self.view, active.settings, active.catalogue, active.report)
        self.review = ReviewPanel(active, deal, [each.name for each in occupants])
        self.slider = slider(tr("Cards played"), 0, len(deal.board.plays))
        self.slider.setPageStep(4)
        self.trick_label = label(role="muted")
        self.trick_label.setMinimumWidth(130)
        self._next_play = QTimer(self, singleShot=True)
        self.pause = button(tr("Pause"), self._toggle_watching)
        self.play_on = button(tr("Play on from here"), self._play_on)
        steps = [button(tr("Back"), lambda: self._step(-1)), self.pause, button(tr("Forward"), lambda: self._step(1))]
        stepping = row(*steps, self.slider, self.trick_label, self.play_on, button(tr("Close"), self.accept), spacing=8)
        controls = column(self.review, stepping, spacing=6, margins=(12, 8, 12, 8))
        self.fill(self.view, controls, margins=NO_MARGINS, grows=self.view).setSpacing(0)
        self.review.setVisible(bool(deal.board.played_by(0)) and occupants[0].name == person.name)
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(key), self).activated.connect(lambda step=step: self._step(step))
        self.slider.valueChanged.connect(self._go_to)
        self._next_play.timeout.connect(self._show_next_play)
        self.review.picked.connect(lambda mistake: self._go_to_mistake(mistake, deal))
        self.review.watch_wanted.connect(self._watch)
        self.finished.connect(self._stop)
        self.view.director.start(self.game)
        self._go_to(0)
        self.prefer_size(1180, 820)

    def _go_to_mistake(self, mistake: Mistake, deal: Deal) -> None:
        self._mistake, self.game.deal = mistake, deal
        self.slider.setValue(mistake.ply)
        self.slider.setMaximum(len(deal.board.plays))
        self._go_to(mistake.ply)

    def _watch(self, mistake: Mistake, deal: Deal) -> None:
        self._go_to_mistake(mistake, deal)
        self._wait_for_next_play()

    def _toggle_watching(self) -> None:
        if self._next_play.isActive():
            self._stop_watching()
        else:
            self._show_next_play()

    def _show_next_play(self) -> None:
        self._step(1)
        if self.game.ply < self.slider.maximum():
            self._wait_for_next_play()

    def _wait_for_next_play(self) -> None:
        pause = _PLAY_MS if self.game.ply % 4 else _TRICK_MS
        self._next_play.start(round(pause * max(self.view.director.pace, _QUICKEST_PACE)))
        self.pause.setText(tr("Pause"))

    def _stop_watching(self) -> None:
        self._next_play.stop()
        self.pause.setText(tr("Watch"))

    def _step(self, plies: int) -> None:
        self.slider.setValue(self.slider.value() + plies)

    def _go_to(self, ply: int) -> None:
        self._stop_watching()
        self.game.go_to(ply)
        mistake, trick = self._mistake, min(13, ply // 4 + 1)
        if mistake is not None and ply > mistake.ply and self.game.deal != self._deal:
            self.trick_label.setText(tr("Trick {trick}, with {card}", trick=trick, card=mistake.better.label))
        else:
            self.trick_label.setText(tr("Trick {trick}", trick=trick))
        self.view.mark([mistake.better] if mistake is not None and ply == mistake.ply else [])
        self.play_on.setEnabled(ply < 52)

    def _stop(self) -> None:
        self._next_play.stop()
        self.review.cancel()
        self.view.stop()

    def _play_on(self) -> None:
        self.accept()
        self.play_on_wanted.emit(self.game.deal.rewound(self.game.ply))

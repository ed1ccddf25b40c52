"""Stepping through a past deal with all hands open, and the coach's review of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gongzhu import bots
from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.modes.replay_game import ReplayGame
from gongzhu.qt.tasks import Task
from gongzhu.rules import Deal
from gongzhu.table.view import TableView
from gongzhu.widgets.appearance import appearance_of, set_motion
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Alternative, Dialog, button, column, label, meter, row, slider

Reviews = dict[Deal, list[bots.Mistake]]


class ReplayWindow(Dialog):
    play_on_wanted = Signal(Deal)
    _progressed = Signal(int, int)

    def __init__(
        self, parent: QWidget, active: ActiveProfile, deal: Deal, reviews: Reviews, occupants: Sequence[Occupant] = ()
    ) -> None:
        """A review is taken from `reviews` if it is there, and put there if not."""
        super().__init__(parent, tr("Replay"))
        self.game = ReplayGame(deal)
        self._reviews = reviews
        self.mistakes: list[bots.Mistake] | None = None
        self._reviewing: Task[list[bots.Mistake]] | None = None
        unknown_levels = (None, None, None)  # today's may not be those that played this deal
        person, *others = usual_occupants(active.settings, active.profile.name, deal.rules, unknown_levels)
        occupants = occupants or (person, *others)
        self.view = TableView(appearance_of(active.settings, occupants, active.catalogue, active.report))
        self.view.setMinimumSize(700, 440)
        set_motion(self.view, active.settings, active.catalogue, active.report)
        self.slider = slider(tr("Cards played"), 0, len(deal.board.plays))
        self.slider.setPageStep(4)
        self._position, self.verdict = label(role="muted"), label(role="muted")
        self._position.setMinimumWidth(70)
        self._bar = meter(0, 0)
        self._bar.hide()
        self.start_review = button(tr("Review my play"), self.review)
        self.start_review.setVisible(bool(deal.board.played_by(0)) and occupants[0].name == person.name)
        self._cancel = button(tr("Cancel"), self._stop_review)
        self._cancel.hide()
        self.play_on = button(tr("Play on from here"), self._play_on)
        self.findings: list[Alternative] = []
        self._review_row = row(self.start_review, self.verdict, self._bar, self._cancel, STRETCH, spacing=8)
        steps = [button(tr("Back"), lambda: self._step(-1)), button(tr("Forward"), lambda: self._step(1))]
        stepping = row(*steps, self.slider, self._position, self.play_on, button(tr("Close"), self.accept))
        controls = column(stepping, self._review_row, spacing=8, margins=(12, 0, 12, 10))
        self.fill(self.view, controls, margins=NO_MARGINS, grows=self.view)
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(key), self).activated.connect(lambda step=step: self._step(step))
        self.slider.valueChanged.connect(self._go_to)
        self._progressed.connect(self._show_progress)
        self.finished.connect(self._stop)
        self.view.director.start(self.game)
        self._go_to(0)
        self.prefer_size(1180, 820)

    def review(self) -> None:
        deal = self.game.deal
        if deal in self._reviews:
            self._show_review(self._reviews[deal])
            return
        self._set_reviewing(True)
        self._reviewing = Task(self, lambda stop: bots.review(deal, 0, stop, self._progressed.emit), self._show_review)

    def show_mistake(self, mistake: bots.Mistake) -> None:
        self.slider.setValue(mistake.ply)
        text = tr(
            "You played {card}, but {better} was better. {reason}",
            card=mistake.played.label,
            better=mistake.better.label,
            reason=mistake.reason,
        )
        self.view.point_out(mistake.better, text)

    def _step(self, plies: int) -> None:
        self.slider.setValue(self.slider.value() + plies)

    def _go_to(self, ply: int) -> None:
        self.game.go_to(ply)
        self._position.setText(tr("Trick {trick}", trick=min(13, ply // 4 + 1)))
        self.play_on.setEnabled(ply < 52)

    def _set_reviewing(self, reviewing: bool) -> None:
        self.start_review.setVisible(not reviewing and self.mistakes is None)
        self._bar.setVisible(reviewing)
        self._cancel.setVisible(reviewing)
        self.verdict.setText(tr("Weighing your plays by what you could know…") if reviewing else "")

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _show_review(self, mistakes: list[bots.Mistake]) -> None:
        self.mistakes = self._reviews[self.game.deal] = mistakes
        self._set_reviewing(False)
        self.verdict.setText(
            tr("Costliest:") if mistakes else tr("Well played: no card cost you clearly more than another.")
        )
        for mistake in mistakes:
            text = tr(
                "Trick {trick}: {better}, not {played} ({points} points)",
                trick=mistake.ply // 4 + 1,
                better=mistake.better.label,
                played=mistake.played.label,
                points=mistake.points,
            )
            finding = Alternative(text, partial(self.show_mistake, mistake))
            finding.setMinimumWidth(60)
            self.findings.append(finding)
            self._review_row.insertWidget(self._review_row.count() - 1, finding)
        if mistakes:
            self.findings[0].click()

    def _stop_review(self) -> None:
        if self._reviewing is not None:
            self._reviewing.cancel()
            self._set_reviewing(False)

    def _stop(self) -> None:
        self._stop_review()
        self.view.stop()

    def _play_on(self) -> None:
        self.accept()
        self.play_on_wanted.emit(self.game.deal.rewound(self.game.ply))

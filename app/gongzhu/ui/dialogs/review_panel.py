"""The review, under the replay's table: the costly plays, and what is to be said of the one picked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.bots import Mistake
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.reviewer import Reviewer
from gongzhu.rules import Deal
from gongzhu.table.narration import announce
from gongzhu.ui.dialogs.review_words import outcome, saving
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Alternative, button, column, frame, label, meter, row

_EXPLANATION_HEIGHT = 92
"""Room for most, so that the table keeps its size from one to the next."""


class ReviewPanel(QWidget):
    picked = Signal(Mistake)
    watch_wanted = Signal(Mistake, Deal)
    """The deal to play out from the mistake on: as it went, or as it would have gone."""

    def __init__(self, active: ActiveProfile, deal: Deal, names: Sequence[str]) -> None:
        super().__init__()
        self._deal, self._names = deal, names
        self._first_ply: int | None = None
        self._reviewer = Reviewer(self, active)
        self.findings: list[Alternative] = []
        self.failure = label(role="error", wrap=True)
        self.start_button = button(tr("Review my play"), self.start)
        self.verdict, self._bar = label(role="muted"), meter(0, 100)
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self._top = row(self.start_button, self.verdict, self._bar, self.cancel_button, STRETCH, spacing=8)

        self.title, self.reason = label(role="heading"), label(wrap=True)
        self.outcome = label(role="muted", wrap=True)
        self.watch_better = button("", lambda: self.watch_wanted.emit(self._mistake, self._sequel), primary=True)
        self.watch_played = button("", lambda: self.watch_wanted.emit(self._mistake, deal))
        words = column(self.title, self.reason, self.outcome, STRETCH, spacing=1)
        watching = column(STRETCH, self.watch_better, self.watch_played, STRETCH, spacing=4)
        self._explanation = frame("card", row(words, watching, margins=(14, 5, 10, 5), grows=words))
        self._explanation.setMinimumHeight(_EXPLANATION_HEIGHT)
        self._explanation.hide()
        self.setLayout(column(self._top, self.failure, self._explanation, spacing=6, margins=NO_MARGINS))
        self._reviewer.changed.connect(self._follow_reviewer)
        self._reviewer.progressed.connect(self._bar.setValue)
        self._follow_reviewer()

    @property
    def mistakes(self) -> list[Mistake] | None:
        """None until the deal has been reviewed."""
        return self._reviewer.reviews.get(self._deal)

    def start(self, first_ply: int | None = None) -> None:
        """The review opens at the mistake of that ply, or else at the worst."""
        self._first_ply = first_ply
        self._reviewer.start([self._deal])

    def cancel(self) -> None:
        self._reviewer.cancel()

    def _follow_reviewer(self) -> None:
        is_working = self._reviewer.is_working
        self.start_button.setVisible(not is_working and self.mistakes is None)
        self.failure.setText(self._reviewer.failure)
        self.failure.setVisible(bool(self._reviewer.failure))
        self._bar.setVisible(is_working)
        self.cancel_button.setVisible(is_working)
        if self.mistakes is None:
            self.verdict.setText(tr("Weighing your plays by what you could know…") if is_working else "")
        elif not self.mistakes:
            self.verdict.setText(tr("Well played: no card cost you clearly more than another."))
        else:
            self.verdict.setText(tr("Costliest:"))
            self._list(self.mistakes)

    def _list(self, mistakes: list[Mistake]) -> None:
        for mistake in mistakes:
            text = tr(
                "Trick {trick}: {better}, not {played}",
                trick=mistake.ply // 4 + 1,
                better=mistake.better.label,
                played=mistake.played.label,
            )
            self.findings.append(Alternative(text, partial(self._explain, mistake)))
            self._top.insertWidget(self._top.count() - 1, self.findings[-1])
        self.findings[next((place for place, each in enumerate(mistakes) if each.ply == self._first_ply), 0)].click()
        self.watch_better.setFocus()

    def _explain(self, mistake: Mistake) -> None:
        self._mistake, self._sequel = mistake, self._deal.rewound(mistake.ply).play_all(mistake.sequel)
        self.title.setText(saving(mistake))
        self.reason.setText(mistake.reason_naming(self._names).translated())
        self.outcome.setText(outcome(self._deal.board, self._sequel.board, self._names))
        self.watch_better.setText(tr("Watch {card} instead", card=mistake.better.label))
        self.watch_played.setText(tr("Watch your {card}", card=mistake.played.label))
        self._explanation.show()
        announce(self, "\n".join(each.text() for each in (self.title, self.reason, self.outcome)))
        self.picked.emit(mistake)

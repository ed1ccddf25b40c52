"""Reviews the person's play in some deals, off the window's thread, and never the same deal twice."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import UserError
from gongzhu.bots import Mistake, review
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.reviews import store_review, stored_review
from gongzhu.qt.tasks import Task
from gongzhu.rules import Deal

Reviews = dict[Deal, list[Mistake]]


class Reviewer(QObject):
    changed = Signal()
    """There are more `reviews`, or the work has begun or ended."""
    progressed = Signal(int)
    """Per cent of all the deals."""

    def __init__(self, parent: QObject, active: ActiveProfile) -> None:
        super().__init__(parent)
        self.deals: Sequence[Deal] = ()
        self.reviews: Reviews = {}
        self.failure = ""
        """Why the work stopped, until it is started again."""
        self._active, self._progress = active, active.profile.progress
        self._task: Task[Reviews] | Task[list[Mistake]] | None = None

    @property
    def is_working(self) -> bool:
        return self._task is not None

    def start(self, deals: Sequence[Deal]) -> None:
        """Each review is stored as it is made, so a start after `cancel` goes on from there."""

        def load(_: object) -> Reviews:
            return {deal: found for deal in deals if (found := stored_review(self._progress, deal)) is not None}

        if self._task is not None:
            self._task.cancel()
        self.deals, self.reviews, self.failure = list(dict.fromkeys(deals)), {}, ""
        self._task = Task(self, load, self._go_on, self._fail_to_load)
        self.progressed.emit(0)
        self.changed.emit()

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._task = None
            self.changed.emit()

    def _fail_to_load(self, error: UserError) -> None:
        self._fail(error)
        self._active.report_storage(error)

    def _fail(self, error: UserError) -> None:
        self._task, self.failure = None, error.message.translated()
        self.changed.emit()

    def _go_on(self, found: Reviews) -> None:
        self.reviews |= found
        deal = next((deal for deal in self.deals if deal not in self.reviews), None)
        self._task = None if deal is None else self._review(deal)
        self.changed.emit()

    def _review(self, deal: Deal) -> Task[list[Mistake]]:
        finished, deals = len(self.reviews), len(self.deals)

        def report(done: int, choices: int) -> None:
            self.progressed.emit(round(100 * (finished + done / choices) / deals))

        def keep(mistakes: list[Mistake]) -> None:
            self._active.attempt(lambda: store_review(self._progress, deal, mistakes))
            self._go_on({deal: mistakes})

        report(0, 1)
        return Task(self, lambda stop: review(deal, 0, stop, report), keep, self._fail)

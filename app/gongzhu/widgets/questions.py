"""The small dialogs that tell, ask, and wait."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.base.progress import Progress
from gongzhu.qt.tasks import Task
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, meter, named, row

T = TypeVar("T")
_UNNOTICED_MS = 250


class Question(Dialog):
    """With no `refusal` it only tells."""

    may_be_sheet = True

    def __init__(
        self, parent: QWidget | None, title: str, text: str, consent: str, refusal: str = "", option: str = ""
    ) -> None:
        super().__init__(parent, title)
        self.text = label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.option = QCheckBox(option)
        self.consent = button(consent, self.accept, primary=True)
        answers = [button(refusal, self.reject), self.consent] if refusal else [self.consent]
        self.answers = row(STRETCH, *answers)
        self.fill(label(title, "heading", wrap=True), self.text, *([self.option] if option else []), self.answers)
        self.setAccessibleDescription(text)
        self.setMinimumWidth(440)
        self.consent.setFocus()


def tell(parent: QWidget | None, title: str, text: str) -> None:
    Question(parent, title, text, tr("OK")).open()


def confirm(parent: QWidget, title: str, text: str, consent: str, then: Callable[[], object]) -> None:
    question = Question(parent, title, text, consent, tr("Cancel"))
    question.accepted.connect(then)
    question.open()


class TextQuestion(Dialog):
    """It stays open, and shows the reason, while `use` raises `UserError`."""

    may_be_sheet = True

    def __init__(self, parent: QWidget, title: str, note: str, text: str, use: Callable[[str], object]) -> None:
        super().__init__(parent, title)
        self._use = use
        self.field = named(QLineEdit(text), title)
        self.field.selectAll()
        self.error = label(role="error", wrap=True)
        answers = row(STRETCH, button(tr("Cancel"), self.reject), button(tr("OK"), self.accept, primary=True))
        notes = [label(note, "muted", wrap=True)] if note else []
        self.fill(label(title, "heading"), *notes, self.field, self.error, answers)
        self.setMinimumWidth(420)

    def accept(self) -> None:
        try:
            self._use(self.field.text())
        except UserError as error:
            self.say(error.message.translated())
        else:
            super().accept()

    def say(self, text: str) -> None:
        """A window does not grow by itself for text that wraps."""
        self.error.setText(text)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


class _Waiting(Dialog, Generic[T]):
    def __init__(self, parent: QWidget | None, title: str, work: Callable[[threading.Event, Progress], T]) -> None:
        super().__init__(parent, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.outcome: T | Exception | None = None
        self._bar = meter(0, 0)
        self.setMinimumWidth(380)
        self.fill(label(title, "heading"), self._bar, row(STRETCH, button(tr("Cancel"), self.reject)))
        self._progress = 0, 0
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._show_progress)
        self._ticker.start()
        self.task = Task(self, partial(self._attempt, work), self._end)

    def _attempt(self, work: Callable[[threading.Event, Progress], T], stop: threading.Event) -> T | Exception:
        """Even a bug ends the wait."""
        try:
            return work(stop, self._note_progress)
        except Exception as error:
            return error

    def _note_progress(self, done: int, total: int) -> None:
        self._progress = done, total

    def _show_progress(self) -> None:
        done, total = self._progress
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _end(self, outcome: T | Exception) -> None:
        self.outcome = outcome
        self.accept()


def wait_for(parent: QWidget | None, title: str, work: Callable[[threading.Event, Progress], T]) -> T | None:
    """Do slow work off this thread, behind a dialog with progress and Cancel. Quick work shows no dialog.

    Returns None if it was cancelled, or if it failed and the user has been told why.
    """
    waiting = _Waiting(parent, title, work)
    grace = QEventLoop(waiting)
    waiting.accepted.connect(grace.quit)
    QTimer.singleShot(_UNNOTICED_MS, grace, grace.quit)
    grace.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if waiting.result() != Dialog.DialogCode.Accepted:
        waiting.exec()
    waiting.task.cancel()
    waiting.deleteLater()
    if isinstance(waiting.outcome, UserError):
        tell(parent, tr("That did not work"), waiting.outcome.message.translated())
        return None
    if isinstance(waiting.outcome, Exception):
        raise waiting.outcome
    return waiting.outcome

"""Checks the skin whenever edits pause, and shows in the status bar if something is amiss."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QToolButton

from gongzhu.base.messages import UserError, tr
from gongzhu.qt import style
from gongzhu.qt.tasks import Task
from gongzhu.widgets.controls import literal, tooltip
from gongzhu.widgets.questions import tell
from gongzhu_studio import widgets
from gongzhu_studio.model.checks import Caution, warnings_about
from gongzhu_studio.model.document import Document

_DEBOUNCE_MS = 700
_ICON_AND_PADDING = 60


class WarningsButton(QToolButton):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.cautions: list[Caution] = []
        self._document = document
        self._room = 0
        self._task: Task[list[Caution]] | None = None
        self._checked: object = None
        self._debounce = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce.timeout.connect(self._check)
        self.setObjectName("warning")
        self.setMinimumWidth(1)  # or a long warning would keep the window from shrinking
        self.setIcon(widgets.icon("warning", style.GOLD))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.clicked.connect(lambda: tell(self.window(), tr("Worth a look"), self.warnings()))
        document.changed.connect(self._schedule)

    def stop(self) -> None:
        self._debounce.stop()
        if self._task is not None:
            self._task.cancel()

    def fit(self, room: int) -> None:
        """Warnings that cannot be shown whole are counted."""
        self._room, whole = room, self.warnings("  ·  ")
        fits = self.fontMetrics().horizontalAdvance(whole) + _ICON_AND_PADDING <= room
        self.setText(literal(whole) if fits else tr("Worth a look ({count})", count=len(self.cautions)))

    def warnings(self, between: str = "\n\n") -> str:
        return between.join(each.message.translated() for each in self.cautions)

    def _schedule(self) -> None:
        resolved = self._document.resolved
        if (subject := (resolved.design, resolved.background)) != self._checked:
            self._checked = subject
            self.stop()
            self._debounce.start()

    def _check(self) -> None:
        resolved, catalogue = self._document.resolved, self._document.catalogue
        self._task = Task(self, lambda _: warnings_about(resolved, catalogue), self._show, self._show)

    def _show(self, found: list[Caution] | UserError) -> None:
        self.cautions = [Caution(found.message)] if isinstance(found, UserError) else found
        self.fit(self._room)
        self.setToolTip(tooltip(self.warnings()))
        self.setVisible(bool(found))

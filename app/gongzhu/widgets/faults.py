"""What the user sees of an error that nothing else has handled."""

import logging
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from gongzhu.base import paths
from gongzhu.base.messages import UserError, tr
from gongzhu.widgets.controls import button
from gongzhu.widgets.languages import preferred_language
from gongzhu.widgets.questions import Question
from gongzhu.widgets.startup import start_application


def log_file() -> Path:
    return paths.home() / "gongzhu.log"


def show_errors_in_dialogs() -> None:
    """The game saves at every card, so it can report a fault and go on."""
    sys.excepthook = _report


def show_failure(error: UserError) -> None:
    """Say why no window could open, and wait until that has been read."""
    start_application(preferred_language())
    Question(None, tr("That did not work"), error.message.translated(), tr("OK")).exec()


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, UserError):
        title, text = tr("That did not work"), error.message.translated()
    else:
        from logging.handlers import RotatingFileHandler

        sys.__excepthook__(kind, error, trace)
        with suppress(OSError):
            log_file().parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(log_file(), maxBytes=1_000_000, backupCount=1, encoding="utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.emit(logging.makeLogRecord({"msg": "Unexpected error", "exc_info": (kind, error, trace)}))
            handler.close()
        title = tr("Something went wrong")
        text = tr(
            "This is a fault in Gong Zhu. Your game and your drafts are saved. The details are in {file}",
            file=log_file(),
        )
    if isinstance(QApplication.activeModalWidget(), Question):
        return
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    question = Question(QApplication.activeWindow() or next(shown, None), title, text, tr("OK"))
    if not isinstance(error, UserError):
        question.answers.insertWidget(0, button(tr("Open the log's folder"), _open_log_folder))
    question.open()


def _open_log_folder() -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    QDesktopServices.openUrl(QUrl.fromLocalFile(log_file().parent))

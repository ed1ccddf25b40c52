"""Drives the studio as a person does."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu

from tests.windows import LEFT, opened, wait


def drop(qtbot, window, files, at):
    """`at` is a point of the window."""
    data, before = QMimeData(), window.document.resolved
    data.setUrls([QUrl.fromLocalFile(file) for file in files])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(at), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(at), *how))
    wait(qtbot, lambda: window.document.resolved != before or QApplication.activeModalWidget())


def drag(qtbot, widget, *points):
    points = [QPointF(point).toPoint() for point in points]
    qtbot.mousePress(widget, LEFT, pos=points[0])
    for point in points[1:]:
        qtbot.mouseMove(widget, point)
    qtbot.mouseRelease(widget, LEFT, pos=points[-1])


def type_into(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key.Key_Return)


def pick(owner, text):
    """Choose from one of the menus that belong to a widget."""
    actions = [action for menu in owner.findChildren(QMenu) for action in menu.actions()]
    next(action for action in actions if action.text() == text).trigger()


def choose_file(path):
    dialog = opened(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    if path.exists() and dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.accept()
    QApplication.processEvents()

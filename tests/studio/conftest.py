import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from gongzhu.widgets.startup import start_application
from gongzhu_studio.model.templates import blank
from gongzhu_studio.window import StudioWindow
from tests.windows import wait


@pytest.fixture
def open_studio(qtbot):
    windows = []

    def open_studio(blank_page=None):
        start_application()
        windows.append(window := StudioWindow())
        window.resize(1200, 760)
        if blank_page:
            window.filing.begin(lambda: blank(window.document.catalogue), lambda: window.turn_to(blank_page))
        window.show()
        window.start.shelf.loader.stop()  # two dozen thumbnails would cost more than the test
        window.activateWindow()
        wait(qtbot, window.isActiveWindow)
        return window

    yield open_studio
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, QDialog):
            dialog.close()
    for window in windows:
        window.document.history.setClean()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def studio(open_studio):
    """With blank cards open, which are quick to draw."""
    window = open_studio("cards")
    window.page.navigator.hide()  # it would draw all 53 cards after every edit
    window.page.hand.hide()
    return window

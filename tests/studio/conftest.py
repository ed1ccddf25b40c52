import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from gongzhu.qt.running_games import mark_game_running
from gongzhu.widgets.startup import start_application
from gongzhu_studio.model.templates import blank
from gongzhu_studio.window import StudioWindow
from tests.studio.driver import StudioDriver


@pytest.fixture
def running_game(home):
    """Without one, "Use in game" would start one."""
    home.mkdir(parents=True, exist_ok=True)
    yield (lock := mark_game_running())
    lock.unlock()


@pytest.fixture
def open_studio(qtbot, running_game):
    """Opens a window, with blank cards on the named page or else at the start, and gives its driver."""
    windows = []

    def open_studio(blank_page=None):
        start_application()
        windows.append(window := StudioWindow())
        window.resize(1200, 760)
        if blank_page:
            window.files.begin(lambda: blank(window.document.catalogue), blank_page)
        window.show()
        studio = StudioDriver(qtbot, window)
        studio.show(blank_page or "start")
        window.activateWindow()
        studio.wait(window.isActiveWindow)
        return studio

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
    studio = open_studio("cards")
    studio.page.navigator.hide()  # it would draw all 53 cards after every edit
    studio.page.hand.hide()
    return studio


@pytest.fixture
def effects_studio(open_studio):
    """On the page of effects, with the preview drawn and the sound off."""
    studio = open_studio("effects")
    studio.page.sound.speaker.volume = 0
    studio.wait(lambda: studio.page.preview.film and studio.page.preview.is_drawn)
    return studio

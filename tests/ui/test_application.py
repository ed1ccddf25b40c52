import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton, QWidget

from gongzhu import cli
from gongzhu.qt import fonts
from gongzhu.widgets.faults import log_file, show_errors_in_dialogs
from gongzhu.widgets.questions import Question
from tests.driver import opened, wait


class Desktop(QObject):
    @Slot(QUrl)
    def show(self, url):
        self.shown = Path(url.toLocalFile())


def test_a_fault_is_logged_and_offers_the_way_to_the_log(qtbot, monkeypatch):
    qtbot.addWidget(window := QWidget())
    window.show()
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    show_errors_in_dialogs()
    sys.excepthook(ValueError, ValueError("豬 escaped"), None)
    assert "豬 escaped" in log_file().read_text("utf-8")

    question, desktop = opened(Question), Desktop()
    QDesktopServices.setUrlHandler("file", desktop, "show")
    try:
        next(each for each in question.findChildren(QPushButton) if "log" in each.text()).click()
    finally:
        QDesktopServices.unsetUrlHandler("file")
        question.accept()
    assert desktop.shown == log_file().parent


def test_a_bad_file_opened_from_the_desktop_is_refused_in_a_dialog(qtbot, monkeypatch, tmp_path):
    monkeypatch.setenv("GONGZHU_WINDOWED", "1")
    (record := tmp_path / "deal.json").write_bytes(b"{")
    told = []

    def read():
        told.append(opened(Question).text.text())
        opened(Question).accept()

    QTimer.singleShot(0, read)
    assert cli.main([str(record)]) == 1
    assert "deal.json" in told[0]


def test_a_missing_font_is_mentioned_once(monkeypatch):
    monkeypatch.setattr(fonts, "has_chinese_font", lambda: True)
    assert fonts.missing_font_notice() is None
    monkeypatch.setattr(fonts, "has_chinese_font", lambda: False)
    assert "fonts-noto-cjk" in str(fonts.missing_font_notice())
    assert fonts.missing_font_notice() is None


def test_a_file_from_the_finder_waits_for_its_window():
    """In a process of its own, because the tests' application is pytest-qt's."""
    script = """
import sys
from PySide6.QtGui import QFileOpenEvent
from gongzhu.qt.application import Application, on_file_open
application = Application([])
for name in ("pig.gzskin", sys.argv[1]):
    application.sendEvent(application, QFileOpenEvent(name))
application.processEvents()
on_file_open(print)
application.processEvents()
"""
    done = subprocess.run([sys.executable, "-c", script, "given.gzskin"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "pig.gzskin\n")


def test_a_new_window_is_laid_out_once_at_the_size_that_it_reaches_the_screen_with(open_game):
    game, widths = open_game(), []
    game.table.laid_out.connect(lambda: widths.append(game.layout.width))
    game.window.resize(1000, 700)
    wait(game.qtbot, lambda: game.is_idle)
    assert widths == [1000]


def test_a_launch_deals_without_the_heavy_libraries(qapp):
    script = """
import sys
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application

application = start_application()
window = open_window(None, 7)
window.speaker.volume = 0
window.table.table_scene.animator.settled.connect(application.quit)
application.exec()
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split())
    assert {"gongzhu.modes.switcher", "gongzhu.table.director"} <= loaded
    assert not [name for name in loaded if "ranked" in name or "leaderboard" in name or "QtNetwork" in name]
    assert not loaded & {"pydantic", "numpy", "PIL", "gongzhu.bots.coach"}


def test_the_wardrobe_loads_no_pillow_and_the_leaderboard_loads_pydantic_off_the_windows_thread(qapp):
    script = """
import sys, threading
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application

def report(event, details):
    if event == "import" and details[0] in ("PIL", "pydantic") and threading.current_thread().name == "MainThread":
        print(details[0], end=" ")

sys.addaudithook(report)
application = start_application()
window = open_window(None, 7)
for action in ("wardrobe", "world"):
    window.menus[action].trigger()
    print(type(application.activeModalWidget()).__name__, end=" ")
    application.activeModalWidget().reject()
window.close()
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert output.split() == ["Wardrobe", "LeaderboardWindow"]

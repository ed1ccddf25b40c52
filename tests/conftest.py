import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["GONGZHU_NETWORK"] = "127.0.0.1"
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"  # as the game starts its own application
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user data folder of its own, with a name that trips careless path handling."""
    folder = tmp_path / "our home 拱豬"
    monkeypatch.setenv("GONGZHU_HOME", str(folder))
    return folder


@pytest.fixture
def store():
    from gongzhu.profiles.database import Database
    from gongzhu.profiles.store import ProfileStore

    database = Database.open()
    yield ProfileStore(database)
    database.close()


@pytest.fixture
def profile(store):
    return store.current()


@pytest.fixture
def open_game(qtbot):
    """Opens the game as the command does, and gives its driver. Keyword arguments are settings, stored first."""
    from PySide6.QtWidgets import QApplication

    from gongzhu.ui.dialogs.recovery import open_profile
    from gongzhu.ui.main_window import open_window
    from gongzhu.widgets.startup import start_application
    from tests.driver import GameDriver

    def open_game(deal_number=None, *, prepare=True, **settings):
        start_application()
        if prepare:
            profile, _ = open_profile(None)
            before = profile.settings()
            profile.change_settings(before, before.but(**{"speed": "instant", "muted": True, **settings}))
            profile.database.close()
        window = open_window(None, deal_number)
        qtbot.addWidget(window)
        window.resize(800, 600)
        window.activateWindow()
        return GameDriver(qtbot, window)

    yield open_game
    for widget in QApplication.topLevelWidgets():  # or the next test would find a dialog that this one left open
        widget.hide()


def pytest_collection_modifyitems(items):
    """The two long tests go first and half way, so that each of two workers starts on one."""
    storm, killing = (
        [item for item in items if item.path.name == name] for name in ("test_storm.py", "test_killing.py")
    )
    rest = [item for item in items if item not in storm + killing]
    half = (len(items) + 1) // 2 - len(storm)
    items[:] = [*storm, *rest[:half], *killing, *rest[half:]]

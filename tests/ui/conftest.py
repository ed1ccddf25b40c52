import pytest
from PySide6.QtWidgets import QApplication, QDialog


@pytest.fixture
def quick_retries(monkeypatch):
    """For windows in rooms. It also closes the dialogs that they leave open."""
    monkeypatch.setattr("gongzhu.modes.room.connection.FIRST_RETRY_MS", 20)
    monkeypatch.setattr("gongzhu.modes.room.connection.LONGEST_RETRY_MS", 100)
    yield
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, QDialog):
            widget.close()

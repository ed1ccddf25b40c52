import pytest
from PySide6.QtWidgets import QApplication

from gongzhu.widgets.questions import wait_for


def test_a_bug_in_slow_work_ends_the_wait_and_is_raised(qapp):
    with pytest.raises(ZeroDivisionError):
        wait_for(None, "Dividing", lambda *_: 1 / 0)
    assert QApplication.activeModalWidget() is None

import sys

import pytest

from gongzhu.base.messages import UserError
from gongzhu.qt import preflight
from tests.commands import gongzhu

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4711"}, {"WAYLAND_DISPLAY": "gone"}])
def test_with_no_display_the_game_points_to_the_demo(display):
    done = gongzhu(**display)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "“gongzhu demo” needs no display" in done.stderr


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(preflight._X11, "libxcb-absent.so.9", "libxcb-absent9")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":4711")
    with pytest.raises(UserError, match=r"libxcb-absent\.so\.9.*sudo apt install .*libxcb-absent9"):
        preflight.require_display()

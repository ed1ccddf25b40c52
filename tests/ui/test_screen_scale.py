"""Screens are fixed when Qt starts, so the windows are moved in a process of their own, which runs this file."""

import json
import subprocess
import sys
import time

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from gongzhu.render.image_loader import ImageLoader
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application
from gongzhu_studio.model.templates import blank
from gongzhu_studio.window import StudioWindow

DIALOGS = ["help", "wardrobe", "seat-1", "tour", "puzzles", "lessons"]
PAGES = ["cards", "marks"]
wanted = {}


def test_windows_ask_for_sharper_pictures_on_a_denser_screen(tmp_path, monkeypatch):
    screen = {"y": 0, "width": 2400, "height": 2000, "logicalBaseDpi": 96, "dpr": 1}
    screens = [
        screen | {"name": "first", "x": 0, "logicalDpi": 96},
        screen | {"name": "second", "x": 2400, "logicalDpi": 192},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
    done = subprocess.run([sys.executable, __file__], cwd=tmp_path, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {name: [] for name in DIALOGS + PAGES}


def requests_of(window):
    """What its widgets in view have asked for, once they have had time to."""
    for _ in range(30):
        QApplication.processEvents()
        time.sleep(0.01)
    return {
        (loader, name): request.key
        for loader in window.findChildren(ImageLoader)
        if getattr(loader.parent(), "isVisible", bool)()
        for name, request in wanted.get(loader, {}).items()
        if not (isinstance(name, tuple) and name[0] is True)  # the studio's preview of low resolution
    }


def left_blurred(window):
    before, dense = requests_of(window), QApplication.screens()[1]
    window.move(dense.geometry().topLeft() + QPoint(100, 100))
    after = requests_of(window)
    assert before
    assert window.devicePixelRatioF() == 2
    return [
        f"{type(loader.parent()).__name__} {name}"
        for (loader, name), key in before.items()
        if after.get((loader, name)) == key
    ]


def main():
    start_application()
    # What is asked for is enough, and drawing it all would be slow.
    ImageLoader.want = lambda loader, requests: wanted.update({loader: dict(requests)})
    blurred, window = {}, open_window(None)
    for name in DIALOGS:
        window.menus[name].trigger()
        requests_of(window)
        dialog = QApplication.activeModalWidget()
        blurred[name] = left_blurred(dialog)
        dialog.close()
    window.close()
    for name in PAGES:
        studio = StudioWindow()
        studio.files.begin(lambda studio=studio: blank(studio.document.catalogue), name)
        studio.show()
        blurred[name] = left_blurred(studio)
        studio.close()
    print(json.dumps(blurred))


if __name__ == "__main__":
    main()

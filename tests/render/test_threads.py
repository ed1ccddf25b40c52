import subprocess
import sys

SCRIPT = """
import threading
from PySide6.QtWidgets import QApplication, QMainWindow
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import MemoryAsset

widths = []

def draw():
    dot = MemoryAsset("dot.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    for width in range(1, 300):
        widths.append(picture(dot, width, 1).width())

application = QApplication([])
painter = threading.Thread(target=draw)
painter.start()
while painter.is_alive():
    QMainWindow().menuBar()
print(widths == list(range(1, 300)))
"""


def test_drawing_while_the_window_loads_icons_does_not_deadlock():
    """In a process of its own, because a deadlock that holds the GIL cannot be interrupted."""
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True, timeout=60).strip() == "True"

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from gongzhu.qt.images import blank
from gongzhu_studio.model import outlines


def test_long_text_on_an_arc_is_probed_for_overlaps_in_a_small_image(qapp, monkeypatch):
    areas = []
    monkeypatch.setattr(outlines, "blank", lambda width, height: areas.append(width * height) or blank(width, height))
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for stroke in (0, 200, 400, 60), (170, 0, 60, 400), (45_000, 22_000, 60, 400):
        path.addRect(*stroke)
    assert outlines.outline_of(path).count("M") == 2
    assert max(areas) < 2_100_000

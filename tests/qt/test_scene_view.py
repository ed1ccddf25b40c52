from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from gongzhu.qt.scene_view import SceneView


def test_a_paint_straight_after_a_move_leaves_nothing_where_the_item_was(qtbot):
    scene = QGraphicsScene(0, 0, 200, 200, backgroundBrush=QColor("white"))
    item = scene.addRect(0, 0, 40, 40, brush=QColor("red"))
    qtbot.addWidget(view := SceneView(scene))
    with qtbot.waitExposed(view):
        view.show()

    def on_screen(x, y):
        return view.screen().grabWindow(view.winId()).toImage().pixelColor(view.mapFromScene(x, y)).name()

    qtbot.waitUntil(lambda: on_screen(20, 20) == "#ff0000")
    item.setPos(100, 100)
    view.viewport().repaint(QRect(view.mapFromScene(QPoint(110, 110)), QSize(4, 4)))
    qtbot.waitUntil(lambda: (on_screen(20, 20), on_screen(130, 130)) == ("#ffffff", "#ff0000"))

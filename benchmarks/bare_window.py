"""The least that a program on our libraries can do to count as launched. `benchmarks.launch` times it."""

import msgspec
import peewee  # noqa: F401


class Settings(msgspec.Struct):
    speed: int


def main():
    from PySide6.QtCore import QPointF, QPropertyAnimation, Qt
    from PySide6.QtGui import QLinearGradient
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    application = QApplication([])
    scene = QGraphicsScene(0, 0, 1900, 1060)
    cloth = QLinearGradient(0, 0, 1900, 0)
    cloth.setStops([(0, Qt.GlobalColor.black), (1, Qt.GlobalColor.green)])
    scene.setBackgroundBrush(cloth)
    text = scene.addText("Pig " * 400)
    text.setTextWidth(600)
    glide = QPropertyAnimation(text, b"pos", endValue=QPointF(900, 500), duration=2000)
    glide.start()
    view = QGraphicsView(scene)
    view.showMaximized()
    application.exec()


if __name__ == "__main__":
    main()

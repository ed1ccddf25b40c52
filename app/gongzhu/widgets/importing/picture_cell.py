"""A place that holds one picture in the grid of a guessed deck."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.widgets.controls import tooltip

_CAPTION, _PAD = 18, 3


class PictureCell(QAbstractButton):
    dropped = Signal(QPoint)
    """Its picture was dragged to this point of the screen."""

    def __init__(self, caption: str = "", *, required: bool = False) -> None:
        super().__init__()
        self.file: str | None = None
        self._caption, self._required = caption, required
        self._image = QImage()
        self._is_dragged = False
        self.setCheckable(True)
        self.setAccessibleName(caption)
        self.ensurePolished()
        self.setMinimumSize(max(40, self.fontMetrics().horizontalAdvance(caption) + 2 * _PAD), 56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def hold(self, file: str | None, image: QImage) -> None:
        self.file, self._image = file, image
        self.setToolTip(tooltip(file) if file else "")
        self.setAccessibleDescription(file or "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(68, 110)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.file and not self._is_dragged and not self.rect().contains(event.position().toPoint()):
            self._is_dragged = True
            small = self._image.scaledToHeight(64, Qt.TransformationMode.SmoothTransformation)
            self.setCursor(QPixmap.fromImage(small))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._is_dragged = False
        self.unsetCursor()
        if not self.rect().contains(event.position().toPoint()):
            self.dropped.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, caption = QRectF(self.rect()), _CAPTION if self._caption else 0
        room = whole.adjusted(_PAD, _PAD, -_PAD, -_PAD - caption)
        is_missing = self._required and self.file is None
        with painting(self) as painter:
            painter.setBrush(QColor(style.GOLD if self.isChecked() else style.PANEL))
            painter.setPen(QPen(QColor(style.GOLD), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), 6, 6)
            if self._image.isNull():
                painter.setPen(QPen(QColor(style.LOSS if is_missing else style.LINE), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(room.adjusted(2, 2, -2, -2), 5, 5)
            else:
                size = (room.size() * self.devicePixelRatioF()).toSize()
                image = self._image.scaled(
                    size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                )
                image.setDevicePixelRatio(self.devicePixelRatioF())
                area = QRectF(room.topLeft(), image.deviceIndependentSize())
                area.moveCenter(room.center())
                painter.drawImage(area.topLeft().toPoint(), image)
            painter.setPen(QColor(style.NIGHT if self.isChecked() else style.LOSS if is_missing else style.IVORY))
            painter.drawText(
                QRectF(0, room.bottom(), whole.width(), caption), Qt.AlignmentFlag.AlignCenter, self._caption
            )

"""A tile as a button: its picture, its title and its line of progress."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH, saved
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render.image_loader import ImageLoader
from gongzhu.ui.home.tiles import HomeTile

_WORDS_HEIGHT, _PADDING, _RADIUS = 62, 12, 13
_RESIZE_QUIET_MS = 60
_MOST_SHRINKAGE = 0.8


class TileButton(QAbstractButton):
    """The picture is above the words or, in a `banner`, beside them."""

    def __init__(self, tile: HomeTile, active: ActiveProfile, *, banner: bool = False) -> None:
        super().__init__()
        self.tile, self.unit = tile, 1.0
        self._active, self._is_banner = active, banner
        self.loader = ImageLoader(self)
        self.loader.changed.connect(self.update)
        self._redraw = QTimer(self, singleShot=True)
        self._redraw.timeout.connect(self._request_picture)
        on_scale_change(self, self._request_picture)
        self.setAccessibleName(tile.title)
        self.setAccessibleDescription(tile.progress)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would treat Up and Down as Left and Right."""
        rows = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if rows is None or self._is_banner or (grid := self.parentWidget()) is None:
            super().keyPressEvent(event)
        elif neighbour := grid.childAt(
            self.x() + self.height() // 4, self.geometry().center().y() + rows * self.height()
        ):
            neighbour.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw.start(_RESIZE_QUIET_MS if self.loader.image("picture") else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        outline, radius = QPainterPath(), _RADIUS * self.unit
        outline.addRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), radius, radius)
        picture, words = self._areas()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillPath(outline, QColor(style.RAISED if self.underMouse() else style.PANEL))
            if (image := self.loader.image("picture")) is not None:
                with saved(painter):
                    painter.setClipPath(outline)
                    painter.drawImage(picture, image)
            self._write(painter, words)
            edge = style.GOLD if self.hasFocus() or self.underMouse() else style.LINE
            painter.strokePath(outline, QPen(QColor(edge), 3 if self.hasFocus() else 1.6))

    def _areas(self) -> tuple[QRectF, QRectF]:
        """Of the picture, and of the words."""
        whole, height, pad = QRectF(self.rect()), _WORDS_HEIGHT * self.unit, _PADDING * self.unit
        if self._is_banner:
            picture = QRectF(0, 0, 1.7 * whole.height(), whole.height())
            words = QRectF(picture.right(), (whole.height() - height) / 2, whole.width() - picture.width(), height)
        else:
            picture = whole.adjusted(0, 0, 0, -height)
            words = QRectF(picture.bottomLeft(), whole.bottomRight())
        return picture, words.adjusted(pad, 0, -pad, 0)

    def _write(self, painter: QPainter, area: QRectF) -> None:
        tile, unit = self.tile, self.unit
        top = area.top() + (10 if self._is_banner and tile.share is None else 6) * unit

        def line(text: str, font: QFont, colour: str, offset: float) -> None:
            """A little smaller if it must be, and only then cut short."""
            shrinkage = min(1, area.width() / max(1, QFontMetricsF(font).horizontalAdvance(text)))
            font.setPixelSize(int(font.pixelSize() * max(_MOST_SHRINKAGE, shrinkage)))
            painter.setFont(font)
            painter.setPen(QColor(colour))
            fitted = style.elided_for(painter, text, round(area.width()))
            place = QRectF(area.left(), top + offset * unit, area.width(), 22 * unit)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)

        line(tile.title, style.font(15.5 * unit, bold=True), style.IVORY, 0)
        line(tile.progress, style.font(12.5 * unit), style.MUTED, 20)
        if tile.share is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((style.LINE, 1), (style.GOLD, tile.share)):
                painter.setBrush(QColor(colour))
                bar = QRectF(area.left(), top + 44 * unit, area.width() * share, 4 * unit)
                painter.drawRoundedRect(bar, 2 * unit, 2 * unit)

    def _request_picture(self) -> None:
        size = (self._areas()[0].size() * self.devicePixelRatioF()).toSize().expandedTo(QSize(8, 8))
        self.loader.want({"picture": self.tile.picture.request(self._active, size)})

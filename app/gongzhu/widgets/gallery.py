"""A grid of pictures to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH, saved
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.wording import number
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest
from gongzhu.widgets.theme import icon

_PAD, _NAME_HEIGHT = 5, 24
_BESIDE_TILES = 24  # the scroll bar and the padding


@dataclass(frozen=True)
class GalleryTile:
    title: str
    picture: Callable[[QSize], ImageRequest]
    """Given the size to draw it at, in the screen's pixels."""
    worn: bool = False
    price: int = 0

    @property
    def spoken(self) -> str:
        if self.price:
            return tr("{name}, locked, {coins} coins", name=self.title, coins=self.price)
        return tr("{name}, in use", name=self.title) if self.worn else self.title


class Gallery(QListWidget):
    def __init__(self, picture_size: QSize, *, named: bool = True) -> None:
        super().__init__()
        self.setObjectName("gallery")
        self.tiles: Sequence[GalleryTile] = ()
        self.picture_size, self.named = picture_size, named
        self.cell = picture_size + QSize(2 * _PAD, 2 * _PAD + (_NAME_HEIGHT if named else 0))
        self.loader = ImageLoader(self, thumbnails=True)
        self.loader.changed.connect(self.viewport().update)
        self.setItemDelegate(_TilePainter(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setMinimumWidth(self.cell.width() + 30)
        on_scale_change(self, self._request_pictures)

    def show_at_least(self, columns: int) -> None:
        self.setMinimumWidth(columns * self.cell.width() + _BESIDE_TILES)

    def present(self, tiles: Sequence[GalleryTile], current: int) -> None:
        """Show these tiles, without a signal that the current one has changed."""
        self.blockSignals(True)
        if [tile.title for tile in tiles] != [tile.title for tile in self.tiles]:
            self.loader.want({})
            self.clear()
            self.addItems([tile.title for tile in tiles])
            self.scrollToTop()
        self.tiles = tiles
        for place, tile in enumerate(tiles):
            self.item(place).setData(Qt.ItemDataRole.AccessibleTextRole, tile.spoken)
        self.setCurrentRow(current)
        self.blockSignals(False)
        self._request_pictures()
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would make the first tile current, and so choose it for the user."""
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - _BESIDE_TILES
        self.setGridSize(QSize(room // max(1, room // self.cell.width()), self.cell.height() + 2))
        super().resizeEvent(event)

    def _request_pictures(self) -> None:
        pixels = self.picture_size * self.devicePixelRatioF()
        self.loader.want({place: tile.picture(pixels) for place, tile in enumerate(self.tiles)})


class _TilePainter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._gallery.cell

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        gallery, cell = self._gallery, QRectF(option.rect)
        tile = gallery.tiles[index.row()]
        is_current = index.row() == gallery.currentRow()
        is_pointed = bool(option.state & QStyle.StateFlag.State_MouseOver)
        picture = QRectF(cell.x() + _PAD, cell.y() + _PAD, gallery.picture_size.width(), gallery.picture_size.height())
        with saved(painter):
            painter.setRenderHints(SMOOTH)
            painter.setOpacity(1 if gallery.isEnabled() else 0.25)
            painter.setPen(
                QPen(QColor(style.GOLD), 3 if gallery.hasFocus() else 1.5) if is_current else Qt.PenStyle.NoPen
            )
            painter.setBrush(QColor(style.RAISED if is_current or is_pointed else style.PANEL))
            painter.drawRoundedRect(cell.adjusted(1.5, 1.5, -1.5, -1.5), 10, 10)
            if (image := gallery.loader.image(index.row())) is not None:
                with saved(painter):
                    corners = QPainterPath()
                    corners.addRoundedRect(picture, 6, 6)
                    painter.setClipPath(corners)
                    painter.drawImage(picture, image)
            if gallery.named:
                painter.setPen(QColor(style.GOLD if is_current else style.IVORY))
                name = style.elided_for(painter, tile.title, picture.width())
                below = QRectF(picture.x(), picture.bottom(), picture.width(), _NAME_HEIGHT + 2)
                painter.drawText(below, Qt.AlignmentFlag.AlignCenter, name)
            if tile.price or tile.worn:
                _paint_badge(painter, tile, picture)


def _paint_badge(painter: QPainter, tile: GalleryTile, picture: QRectF) -> None:
    painter.setFont(style.font(12, bold=True))
    text = number(tile.price) if tile.price else ""
    width = 28 + painter.fontMetrics().horizontalAdvance(text) if text else 20
    badge = QRectF(picture.right() - width - 3, picture.bottom() - 23, width, 20)
    style.paint_pill(painter, badge, QColor(style.NIGHT if text else style.GOLD), QColor(style.GOLD))
    mark = icon("lock") if text else icon("tick", style.NIGHT)
    mark.paint(painter, QRect(int(badge.x()) + (5 if text else 3), int(badge.y()) + 3, 14, 14))
    painter.drawText(badge.adjusted(0, 0, -7, 0), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)

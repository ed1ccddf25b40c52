"""The layers of the card being edited, front first, with signs for those that are shared, grouped or locked."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QDropEvent, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gongzhu.base.messages import Message, tr, tr_resource
from gongzhu.qt import style
from gongzhu.qt.images import blank, painting, saved, to_brush, to_path
from gongzhu.render.previews import ALL_FACES
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import Layer, ShapeLayer, TextLayer, selects
from gongzhu.skins.parts.paint import Paint
from gongzhu_studio.cards.selection import Selection, index_of
from gongzhu_studio.model import dotted
from gongzhu_studio.widgets import icon

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}
_BOX_NAMES = {
    "boxes.rank": Message("Corner number"),
    "boxes.suit": Message("Corner suit"),
    "boxes.pips": Message("Pips"),
    "boxes.ace": Message("Ace's pip"),
}
_SIGN = 14
_THUMBNAIL = 32


class _Likeness(NamedTuple):
    """As much of a shape as its thumbnail shows, so that moving it draws no new one."""

    outline: str
    aspect: float
    paint: Paint
    is_filled: bool
    is_flipped: bool


class _Row(NamedTuple):
    target: str
    name: str
    drawing: str = "index"
    is_ticked: bool | None = None
    is_drawn: bool = True
    cards: int = 1
    group: int = 0
    locked: bool = False
    likeness: _Likeness | None = None

    def signs(self) -> list[tuple[str, str, str]]:
        """For each, its icon, the text beside that, and what it means."""
        signs = [
            (self.locked, "lock", "", tr("Locked", sense="a layer")),
            (self.group > 0, "group", str(self.group), tr("In group {number}", number=self.group)),
            (self.cards > 1, "cards", str(self.cards), tr("Shared by {count} cards", count=self.cards)),
        ]
        return [(drawing, text, meaning) for applies, drawing, text, meaning in signs if applies]


class LayerList(QListWidget):
    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._rows: list[_Row] = []
        self.setAccessibleName(tr("Layers"))
        self.setIconSize(QSize(16, 16))
        self.setItemDelegate(_RowPainter(self._rows, self))
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.itemSelectionChanged.connect(self._select)
        self.itemChanged.connect(self._show_or_hide)

    def refresh(self) -> None:
        rows, selected = [self._row(target) for target in reversed(self._selection.targets())], self._selection.selected
        with QSignalBlocker(self):
            while self.count() > len(rows):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(rows) - self.count()))
            before, self._rows[:] = self._rows[:], rows
            for place, row in enumerate(rows):
                if row not in before[place : place + 1]:
                    self._describe(self.item(place), row)
                self.item(place).setSelected(row.target in selected)
            places = [place for place, row in enumerate(rows) if row.target in selected]
            if places and self.currentRow() not in places:
                self.setCurrentRow(places[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self.viewport().update()

    def dropEvent(self, event: QDropEvent) -> None:
        """The list follows the document, so the view itself must move nothing."""
        indices = self._selection.indices()
        row = self.indexAt(event.position().toPoint()).row()
        if indices:
            self._selection.move_to(indices[0 if row < 0 else min(len(indices) - 1, len(self._rows) - 1 - row)])
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QListWidget.State.NoState)

    def _row(self, target: str) -> _Row:
        if (index := index_of(target)) is None:
            return _Row(target, _BOX_NAMES[target].translated())
        layer: Layer = self._selection.design.layers[index]
        words = " ".join(layer.text.split()) if isinstance(layer, TextLayer) else ""
        name, is_drawn = self._title(layer.name) or words or tr("Layer"), layer.applies_to(self._selection.face)
        cards = _count_cards(layer.on, layer.not_on)
        return _Row(
            target, name, layer.type, not layer.hidden, is_drawn, cards, layer.group, layer.locked, _likeness_of(layer)
        )

    def _describe(self, item: QListWidgetItem, row: _Row) -> None:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if row.is_ticked is not None:
            flags |= Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsDragEnabled
        meanings = "\n".join(meaning for _, _, meaning in row.signs())
        item.setText(row.name)
        item.setIcon(_thumbnail(row.likeness) if row.likeness else icon(row.drawing, style.MUTED))
        item.setFlags(flags)
        item.setToolTip(meanings)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, meanings)
        item.setData(Qt.ItemDataRole.CheckStateRole, None if row.is_ticked is None else _TICKS[row.is_ticked])
        item.setForeground(QColor(style.IVORY if row.is_drawn else "#6b7b73"))

    def _title(self, name: str) -> str:
        """A name that came with a built-in design is translated. One that the user gave is not."""
        design, catalogue = self._selection.design, self._selection.document.catalogue
        source = design.origin or design.id
        built_in = catalogue.find(Design, source) if catalogue.is_built_in(Design, source) else None
        return tr_resource(name, "layer") if built_in and any(each.name == name for each in built_in.layers) else name

    def _select(self) -> None:
        self._selection.select(*(self._rows[self.row(item)].target for item in self.selectedItems()))

    def _show_or_hide(self, item: QListWidgetItem) -> None:
        path, hidden = f"{self._rows[self.row(item)].target}.hidden", item.checkState() == Qt.CheckState.Unchecked
        self._selection.document.edit(dotted.written(self._selection.design, path, hidden), tr("Show or hide a layer"))


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: list[_Row], parent: QListWidget) -> None:
        super().__init__(parent)
        self._rows = rows

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        signs, metrics = self._rows[index.row()].signs(), option.fontMetrics
        widths = [_SIGN + 8 + metrics.horizontalAdvance(text) for _, text, _ in signs]
        shown, left = QStyleOptionViewItem(option), option.rect.right() - sum(widths)
        self.initStyleOption(shown, index)
        text_area = option.widget.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, shown, option.widget)
        shown.text = metrics.elidedText(shown.text, Qt.TextElideMode.ElideRight, left - text_area.left() - 8)
        option.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, shown, painter, option.widget)
        with saved(painter):
            painter.setPen(QColor(style.GOLD))
            for (drawing, text, _), width in zip(signs, widths, strict=True):
                area = QRect(left, option.rect.y(), width, option.rect.height())
                icon(drawing, style.GOLD).paint(painter, QRect(left, area.center().y() - _SIGN // 2, _SIGN, _SIGN))
                painter.drawText(area.adjusted(_SIGN + 2, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
                left += width


def _likeness_of(layer: Layer) -> _Likeness | None:
    if not isinstance(layer, ShapeLayer) or (paint := layer.fill or layer.stroke) is None:
        return None
    return _Likeness(layer.outline, layer.box.width / layer.box.height, paint, bool(layer.fill), layer.flipped)


@lru_cache(maxsize=256)
def _thumbnail(shape: _Likeness) -> QIcon:
    """Filled shapes have a pale edge, because a dark one would be lost in the list."""
    image, side = blank(_THUMBNAIL, _THUMBNAIL), _THUMBNAIL - 4
    area = QRectF(0, 0, side * min(1, shape.aspect), side * min(1, 1 / shape.aspect))
    area.moveCenter(QRectF(image.rect()).center())
    brush = to_brush(shape.paint, area, style.MUTED, style.IVORY)
    with painting(image) as painter:
        painter.setPen(QPen(QColor(style.MUTED), 1) if shape.is_filled else QPen(brush, 3))
        painter.setBrush(brush if shape.is_filled else Qt.BrushStyle.NoBrush)
        painter.drawPath(to_path(shape.outline, area))
    return QIcon(QPixmap.fromImage(image.flipped(Qt.Orientation.Horizontal) if shape.is_flipped else image))


@lru_cache(maxsize=256)
def _count_cards(on: tuple[str, ...], not_on: tuple[str, ...]) -> int:
    return sum(selects(on, face) and not selects(not_on, face) for face in ALL_FACES)

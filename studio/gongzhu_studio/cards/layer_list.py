"""The layers of the card being edited, front first."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gongzhu.base.messages import Message, tr, tr_resource
from gongzhu.qt import style
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import Layer, TextLayer
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.model import dotted
from gongzhu_studio.widgets import icon

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}
_BOX_NAMES = {
    "boxes.rank": Message("Corner number"),
    "boxes.suit": Message("Corner suit"),
    "boxes.pips": Message("Pips"),
    "boxes.ace": Message("Ace's pip"),
}


class LayerList(QListWidget):
    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._targets: list[str] = []
        self.setAccessibleName(tr("Layers"))
        self.setIconSize(QSize(16, 16))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(lambda row: selection.select(self._targets[row] if row >= 0 else None))
        self.itemChanged.connect(self._show_or_hide)

    def refresh(self) -> None:
        selection = self._selection
        self.blockSignals(True)
        self._targets = selection.targets()[::-1]
        while self.count() > len(self._targets):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self._targets) - self.count()))
        for row, target in enumerate(self._targets):
            self._describe(self.item(row), target)
        self.setCurrentRow(-1 if selection.target is None else self._targets.index(selection.target))
        self.blockSignals(False)

    def dropEvent(self, event: QDropEvent) -> None:
        """The list follows the document, so the view itself must move nothing."""
        indices = self._selection.indices()
        row = self.indexAt(event.position().toPoint()).row()
        if self._selection.index is not None:
            place = 0 if row < 0 else min(len(indices) - 1, len(self._targets) - 1 - row)
            self._selection.move_layer(self._selection.index, indices[place])
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QListWidget.State.NoState)

    def _describe(self, item: QListWidgetItem, target: str) -> None:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if target in _BOX_NAMES:
            name, drawing, tick, is_drawn = _BOX_NAMES[target].translated(), "index", None, True
        else:
            layer: Layer = dotted.read(self._selection.design, target)
            name = self._title(layer.name) or (layer.text if isinstance(layer, TextLayer) else "") or tr("Layer")
            drawing, tick, is_drawn = layer.type, _TICKS[not layer.hidden], layer.applies_to(self._selection.face)
            flags |= Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsDragEnabled
        item.setText(name)
        item.setIcon(icon(drawing, style.MUTED))
        item.setFlags(flags)
        item.setData(Qt.ItemDataRole.CheckStateRole, tick)
        item.setForeground(QColor(style.IVORY if is_drawn else "#6b7b73"))

    def _title(self, name: str) -> str:
        """A name that came with a built-in design is translated. One that the user gave is not."""
        design, catalogue = self._selection.design, self._selection.document.catalogue
        source = design.origin or design.id
        built_in = catalogue.find(Design, source) if catalogue.is_built_in(Design, source) else None
        return tr_resource(name, "layer") if built_in and any(each.name == name for each in built_in.layers) else name

    def _show_or_hide(self, item: QListWidgetItem) -> None:
        path, hidden = f"{self._targets[self.row(item)]}.hidden", item.checkState() == Qt.CheckState.Unchecked
        self._selection.document.edit(dotted.written(self._selection.design, path, hidden), tr("Show or hide a layer"))

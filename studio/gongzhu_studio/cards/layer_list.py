"""The layers of the card being edited, front first."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gongzhu.base.messages import tr, tr_resource
from gongzhu.qt import style
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import Layer, TextLayer
from gongzhu_studio.cards.selection import Bench
from gongzhu_studio.model import dotted
from gongzhu_studio.widgets import icon

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


def box_names() -> dict[str, str]:
    return {
        "boxes.rank": tr("Corner number"),
        "boxes.suit": tr("Corner suit"),
        "boxes.pips": tr("Pips"),
        "boxes.ace": tr("Ace's pip"),
    }


class LayerList(QListWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._targets: list[str] = []
        self.setAccessibleName(tr("Layers"))
        self.setIconSize(QSize(16, 16))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(lambda row: bench.select(self._targets[row] if row >= 0 else None))
        self.itemChanged.connect(self._show_or_hide)

    def refresh(self) -> None:
        bench = self._bench
        self.blockSignals(True)
        self._targets = bench.targets()[::-1]
        while self.count() > len(self._targets):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self._targets) - self.count()))
        for row, target in enumerate(self._targets):
            self._describe(self.item(row), target)
        self.setCurrentRow(-1 if bench.target is None else self._targets.index(bench.target))
        self.blockSignals(False)

    def dropEvent(self, event: QDropEvent) -> None:
        """The list follows the document, so the view itself must move nothing."""
        indices = self._bench.indices()
        row = self.indexAt(event.position().toPoint()).row()
        if self._bench.index is not None:
            place = 0 if row < 0 else min(len(indices) - 1, len(self._targets) - 1 - row)
            self._bench.move_layer(self._bench.index, indices[place])
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QListWidget.State.NoState)

    def _describe(self, item: QListWidgetItem, target: str) -> None:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if target in box_names():
            name, drawing, tick, is_drawn = box_names()[target], "index", None, True
        else:
            layer: Layer = dotted.read(self._bench.design, target)
            name = self._title(layer.name) or (layer.text if isinstance(layer, TextLayer) else "") or tr("Layer")
            drawing, tick, is_drawn = layer.type, _TICKS[not layer.hidden], layer.applies_to(self._bench.face)
            flags |= Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsDragEnabled
        item.setText(name)
        item.setIcon(icon(drawing, style.MUTED))
        item.setFlags(flags)
        item.setData(Qt.ItemDataRole.CheckStateRole, tick)
        item.setForeground(QColor(style.IVORY if is_drawn else "#6b7b73"))

    def _title(self, name: str) -> str:
        """A name that came with a built-in design is translated. One that the user gave is not."""
        design, catalogue = self._bench.design, self._bench.document.catalogue
        source = design.origin or design.id
        built_in = catalogue.find(Design, source) if catalogue.is_built_in(Design, source) else None
        return tr_resource(name, "layer") if built_in and any(each.name == name for each in built_in.layers) else name

    def _show_or_hide(self, item: QListWidgetItem) -> None:
        path, hidden = f"{self._targets[self.row(item)]}.hidden", item.checkState() == Qt.CheckState.Unchecked
        self._bench.document.edit(dotted.written(self._bench.design, path, hidden), tr("Show or hide a layer"))

"""Which card is being worked on, what is selected on it, and the commands that act on that."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import tr
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import Card
from gongzhu.rules.cards import ACE
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, FillLayer, Layer, PatternLayer, selects
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.model import dotted
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.portraits import selector

_DUPLICATE_OFFSET = 24
_Ground = FillLayer | PatternLayer


def layer_path(index: int) -> str:
    return f"layers.{index}"


class Selection(QObject):
    """A target is a path in the design: `layers.3`, or a box such as `boxes.rank`."""

    moved = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.face: Face = Card.parse("HK")
        self._target: str | None = None
        document.replaced.connect(self.clear)

    @property
    def design(self) -> Design:
        return self.document.resolved.design

    @property
    def target(self) -> str | None:
        return self._target if self._target in self.targets() else None

    @property
    def index(self) -> int | None:
        kind, _, index = (self.target or "").partition(".")
        return int(index) if kind == "layers" else None

    @property
    def layer(self) -> Layer | None:
        return None if self.index is None else self.design.layers[self.index]

    def indices(self) -> list[int]:
        """The card's layers, back to front, with those that are hidden or left off it."""
        return [index for index, layer in enumerate(self.design.layers) if selects(layer.on, self.face)]

    def targets(self) -> list[str]:
        """Back to front."""
        boxes = []
        if self.face is not BACK and not self.design.finished_faces:
            if not selects(self.design.no_pips, self.face):
                boxes.append("boxes.ace" if self.face.rank == ACE else "boxes.pips")
            boxes += ["boxes.suit", "boxes.rank"]
        return [*map(layer_path, self.indices()), *boxes]

    def box_of(self, target: str) -> Box:
        held = dotted.read(self.design, target)
        box: Box = held if isinstance(held, Box) else held.box
        return box

    def show_face(self, face: Face) -> None:
        self.face = face
        self.moved.emit()

    def select(self, target: str | None) -> None:
        self._target = target
        self.document.end_gesture()
        self.moved.emit()

    def clear(self) -> None:
        self.select(None)

    def follow_layer(self) -> None:
        """Turn to a card that the selected layer is on, if it has left this one."""
        if self._target and self.target is None and self._target.startswith("layers."):
            on = dotted.read(self.design, self._target).on
            self.show_face(next((face for face in ALL_FACES if selects(on, face)), self.face))

    def replace(self, value: Layer | Box, text: str, gesture: Hashable = None) -> None:
        if self.target is not None:
            self.document.edit(dotted.written(self.design, self.target, value), text, gesture)

    def add(self, layer: Layer) -> None:
        """On a face, a fill or a pattern goes behind the card's own art."""
        layers, index = self.design.layers, len(self.design.layers)
        if self.face is not BACK and isinstance(layer, _Ground):
            art = (n for n in self.indices() if layers[n].on != ("faces",) and not isinstance(layers[n], _Ground))
            index = next(art, index)
        self._insert(index, layer.but(on=(selector(self.face),), not_on=()), tr("Add a layer"))

    def duplicate(self) -> None:
        if (layer := self.layer) is not None and (index := self.index) is not None:
            with self.document.attempt():
                box = layer.box.but(x=layer.box.x + _DUPLICATE_OFFSET, y=layer.box.y + _DUPLICATE_OFFSET)
                self._insert(index + 1, layer.but(box=box), tr("Duplicate a layer"))

    def delete(self) -> None:
        if self.index is not None:
            self.document.edit(dotted.removed(self.design, layer_path(self.index)), tr("Delete a layer"))
            self.select(None)

    def restack(self, step: int) -> None:
        indices = self.indices()
        if self.index is not None and 0 <= (place := indices.index(self.index) + step) < len(indices):
            self.move_layer(self.index, indices[place])

    def move_layer(self, index: int, goal: int) -> None:
        layers = list(self.design.layers)
        layers.insert(goal, layers.pop(index))
        self._put(layers, goal, tr("Reorder layers"))

    def _insert(self, index: int, layer: Layer, text: str) -> None:
        self._put([*self.design.layers[:index], layer, *self.design.layers[index:]], index, text)

    def _put(self, layers: Sequence[Layer], selected: int, text: str) -> None:
        with self.document.attempt():
            self.document.edit(self.design.but(layers=layers), text)
            self.select(layer_path(selected))

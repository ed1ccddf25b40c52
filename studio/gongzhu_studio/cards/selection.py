"""Which card is being worked on, what is selected on it, and the edits that act on that."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import tr
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import Card
from gongzhu.rules.cards import ACE
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, FillLayer, Layer, PatternLayer, selects
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.model import arranging, dotted
from gongzhu_studio.model.arranging import Layers
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.geometry import MIDDLE, Placement
from gongzhu_studio.model.portraits import selector

_DUPLICATE_OFFSET = 24 + 24j
_Ground = FillLayer | PatternLayer


def layer_path(index: int) -> str:
    return f"layers.{index}"


def index_of(target: str) -> int | None:
    kind, _, index = target.partition(".")
    return int(index) if kind == "layers" else None


def cards_with(layer: Layer) -> list[Face]:
    return [face for face in ALL_FACES if layer.belongs_to(face)]


class Selection(QObject):
    """A target is a path in the design: `layers.3`, or a box such as `boxes.rank`. A box is only selected alone."""

    moved = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.face: Face = Card.parse("HK")
        self._chosen: list[str] = []
        document.replaced.connect(self.clear)

    @property
    def design(self) -> Design:
        return self.document.resolved.design

    @property
    def selected(self) -> list[str]:
        """Back to front."""
        return [target for target in self._chosen if self._is_on_card(target)]

    @property
    def target(self) -> str | None:
        """What is selected, if it is one thing."""
        return selected[0] if len(selected := self.selected) == 1 else None

    @property
    def layers(self) -> Layers:
        return {index: self.design.layers[index] for index in map(index_of, self.selected) if index is not None}

    @property
    def unlocked(self) -> Layers:
        return {index: layer for index, layer in self.layers.items() if not layer.locked}

    @property
    def layer(self) -> Layer | None:
        """The selected layer, if it is the only one."""
        return next(iter(layers.values())) if len(layers := self.layers) == 1 else None

    @property
    def placement(self) -> Placement | None:
        """Of all that can be moved."""
        if len(layers := list(self.unlocked.values())) > 1:
            return arranging.bounds(layers)
        if layers:
            return Placement.of(layers[0].box, layers[0].rotation)
        return Placement.of(self.box_of(self.target)) if self.target and not self.layers else None

    def indices(self) -> list[int]:
        """The card's layers, back to front, with those that are hidden or left off it."""
        return [index for index, layer in enumerate(self.design.layers) if selects(layer.on, self.face)]

    def targets(self) -> list[str]:
        """Back to front."""
        return [*map(layer_path, self.indices()), *self._boxes()]

    def box_of(self, target: str) -> Box:
        held = dotted.read(self.design, target)
        box: Box = held if isinstance(held, Box) else held.box
        return box

    def with_groups(self, targets: Iterable[str]) -> list[str]:
        layers, targets = self.design.layers, list(targets)
        groups = {layers[index].group for index in map(index_of, targets) if index is not None} - {0}
        return [*targets, *(layer_path(index) for index in self.indices() if layers[index].group in groups)]

    def show_face(self, face: Face) -> None:
        self.face = face
        self.moved.emit()

    def select(self, *targets: str | None) -> None:
        chosen = list(filter(None, targets))
        indices = sorted({index for index in map(index_of, chosen) if index is not None})
        self._chosen = list(map(layer_path, indices)) or chosen[-1:]
        self.document.end_gesture()
        self.moved.emit()

    def select_all(self) -> None:
        layers = enumerate(self.design.layers)
        self.select(*(layer_path(index) for index, layer in layers if layer.applies_to(self.face) and not layer.locked))

    def clear(self) -> None:
        self.select()

    def follow_layer(self) -> None:
        """Turn to a card that the selected layers are on, if they have left this one."""
        if self._chosen and not self.selected and index_of(self._chosen[0]) is not None:
            on = dotted.read(self.design, self._chosen[0]).on
            self.show_face(next((face for face in ALL_FACES if selects(on, face)), self.face))

    def replace(self, value: Layer | Box, text: str, gesture: Hashable = None) -> None:
        if self.target is not None:
            self.document.edit(dotted.written(self.design, self.target, value), text, gesture)

    def update(self, changed: Layers, text: str, gesture: Hashable = None) -> None:
        layers = [changed.get(index, layer) for index, layer in enumerate(self.design.layers)]
        self.document.edit(self.design.but(layers=layers), text, gesture)

    def arrange(self, change: Callable[[Layers], Layers], text: str, gesture: Hashable = None) -> None:
        """Change the selected layers that are not locked."""
        if layers := self.unlocked:
            with self.document.attempt():
                self.update(change(layers), text, gesture)

    def nudge(self, offset: complex) -> None:
        if self.layers:
            self.arrange(lambda layers: arranging.moved(layers, offset), tr("Move"), "keys")
        elif self.placement is not None:
            self.replace(self.placement.moved(offset).box, tr("Move"), "keys")

    def group(self) -> None:
        self._set(self.layers, tr("Group"), group=self._unused_group())

    def ungroup(self) -> None:
        self._set(self.layers, tr("Ungroup"), group=0)

    def toggle_lock(self) -> None:
        lock = bool(self.unlocked)
        self._set(self.layers, tr("Lock") if lock else tr("Unlock", sense="a layer"), locked=lock)

    def unlock_all(self) -> None:
        self._set({index: self.design.layers[index] for index in self.indices()}, tr("Unlock all"), locked=False)

    def add(self, *new: Layer) -> None:
        """On this card alone. On a face, a fill or a pattern goes behind the card's own art."""
        layers, index = self.design.layers, len(self.design.layers)
        if self.face is not BACK and all(isinstance(layer, _Ground) for layer in new):
            art = (n for n in self.indices() if layers[n].on != ("faces",) and not isinstance(layers[n], _Ground))
            index = next(art, index)
        self._insert(index, [layer.but(on=(selector(self.face),), not_on=()) for layer in new], tr("Add a layer"))

    def duplicate(self) -> None:
        if layers := self.layers:
            copies = arranging.moved(layers, _DUPLICATE_OFFSET).values()
            self._insert(max(layers) + 1, list(copies), tr("Duplicate a layer"))

    def duplicate_flipped(self) -> None:
        """On the other side of the card's centre line, so that half a figure becomes a whole one."""
        if layers := self.layers:
            copies = arranging.flipped(layers, arranging.ACROSS, MIDDLE).values()
            self._insert(max(layers) + 1, list(copies), tr("Flip a copy to the other side"))

    def delete(self, *, everywhere: bool = True) -> None:
        """Otherwise a layer that other cards have too is only left off this one."""
        doomed, kept = self.unlocked, []
        for index, layer in enumerate(self.design.layers):
            if index not in doomed:
                kept.append(layer)
            elif not everywhere and set(cards_with(layer)) - {self.face}:
                kept.append(layer.but(not_on=sorted({*layer.not_on, selector(self.face)})))
        if doomed:
            self._put(kept, (), tr("Delete a layer"))

    def restack(self, steps: int) -> None:
        """Past so many of the card's other layers: forward, or with a negative number backward."""
        if chosen := self.layers:
            edge = max(chosen) if steps > 0 else min(chosen)
            beyond = [index for index in self.indices() if (index - edge) * steps > 0][:: 1 if steps > 0 else -1]
            self.move_to(beyond[: abs(steps)][-1] if beyond else edge)

    def move_to(self, goal: int) -> None:
        """The selected layers come together on the far side of the layer at that index."""
        if chosen := self.layers:
            others = [layer for index, layer in enumerate(self.design.layers) if index not in chosen]
            place = sum(index not in chosen for index in range(goal + (goal > min(chosen))))
            layers = [*others[:place], *chosen.values(), *others[place:]]
            self._put(layers, range(place, place + len(chosen)), tr("Reorder layers"))

    def _boxes(self) -> list[str]:
        if self.face is BACK or self.design.finished_faces:
            return []
        pips = "boxes.ace" if self.face.rank == ACE else "boxes.pips"
        return [*([] if selects(self.design.no_pips, self.face) else [pips]), "boxes.suit", "boxes.rank"]

    def _is_on_card(self, target: str) -> bool:
        layers, index = self.design.layers, index_of(target)
        return (
            target in self._boxes() if index is None else index < len(layers) and selects(layers[index].on, self.face)
        )

    def _unused_group(self) -> int:
        return 1 + max((layer.group for layer in self.design.layers), default=0)

    def _set(self, layers: Layers, text: str, **changes: object) -> None:
        self.update({index: layer.but(**changes) for index, layer in layers.items()}, text)

    def _insert(self, index: int, new: Sequence[Layer], text: str) -> None:
        """Copies of a group are a group of their own, and one member copied alone is in none."""
        groups = [layer.group for layer in new]
        whole = sorted({group for group in groups if group and groups.count(group) > 1})
        renumbered = {group: number for number, group in enumerate(whole, self._unused_group())}
        new = [layer.but(group=renumbered.get(layer.group, 0), locked=False) for layer in new]
        self._put(
            [*self.design.layers[:index], *new, *self.design.layers[index:]], range(index, index + len(new)), text
        )

    def _put(self, layers: Sequence[Layer], selected: Iterable[int], text: str) -> None:
        with self.document.attempt():
            self.document.edit(self.design.but(layers=layers), text)
            self.select(*map(layer_path, selected))

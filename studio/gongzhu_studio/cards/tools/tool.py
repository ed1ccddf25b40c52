"""What all tools share. Points are complex numbers, in the card's units."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.cards.scene import CardScene, ToolOverlay
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.model import dotted
from gongzhu_studio.model.geometry import Placement, Snapper
from gongzhu_studio.model.outlines import as_point

Keys = Qt.KeyboardModifier
GRIP = 8
"""How many pixels from a handle the pointer may be."""
_SNAP_REACH = 6


@dataclass
class ToolOptions:
    snaps: bool = True
    colour: str = "ink"
    thickness: float = 10


class Tool:
    """The canvas calls `press`, then `drag` if the pointer moves far enough, and then `release`."""

    def __init__(self, selection: Selection, scene: CardScene, options: ToolOptions) -> None:
        self._selection, self._scene, self._options = selection, scene, options
        self._snapper: Snapper | None = None

    def press(self, point: complex, keys: Keys) -> None:
        pass

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        pass

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        pass

    def double_click(self, point: complex, keys: Keys) -> str | None:
        """Gives the name of the tool to go on with, if that is another."""
        return None

    def hover(self, point: complex) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def nudge(self, offset: complex) -> None:
        self._selection.nudge(offset)

    def delete(self) -> bool:
        """Whether there was something of the tool's own to delete, rather than the selected layers."""
        return False

    def finish(self) -> bool:
        """Ends what is under way, and says whether there was anything."""
        return False

    def overlay(self) -> ToolOverlay:
        return ToolOverlay()

    def _is_near(self, one: complex, other: complex) -> bool:
        return abs(one - other) * self._scene.zoom <= GRIP

    def _add_handle(self, path: QPainterPath, place: complex, pixels: float = 5) -> None:
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addEllipse(as_point(place), pixels / self._scene.zoom, pixels / self._scene.zoom)

    def _start_snapping(self, *points: complex, to_selected: bool = False) -> None:
        """To the card's lines, to the boxes of what is on it, and to the level and the upright of these points."""
        selection, left_out = self._selection, () if to_selected else self._selection.selected
        others = [selection.box_of(target) for target in selection.targets() if target not in left_out]
        others += [Placement(point, 0).box for point in points]
        self._snapper = Snapper(others, _SNAP_REACH / self._scene.zoom) if self._options.snaps else None

    def _pull(self, keys: Keys, *points: complex) -> complex:
        """How far snapping moves these points. Alt turns it off."""
        return self._snapper.pull(() if keys & Keys.AltModifier else points) if self._snapper else 0

    def _snapped(self) -> tuple[float | None, float | None]:
        return self._snapper.snapped if self._snapper else (None, None)

    def _targets_at(self, point: complex) -> list[str]:
        """Front to back, without locked layers. The pips' large box, and the selection's clear parts, come last."""
        selection = self._selection

        def is_hit(target: str) -> bool:
            held = dotted.read(selection.design, target)
            if isinstance(held, Box):
                return Placement.of(held).contains(point)
            return not held.locked and held.applies_to(selection.face) and self._scene.is_painted_at(held, point)

        is_on_card = 0 <= point.real <= CARD_WIDTH and 0 <= point.imag <= CARD_HEIGHT
        targets = reversed(selection.targets()) if is_on_card else ()
        hits = sorted(filter(is_hit, targets), key=lambda target: target == "boxes.pips")
        if (placement := selection.placement) and placement.contains(point):
            is_card_sized = placement.size.real >= CARD_WIDTH and placement.size.imag >= CARD_HEIGHT
            hits += [] if hits and is_card_sized else selection.selected[:1]
        return hits

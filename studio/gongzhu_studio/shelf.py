"""Galleries of parts and of skins, with the wardrobe's thumbnails."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent

from gongzhu.base.messages import tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import P
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.kinds import wearing
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.gallery import Gallery, Tile
from gongzhu.widgets.shelves import Offer, picture_of


class Dressed(Catalogue):
    """The catalogue as it would be if the skin being edited were installed."""

    def __init__(self, catalogue: Catalogue, resolved: ResolvedSkin) -> None:
        super().__init__()
        self._catalogue = catalogue
        self._own = {(type(part), part.id): part for part in resolved.parts.values()}

    def get(self, kind: type[P], part_id: str) -> P:
        own = self._own.get((kind, part_id))
        return own if isinstance(own, kind) else self._catalogue.get(kind, part_id)


class Shelf(Gallery):
    def __init__(self, name: str, size: QSize) -> None:
        super().__init__(size)
        self.parts: Sequence[Part | None] = ()
        self.setAccessibleName(name)

    def stock(self, parts: Sequence[Part | None], catalogue: Catalogue, worn: int = -1) -> None:
        """None stands for having no effect."""
        self.parts = parts
        self.present([self._tile(part, catalogue, place == worn) for place, part in enumerate(parts)], worn)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Focus shows on the current tile, so the keyboard needs there to be one."""
        if self.currentRow() < 0 and event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        ):
            self.setCurrentRow(0)
        super().focusInEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.loader.stop()

    def _tile(self, part: Part | None, catalogue: Catalogue, worn: bool) -> Tile:
        offer = Offer("", "", part, lambda mix: wearing(mix, part) if part else mix)
        return Tile(part.title if part else tr("None"), picture_of(offer, Mix(), catalogue, self.pixel_size), worn)

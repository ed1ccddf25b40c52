"""Choosing parts and skins, in galleries with the wardrobe's thumbnails."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent

from gongzhu.base.messages import tr
from gongzhu.profiles.collection import Collection
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import P
from gongzhu.skins.library.resolved_skin import SLOTS, ResolvedSkin, slot_of
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import wearing
from gongzhu.skins.parts.mix import MOMENTS, Mix
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.gallery import Gallery, GalleryTile
from gongzhu.widgets.offers import Offer, no_effect_title, picture_of
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.portraits import with_photos_of


class EditedCatalogue(Catalogue):
    """The catalogue as it would be if the skin being edited were installed."""

    def __init__(self, catalogue: Catalogue, resolved: ResolvedSkin, earlier: Sequence[Part] = ()) -> None:
        super().__init__()
        self._catalogue = catalogue
        self._own = {(type(part), part.id): part for part in (*earlier, *resolved.parts.values())}

    def get(self, kind: type[P], part_id: str) -> P:
        own = self._own.get((kind, part_id))
        return own if isinstance(own, kind) else self._catalogue.get(kind, part_id)


def choices_for(document: Document, slot: str) -> tuple[list[Part | None], int]:
    """Every part that fits the slot, and the place of the one worn. The author's own are put first."""
    installed = document.catalogue.all(SLOTS[slot], document.report)
    worn = document.resolved.parts.get(slot)
    parts: list[Part | None] = [*document.earlier_parts.parts(slot), *([None] if slot in MOMENTS else [])]
    parts += [part for part in installed if slot_of(part) == slot]
    if worn is not None:
        if (source := document.earlier_parts.source_of(worn)) in parts:
            worn = source
        parts = [part for part in parts if part is None or part.id != worn.id or part == worn]
    if worn not in parts:
        parts.insert(0, worn)
    return parts, parts.index(worn)


def titles_of(document: Document, slot: str, parts: Sequence[Part | None], worn: int) -> list[str]:
    earlier = [part for part in document.earlier_parts.parts(slot) if part != parts[worn]]
    titles = [part.title if part else no_effect_title(slot) for part in parts]
    return [
        tr("{name} (earlier)", name=title) if part in earlier else title
        for part, title in zip(parts, titles, strict=True)
    ]


def wear(document: Document, slot: str, part: Part | None) -> None:
    """Photos move to a new design with the user. An earlier one comes back as it was."""
    resolved, earlier, before = document.resolved, document.earlier_parts, document.resolved.parts.get(slot)
    if part == before:
        return
    if part is None:
        resolved = resolved.without_effect(next(each for each in MOMENTS if each == slot))
    elif part in earlier.parts(slot):
        resolved = resolved.wearing(part)
    else:
        resolved = _with_installed(document, part)
        earlier.note_copy(resolved.parts[slot], part)
    if before and not document.catalogue.is_built_in(type(before), before.id) and earlier.source_of(before) is before:
        earlier.keep(before)
        document.noted.emit(tr("The one that you edited stays at the top of the list until you close this skin."))
    document.change(resolved, tr("Choose a part"))


def _with_installed(document: Document, part: Part) -> ResolvedSkin:
    resolved = document.resolved
    if isinstance(part, Design) and (with_photos := with_photos_of(resolved.design, part)) != part:
        part = document.owned(with_photos)
    resolved = resolved.wearing(part)
    # Another skin's part is copied now, because that skin may be replaced or removed at any time.
    is_built_in = document.catalogue.is_built_in(type(part), part.id)
    return resolved if is_built_in else resolved.self_contained(document.catalogue)


class PartGallery(Gallery):
    def __init__(self, name: str, size: QSize) -> None:
        super().__init__(size)
        self.parts: Sequence[Part | None] = ()
        self.setAccessibleName(name)

    def show_parts(
        self,
        parts: Sequence[Part | None],
        catalogue: Catalogue,
        worn: int = -1,
        titles: Sequence[str] = (),
        collection: Collection | None = None,
    ) -> None:
        """None stands for having no effect, and needs `titles`. What the `collection` lacks is marked as locked."""
        self.parts = parts
        titles = titles or [part.title if part else "" for part in parts]
        prices = [collection.cost([part]) if collection and part else 0 for part in parts]
        tiles = [self._tile(part, catalogue, at == worn, titles[at], prices[at]) for at, part in enumerate(parts)]
        self.present(tiles, worn)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Focus shows on the current tile, so the keyboard needs there to be one."""
        by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if by_tab and self.currentRow() < 0:
            self.setCurrentRow(0)
        super().focusInEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.loader.stop()

    def _tile(self, part: Part | None, catalogue: Catalogue, worn: bool, title: str, price: int) -> GalleryTile:
        offer = Offer("", "", part, lambda mix: wearing(mix, part) if part else mix)
        return GalleryTile(title, partial(picture_of, offer, Mix(), catalogue), worn, price)

"""The author's own parts that a choice of another has displaced, kept so that browsing loses no work."""

from gongzhu.skins.library.resolved_skin import slot_of
from gongzhu.skins.parts.part import Part


class EarlierParts:
    def __init__(self) -> None:
        self._kept: dict[str, Part] = {}
        self._copies: list[tuple[Part, Part]] = []

    def parts(self, slot: str) -> list[Part]:
        """Newest first. Each has an id that no other part has."""
        return [part for part in reversed(self._kept.values()) if slot_of(part) == slot]

    def note_copy(self, copy: Part, source: Part) -> None:
        self._copies.append((copy, source))

    def source_of(self, part: Part) -> Part:
        """What was chosen to get this part, if it has not been edited since. Otherwise the part itself."""
        return next((source for copy, source in self._copies if copy is part), part)

    def keep(self, part: Part) -> None:
        """One that was taken from here goes back in its own place."""
        kept = part if part.id in self._kept else part.but(id=f"earlier-{slot_of(part)}-{len(self._kept)}")
        self._kept[kept.id] = kept
        self.note_copy(part, kept)

"""Which parts a profile owns, and what the rest would cost."""

from collections.abc import Iterable

from gongzhu.profiles import copies
from gongzhu.profiles.ledger import UNLOCK, Ledger
from gongzhu.profiles.prices import SOLD_KINDS, is_for_sale, part_key, price
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import parts_named_by, without
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import Part, built_in_ids


class Collection:
    """As it stood when it was made, or after its last purchase."""

    def __init__(self, ledger: Ledger, catalogue: Catalogue) -> None:
        self._ledger = ledger
        self._catalogue = catalogue
        self._read()

    def cost(self, parts: Iterable[Part]) -> int:
        """What is still to pay for these parts."""
        return sum(map(price, self.locked(parts)))

    def locked(self, parts: Iterable[Part]) -> list[Part]:
        """The built-in parts that these are, or are copied from, and that are still to be paid for."""
        found: dict[str, Part] = {}
        for part in parts:
            is_built_in = self._catalogue.is_built_in(type(part), part.id)
            found |= {part_key(each): each for each in ([part] if is_built_in else self._copied_in(part))}
        return [part for part in found.values() if self._is_locked(part)]

    def locked_in(self, mix: Mix) -> list[Part]:
        return self.locked(self._parts_in(mix))

    def wearable(self, mix: Mix) -> Mix:
        """The mix with a free part in place of each locked one. A copied design gives way to its `stand_in`."""
        for part in self._parts_in(mix):
            if self.locked([part]):
                is_copy = isinstance(part, Design) and not self._catalogue.is_built_in(Design, part.id)
                mix = mix.but(design=copies.stand_in_id(part.id)) if is_copy else without(mix, part)
        return mix

    def stand_in(self, copy: Design) -> Design:
        """All in the copy that is the user's own, on the free design."""
        free = self._catalogue.get(Design, Design.fallback_id)
        return copies.stand_in(copy, free, self.locked([copy]), lambda picture: bool(self._locked_makers(picture)))

    def progress(self, kind: type[Part]) -> tuple[int, int]:
        """How many of a kind's built-in parts are owned, and how many there are."""
        ids = built_in_ids(kind.kind)
        return sum(not self._is_locked_id(kind, part_id) for part_id in ids), len(ids)

    def next_unlock(self, kinds: Iterable[type[Part]] = SOLD_KINDS) -> Part | None:
        """The cheapest locked part of these kinds."""
        locked = (part for kind in kinds for part in self._catalogue.built_in(kind) if self._is_locked(part))
        return min(locked, key=price, default=None)

    def next_price(self) -> int | None:
        """The price of the cheapest locked part, or None when all are owned."""
        part = self.next_unlock()
        return None if part is None else self.cost([part])

    def buy(self, parts: Iterable[Part]) -> None:
        """All of them or none. Raises `UserError`."""
        try:
            self._ledger.buy({part_key(part): price(part) for part in self.locked(parts)})
        finally:
            self._read()

    def _is_locked(self, part: Part) -> bool:
        return self._is_locked_id(type(part), part.id)

    def _is_locked_id(self, kind: type[Part], part_id: str) -> bool:
        return is_for_sale(kind, part_id) and f"{kind.kind}/{part_id}" not in self._unlocked

    def _parts_in(self, mix: Mix) -> list[Part]:
        return [part for place in parts_named_by(mix) if (part := self._catalogue.find(*place))]

    def _copied_in(self, part: Part) -> list[Part]:
        origin = self._catalogue.find(type(part), part.origin) if part.origin else None
        originals = [origin] if origin else []
        for makers in map(self._locked_makers, part.assets()):
            if not any(maker in originals for maker in makers):
                originals += makers[:1]
        return originals

    def _locked_makers(self, picture: Asset) -> list[Part]:
        """A picture that several parts share is free once any of them is."""
        makers = [part for place in copies.makers_of(picture) if (part := self._catalogue.find(*place))]
        return makers if all(map(self._is_locked, makers)) else []

    def _read(self) -> None:
        self._unlocked = self._ledger.entries(UNLOCK).keys()
        self.balance = self._ledger.coins().balance

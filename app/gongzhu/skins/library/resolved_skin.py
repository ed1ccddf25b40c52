"""A skin together with its parts: what a bundle holds, and what the studio edits."""

import hashlib
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import PurePath
from typing import Any, cast

from msgspec import Struct, structs

from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.folders import P
from gongzhu.skins.parts.assets import Asset, MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import wearing
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import MOMENTS, NO_EFFECT, Mix, Moment, Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Background

SLOTS: dict[str, type[Part]] = {
    "design": Design,
    "suits": SuitSet,
    "numbers": NumberStyle,
    "background": Background,
    **dict.fromkeys(MOMENTS, Effect),
}
"""The places in a skin, and the kind of part that fills each. A moment's may be empty."""
Place = tuple[type[Part], str]
"""A part's kind and id."""


def slot_of(part: Part) -> str:
    return part.moment if isinstance(part, Effect) else next(slot for slot in SLOTS if SLOTS[slot] is type(part))


def own_id(skin_id: str, slot: str) -> str:
    """The id of a skin's own part. It follows from the skin's id alone, so no skin can reach another's parts."""
    return f"{slot}-{digest(skin_id.encode())}"


def places_of(skin_id: str) -> list[Place]:
    """Where a skin's own parts would be, and lastly the skin."""
    return [*((kind, own_id(skin_id, slot)) for slot, kind in SLOTS.items()), (Skin, skin_id)]


def brought_up_to_date(mix: Mix, catalogue: Catalogue) -> Mix:
    """Where a skin's new version has no part of its own for a slot, the mix takes the one that it has instead."""
    worn = _ids_by_slot(mix)
    for skin_id in catalogue.ids(Skin):
        for slot, kind in SLOTS.items():
            is_gone = worn[slot] == own_id(skin_id, slot) and worn[slot] not in catalogue.ids(kind)
            if is_gone and (skin := catalogue.find(Skin, skin_id)):
                worn[slot] = _ids_by_slot(skin.mix)[slot]
                change = {slot: worn[slot]}
                mix = mix.but(effects=mix.effects.but(**change)) if kind is Effect else mix.but(**change)
    return mix


def _ids_by_slot(mix: Mix) -> dict[str, str]:
    return mix.fields() | mix.effects.fields()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def named_by_content(content: bytes, suffix: str) -> Asset:
    return MemoryAsset(digest(content) + suffix, content)


def renamed_by_content(asset: Asset) -> Asset:
    return named_by_content(asset.read(), PurePath(asset.name).suffix)


def with_assets(part: P, convert: Callable[[Asset], Asset]) -> P:
    """The part with each picture swapped for `convert`'s. Different pictures must get different names."""
    converted = {asset: convert(asset) for asset in part.assets()}
    by_name = {asset.name: asset for asset in converted.values()}
    return part.parse(part.dump(lambda asset: converted[asset].name), by_name.__getitem__)


class ResolvedSkin(Struct, frozen=True, dict=True):
    """`parts` is keyed by slot, and agrees with the skin's mix."""

    skin: Skin
    parts: Mapping[str, Part]

    @staticmethod
    def of(skin: Skin, catalogue: Catalogue) -> "ResolvedSkin":
        """Raises `UserError` if a part is missing or unreadable."""
        ids = _ids_by_slot(skin.mix)
        worn = [slot for slot in SLOTS if slot not in MOMENTS or ids[slot] != NO_EFFECT]
        return ResolvedSkin.assemble(skin, [catalogue.get(SLOTS[slot], ids[slot]) for slot in worn])

    @staticmethod
    def assemble(skin: Skin, parts: list[Part]) -> "ResolvedSkin":
        """The skin, wearing these parts and no others."""
        mix = Mix.parse({"effects": dict.fromkeys(MOMENTS, NO_EFFECT)})
        for part in parts:
            mix = wearing(mix, part)
        return ResolvedSkin(skin.but(mix=mix), {slot_of(part): part for part in parts})

    @property
    def design(self) -> Design:
        return cast(Design, self.parts["design"])

    @property
    def suits(self) -> SuitSet:
        return cast(SuitSet, self.parts["suits"])

    @property
    def numbers(self) -> NumberStyle:
        return cast(NumberStyle, self.parts["numbers"])

    @property
    def background(self) -> Background:
        return cast(Background, self.parts["background"])

    def effect(self, moment: Moment) -> Effect | None:
        return cast(Effect | None, self.parts.get(moment))

    @cached_property
    def deck(self) -> Deck:
        return Deck(self.design, self.suits, self.numbers)

    @cached_property
    def low_deck(self) -> Deck:
        return structs.replace(self.deck, low_resolution=True)

    def wearing(self, part: Part) -> "ResolvedSkin":
        return ResolvedSkin(self.skin.but(mix=wearing(self.skin.mix, part)), {**self.parts, slot_of(part): part})

    def without_effect(self, moment: Moment) -> "ResolvedSkin":
        return ResolvedSkin.assemble(self.skin, [part for slot, part in self.parts.items() if slot != moment])

    def labelled(self, **changes: Any) -> "ResolvedSkin":
        return structs.replace(self, skin=self.skin.but(**changes))

    def own_parts(self, catalogue: Catalogue) -> list[Part]:
        return [part for part in self.parts.values() if not catalogue.is_built_in(type(part), part.id)]

    def self_contained(self, catalogue: Catalogue) -> "ResolvedSkin":
        """With an id that no built-in skin has, and its own parts in memory, under ids and names that are its alone."""
        resolved, skin_id = self, self.skin.id
        if catalogue.is_built_in(Skin, skin_id):
            resolved = self.labelled(id=f"{skin_id}-{digest(skin_id.encode())[:8]}", origin=skin_id)
        for part in self.own_parts(catalogue):
            held = with_assets(part, renamed_by_content)
            resolved = resolved.wearing(held.but(id=own_id(resolved.skin.id, slot_of(part))))
        return resolved

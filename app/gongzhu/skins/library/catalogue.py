"""Every part that can be worn: the built-in ones and those in the user's library."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from gongzhu.base import paths
from gongzhu.base.messages import Message, UserError
from gongzhu.skins.library.folders import P, read_part, write_part
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import STAND_IN, Design
from gongzhu.skins.parts.part import ID_PATTERN, Part, built_in_ids

Report = Callable[[Message], None]


class Catalogue:
    """Parts are read when first asked for, and then kept. A user's part never hides a built-in one."""

    def __init__(self) -> None:
        self._built_in = paths.data_dir("resources")
        self._library = paths.library_dir()
        self._loaded: dict[tuple[str, str], Part] = {}
        self._broken: dict[tuple[str, str], Message] = {}

    def ids(self, kind: type[Part]) -> list[str]:
        """The fallback first, then the other built-in parts, then the user's own. Stand-ins are not listed."""
        found = [*sorted(built_in_ids(kind.kind)), *_folder_names(self._library / kind.kind)]
        found = [name for name in found if not (kind is Design and name.startswith(STAND_IN))]
        return sorted(dict.fromkeys(found), key=lambda name: name != kind.fallback_id)

    def is_built_in(self, kind: type[Part], part_id: str) -> bool:
        return part_id in built_in_ids(kind.kind)

    def folder(self, kind: type[Part], part_id: str) -> Path:
        return (self._built_in if self.is_built_in(kind, part_id) else self._library) / kind.kind / part_id

    def get(self, kind: type[P], part_id: str) -> P:
        """Raises `UserError` if the part is missing or unreadable."""
        key = (kind.kind, part_id)
        if key in self._broken:
            raise UserError(self._broken[key])
        if key not in self._loaded:
            if not re.fullmatch(ID_PATTERN, part_id) or not os.path.isdir(self.folder(kind, part_id)):  # noqa: PTH112
                raise UserError(Message("{kind}/{id} is not installed", kind=kind.kind, id=part_id))
            self._loaded[key] = read_part(kind, self.folder(kind, part_id))
        return cast(P, self._loaded[key])

    def find(self, kind: type[P], part_id: str) -> P | None:
        with suppress(UserError):
            return self.get(kind, part_id)
        return None

    def get_or_fallback(self, kind: type[P], part_id: str, report: Report) -> P:
        try:
            return self.get(kind, part_id)
        except UserError as error:
            fallback = self.get(kind, kind.fallback_id)
            report(Message("Using {name} instead. {cause}", name=fallback.title, cause=error.message))
            return fallback

    def all(self, kind: type[P], report: Report) -> list[P]:
        """The readable parts of a kind. Each unreadable one is reported and left alone."""
        parts = []
        for part_id in self.ids(kind):
            try:
                parts.append(self.get(kind, part_id))
            except UserError as error:
                report(error.message)
        return parts

    def built_in(self, kind: type[P]) -> list[P]:
        """The readable ones. They never change, so any thread may ask for them."""
        found = (self.find(kind, name) for name in self.ids(kind) if self.is_built_in(kind, name))
        return [part for part in found if part]

    def mark_broken(self, asset: Asset, cause: Message) -> bool:
        """Treat the part whose picture would not draw as unreadable, unless it is a fallback. Says if there was one."""
        loaded = self._loaded.copy()  # another thread may be reading built-in parts
        holders = [key for key, part in loaded.items() if asset in part.assets() and part.id != part.fallback_id]
        for key in holders:
            del self._loaded[key]
            self._broken[key] = cause
        return bool(holders)

    def add(self, part: Part) -> None:
        """Store a new part, or a change of name or setting. Art that replaces art goes through `installing`."""
        if self.is_built_in(type(part), part.id):
            raise UserError(Message("{id} is the id of a built-in part", id=part.id))
        write_part(part, self._library / part.kind / part.id)
        self.forget(type(part), part.id)

    def forget(self, kind: type[Part], part_id: str) -> None:
        """The part has changed on disk, so read it again when it is next asked for."""
        self._loaded.pop((kind.kind, part_id), None)
        self._broken.pop((kind.kind, part_id), None)


def _folder_names(parent: Path) -> list[str]:
    with suppress(OSError):
        return sorted(f.name for f in parent.iterdir() if f.is_dir() and re.fullmatch(ID_PATTERN, f.name))
    return []

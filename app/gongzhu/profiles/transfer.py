"""A profile as one file: a zip of `profile.json` and of the user's own parts that the profile wears."""

import json
import threading
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError

from gongzhu.base.files import FileError, whole_file
from gongzhu.base.messages import Message, UserError
from gongzhu.base.progress import Progress, check_stop
from gongzhu.profiles.copies import stood_in_for
from gongzhu.profiles.models import DealRow, LedgerRow, MatchStateRow, SettingRow
from gongzhu.profiles.names import clean_name
from gongzhu.profiles.points import LEVEL_FACTORS
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.settings import Settings
from gongzhu.profiles.store import ProfileStore
from gongzhu.rules import PRESETS
from gongzhu.skins.exchange.archives import MOST_FILES, Allowance, Archive
from gongzhu.skins.exchange.vetting import check_picture
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import MANIFEST, first_fault, manifest_of, parse_part
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import KINDS, parts_named_by
from gongzhu.skins.parts.part import Data, Part
from gongzhu.skins.parts.scenery import Avatar

EXPORT_FORMAT = 1
SUFFIX = ".gzprofile"
_CONTENTS = "profile.json"
_ROWS_AT_ONCE = 500
_Count = Annotated[int, Field(ge=-(2**31), lt=2**31)]
_Time = Annotated[float, Field(ge=0, lt=2**35)]
_Text = Annotated[str, AfterValidator(lambda text: text.encode().decode())]  # refuses half of a surrogate pair


class _Setting(Data):
    name: _Text
    value: _Text


class _SavedMatch(Data):
    key: Annotated[str, Field(pattern=r"^[0-9a-z]{1,64}$")]
    state: _Text
    saved_at: _Time


class _Entry(Data):
    key: _Text
    points: _Count
    at: _Time


class _Deal(Data):
    key: _Text
    ended_at: _Time
    preset: Annotated[str, Field(pattern=f"^({'|'.join(PRESETS)})$")]
    level: Annotated[str, Field(pattern=f"^({'|'.join(LEVEL_FACTORS)})$")]
    number: _Count | None
    finished: bool
    score: _Count
    place: Annotated[int, Field(ge=1, le=4)]
    pig: bool
    sheep: bool
    win_streak: _Count
    pigless_streak: _Count
    record: _Text


class _Contents(Data):
    format: Literal[1]
    name: str
    settings: list[_Setting]
    sittings: list[_SavedMatch]
    ledger: list[_Entry]
    deals: list[_Deal]


_TABLES: dict[str, tuple[Any, type[Data]]] = {
    "settings": (SettingRow, _Setting),
    "sittings": (MatchStateRow, _SavedMatch),
    "ledger": (LedgerRow, _Entry),
    "deals": (DealRow, _Deal),
}


def export_profile(profile: Profile, catalogue: Catalogue, path: Path, stop: threading.Event | None = None) -> None:
    """Raises `UserError`, as a stop does too, and then leaves no file."""
    contents: dict[str, Any] = {"format": EXPORT_FORMAT, "name": profile.name}
    with profile.database.reading() as db, db.atomic():
        for name, (table, row) in _TABLES.items():
            query = table.select(*(getattr(table, field) for field in row.model_fields)).where(
                table.profile == profile.id
            )
            contents[name] = list(query.order_by(*table._meta.get_primary_keys()).dicts().execute(db))
    files = {_CONTENTS: json.dumps(contents).encode()}
    for part in _own_parts(profile.settings(), catalogue):
        files[f"{part.kind}/{part.id}/{MANIFEST}"] = manifest_of(part)
        files |= {f"{part.kind}/{part.id}/{asset.name}": asset.read() for asset in part.assets()}
    # Better refused now than by the import, when the profile itself may be gone.
    Allowance(path).spend(sum(map(len, files.values())))
    if len(files) > MOST_FILES:
        raise FileError(path, Message("it holds more than 2,000 files"))
    with whole_file(path) as stream, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
            check_stop(stop)


def import_profile(
    store: ProfileStore,
    catalogue: Catalogue,
    path: Path,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
) -> Profile:
    """Add the file as a new profile, numbered if its name is taken. Raises `UserError`, as a stop does too."""
    contents, parts = _read(path, stop)
    with store.database.writing() as db:
        profile = store.create(store.free_name(contents.name))
        done, total = 0, sum(len(getattr(contents, name)) for name in _TABLES)
        for name, (table, _) in _TABLES.items():
            rows = ({"profile": profile.id, **dict(row)} for row in getattr(contents, name))
            while batch := list(islice(rows, _ROWS_AT_ONCE)):
                check_stop(stop)
                table.insert_many(batch).on_conflict_ignore().execute(db)
                done += len(batch)
                if progress is not None:
                    progress(done, total)
        for part in parts:
            if not (catalogue.folder(type(part), part.id) / MANIFEST).exists():
                catalogue.add(part)
    return profile


def _read(path: Path, stop: threading.Event | None) -> tuple[_Contents, list[Part]]:
    try:
        with path.open("rb", buffering=0) as stream:
            allowance = Allowance(path)
            archive = Archive(stream, path, allowance, stop)
            return _contents_of(archive), [part for part in _parts_in(archive) if _is_safe(part, allowance)]
    except OSError as error:
        raise FileError(path, error) from error


def _contents_of(archive: Archive) -> _Contents:
    try:
        data = json.loads(archive.read(_CONTENTS) if _CONTENTS in archive.sizes else b"")
    except (ValueError, RecursionError) as error:
        raise FileError(archive.name, Message("it is not an exported profile, or it is damaged")) from error
    if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > EXPORT_FORMAT:
        cause = Message("format {version} is from a newer Gong Zhu; update the game", version=version)
        raise FileError(archive.name, cause)
    try:
        contents = _Contents.model_validate(data)
        return contents.model_copy(update={"name": clean_name(contents.name)})
    except UserError as error:
        raise FileError(archive.name, error.message) from error
    except ValidationError as error:
        raise FileError(archive.name, first_fault(error)) from error


def _parts_in(archive: Archive) -> Iterator[Part]:
    for member in archive.sizes:
        kind, _, rest = member.partition("/")
        if kind in KINDS and rest.endswith(f"/{MANIFEST}"):
            open_asset = cache(partial(_asset_in, archive, member.removesuffix(MANIFEST)))
            yield parse_part(KINDS[kind], archive.read(member), archive.where(member), open_asset)


def _asset_in(archive: Archive, folder: str, name: str) -> MemoryAsset:
    return MemoryAsset(name, archive.read(folder + name))


def _is_safe(part: Part, allowance: Allowance) -> bool:
    """A part that fails is left out, and a built-in one stands in: it must not cost anyone their history."""
    with suppress(FileError):
        for picture in part.assets():
            allowance.spend(check_picture(picture, picture))
        return True
    return False


def _own_parts(settings: Settings, catalogue: Catalogue) -> list[Part]:
    named = [each for mix in (settings.mix, *(f.mix for f in settings.favourites)) for each in parts_named_by(mix)]
    named += [(Avatar, seat.avatar) for seat in settings.seats]
    named += [(Design, seat.back) for seat in settings.seats if seat.back]
    named += [(Design, copy) for kind, name in named if kind is Design and (copy := stood_in_for(name))]
    found = (catalogue.find(kind, name) for kind, name in dict.fromkeys(named) if not catalogue.is_built_in(kind, name))
    return [part for part in found if part]

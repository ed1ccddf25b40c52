"""A profile as one file: a zip of `profile.json` and of the user's own skins and parts."""

import json
import threading
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta
from peewee import chunked

from gongzhu.base.files import FileError, whole_file
from gongzhu.base.messages import Message, UserError
from gongzhu.base.progress import Progress, check_stop
from gongzhu.profiles.coins import LEVEL_FACTORS
from gongzhu.profiles.models import DealRow, LedgerRow, MatchStateRow, ProgressRow, SettingRow
from gongzhu.profiles.names import clean_name
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.store import ProfileStore
from gongzhu.rules import PRESETS
from gongzhu.skins.exchange.archives import Allowance, Archive, Member, write_zip
from gongzhu.skins.exchange.vetting import check_picture
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.library.folders import MANIFEST, manifest_of, parse_part
from gongzhu.skins.library.installing import install_parts
from gongzhu.skins.library.resolved_skin import Place, renamed_by_content, with_assets
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.data import Data, DataError
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import KINDS, parts_named_by
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Avatar, Background

EXPORT_FORMAT = 2
SUFFIX = ".gzprofile"
_CONTENTS = "profile.json"
_SIGN_INS = ("memberships", "room_seats")
_ROWS_AT_ONCE = 500
_Count = Annotated[int, Meta(ge=-(2**31), lt=2**31)]
_Time = Annotated[float, Meta(ge=0, lt=2**35)]


class _Setting(Data):
    name: str
    value: str


class _SavedMatch(Data):
    key: Annotated[str, Meta(pattern=r"^[0-9a-z]{1,64}\Z")]
    state: str
    saved_at: _Time


class _Entry(Data):
    key: str
    points: _Count
    at: _Time


class _Deal(Data):
    key: str
    ended_at: _Time
    preset: Annotated[str, Meta(pattern=rf"^({'|'.join(PRESETS)})\Z")]
    level: Annotated[str, Meta(pattern=rf"^({'|'.join(LEVEL_FACTORS)})\Z")]
    number: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] | None
    finished: bool
    score: _Count
    place: Annotated[int, Meta(ge=1, le=4)]
    pig: bool
    sheep: bool
    win_streak: _Count
    pigless_streak: _Count
    record: str


class _ProgressEntry(Data):
    kind: str
    key: str
    value: str


class _Contents(Data):
    format: Literal[1, 2]
    name: str
    settings: list[_Setting]
    sittings: list[_SavedMatch]
    ledger: list[_Entry]
    deals: list[_Deal]
    progress: tuple[_ProgressEntry, ...] = ()


_TABLES: dict[str, tuple[Any, type[Data]]] = {
    "settings": (SettingRow, _Setting),
    "sittings": (MatchStateRow, _SavedMatch),
    "ledger": (LedgerRow, _Entry),
    "deals": (DealRow, _Deal),
    "progress": (ProgressRow, _ProgressEntry),
}


def export_profile(
    profile: Profile,
    catalogue: Catalogue,
    path: Path,
    stop: threading.Event | None = None,
    *,
    with_sign_ins: bool = False,
) -> None:
    """Raises `UserError`, as a stop does too, and then leaves no file."""
    contents: dict[str, Any] = {"format": EXPORT_FORMAT, "name": profile.name}
    with profile.database.reading() as db, db.atomic():
        for name, (table, row) in _TABLES.items():
            query = table.select(*(getattr(table, field) for field in row.field_names())).where(
                table.profile == profile.id
            )
            contents[name] = list(query.order_by(*table._meta.get_primary_keys()).dicts().execute(db))
    contents["settings"] = [row for row in contents["settings"] if with_sign_ins or row["name"] not in _SIGN_INS]

    def members() -> Iterator[Member]:
        yield _CONTENTS, json.dumps(contents).encode()
        for part in _parts_to_carry(profile, catalogue):
            check_stop(stop)
            yield f"{part.kind}/{part.id}/{MANIFEST}", manifest_of(part)
            yield from ((f"{part.kind}/{part.id}/{asset.name}", asset.read()) for asset in part.assets())
        check_stop(stop)

    with whole_file(path) as stream:
        write_zip(stream, members(), path)


def import_profile(
    store: ProfileStore,
    catalogue: Catalogue,
    path: Path,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
    report: Report = lambda _: None,
) -> Profile:
    """Add the file as a new profile, numbered if its name is taken. Raises `UserError`, as a stop does too."""
    contents, parts = _read(path, stop)
    parts = [part for part in parts if not catalogue.is_built_in(type(part), part.id) and _is_safe(part, path, report)]
    install_parts(parts, catalogue, stop)  # first, because the game cannot save while the database is being written
    with store.database.writing() as db:
        profile = store.create(store.free_name(contents.name))
        done, total = 0, sum(len(getattr(contents, name)) for name in _TABLES)
        for name, (table, _) in _TABLES.items():
            rows = ({"profile": profile.id, **row.fields()} for row in getattr(contents, name))
            for batch in chunked(rows, _ROWS_AT_ONCE):
                check_stop(stop)
                table.insert_many(batch).on_conflict_ignore().execute(db)
                done += len(batch)
                if progress is not None:
                    progress(done, total)
    return profile


def _read(path: Path, stop: threading.Event | None) -> tuple[_Contents, list[Part]]:
    try:
        with path.open("rb", buffering=0) as stream:
            archive = Archive(stream, path, Allowance(path), stop)
            return _contents_of(archive), list(_parts_in(archive))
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
        contents = _Contents.parse(data)
        return contents.but(name=clean_name(contents.name))
    except (DataError, UserError) as error:
        raise FileError(archive.name, error.message) from error


def _parts_in(archive: Archive) -> Iterator[Part]:
    for member in archive.sizes:
        kind, _, rest = member.partition("/")
        if kind in KINDS and rest.endswith(f"/{MANIFEST}"):
            open_asset = cache(partial(_asset_in, archive, member.removesuffix(MANIFEST)))
            part = parse_part(KINDS[kind], archive.read(member), archive.where(member), open_asset)
            # On Windows and macOS, Queen.png would be written over queen.png.
            names = [asset.name.lower() for asset in part.assets()]
            yield part if len(set(names)) == len(names) else with_assets(part, renamed_by_content)


def _asset_in(archive: Archive, folder: str, name: str) -> MemoryAsset:
    return MemoryAsset(name, archive.read(folder + name))


def _is_safe(part: Part, path: Path, report: Report) -> bool:
    """A part that fails is left out, and a built-in one stands in: it must not cost anyone their history."""
    try:
        for picture in part.assets():
            check_picture(picture, f"{path}: {part.kind}/{part.id}/{picture}")
    except FileError as error:
        report(Message("“{name}” was left out. {cause}", name=part.name, cause=error.message))
        return False
    return True


def _parts_to_carry(profile: Profile, catalogue: Catalogue) -> list[Part]:
    """The library, less the backgrounds and avatars that only other people on this computer wear."""
    store = ProfileStore(profile.database)
    everyone = (*store.profiles(), *store.profiles(deleted=True))
    in_skins = {place for skin in catalogue.all(Skin, lambda _: None) for place in parts_named_by(skin.mix)}
    ours = _worn_by(profile) | in_skins
    theirs = {place for each in everyone for place in _worn_by(each) if place[0] in (Background, Avatar)}
    library = {(kind, name) for kind in KINDS.values() for name in catalogue.ids(kind)}
    places = sorted(library - theirs | ours, key=lambda place: (place[0].kind, place[1]))
    return [part for place in places if not catalogue.is_built_in(*place) and (part := catalogue.find(*place))]


def _worn_by(profile: Profile) -> set[Place]:
    settings = profile.settings()
    worn = {each for mix in (settings.mix, *(f.mix for f in settings.favourites)) for each in parts_named_by(mix)}
    worn |= {(Avatar, seat.avatar) for seat in settings.seats}
    return worn | {(Design, seat.back) for seat in settings.seats if seat.back}

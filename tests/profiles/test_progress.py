import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.progress import ProgressEntry
from gongzhu.profiles.store import ProfileStore
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.skins.library.catalogue import Catalogue


class Stars(ProgressEntry):
    kind = "stars"
    count: int


class Note(ProgressEntry):
    kind = "note"
    text: str


def test_entries_are_kept_by_profile_kind_and_key(store, profile):
    profile.progress.put("a", Stars(count=1))
    profile.progress.put("a", Stars(count=3))
    profile.progress.put("a", Note(text="豬"))
    assert profile.progress.all(Stars) == {"a": Stars(count=3)}
    assert store.create("Other").progress.all(Stars) == {}


def test_progress_goes_with_an_export(store, profile, tmp_path):
    profile.progress.put("2026-01-01", Note(text="豬"))
    export_profile(profile, Catalogue(), tmp_path / "a.gzprofile")
    copy = import_profile(store, Catalogue(), tmp_path / "a.gzprofile")
    assert copy.progress.all(Note) == {"2026-01-01": Note(text="豬")}


def test_a_released_profile_gains_progress_and_loses_nothing(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "profiles-1.sqlite3", database_file())
    with closing(sqlite3.connect(database_file())) as released:
        rows = {line for line in released.iterdump() if line.startswith("INSERT")}
    with closing(Database.open()) as database:
        progress = ProfileStore(database).profiles()[0].progress
        progress.put("a", Stars(count=2))
        assert progress.all(Stars) == {"a": Stars(count=2)}
    with closing(sqlite3.connect(database_file())) as migrated:
        assert rows < set(migrated.iterdump())

import shutil
import sqlite3
from contextlib import closing

import pytest

from gongzhu.profiles import backups, database
from gongzhu.profiles.database import MIGRATIONS, SCHEMA_VERSION, Database, database_file
from gongzhu.profiles.errors import DamagedDatabaseError, NewerDatabaseError, StorageError
from gongzhu.profiles.ledger import UNLOCK
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.store import ProfileStore
from tests.deals import FIXTURES


def install_fixture(home, version=1):
    home.mkdir()
    return shutil.copy(FIXTURES / f"profiles-{version}.sqlite3", database_file())


def test_the_version_is_that_of_the_last_migration():
    assert [int(path.name[:4]) for path in sorted(MIGRATIONS.glob("[0-9]*.py"))] == list(range(1, SCHEMA_VERSION + 1))


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_a_database_of_every_version_opens_whole(home, version):
    install_fixture(home, version)
    with closing(Database.open()) as opened:
        mei = ProfileStore(opened).named("小美")
        assert (mei.settings().west.name, mei.settings().rules.preset, mei.settings().mix.design) == (
            "虎 🐯",
            "partners",
            "opera",
        )
        assert mei.ledger.entries(UNLOCK) == {"designs/opera": -350}
        assert (
            [past.deal.board.totals[0] for past in mei.history.page()]
            == [past.score for past in mei.history.page()]
            != []
        )
        [saved] = map(MatchState.from_json, mei.saved_matches().values())
        assert (len(saved.match.boards), len(saved.deal.board.plays)) == (1, 17)
        assert [each.name for each in ProfileStore(opened).profiles(deleted=True)] == ["Gone"]


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(home, tmp_path, monkeypatch, fails):
    file = install_fixture(home)
    folder = shutil.copytree(MIGRATIONS, tmp_path / "[migrations]")
    script = "def up(migrator, db):\n    db.execute_sql('DELETE FROM ledger')\n"
    (folder / f"{SCHEMA_VERSION + 1:04}_next.py").write_text(script + "    db.execute_sql('nonsense')\n" * fails)
    monkeypatch.setattr(database, "MIGRATIONS", folder)
    monkeypatch.setattr(database, "SCHEMA_VERSION", SCHEMA_VERSION + 1)
    if fails:
        with pytest.raises(StorageError):
            Database.open()
    else:
        Database.open().close()

    def state(path):
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute(
                "SELECT user_version, (SELECT count(*) > 0 FROM ledger) FROM pragma_user_version"
            ).fetchone()

    assert state(backups.last_good_backup(file)) == (1, True)
    assert state(file) == ((1, True) if fails else (SCHEMA_VERSION + 1, False))


def test_a_newer_file_is_refused_by_name_and_left_alone(home):
    file = install_fixture(home)
    with closing(sqlite3.connect(file)) as connection:
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = file.read_bytes()
    with pytest.raises(NewerDatabaseError, match=r"profiles\.sqlite3: it is from a newer"):
        Database.open()
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:3000],
        lambda data: b"x" * len(data),
        lambda data: data[:100] + b"\xff" * (len(data) - 100),
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_the_backup_restored(home, spoil):
    file = install_fixture(home)
    backups.back_up(file)
    file.write_bytes(damaged := spoil(file.read_bytes()))
    with pytest.raises(DamagedDatabaseError):
        Database.open()
    aside = backups.set_aside(file, restore=backups.last_good_backup(file))
    assert (aside / file.name).read_bytes() == damaged
    with closing(Database.open()) as opened:
        assert ProfileStore(opened).named("小美").history.statistics().deals == 3


def test_a_missing_file_is_not_silently_replaced_while_there_is_a_backup(home):
    file = install_fixture(home)
    backups.back_up(file)
    file.unlink()
    with pytest.raises(DamagedDatabaseError, match="missing"):
        Database.open()


def test_deep_damage_is_found_by_the_backup_and_spoils_no_earlier_one(home):
    file = install_fixture(home)
    good = backups.back_up(file).read_bytes()
    data = file.read_bytes()
    file.write_bytes(data[:-4096] + b"\xff" * 4096)
    with pytest.raises(DamagedDatabaseError):
        backups.back_up(file)
    assert backups.last_good_backup(file).read_bytes() == good


def test_backups_roll_and_a_damaged_one_is_passed_over(home):
    file = install_fixture(home)
    for day in range(1, 10):
        backups.back_up(file, f"daily-2001-01-0{day}")
    backups.back_up(file).write_bytes(b"spoilt")
    assert len(list(backups.folder_of(file).iterdir())) == backups.DAYS_KEPT
    assert backups.last_good_backup(file).name.startswith("daily-2001")


def test_backups_dated_in_the_future_do_not_roll_off_todays(home):
    file = install_fixture(home)
    for day in range(1, 9):
        backups.back_up(file, f"daily-2999-01-0{day}")
    assert backups.back_up(file).exists()


def test_a_copy_in_memory_has_the_profiles_and_writes_nothing(home):
    file = install_fixture(home)
    before = file.read_bytes()
    with closing(Database.in_memory(file)) as copy:
        ProfileStore(copy).create("Guest")
        assert {each.name for each in ProfileStore(copy).profiles()} == {"小美", "Guest"}
    assert file.read_bytes() == before

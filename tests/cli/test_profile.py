import json

import pytest

from gongzhu.cli import main
from gongzhu.profiles.settings import Membership
from tests.bundles import unzipped


def test_create_export_import_and_list(tmp_path, capsys):
    file = str(tmp_path / "mei.gzprofile")
    assert main(["profile", "create", "小美 🐷"]) == 0
    assert main(["profile", "create", "小美 🐷"]) == 1
    assert main(["profile", "export", "小美 🐷", "--out", file]) == 0
    assert main(["profile", "import", file]) == 0
    assert "already a profile named" in capsys.readouterr().err
    assert main(["profile", "list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {"name": name, "points": 0, "deals": 0} for name in ("小美 🐷", "小美 🐷 2")
    ]


def test_a_damaged_database_is_named_and_left_alone(home, capsys):
    home.mkdir()
    (home / "profiles.sqlite3").write_bytes(b"not a database" * 100)
    assert main(["profile", "list"]) == 1
    assert "profiles.sqlite3 is damaged" in capsys.readouterr().err
    assert (home / "profiles.sqlite3").read_bytes() == b"not a database" * 100


@pytest.mark.parametrize("options", [[], ["--with-sign-ins"]])
def test_sign_ins_are_exported_only_when_asked_for(store, tmp_path, options):
    mei, sign_in = store.create("Mei"), Membership(server="http://127.0.0.1:1", name="Mei", token="secret-token")
    mei.change_settings(mei.settings(), mei.settings().but(memberships=[sign_in], volume=0.2))
    assert main(["profile", "export", "Mei", "--out", str(tmp_path / "a"), *options]) == 0
    assert (b"secret-token" in b"".join(unzipped(tmp_path / "a").values())) == bool(options)
    assert main(["profile", "import", str(tmp_path / "a")]) == 0
    settings = store.named("Mei 2").settings()
    assert (settings.volume, settings.memberships) == (0.2, (sign_in,) if options else ())

import sys

import httpx
import pytest

from gongzhu.base.messages import UserError
from gongzhu.cli import main
from gongzhu.server import serving
from gongzhu.server.database import migrate, named_errors, open_database
from gongzhu.server.home.identity import load_identity
from tests.server.servers import Caller, ServerProcess, client_of


def test_serve_needs_no_set_up_and_logs_no_token(home):
    server = ServerProcess()
    try:
        with client_of(server.address) as http:
            mei = Caller(http)
            mei.play_until(12)
    finally:
        log = server.stop()
    assert "/plays" in log
    assert mei.token not in log
    assert mei.token.encode() not in b"".join(file.read_bytes() for file in home.glob("leaderboard.sqlite3*"))
    assert (home / "leaderboard.sqlite3").stat().st_mode & 0o077 == 0 or sys.platform == "win32"


def test_with_a_certificate_it_serves_modern_tls_alone(tmp_path):
    certificate = load_identity(tmp_path / "ours").certificate
    server = ServerProcess("--certificate", certificate, "--key", certificate, "--workers", 2, "--quiet")
    try:
        with client_of(server.address) as http:
            assert (http.base_url.scheme, len(Caller(http).deal()["hand"])) == ("https", 13)
        with client_of(server.address.replace("https", "http")) as http, pytest.raises(httpx.TransportError):
            http.get("/health")
    finally:
        server.stop()
    with pytest.raises(UserError, match="that certificate's key"):
        serving.Tls(certificate, load_identity(tmp_path / "other").certificate).check()
    with pytest.raises(UserError, match=r"gone\.pem: No such file"):
        serving.Tls(certificate, tmp_path / "gone.pem").check()


def test_the_operator_finds_renames_and_removes(http, url, capsys):
    rude, bo = Caller(http, "100% rude"), Caller(http, "Bo")
    assert main(["admin", "find", "%", "--database", url]) == 0
    assert capsys.readouterr().out.split() == [str(rude.id), "0", "points", "0", "deals", "100%", "rude"]
    assert main(["admin", "rename", str(rude.id), "Polite", "--database", url]) == 0
    assert main(["admin", "remove", str(bo.id), "--database", url]) == 0
    assert main(["admin", "remove", str(bo.id), "--database", url]) == 1
    assert main(["admin", "find", "--database", url]) == 0
    printed = capsys.readouterr()
    assert (printed.out.split()[5:], printed.err) == (["Polite"], f"gongzhu: There is no player {bo.id}.\n")


def test_a_newer_database_is_left_alone(db):
    db.execute_sql("INSERT INTO schema_migration (name, applied) VALUES ('9999_later', '2030-01-01')")
    with pytest.raises(UserError, match="newer server"):
        migrate(db)


def test_what_cannot_be_served_is_named(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database " * 20)
    with pytest.raises(UserError, match=r"notes\.txt: file is not a database"), open_database(str(notes)) as db:
        migrate(db)
    with pytest.raises(UserError, match="A database is"), open_database("mysql://name"):
        pass
    with (
        serving.listen("127.0.0.1", 0) as taken,
        pytest.raises(UserError, match=r"Cannot listen on 127\.0\.0\.1") as no,
    ):
        serving.listen(*taken.getsockname())
    assert "Unknown error" not in str(no.value)  # which is what `os.strerror` makes of Windows' sockets


def test_an_error_hides_the_password():
    pytest.importorskip("psycopg")
    with (
        open_database("postgres://mei:secret@localhost/board") as never_connected,
        pytest.raises(UserError, match=r"mei:\*\*\*@localhost/board: refused"),
        named_errors(never_connected),
    ):
        raise OSError("refused")

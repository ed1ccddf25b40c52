"""The manual's set-up for a large server: PostgreSQL, two processes and nginx."""

import secrets
import subprocess

import pytest

from tests.server.members import Member, play_deal, table
from tests.server.nginx import NGINX, BehindNginx
from tests.server.servers import POSTGRES, Caller, client_of, coins_for

pytestmark = pytest.mark.skipif(not (NGINX and POSTGRES), reason="needs nginx and PostgreSQL")


@pytest.fixture
def database():
    import psycopg

    name = f"gongzhu_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{POSTGRES.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def test_play_goes_on_through_a_killed_process_and_a_restored_backup(database, tmp_path):
    site, backup = BehindNginx("--database", database, "--sign-ups-per-hour", 2), tmp_path / "backup.dump"
    try:
        with client_of(site.address) as http:
            members, mei = table(http, 3), Caller(http)
            code, coins = members[0].code, coins_for(mei.play_until())
            forged = http.post("/v1/players", json={"name": "Eve"}, headers={"X-Forwarded-For": "192.0.2.7"})
            assert forged.status_code == 429
            kept = play_deal(members, until=20)["deal"]["plays"], mei.play_until(6)
            subprocess.run(["pg_dump", "--format", "custom", "--file", backup, database], check=True)

            site.servers[0].kill()
            assert play_deal(members)["stage"] == "standings"
            mei.ask("DELETE", "/v1/players/me").raise_for_status()

            log = site.servers[1].stop()
            assert members[0].ask("GET").status_code == 502
            restore = ["pg_restore", "--clean", "--if-exists", "--single-transaction", "--dbname", database, backup]
            subprocess.run(restore, check=True)
            for server in site.servers:
                server.start()
            assert (members[0].read()["deal"]["plays"], mei.deal()) == kept
            assert mei.board()["me"]["points"] == coins
            assert play_deal(members)["stage"] == "standings"
            assert Member(http, code, members[1].token).ask("GET", "/deals/1").is_success
            assert any(http.get("/health").status_code == 429 for _ in range(2000))
    finally:
        logs = site.stop()
    assert "/v1/rooms/***/plays" in log
    assert not [secret for secret in (code, mei.token, "Traceback") if secret in log + logs]

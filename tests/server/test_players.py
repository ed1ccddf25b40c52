from concurrent.futures import ThreadPoolExecutor, wait

from peewee import PostgresqlDatabase

from gongzhu.server import players
from gongzhu.server.database import writing
from gongzhu.server.models import PlayerRow, RankedDealRow, StandingRow, TallyRow
from tests.server.servers import Caller


def join(http, address):
    return http.post("/v1/players", json={"name": "Bo"}, headers={"X-Forwarded-For": address}).status_code


def test_a_player_renames_themselves_and_then_deletes_everything(http, db):
    mei = Caller(http)
    mei.play_until()
    mei.deal()
    assert mei.token not in str(list(PlayerRow.select().tuples().execute(db)))
    assert mei.ask("PATCH", "/v1/players/me", json={"name": "  '; DROP  豬 "}).json() == {"name": "'; DROP 豬"}
    assert mei.board()["me"]["name"] == "'; DROP 豬"
    assert mei.ask("DELETE", "/v1/players/me").status_code == 204
    assert [table.select().count(db) for table in (PlayerRow, RankedDealRow, StandingRow, TallyRow)] == [0, 0, 0, 0]
    assert mei.ask("POST", "/v1/deals").status_code == 401
    assert Caller(http).id != mei.id


def test_a_sign_up_that_is_repeated_with_its_key_gets_the_same_player(serve, db):
    http, asking = serve(sign_ups_per_hour=1), {"name": "Mei", "key": "k" * 22}
    first, again = (http.post("/v1/players", json=asking).raise_for_status().json() for _ in range(2))
    assert (again, PlayerRow.select().count(db)) == (first, 1)
    assert http.post("/v1/players", json={**asking, "name": "Bo"}).json() == first
    assert [player.name for player in PlayerRow.select().execute(db)] == ["Bo"]
    assert [http.post("/v1/players", json={**asking, "key": key}).status_code for key in ("j" * 22, "j")] == [429, 422]


def test_sign_ups_are_limited_by_the_address_that_the_proxy_saw(serve, clock):
    http = serve(sign_ups_per_hour=2)
    assert [join(http, f"198.51.100.{claimed}, 192.0.2.1") for claimed in range(3)] == [200, 200, 429]
    assert [join(http, f"2001:db8::{host}") for host in range(3)] == [200, 200, 429]
    assert join(http, "192.0.2.2") == 200
    clock.now += 3600
    assert join(http, "192.0.2.1") == 200


def test_only_a_proxy_is_believed(serve):
    http = serve(proxies="192.0.2.9", sign_ups_per_hour=1)
    assert [join(http, f"192.0.2.{host}") for host in (1, 2)] == [200, 429]


def test_plays_are_limited_for_each_player(serve, clock):
    http = serve(plays_per_minute=2)
    mei = Caller(http)
    state = mei.play_until(12)
    refusal = mei.play(state)
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "60")
    assert Caller(http, "Bo").deal()
    clock.now += 60
    assert mei.deal() == state


def test_bad_requests_get_a_4xx_in_json(http):
    mei = Caller(http)
    plays = f"/v1/deals/{mei.deal()['id']}/plays"
    json_type = {"Content-Type": "application/json"}
    bodies = [b"", b"{", b"[]", b"\xff\xfe\x00", b"[" * 9000, b'{"name": "\\ud800"}', b'{"name": NaN}']
    moves = [(-1, "SQ"), (10**30, "SQ"), (True, "SQ"), ("0", "SQ"), (0, 5), (0, None), (0, ["SQ"])]
    queries = ["board=year", "from=0", f"from={10**30}", "from=x", "limit=0", "limit=1001"]
    answers = [
        *(http.post("/v1/players", content=body, headers=json_type) for body in bodies),
        *(http.post("/v1/players", json={"name": name}) for name in ("", " ", "x" * 33, "a\0b", 5, None)),
        *(mei.ask("POST", plays, json={"ply": ply, "card": card}) for ply, card in moves),
        *(http.get(f"/v1/leaderboard?{query}") for query in queries),
        http.post("/v1/deals", headers={"Authorization": b"Bearer \xe9"}),
        http.get("/nowhere"),
    ]
    for answer in answers:
        assert 400 <= answer.status_code < 500, answer.request.content
        assert isinstance(answer.json()["detail"], str)
    oversized = [
        http.post("/v1/players", json={"name": "Bo", "padding": "x" * 17_000}),
        http.post("/v1/players", content=iter([b" " * 9000] * 2), headers=json_type),
    ]
    assert [(each.status_code, list(each.json())) for each in oversized] == [(413, ["detail"])] * 2
    assert http.post("/v1/players", content=iter([b" " * 9000] * 2)).status_code == 413
    assert "/v1/deals/{id}/plays" in http.get("/openapi.json").json()["paths"]


def test_writes_that_wait_for_a_lock_hold_up_no_reader(http, db):
    mei = Caller(http)
    with ThreadPoolExecutor(50) as pool:
        with writing(db):
            players.lock(db, mei.id)
            renamings = [pool.submit(mei.ask, "PATCH", "/v1/players/me", json={"name": "Bo"}) for _ in range(50)]
            wait(renamings, timeout=0.5)
            assert [http.get(path).status_code for path in ("/health", "/v1/leaderboard", "/")] == [200] * 3
            assert not any(each.done() for each in renamings)
        assert {each.result().status_code for each in renamings} == {200}


def test_the_server_outlasts_a_failure_of_its_database(http, db):
    assert http.get("/health").status_code == 200
    if isinstance(db, PostgresqlDatabase):
        db.execute_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
        )
        assert http.get("/health").status_code == 200
    db.execute_sql("ALTER TABLE player RENAME TO away")
    assert http.get("/health").status_code == 503
    db.execute_sql("ALTER TABLE away RENAME TO player")
    assert http.get("/health").json() == {"status": "ok"}

import random

from gongzhu.server import boards, players, ranking, tokens
from gongzhu.server.database import writing
from gongzhu.server.models import PlayerRow, RankedDealRow, TallyRow
from gongzhu.server.ranking import Figures
from tests.server.servers import Caller, coins_for


def add_player(db, player, name=None):
    PlayerRow.insert(id=player, name=name or str(player), token_hash=tokens.hash_of(str(player))).execute(db)


def test_ranks_match_a_plain_sort_through_ties_moves_and_removals(db):
    chance, values = random.Random(1), {}
    everyone = chance.sample(range(1, 9000), 50)
    with writing(db):
        for player in everyone:
            add_player(db, player)
        for player in everyone + everyone[::2]:
            values[player] = chance.choice([-1025, -1, 0, 0, 0, 0, 1, 1023, 1024, 1025, 2**31 - 1])
            ranking.move(db, player, {"skill": Figures(values[player], 1)})
    for player in everyone[::5]:
        players.remove(db, player)
        del values[player]
    order = sorted(values, key=lambda player: (-values[player], player))
    expected = [(rank, str(player), values[player], 1) for rank, player in enumerate(order, 1)]
    assert [ranking.placing_of(db, "skill", player) for player in order] == expected
    for rank in range(1, len(order) + 3):
        assert ranking.placings_from(db, "skill", rank, 3) == expected[rank - 1 : rank + 2]
    assert not TallyRow.select().where(TallyRow.players <= 0).exists(db)


def test_skill_is_the_mean_margin_of_the_last_hundred_deals_from_twenty_on(db):
    add_player(db, 1)
    skills = {}
    for count in range(1, 106):
        RankedDealRow.insert(
            id=str(count), player=1, hands=b"", leader=0, plays=b"", ended_at=count, margin=-count
        ).execute(db)
        if count in (19, 20, 105):
            boards.credit(db, 1, 5, count)
            me = boards.page(db, "skill", 1, 1, 1, count).me
            skills[count] = me and (me.points, me.deals)
    assert skills == {19: None, 20: (-10.5, 20), 105: (-55.5, 100)}


def test_a_new_month_starts_empty(http, clock):
    mei = Caller(http)
    january = coins_for(mei.play_until())
    clock.now += 31 * 86400
    assert mei.board(board="month") == {"rows": [], "me": None}
    february = coins_for(mei.play_until())
    assert mei.board(board="month")["me"]["points"] == february
    assert mei.board()["me"] == {"rank": 1, "name": "Mei", "points": january + february, "deals": 2}


def test_pages_and_the_rows_around_the_caller(http, db, clock):
    with writing(db):
        for player in range(1, 61):
            add_player(db, player, "<b>豬</b>" if player == 60 else None)
            ranking.move(db, player, {"all-time": Figures(player, 1)})
    caller = Caller(http, token="30")
    top = http.get("/v1/leaderboard").json()
    assert (len(top["rows"]), top["rows"][0]["name"], top["me"]) == (50, "<b>豬</b>", None)
    assert [row["rank"] for row in caller.board(**{"from": 59})["rows"]] == [59, 60]
    around = caller.board(**{"from": "me", "limit": 3})
    assert [row["name"] for row in around["rows"]] == ["31", "30", "29"]
    assert around["me"] == around["rows"][1]

    page = http.get("/")
    assert "&lt;b&gt;豬&lt;/b&gt;" in page.text
    assert "<b>" not in page.text
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "from=51" in page.text
    assert http.get("/?from=51").text.count("<bdi>") == 10
    assert "Nobody is here yet." in http.get("/?board=skill").text
    assert http.get("/icon.svg").headers["Content-Type"] == "image/svg+xml"

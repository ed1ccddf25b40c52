import re
import threading
from concurrent.futures import ThreadPoolExecutor

from gongzhu.bots import make_player
from gongzhu.profiles.match_state import whole_deal
from gongzhu.rules import Deal
from gongzhu.server import deals
from tests.server.servers import Caller, board_of, coins_for


def test_a_deal_is_legal_classic_against_hard_and_earns_its_coins(http):
    mei = Caller(http)
    assert mei.board() == {"rows": [], "me": None}
    state = mei.play_until()
    assert list(state) == ["id", "seat", "hand", "leader", "plays", "legal", "scores"]
    deal = Deal.start(whole_deal(board_of(state)).hands)
    for card in board_of(state).plays:
        seat = deal.board.turn
        assert seat == 0 or card == make_player("hard").play(deal.view(seat))
        deal = deal.play(card)
    assert state["scores"] == list(deal.board.totals)
    row = {"rank": 1, "name": "Mei", "points": coins_for(state), "deals": 1}
    assert mei.board() == mei.board(board="month") == {"rows": [row], "me": row}
    assert mei.ask("GET", f"/v1/deals/{state['id']}").json() == state
    assert mei.deal()["id"] != state["id"]


def test_no_answer_holds_an_unplayed_card_of_another_seat(http):
    mei, told = Caller(http), []
    state = mei.deal()
    own = set(state["hand"])
    while state["scores"] is None:
        unseen = [suit + rank for suit in "SHDC" for rank in "2QA" if suit + rank not in {*own, *state["plays"]}]
        refused = [mei.play(state, card) for card in ("no card", *unseen[:2])]
        assert {answer.status_code for answer in refused} == {422}
        assert len({answer.text for answer in refused[1:]}) <= 1
        answers = [*refused, mei.ask("POST", "/v1/deals"), mei.ask("GET", f"/v1/deals/{state['id']}")]
        told += [(answer, state) for answer in answers]
        answer = mei.play(state)
        state = answer.json()
        told.append((answer, state))
    for answer, then in told:
        assert set(re.findall(r"\b[SHDC][2-9TJQKA]\b", f"{answer.headers} {answer.text}")) <= own | set(then["plays"])
        assert then["plays"] == state["plays"][: len(then["plays"])]
        assert then is state or (board_of(then).turn == 0 and len(then["plays"]) // 4 == 13 - len(then["hand"]))


def test_an_unfinished_deal_can_only_be_resumed_on_any_server(serve):
    mei = Caller(serve())
    state = mei.play_until(11)
    assert mei.deal() == Caller(serve(), token=mei.token).deal() == state


def test_a_repeat_changes_nothing_and_another_card_is_too_late(http):
    mei = Caller(http)
    state = mei.deal()
    after = mei.play(state).json()
    assert mei.play(state).json() == after
    assert mei.play(state, after["hand"][0]).status_code == 409
    assert mei.play({**after, "plays": [*after["plays"], "one too many"]}).status_code == 409
    assert mei.deal() == after


def test_a_card_must_follow_suit(http):
    mei = Caller(http)
    state = mei.deal()
    while state["legal"] == state["hand"]:
        state = mei.play(state).json()
    answer = mei.play(state, next(card for card in state["hand"] if card not in state["legal"]))
    assert (answer.status_code, answer.json()["detail"][:11]) == (422, "Follow suit")


def test_requests_that_race_on_two_servers_count_once(serve, monkeypatch):
    mei = Caller(serve())
    both = [mei, Caller(serve(), token=mei.token)]
    meeting, think = threading.Barrier(2, timeout=30), deals._after_computers

    def think_together(deal):
        meeting.wait()
        return think(deal)

    def race(request):
        with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
            patch.setattr(deals, "_after_computers", think_together)
            return list(pool.map(request, both))

    state, same = race(Caller.deal)
    assert state == same
    cards = dict(zip(both, (state["legal"][0], state["legal"][-1]), strict=True))
    assert sorted(race(lambda caller: caller.play(state, cards[caller]).status_code)) == [200, 409]
    last = mei.play_until(1)
    ended, same = race(lambda caller: caller.play(last).json())
    assert ended == same == mei.play(last).json()
    assert mei.board()["me"] == {"rank": 1, "name": "Mei", "points": coins_for(ended), "deals": 1}


def test_nobody_can_read_or_play_anothers_deal(http):
    mei, bo = Caller(http), Caller(http, "Bo")
    state = mei.deal()
    answers = [bo.play(state), *(bo.ask("GET", f"/v1/deals/{each}") for each in (state["id"], "none", "%00"))]
    assert {(answer.status_code, answer.text) for answer in answers} == {(404, '{"detail":"You have no such deal."}')}
    assert http.get(f"/v1/deals/{state['id']}").status_code == 401
    assert Caller(http, token="guess").play(state).status_code == 401
    assert mei.deal() == state

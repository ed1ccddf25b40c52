import io
import json
import sys

import pytest

from gongzhu.bots import make_player
from gongzhu.bots.protocol import question
from gongzhu.cli import main
from gongzhu.rules import EXPOSABLE, MAINLAND, Deal
from tests.bots.positions import played_deal, position
from tests.bots.test_matches import FOUR_DEALS, VOID_IN_CLUBS

ASKED = json.loads(question("play", Deal.numbered(1, MAINLAND, leader=0).view(0)))


@pytest.fixture
def bot(monkeypatch, capsys):
    def ask(level, *lines):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        return main(["bot", level]), *capsys.readouterr()

    return ask


@pytest.mark.parametrize("level", ["normal", "hard", "gallop"])
def test_it_answers_as_the_level_plays(bot, level):
    deal, player = played_deal(4, MAINLAND), make_player(level)
    views = [deal.rewound(ply).view(deal.holder(card)) for ply, card in enumerate(deal.board.plays)]
    opening = Deal.numbered(4, MAINLAND).view(deal.holder(min(EXPOSABLE)))
    status, output, _ = bot(level, question("expose", opening), "", *(question("play", view) for view in views))
    exposure, *plays = map(json.loads, output.splitlines())
    assert status == 0
    assert exposure == {"expose": [str(card) for card in sorted(player.expose(opening))]}
    assert plays == [{"card": str(player.play(view))} for view in views]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ask": "sing"}, "“ask” must be"),
        ({"rules": "bridge"}, "not a preset"),
        ({"seat": 4}, "must be 0, 1, 2 or 3"),
        ({"leader": 1}, "not the turn of seat 0"),
        ({"hand": ["SQ"]}, "1 cards, not 13"),
        ({"hand": ["S1"]}, "not a card"),
        ({"plays": ASKED["hand"][:1]}, "appears twice"),
        ({"exposed": {"C3": 1}}, "cannot have exposed C3"),
        ({"exposed": ["SQ"]}, "“exposed” must give"),
        ({"match": [0, 0, 0, 0]}, "“match” must give"),
        ({"match": {"totals": [0, 0, 0], "deals_played": 1}}, "“match” must give"),
        ({"match": {"totals": [0, 0, 0, float("nan")], "deals_played": 1}}, "“match” must give"),
        ({"match": {"totals": [0, 0, 0, "5"], "deals_played": 1}}, "“match” must give"),
        ({"match": {"totals": [0, 0, 0, 0], "deals_played": -1}}, "“match” must give"),
        ({"match": {"totals": [0, 0, 0, 0]}}, "“match” must give"),
    ],
)
def test_a_bad_question_ends_it_with_the_line_and_the_cause(bot, change, cause):
    status, output, errors = bot("normal", json.dumps(ASKED), json.dumps(ASKED | change))
    assert (status, len(output.splitlines())) == (1, 1)
    assert "standard input, line 2" in errors
    assert cause in errors


def test_the_totals_in_a_question_change_the_answer(bot):
    asked = json.loads(question("play", position(*VOID_IN_CLUBS, FOUR_DEALS)))
    matches = [None, {"totals": [0, -900.0, 60, -900], "deals_played": 3}]
    _, output, _ = bot("hard", *(json.dumps(asked | {"match": match}) for match in matches))
    assert [json.loads(line)["card"] == "SQ" for line in output.splitlines()] == [False, True]


def test_a_line_that_is_not_json_is_refused(bot):
    assert "not a JSON object" in bot("easy", "play SQ")[2]

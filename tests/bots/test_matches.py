"""Playing for the match."""

from dataclasses import replace

import numpy as np
import pytest

from gongzhu.bots import make_player, play_deal
from gongzhu.bots.characters import CHARACTERS
from gongzhu.bots.match_odds import win_chances
from gongzhu.bots.position import Position
from gongzhu.bots.search import Search
from gongzhu.rules import CLASSIC, MAINLAND, PARTNERS, PIG, Deal, Length, MatchScore
from tests.bots.positions import played_deal, position

FOUR_DEALS = replace(CLASSIC, length=Length.FOUR_DEALS)
TO_THE_END = replace(CLASSIC, length=Length.TO_MINUS_1000)
VOID_IN_CLUBS = ("SQ S2 S3 S4 S6 S9 H2 H5 H9 D3 D6 D7 D9", "C3 CA C5", 1)
"""Seat 2 is taking the trick, and the Pig is well enough guarded to wait for another."""
trained_levels = pytest.mark.parametrize("level", ["hard", "expert"])


def before_the_fourth_deal(view, *totals):
    return replace(view, match=MatchScore(totals, 3))


def chances(rules, totals, deals_played, scores=(0, 0, 0, 0)):
    return win_chances(rules, MatchScore(totals, deals_played), np.array([scores]), 0)[0].tolist()


def test_the_chances_of_a_finished_match_are_its_result():
    assert chances(FOUR_DEALS, (0, 50, 0, 0), 3, (60, 0, -100, 0)) == pytest.approx([1, 0, 0, 0], abs=0.001)
    assert chances(FOUR_DEALS, (0, 50, 0, 0), 3, (50, 0, -100, 0)) == pytest.approx([0.5, 0.5, 0, 0])
    assert chances(PARTNERS, (100, 60, -50, 0), 3) == pytest.approx([0, 1, 0, 1], abs=0.002)
    assert chances(TO_THE_END, (0, -10, -900, -50), 7, (0, 0, -100, 0)) == pytest.approx([1, 0, 0, 0], abs=0.001)
    assert chances(TO_THE_END, (0, -10, -900, -50), 7, (0, 0, -99, 0))[0] < 0.5


def test_a_lead_is_safer_with_less_to_play():
    assert 0.25 < chances(FOUR_DEALS, (100, 0, 0, 0), 0)[0] < chances(FOUR_DEALS, (100, 0, 0, 0), 2)[0]
    assert chances(TO_THE_END, (100, 0, 0, 0), 5)[0] < chances(TO_THE_END, (-700, -800, -800, -800), 5)[0]


@trained_levels
def test_passes_the_pig_to_its_rival_and_keeps_it_from_an_also_ran(level):
    view, player = position(*VOID_IN_CLUBS, FOUR_DEALS), make_player(level)
    assert player.play(before_the_fourth_deal(view, 0, -900, 60, -900)) == PIG
    assert player.play(before_the_fourth_deal(view, 0, 60, -900, -900)) != PIG


@trained_levels
def test_ends_a_match_that_it_is_winning_but_not_one_that_it_is_losing(level):
    view, player = position(*VOID_IN_CLUBS, TO_THE_END), make_player(level)
    assert player.play(before_the_fourth_deal(view, 200, -300, -920, -300)) == PIG
    assert player.play(before_the_fourth_deal(view, -300, 200, -920, -300)) != PIG


@trained_levels
def test_takes_more_risk_when_behind(level):
    plays = "C8 C7 C9 CA  SJ S6 ST SK  S3 S5 S7 S9  DT DK D8 D9  H5 H6 HQ H7  S4 S2 CQ HT"
    view, player = position("SA HK D3 D7 DA C5 CK", plays, 0, FOUR_DEALS), make_player(level)
    cards = [player.play(before_the_fourth_deal(view, total, 0, 0, 0)) for total in (-350, 250)]
    when_behind, when_ahead = Search(Position(view)).try_cards(cards, 400)
    assert when_behind.std() > 1.2 * when_ahead.std()


def test_exposes_more_when_behind_than_when_ahead():
    rules, player = replace(MAINLAND, length=Length.FOUR_DEALS), make_player("hard")
    views = [Deal.numbered(number, rules).view(0) for number in range(10)]
    behind, ahead = (
        sum(len(player.expose(before_the_fourth_deal(view, total, 0, -100, -100))) for view in views)
        for total in (-400, 300)
    )
    assert behind > ahead


@trained_levels
@pytest.mark.parametrize("total", [-(10**9), 10**9])
def test_a_match_long_decided_is_still_played_for_points(level, total):
    view = position("SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 S3 SQ", 1, FOUR_DEALS)
    with np.errstate(over="raise", invalid="raise", divide="raise"):
        assert str(make_player(level).play(before_the_fourth_deal(view, total, 0, 0, 0))) == "S4"


def test_expert_grasps_its_best_chance_of_a_match_that_looked_lost():
    deal = played_deal(14, FOUR_DEALS).rewound(36)
    assert str(make_player("expert").play(deal.view(deal.board.turn, MatchScore((0, 0, -150, 0), 3)))) == "DQ"


@pytest.mark.parametrize("name", [name for name, character in CHARACTERS.items() if character.level == "hard"])
def test_a_character_plays_a_match_in_its_style_whatever_the_policy_thinks_of_it(name):
    ended = play_deal(Deal.numbered(5, PARTNERS), [make_player(name)] * 4, MatchScore((100, 0, 0, 0), 1))
    for ply, card in enumerate(ended.board.plays):
        view = ended.rewound(ply).view(ended.holder(card))
        assert card in (set(view.legal).intersection(CHARACTERS[name].style.likes(Position(view))) or view.legal)


def test_a_game_of_one_deal_is_played_for_its_margin():
    deal, player = played_deal(3, level="hard"), make_player("hard")
    views = [
        deal.rewound(ply).view(deal.holder(card), MatchScore((0,) * 4, 0)) for ply, card in enumerate(deal.board.plays)
    ]
    assert tuple(map(player.play, views)) == deal.board.plays

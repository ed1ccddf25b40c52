"""The proof of every puzzle, and of the search that proves them."""

import random
import runpy
from collections import Counter

import pytest

from gongzhu.base.paths import resource
from gongzhu.bots import make_player
from gongzhu.bots.goal_search import GoalSearch
from gongzhu.bots.puzzles import GoalKind, next_unsolved, puzzles
from gongzhu.rules import DECK, Deal

each_puzzle = pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: str(puzzle.number))


def can_be_forced(deal, goal):
    """By trying every card under the real rules."""
    if (outcome := goal.outcome(deal.board)) is not None:
        return outcome
    return (all if deal.board.turn else any)(can_be_forced(deal.play(card), goal) for card in deal.legal)


@each_puzzle
def test_only_the_answer_beats_any_defence_and_the_obvious_play_fails(puzzle):
    deal, view = puzzle.deal, puzzle.deal.view(0)
    assert (deal.board.turn, puzzle.goal.outcome(deal.board)) == (0, None)
    right = GoalSearch(deal, puzzle.goal).winning_cards(deal)
    in_play = view.unseen.union(view.hand, deal.board.trick.cards)
    assert right[0] == puzzle.answer
    assert {card.suit for card in right} == {puzzle.answer.suit}
    assert in_play.intersection(DECK[right[0] : right[-1] + 1]) == set(right)
    assert puzzle.obvious in deal.legal
    assert not {puzzle.obvious, make_player("normal").play(view)} & set(right)


@pytest.mark.parametrize("puzzle", [each for each in puzzles() if each.tricks <= 3], ids=lambda each: str(each.number))
def test_the_search_agrees_with_trying_every_card(puzzle):
    deal = puzzle.deal
    forced = [card for card in deal.legal if can_be_forced(deal.play(card), puzzle.goal)]
    assert GoalSearch(deal, puzzle.goal).winning_cards(deal) == forced


def test_the_search_agrees_with_trying_every_card_in_random_endings():
    rng, outcomes = random.Random(1), Counter()
    for number in range(12):
        deal = Deal.numbered(number)
        while len(deal.board.plays) < 40 + number % 4:
            deal = deal.play(rng.choice(deal.legal))
        for goal in {kind.goal(deal.board) for kind in GoalKind}:
            if goal.outcome(deal.board) is None:
                for card, chance in GoalSearch(deal, goal).chances(deal).items():
                    assert bool(chance) == can_be_forced(deal.play(card), goal)
                    outcomes[bool(chance)] += 1
    assert min(outcomes[True], outcomes[False]) > 10


@each_puzzle
def test_the_defenders_punish_the_obvious_play_however_well_the_rest_is_played(puzzle):
    search, deal = GoalSearch(puzzle.deal, puzzle.goal), puzzle.deal.play(puzzle.obvious)
    while puzzle.goal.outcome(deal.board) is None:
        deal = deal.play(
            search.best_defence(deal) if deal.board.turn else (search.winning_cards(deal) or deal.legal)[0]
        )
    start = len(puzzle.deal.board.plays)
    assert (puzzle.goal.outcome(deal.board), search.first_slip(deal, start)) == (False, start)
    assert " took " in str(puzzle.loss(deal.board))


def test_there_are_forty_that_differ_and_grow_longer():
    every = puzzles()
    assert len({(each.kind, each.idea) for each in every}) == len({each.id for each in every}) == len(every) == 40
    assert len({each.title for each in every}) == len({each.why for each in every}) == 40
    assert {each.kind for each in every} == set(GoalKind)
    tricks = [sum(each.tricks for each in every[start : start + 10]) for start in (0, 10, 20, 30)]
    assert tricks == sorted(set(tricks))


def test_the_next_puzzle_skips_those_solved_and_goes_round():
    ids = [each.id for each in puzzles()]
    assert next_unsolved(ids[:3]).number == 4
    assert next_unsolved(ids[1:], after=20).number == 1
    assert next_unsolved(ids) is None


def test_the_script_still_finds_the_first_puzzle():
    script = runpy.run_path(str(resource("build_puzzles.py")))
    found = script["find_one"](puzzles()[0].kind, script["SIZES"][0], set())
    assert found.to_json()["id"] == puzzles()[0].id

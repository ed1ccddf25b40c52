"""The lessons as data: every answer that the table would accept, and the scores that the texts promise."""

from itertools import combinations

import pytest

from gongzhu.modes.lessons.progress import LESSONS
from gongzhu.modes.lessons.steps import Ask, Expose, deal_for
from gongzhu.rules import parse_cards

BY_ID = {lesson.id: lesson for lesson in LESSONS}


def answers(step, deal):
    view = deal.view(0)
    if isinstance(step, Expose):
        return [cards for count in range(5) for cards in combinations(view.exposable, count)]
    return [(card,) for card in view.legal]


@pytest.mark.parametrize("name", BY_ID)
def test_any_answer_is_played_out_and_explained_and_any_right_one_leads_to_the_end(name):
    deals, wrong_answers = [BY_ID[name].setup.deal], 0
    for step in BY_ID[name].steps:
        deals = [deal_for(step, deal) for deal in deals]
        for deal in deals:
            assert deal.view(0).hand.union(deal.board.plays) >= set(parse_cards(step.point_at))
        if isinstance(step, Ask):
            assert all(len(answers(step, deal)) > 1 for deal in deals), "a forced card may play itself"
            outcomes = [step.answered(deal, cards) for deal in deals for cards in answers(step, deal)]
            assert not any(outcome.deal.board.trick.cards for outcome in outcomes)
            assert all(step.answered(deal, step.model_answer).is_right for deal in deals)
            deals = [outcome.deal for outcome in outcomes if outcome.is_right]
            wrong_answers += len(outcomes) - len(deals)
    assert wrong_answers


@pytest.mark.parametrize(
    ("name", "step", "answer", "scores"),
    [
        ("hearts", 2, "HK", (-61, 0, 0, 0)),
        ("hearts", 3, "HA", (0, 0, -29, -50)),
        ("pig", 2, "SQ", (-100, 0, 0, 0)),
        ("pig", 3, "SQ", (0, 0, 0, -100)),
        ("sheep", 3, "DA", (100, 0, 0, 0)),
        ("sheep", 3, "D6", (0, 0, 0, 100)),
        ("transformer", 1, "CK", (200, 0, 0, 0)),
        ("transformer", 2, "CK", (-200, 0, 0, 0)),
        ("transformer", 2, "C4", (-100, 0, 50, 0)),
        ("exposing", 2, "SQ DJ", (-200, 0, 0, 0)),
        ("exposing", 4, "DJ", (200, 0, 0, 0)),
        ("all-hearts", 1, "H5", (-126, -44, 0, 0)),
        ("all-hearts", 2, "H5", (200, 0, 0, 0)),
        ("partners", 2, "SQ", (0, 0, 0, 0)),
        ("partners", 3, "SQ", (0, 0, 100, -100)),
    ],
)
def test_the_scores_are_those_that_the_lesson_says(name, step, answer, scores):
    lesson = BY_ID[name]
    assert lesson.steps[step].answered(lesson.deal_at(step), parse_cards(answer)).deal.board.totals == scores

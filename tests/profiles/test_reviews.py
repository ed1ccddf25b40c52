import pytest

from gongzhu.bots.coach import explain_mistake
from gongzhu.profiles.models import ProgressRow
from gongzhu.profiles.reviews import store_review, stored_review
from tests.bots.positions import played_deal


@pytest.fixture
def deal():
    return played_deal(1)


def mistake_in(deal):
    ply = deal.board.plays.index(deal.board.played_by(0)[0])
    return explain_mistake(deal, ply, deal.board.plays[ply:], 30, None)


def test_a_review_comes_back_whole_and_only_for_its_deal(profile, deal):
    store_review(profile.progress, deal, [mistake_in(deal)])
    assert stored_review(profile.progress, deal) == [mistake_in(deal)]
    assert stored_review(profile.progress, deal.rewound(40)) is None


@pytest.mark.parametrize("mistake", ['"ply":0,"sequel":"SQ SQ"', '"ply":99,"sequel":""', '"ply":0,"sequel":"pig"'])
def test_a_review_that_does_not_fit_its_deal_is_made_again(profile, deal, mistake):
    store_review(profile.progress, deal, [])
    with profile.database.writing() as db:
        ProgressRow.update(value=f'{{"mistakes":[{{{mistake},"points":9}}]}}').execute(db)
    assert stored_review(profile.progress, deal) is None
    store_review(profile.progress, deal, [])
    assert stored_review(profile.progress, deal) == []


def test_a_review_from_a_newer_release_is_left_as_it_is(profile, deal):
    store_review(profile.progress, deal, [])
    with profile.database.writing() as db:
        ProgressRow.update(value='{"newer":1}').execute(db)
    store_review(profile.progress, deal, [])
    with profile.database.reading() as db:
        assert [row.value for row in ProgressRow.select().execute(db)] == ['{"newer":1}']

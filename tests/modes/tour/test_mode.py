"""The tour's goals, and what it stores."""

from dataclasses import replace

import pytest
from msgspec import structs

from gongzhu.modes.tour.goals import TAKING_SHEEP, AvoidPig, Outscore, Tally
from gongzhu.modes.tour.progress import MovedOnError, TableWon, TourProgress
from gongzhu.modes.tour.tables import TABLES
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.ledger import UNLOCK
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.models import ProgressRow
from gongzhu.profiles.prices import SOLD_KINDS, part_key, price
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.rules import CLASSIC, PARTNERS, PIG, SHEEP, Length, Match
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.scenery import Background
from tests.deals import random_deal

FOUR = replace(CLASSIC, length=Length.FOUR_DEALS)
FIRST = TABLES[0]


def deal_where(wanted, rules=CLASSIC):
    return next(deal for number in range(500) if wanted((deal := random_deal(number, rules)).board))


def state_of(deal):
    return MatchState(Match(deal.rules), deal, 1, ("easy",) * 3, exposing_done=True)


WON, LOST = deal_where(lambda board: PIG not in board.piles[0]), deal_where(lambda board: PIG in board.piles[0])


@pytest.fixture
def progress(profile):
    return TourProgress(profile, Catalogue())


def test_every_table_has_its_own_host_background_and_a_prize_that_costs_something():
    catalogue = Catalogue()
    assert len({table.host.id for table in TABLES}) == len({table.id for table in TABLES}) == 12
    assert len({catalogue.get(Background, table.background).id for table in TABLES}) == 12
    assert len({table.prize for table in TABLES if price(catalogue.get(*table.prize))}) == 12


def test_a_goal_is_decided_as_soon_as_no_deal_can_change_it():
    sheep, none = deal_where(TAKING_SHEEP.is_done_in).board, deal_where(lambda board: SHEEP not in board.piles[0]).board
    twice, clean, pig = Tally("", 2, TAKING_SHEEP), WON.board, LOST.board
    runs = [(sheep,), (sheep, sheep), (none, none), (none, none, none), (none, none, sheep, sheep)]
    assert [twice.verdict(Match(FOUR, boards)) for boards in runs] == [None, True, None, False, True]
    runs = [(clean,) * 3, (clean,) * 4, (clean, pig)]
    assert [AvoidPig("").verdict(Match(FOUR, boards)) for boards in runs] == [None, True, False]


def test_outscoring_goes_by_the_rivals_named_and_by_sides():
    second = deal_where(lambda board: board.totals[1] > board.totals[0] > max(board.totals[2:])).board
    goals = [Outscore(""), Outscore("", spared=1), Outscore("", rivals=(2,)), Outscore("", rivals=(1,))]
    assert [goal.verdict(Match(CLASSIC, (second,))) for goal in goals] == [False, True, True, False]
    assert str(goals[0].standing([second])) == f"Behind by {second.totals[1] - second.totals[0]}"
    carried = deal_where(lambda board: 0 in board.winners and board.totals[0] == min(board.totals), PARTNERS).board
    assert [Outscore("").verdict(Match(PARTNERS, (carried,) * count)) for count in (3, 4)] == [None, True]


def test_a_won_table_opens_the_next_and_gives_its_prize_once(progress, profile):
    progress.save(FIRST, state_of(LOST), "")
    assert (progress.next_table(), profile.ledger.entries(UNLOCK)) == (FIRST, {})
    for _ in range(2):
        progress.save(FIRST, state_of(WON), "")
    assert (progress.next_table(), profile.ledger.entries(UNLOCK)) == (TABLES[1], {"suits/botanical": 0})
    assert (progress.prize(FIRST).id, profile.history.statistics().deals) == ("botanical", 3)


def test_a_win_that_cannot_be_read_stays_a_win_and_is_left_alone(progress, profile):
    progress.save(FIRST, state_of(WON), "")
    with profile.database.writing() as db:
        ProgressRow.update(value="{").where(ProgressRow.kind == TableWon.kind).execute(db)
    upcoming = progress.next_table()
    progress.save(FIRST, state_of(WON), "")
    assert profile.ledger.entries(UNLOCK) == {"suits/botanical": 0}
    assert (upcoming, progress.prize(FIRST).id, profile.progress.all(TableWon)) == (TABLES[1], "botanical", {})


def test_a_prize_that_is_owned_gives_way_to_another_of_its_kind(progress, profile):
    profile.ledger.enter(UNLOCK + "suits/botanical", 0)
    other = progress.prize(FIRST)
    assert (other.kind, Collection(profile.ledger, Catalogue()).cost([other]) > 0) == ("suits", True)
    progress.save(FIRST, state_of(WON), "")
    assert (progress.prize(FIRST), Collection(profile.ledger, Catalogue()).cost([other])) == (other, 0)


def test_someone_who_owns_everything_gets_the_price(progress, profile):
    catalogue = Catalogue()
    with profile.database.writing():
        for part in (part for kind in SOLD_KINDS for part in catalogue.all(kind, print)):
            profile.ledger.enter(UNLOCK + part_key(part), 0)
    _, reward = progress.save(FIRST, state_of(WON), "")
    assert profile.ledger.coins().balance - reward.coins == price(catalogue.get(*FIRST.prize))


def test_a_second_window_cannot_play_the_same_cards_again(progress):
    state = state_of(WON.rewound(8))
    saved, _ = progress.save(FIRST, state, "")
    progress.save(FIRST, structs.replace(state, deal=WON.rewound(20)), saved)
    with pytest.raises(MovedOnError):
        progress.save(FIRST, structs.replace(state, deal=WON), saved)
    assert progress.won() == {}


def test_giving_up_abandons_the_deal(progress, profile):
    progress.save(FIRST, state_of(WON.rewound(8)), "")
    progress.give_up(FIRST)
    assert (progress.saved(FIRST), profile.history.statistics().abandoned) == ("", 1)


def test_tables_won_prizes_and_tries_go_with_an_export(progress, profile, store, tmp_path):
    progress.save(FIRST, state_of(WON), "")
    saved, _ = progress.save(TABLES[1], state_of(random_deal(1, TABLES[1].rules, plies=9)), "")
    export_profile(profile, Catalogue(), tmp_path / "a.gzprofile")
    copy = import_profile(store, Catalogue(), tmp_path / "a.gzprofile")
    carried = TourProgress(copy, Catalogue())
    assert (carried.next_table(), carried.saved(TABLES[1])) == (TABLES[1], saved)
    assert copy.ledger.entries(UNLOCK) == {"suits/botanical": 0}

import hashlib
from datetime import date, datetime, timedelta

import pytest

from gongzhu.bots import make_player, play_deal
from gongzhu.bots.daily import OPPONENTS, daily_deal
from gongzhu.profiles import coins
from gongzhu.profiles.daily import Attempt, DailyEntry, DailyLog, Streaks, open_days, streaks
from gongzhu.profiles.errors import StorageError
from gongzhu.profiles.models import ProgressRow

DAY = date(2027, 3, 10)


def played(day):
    return play_deal(daily_deal(day), [make_player(level) for level in ("normal", *OPPONENTS)])


def days(*numbers):
    return [date(2027, 3, number) for number in numbers]


def test_the_hands_and_the_opponents_plays_never_change():
    """People on different releases, systems and Pythons compare their results."""
    deals = [played(DAY + timedelta(later)) for later in range(20)]
    assert len({deal.hands for deal in deals}) == 20
    lines = " ".join(Attempt.of(deal).plays for deal in deals)
    assert hashlib.sha256(lines.encode()).hexdigest()[:16] == "b4245d23d781d5c4"


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2027-03-10T15:00+00:00", days(10)),
        ("2027-03-10T00:10+00:00", days(9, 10)),
        ("2027-03-10T19:59+08:00", days(9, 10)),
        ("2027-03-10T20:00+08:00", days(10)),
        ("2027-03-10T23:59-10:00", days(10)),
        ("2027-03-10T00:30+14:00", days(8, 9, 10)),
    ],
)
def test_a_day_is_open_until_it_has_ended_everywhere(now, expected):
    assert open_days(datetime.fromisoformat(now)) == expected


@pytest.mark.parametrize(
    ("finished", "now", "expected"),
    [
        ([], "2027-03-10T15:00+00:00", Streaks(0, 0)),
        (days(1, 2, 3, 9, 10), "2027-03-10T15:00+00:00", Streaks(2, 3)),
        (days(8, 9), "2027-03-10T23:59+00:00", Streaks(2, 2)),
        (days(7, 8), "2027-03-10T15:00+00:00", Streaks(0, 2)),
        pytest.param(days(7, 8), "2027-03-10T07:00+11:00", Streaks(2, 2), id="a flight skipped the 9th"),
        pytest.param(days(9, 10, 11), "2027-03-10T09:00-10:00", Streaks(3, 3), id="a flight went back to the 10th"),
        pytest.param(days(9, 10, 20, 21, 22), "2027-03-10T15:00+00:00", Streaks(2, 2), id="the clock was ahead"),
    ],
)
def test_streaks(finished, now, expected):
    assert streaks(finished, datetime.fromisoformat(now)) == expected


def test_a_stored_card_is_never_taken_back(profile):
    log, before = DailyLog(profile), daily_deal(DAY)
    first, other, *_ = before.legal
    deal = before.play(first)
    assert log.keep(DAY, deal) == log.keep(DAY, before) == log.keep(DAY, before.play(other)) == (deal, None)


def test_a_finished_deal_is_stored_and_paid_as_any_other_and_once(profile):
    log, deal = DailyLog(profile), played(DAY)
    _, reward = log.keep(DAY, deal)
    assert list(reward.earnings) == coins.earnings(deal.board, OPPONENTS)
    assert log.keep(DAY, daily_deal(DAY))[1].coins == 0
    [past] = profile.history.page()
    assert (past.deal, past.is_practice, profile.ledger.coins().balance) == (deal, False, reward.coins)


def test_an_entry_that_cannot_be_read_is_not_replaced(profile):
    with profile.database.writing() as db:
        ProgressRow.insert(profile=profile.id, kind=DailyEntry.kind, key=str(DAY), value="{").execute(db)
    with pytest.raises(StorageError, match="damaged"):
        DailyLog(profile).keep(DAY, daily_deal(DAY))

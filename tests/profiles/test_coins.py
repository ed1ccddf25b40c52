from dataclasses import replace

import pytest

from gongzhu.base.messages import UserError
from gongzhu.modes.lessons.progress import LESSONS, LessonProgress
from gongzhu.profiles import coins
from gongzhu.profiles.achievements import ACHIEVEMENTS
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.history import Filter
from gongzhu.profiles.ledger import ACHIEVEMENT, Coins
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.prices import SOLD_KINDS
from gongzhu.rules import (
    CLASSIC,
    EXPOSABLE,
    PARTNERS,
    PIG,
    Deal,
    Match,
    from_record,
    places,
)
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.mix import Skin
from tests.deals import SCORED, random_deal, scored_deal

NORMAL = ("normal",) * 3
SLAM = scored_deal("classic", lambda board: board.scores[0].grand_slam)
LAST = scored_deal("classic", lambda board: places(board.totals, CLASSIC)[0] == 4 and PIG in board.scores[0].cards)


def match_state(deal, levels=NORMAL, **flags):
    return MatchState(Match(deal.rules), deal, None, levels, **flags)


def earned(deal, levels=NORMAL, **flags):
    return coins.total(coins.earnings(deal.board, levels, **flags))


def test_a_deal_earns_its_positive_score_and_its_place():
    assert (earned(SLAM), earned(LAST)) == (860, 5)
    assert (earned(SLAM, ("expert",) * 3), earned(SLAM, ("easy",) * 3)) == (1290, 602)
    assert (earned(SLAM, assisted=True), earned(SLAM, seen=True)) == (430, 0)


def test_exposing_earns_no_more_than_the_same_cards_unexposed():
    deal = scored_deal("mainland", lambda board: board.scores[0].grand_slam).rewound(52)
    exposed = Deal(deal.hands, replace(deal.board, exposures=tuple((card, deal.holder(card)) for card in EXPOSABLE)))
    assert (exposed.board.totals[0], earned(exposed)) == (3200, 860)


def test_a_strong_partner_is_no_strong_opponent():
    deal = random_deal(1, PARTNERS)
    assert earned(deal, ("normal", "expert", "normal")) == earned(deal)


def test_coins_never_go_down_through_play():
    assert min(earned(from_record(entry["record"]), ("easy",) * 3, assisted=True) for entry in SCORED) > 0


def test_raising_a_level_in_mid_deal_earns_nothing_more():
    assert match_state(SLAM.rewound(40)).facing(("expert", "easy", "normal")).levels == ("normal", "easy", "normal")
    assert match_state(SLAM.rewound(0)).facing(("expert",) * 3).levels == ("expert",) * 3


def test_a_deal_and_its_achievements_are_paid_once(profile):
    slam = match_state(SLAM)
    reward = profile.save_match("key", slam)
    assert {"first-deal", "grand-slam", "all-hearts"} <= {feat.id for feat in reward.achievements}
    assert profile.save_match("key", slam).coins == 0
    assert profile.ledger.coins() == Coins(reward.coins, reward.coins)
    assert profile.end_deal(match_state(SLAM)).coins == 860


def test_a_deal_is_stored_and_paid_together_or_not_at_all(profile, monkeypatch):
    profile.save_match("key", match_state(SLAM.rewound(51)))
    monkeypatch.setattr(profile, "_award_achievements", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        profile.save_match("key", match_state(SLAM))
    assert (profile.history.page(), profile.ledger.coins(), list(profile.saved_matches())) == (
        [],
        Coins(0, 0),
        ["key"],
    )


def test_every_achievement_can_be_earned(profile):
    deals = [
        from_record({**r, "hands": r["hands"][t:] + r["hands"][:t], "leader": (r["leader"] - t) % 4})
        for r in (entry["record"] for entry in SCORED)
        for t in range(4)
    ]
    deals += [random_deal(number) for number in range(150)]
    with profile.database.writing():
        for deal in [*deals, *[scored_deal("classic", lambda b: b.winners == (0,) and PIG not in b.piles[0])] * 10]:
            earlier = (deal.board,) * 3 if deal.rules == PARTNERS else ()
            profile.end_deal(MatchState(Match(deal.rules, earlier), deal, None, ("expert",) * 3))
    assert set(profile.ledger.entries(ACHIEVEMENT)) == {feat.id for feat in ACHIEVEMENTS}


def test_statistics_count_by_preset_and_level_with_streaks_and_abandoned_deals(profile):
    for each in (
        match_state(SLAM),
        match_state(SLAM),
        match_state(LAST, ("hard",) * 3),
        match_state(SLAM),
        MatchState(Match(), SLAM.rewound(9), 7, ("normal",) * 3),
    ):
        profile.end_deal(each)
    stats = profile.history.statistics()
    assert (stats.deals, stats.abandoned, stats.wins, stats.best_score, stats.pigs, stats.best_win_streak) == (
        4,
        1,
        3,
        800,
        4,
        2,
    )
    assert profile.history.statistics(Filter(level="hard")).average_score == LAST.board.totals[0]
    assert profile.history.statistics(Filter(preset="partners")).deals == 0
    assert profile.history.recent_scores(Filter(), 2) == [LAST.board.totals[0], 800]
    assert profile.history.streaks() == (0, 0)


def test_a_new_profile_has_three_designs_three_suit_sets_and_two_whole_skins(profile):
    catalogue = Catalogue()
    collection = Collection(profile.ledger, catalogue)
    assert [collection.progress(kind)[0] for kind in SOLD_KINDS] == [3, 3, 11]
    assert [collection.locked_in(catalogue.get(Skin, name).mix) for name in ("classic", "clear")] == [[], []]


def test_two_games_cannot_spend_the_same_coins_or_pay_twice(profile):
    catalogue = Catalogue()
    opera, jade = catalogue.get(Design, "opera"), catalogue.get(Design, "jade")
    price = Collection(profile.ledger, catalogue).cost([opera])
    profile.ledger.enter("deal:gift", price + 10)
    first, second, third = (Collection(profile.ledger, catalogue) for _ in range(3))
    with pytest.raises(UserError, match=f"You need {price - 10} more"):
        first.buy([opera, jade])
    assert first.cost([opera]) == price
    first.buy([opera])
    second.buy([opera])
    with pytest.raises(UserError, match="more coins"):
        third.buy([jade])
    assert profile.ledger.coins() == Coins(10, price + 10)


def test_the_lessons_buy_a_design_and_ten_lost_deals_a_second(profile):
    catalogue = Catalogue()
    for lesson in LESSONS:
        LessonProgress(profile).finish(lesson)
    Collection(profile.ledger, catalogue).buy([catalogue.get(Design, "jade")])
    lost = scored_deal("classic", lambda board: board.totals[0] < min(board.totals[1:]) and PIG in board.piles[0])
    for _ in range(10):
        profile.end_deal(MatchState(Match(), lost, None, ("easy",) * 3, assisted=True))
    Collection(profile.ledger, catalogue).buy([catalogue.get(Design, "opera")])
    assert 0 <= profile.ledger.coins().balance < 100

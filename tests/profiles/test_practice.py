import pytest
from msgspec import structs

from gongzhu.profiles.history import EVERYTHING, Statistics
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import PARTNERS, PIG, Match
from tests.deals import scored_deal

LEVELS = ("normal",) * 3
LOSS = scored_deal("classic", lambda board: 0 not in board.winners and PIG in board.piles[0])
SLAM = scored_deal("classic", lambda board: board.scores[0].grand_slam)


def test_one_loss_and_nine_replays_are_one_loss(store, profile):
    profile.end_deal(MatchState(Match(), LOSS, 1, LEVELS))
    earned = profile.ledger.coins()
    for replay in [MatchState(Match(), deal, 2, LEVELS, seen=True) for deal in (SLAM.rewound(9), *[SLAM] * 9)] * 2:
        profile.end_deal(replay)
    [standing], score = store.standings(), LOSS.board.totals[0]
    sheep = profile.history.page()[-1].sheep
    assert standing.statistics == Statistics(1, 9, 0, 0, score, score, 1, sheep, 0, 0)
    assert (standing.coins, profile.history.recent_scores(EVERYTHING, 100)) == (earned, [score])
    assert [past.is_practice for past in profile.history.page()] == [True] * 10 + [False]


@pytest.mark.parametrize(("practice", "is_awarded"), [("none", True), ("afterwards", True), ("first deal", False)])
def test_a_match_won_with_a_practice_deal_is_no_achievement(profile, practice, is_awarded):
    win = scored_deal("partners", lambda board: board.winners == (0, 2))
    state = MatchState(Match(PARTNERS), win, 1, LEVELS, seen=practice == "first deal")
    if practice == "afterwards":
        state = structs.replace(state.again(LEVELS), deal=win)
    for _ in range(3):
        state = MatchState.from_json(structs.replace(state.following(PARTNERS, LEVELS), deal=win).to_json())
    assert ("match" in [each.id for each in profile.end_deal(state).achievements]) == is_awarded

import json

import pytest
from msgspec import structs

from gongzhu.base.messages import UserError
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import CLASSIC, PARTNERS, Match, to_record
from tests.deals import played_out, random_deal

LEVELS = ("normal",) * 3


def finished(match_state, seed):
    return structs.replace(match_state, deal=played_out(match_state.deal, seed))


def test_replaying_a_finished_deal_leaves_its_result_in_the_match():
    first = finished(MatchState.begin(Match(PARTNERS), LEVELS, 1), 1)
    replay = finished(first.again(LEVELS), 2)
    assert replay.deal.board.totals != first.deal.board.totals
    for match_state in (first.again(LEVELS), replay, replay.again(LEVELS), finished(replay.again(LEVELS), 3)):
        assert MatchState.from_json(match_state.to_json()) == match_state
        assert match_state.following(CLASSIC, LEVELS).match == Match(PARTNERS, (first.deal.board,))


def test_a_deal_begun_again_before_its_end_counts():
    replay = finished(MatchState.begin(Match(PARTNERS), LEVELS, 1).again(LEVELS), 2)
    assert replay.standing.boards == (replay.deal.board,)


def test_a_replay_of_the_last_deal_is_saved_until_it_ends(profile):
    match = Match(PARTNERS, tuple(random_deal(number, PARTNERS).board for number in range(3)))
    replay = finished(MatchState.begin(match, LEVELS, 1), 1).again(LEVELS)
    profile.save_match("key", replay)
    assert list(profile.saved_matches()) == ["key"]
    profile.save_match("key", finished(replay, 2))
    assert profile.saved_matches() == {}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"levels": ["normal"]}, "levels"),
        ({"number": "seven"}, "number"),
        ({"deal_key": None}, "deal_key"),
        ({"deal": {}}, "the record has no"),
        ({"match": [to_record(random_deal(1))]}, "already over"),
    ],
)
def test_a_damaged_saved_game_names_its_fault(damage, cause):
    saved = json.loads(MatchState.begin(Match(), LEVELS).to_json())
    with pytest.raises(UserError, match=f"saved game cannot be read.*{cause}"):
        MatchState.from_json(json.dumps(saved | damage))

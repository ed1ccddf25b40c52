import pytest
from msgspec import structs

from gongzhu.bots import make_player, play_deal
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.saved_game import SavedGame
from gongzhu.profiles.database import Database
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.store import ProfileStore
from gongzhu.rules import PARTNERS, Match


@pytest.fixture
def active(qapp):
    database = Database.open()
    yield ActiveProfile(ProfileStore(database).current())
    database.close()


def execute(active, statement):
    with active.profile.database.writing() as db:
        db.execute_sql(statement)


@pytest.mark.parametrize("room_is_made", [False, True])
def test_the_history_never_gets_a_deal_that_the_saved_match_loses(active, room_is_made):
    state = MatchState.begin(Match(PARTNERS), active.levels)
    finished = structs.replace(state, deal=play_deal(state.deal, [make_player("easy")] * 4))
    saved = SavedGame(active)
    saved.save(structs.replace(state, deal=finished.deal.rewound(51)))
    execute(active, "CREATE TRIGGER no_room BEFORE INSERT ON sitting BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    assert saved.save(finished) is None
    saved.save(finished.following(PARTNERS, active.levels))
    if room_is_made:
        execute(active, "DROP TRIGGER no_room")
    saved.close()

    resumed = SavedGame(active).resume()
    assert len(resumed.match.boards) == len(active.profile.history.page()) == room_is_made
    assert len(resumed.deal.board.plays) == (0 if room_is_made else 51)

from msgspec import structs

from gongzhu.bots import make_player, play_deal
from gongzhu.bots.normal import NormalPlayer
from gongzhu.modes.local_game import LocalGame
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import MAINLAND, Deal, Match, MatchScore


def test_computer_players_are_told_the_totals_when_they_expose_and_play(qtbot, monkeypatch):
    first, levels, told = play_deal(Deal.numbered(1, MAINLAND), [make_player("easy")] * 4).board, ["normal"] * 3, {}
    monkeypatch.setattr(NormalPlayer, "expose", lambda _, view: told.update(expose=view.match) or ())
    monkeypatch.setattr(NormalPlayer, "play", lambda _, view: told.update(play=view.match) or view.legal[0])
    state = MatchState.begin(Match(MAINLAND, (first,)), levels)
    game = LocalGame.resumed(structs.replace(state, deal=Deal.numbered(2, MAINLAND, leader=1)), levels)
    game.expose(())
    game.advance()
    qtbot.waitUntil(lambda: "play" in told)
    game.close()
    assert told == dict.fromkeys(["expose", "play"], MatchScore(first.totals, 1))

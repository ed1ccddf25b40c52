import subprocess
import sys
import threading
from itertools import product

import pytest

from gongzhu.bots import LEVELS, Stopped, duel, hint, make_player, play_deal
from gongzhu.bots.position import Position
from gongzhu.bots.search import Search
from gongzhu.bots.training.dealing import HOUSE_RULES
from gongzhu.modes.local_game import LocalGame
from gongzhu.rules import CLASSIC, MAINLAND, PARTNERS, PIG, PRESETS, Deal, MatchScore
from tests.bots.positions import played_deal, position, with_hidden_cards_swapped

SENSIBLE = LEVELS[1:]
every_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
sensible_levels = pytest.mark.parametrize("level", SENSIBLE)


def choice(level, view):
    return str(make_player(level).play(view))


@sensible_levels
@every_preset
def test_ducks_the_pig(level, rules):
    view = position("SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 S3 SQ", 1, rules)
    assert choice(level, view) == "S4"


@sensible_levels
@pytest.mark.parametrize(
    ("hand", "plays", "leader", "rules"),
    [
        ("SQ S3 H9 H8 DQ DT D9 D7 D3 CJ C7 C5 C3", "S4 S8", 2, CLASSIC),
        ("SQ HT H9 H8 H3 D6 C9 C4 C2 S6", "H4 H7 H6 HK  S5 S7 S4 SA  D8 D4 D7 DJ  S3", 2, CLASSIC),
        ("SQ S4 HA H6 H2 DJ DT D9 D2 CK C9 C7", "CA C6 CJ CT  S3 S9", 2, MAINLAND),
    ],
)
def test_does_not_overtake_with_its_own_pig(level, hand, plays, leader, rules):
    assert choice(level, position(hand, plays, leader, rules)) != "SQ"


@sensible_levels
@every_preset
def test_takes_a_sheep_that_is_there_for_the_taking(level, rules):
    view = position("S7 S4 S2 H2 H5 H9 DA D6 D2 C2 C4 C7 C8", "D3 D5 DJ", 1, rules)
    assert choice(level, view) == "DA"


@sensible_levels
@every_preset
def test_gives_up_points_to_stop_all_hearts(level, rules):
    view = position("HJ H2 S2 S4 S6 D3 D5 D8 C3 C5 C7", "HA H5 H6 H3  HK H7 H8 H4  HT H9 C2", 1, rules)
    assert choice(level, view) == "HJ"


@sensible_levels
@every_preset
def test_discards_a_heart_where_the_collector_cannot_take_it(level, rules):
    view = position("H2 S2 S4 S6 S9 D3 D5 D8 D9 DT DQ", "HA H5 H6 H3  HK H7 H8 H4  C5 CK C3", 1, rules)
    assert choice(level, view) == "H2"


@sensible_levels
@every_preset
def test_does_not_lead_a_suit_that_nobody_else_holds(level, rules):
    view = position("CJ S2 S3 S8 H2 H3 H8 D2 D4 D7", "CA C2 C3 C4  CK C5 C6 C7  CQ C8 C9 CT", 0, rules)
    assert choice(level, view) != "CJ"


@sensible_levels
@pytest.mark.parametrize(
    ("hand", "on_partner", "on_opponent"),
    [
        ("SQ S2 S4 S6 S9 H2 H5 H9 D3 D6 D9 C4 C7", "S3 SA S5", "S3 S5 SA"),
        ("SQ S2 S4 S6 H2 H3 H5 H9 D2 D3 D6 D8 D9", "C3 CA C5", "C3 C5 CA"),
    ],
)
def test_drops_the_pig_on_an_opponent_but_not_on_a_partner(level, hand, on_partner, on_opponent):
    assert choice(level, position(hand, on_partner, 1, PARTNERS)) != "SQ"
    assert choice(level, position(hand, on_opponent, 1, PARTNERS)) == "SQ"


@sensible_levels
def test_sheds_a_high_spade_while_an_exposed_pig_must_sit_out(level):
    hand = "SA S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8 C9"
    assert choice(level, position(hand, "S5", 3, MAINLAND, ((PIG, 1),))) == "SA"


@sensible_levels
def test_exposes_a_well_guarded_pig_but_not_a_short_one(level):
    player = make_player(level)
    assert PIG in player.expose(position("SQ S2 S3 S4 S6 S8 H2 H3 H6 D2 D4 C3 C5", rules=MAINLAND))
    assert PIG not in player.expose(position("SQ SK H7 H9 HJ D6 D8 D9 DT C6 C8 C9 CJ", rules=MAINLAND))
    assert not player.expose(position("SQ S2 S3 S4 S6 S8 H2 H3 H6 D2 D4 C3 C5", rules=CLASSIC))


def test_easy_makes_a_beginners_mistake():
    view = position("SQ S2 S4 S6 S9 H2 H5 H9 D3 D6 D9 C4 C7", "S3 SA S5", 1, PARTNERS)
    assert choice("easy", view) == "SQ"


def test_the_quick_levels_play_house_rules_legally():
    players = [make_player(level) for level in ("easy", "normal", "hard", "hard")]
    for number, rules in enumerate(HOUSE_RULES[::7]):
        assert play_deal(Deal.numbered(number, rules), players).board.is_over


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard", "easy")])
def test_the_quick_levels_beat_the_beginner(stronger, weaker):
    result = duel(make_player(stronger), make_player(weaker), PARTNERS, deals=20)
    assert result.margin > 2 * result.error


@pytest.mark.parametrize("seed", range(6))
def test_swapping_hidden_cards_never_changes_a_choice_or_a_hint(seed):
    finished = played_deal(seed, list(PRESETS.values())[seed % 3])
    deal = next(deal for ply in range(7 * seed, 52) if len((deal := finished.rewound(ply)).legal) > 1)
    other, seat = with_hidden_cards_swapped(deal, seed), deal.board.turn
    assert other.hands != deal.hands
    for player, match in product(map(make_player, LEVELS), (None, MatchScore((-300, 0, -700, 90), 3))):
        assert player.play(deal.view(seat, match)) == player.play(other.view(seat, match))
        assert player.expose(deal.rewound(0).view(seat, match)) == player.expose(other.rewound(0).view(seat, match))
    advice = hint(deal.view(seat))
    assert advice == hint(other.view(seat))
    assert advice.card == make_player("expert").play(deal.view(seat))


@pytest.mark.parametrize("level", LEVELS)
def test_the_game_plays_the_same_card_however_the_hidden_cards_lie(qtbot, level):
    def next_card(deal):
        game = LocalGame(deal, [level] * 4, MatchScore((-300, 0, -700, 90), 3), exposing_done=True)
        with qtbot.waitSignal(game.changed, timeout=30_000):
            game.advance()
        game.close()
        return game.deal.board.plays[-1]

    deal = played_deal(7, MAINLAND).rewound(16)
    assert len(deal.legal) > 3
    assert next_card(deal) == next_card(with_hidden_cards_swapped(deal, 1))


def test_hard_prepares_no_search_among_equal_cards(monkeypatch):
    monkeypatch.delattr("gongzhu.bots.search.seen_from")
    assert choice("hard", position("S3 S4 H4 H9 HQ D2 D7 DK C3 C6 C9 CK CA", "S2", leader=3)) == "S4"


def test_a_search_is_dropped_once_it_is_stopped():
    stop, late = threading.Event(), played_deal(1).rewound(44)
    stop.set()
    with pytest.raises(Stopped):
        Search(Position(view := late.view(late.board.turn)), stop).try_cards(view.legal, 4)
    with pytest.raises(Stopped):
        make_player("expert", stop).play(position("S3 S8 SJ H4 H9 HQ D2 D7 DK C3 C6 C9 CK"))


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match="'grandmaster' is not a level"):
        make_player("grandmaster")


def test_making_players_loads_no_numpy():
    code = "import sys, gongzhu.bots as b; [b.make_player(level) for level in b.LEVELS]; print('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"

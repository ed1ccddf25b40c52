from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QToolButton

from gongzhu.profiles.achievements import ACHIEVEMENTS
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.profile import Reward
from gongzhu.profiles.reviews import stored_review
from gongzhu.profiles.settings import SeatSettings
from gongzhu.render.cards import render_card
from gongzhu.rules import CLASSIC, MAINLAND, PARTNERS, Length, Match
from gongzhu.skins.parts.mix import Mix
from gongzhu.ui.dialogs.replay import ReplayWindow
from gongzhu.ui.statistics.window import StatisticsWindow
from gongzhu.ui.wardrobe.window import Wardrobe
from tests.deals import random_deal, scored_deal


def test_nothing_covers_the_prompt_or_the_buttons_on_the_table(open_game):
    game = open_game(7, rules=MAINLAND, welcomed=True)
    game.wait(lambda: game.offer.isVisible() and game.is_idle)
    for button in (game.offer, *game.table.findChildren(QToolButton)):
        assert game.window.childAt(button.mapTo(game.window, button.rect().center())) is button


def test_a_played_card_wears_its_seats_design_with_the_skins_marks_unless_that_is_turned_off(open_game):
    seats = {"west": SeatSettings(back="clear"), "east": SeatSettings(back="farmyard")}
    game = open_game(mix=Mix(suits="four-colour"), welcomed=True, **seats)
    game.mode.practise(next(deal for n in range(50) if (deal := random_deal(n)).board.leader == 1).rewound(0))

    def assert_trick_wears(*designs):
        game.wait_for_turn()
        game.wait(lambda: game.scene.is_drawn)
        assert len(game.snapshot.trick.plays) == 3
        for (_, card), design in zip(game.snapshot.trick.plays, designs, strict=True):
            deck = structs.replace(game.appearance.deck, design=game.catalogue.get(type(game.design), design))
            assert game.scene.item_of(card).faces.front == render_card(deck, card, game.layout.card_width)

    assert_trick_wears("clear", "classic", "farmyard")
    game.command("one_design")
    assert_trick_wears("classic", "classic", "classic")


def test_every_seat_shows_its_match_total_once_the_table_has_shown_the_deal(open_game):
    game = open_game(rules=replace(CLASSIC, length=Length.FOUR_DEALS), welcomed=True)
    before_the_end = set()
    game.director.shown.connect(lambda: game.snapshot.gathered.is_over or before_the_end.add(game.match_totals))
    game.play_cards()
    totals = game.deal.board.totals
    assert (before_the_end, game.match_totals) == ({(0, 0, 0, 0)}, totals)
    game.press_main_button()
    game.play_cards(2)
    assert game.match_totals == totals
    game.mode.practise(random_deal(1).rewound(8))
    assert game.match_totals == (None,) * 4


def test_your_turn_waits_until_the_cards_are_dealt(open_game):
    game = open_game(speed="fast", rules=PARTNERS, welcomed=True)
    assert (game.request, game.prompt, game.scene.seats[0].status.has_turn) == ("play", "Dealing…", False)
    game.wait_for_turn()
    assert (game.prompt, game.scene.seats[0].status.has_turn) == ("Your lead: play any card", True)


def test_home_and_end_choose_cards_that_may_be_played(qtbot, open_game):
    game = open_game(welcomed=True)
    positions = (random_deal(number).rewound(ply) for number in range(20) for ply in range(1, 4))
    game.mode.practise(next(each for each in positions if {str(card)[0] for card in each.view(0).legal} == {"H"}))
    game.wait_for_turn()
    assert not {game.snapshot.hand[0], game.snapshot.hand[-1]} & set(game.view.legal)
    for key, card in ((Qt.Key.Key_End, max(game.view.legal)), (Qt.Key.Key_Home, min(game.view.legal))):
        qtbot.keyClick(game.table, key)
        assert game.snapshot.focus == card


def test_history_tells_house_rules_from_their_preset(open_game):
    game = open_game(welcomed=True)
    for rules in (MAINLAND, replace(CLASSIC, slam_turns_pig=not CLASSIC.slam_turns_pig)):
        state = MatchState.begin(Match(rules), game.active.levels)
        game.profile.end_deal(structs.replace(state, deal=random_deal(1, rules)))
    game.command("statistics")
    statistics = game.dialog(StatisticsWindow)
    statistics.tabs.setCurrentWidget(statistics.history)
    model = statistics.history.model
    assert [model.index(row, 1).data() for row in (0, 1)] == ["Classic, house rules", "Mainland"]


def test_an_abandoned_deal_is_exported_and_opened_and_its_review_is_kept(open_game, tmp_path):
    game = open_game(7, welcomed=True)
    game.play_cards(1)
    abandoned = game.deal
    game.mode.new_match()
    game.command("statistics")
    statistics = game.dialog(StatisticsWindow)
    statistics.tabs.setCurrentWidget(statistics.history)
    assert statistics.history.export.isEnabled()
    statistics.history.export_to(file := tmp_path / "deal.json")
    statistics.accept()
    game.open_file(file)
    first = game.dialog(ReplayWindow)
    assert (first.game.deal, first.review.mistakes) == (abandoned, None)
    game.wait(lambda: first.review.mistakes is not None)
    assert stored_review(game.profile.progress, abandoned) == first.review.mistakes
    first.accept()


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_a_first_deal_shows_its_achievements_and_leads_to_something_to_buy(open_game, reduce_motion):
    game = open_game(welcomed=True, reduce_motion=reduce_motion)
    game.give_coins(10)
    entering = []
    game.show_result(Match(CLASSIC, (random_deal(1).board,)), Reward((), ACHIEVEMENTS[:1]), [("", print)])
    game.wait(lambda: game.result and not entering.append(game.result.banner.plaques[0].is_entering))
    assert (entering[0], game.result.unlock) == (not reduce_motion, None)
    game.dismiss_result()
    game.play_cards()
    assert "Achievement earned: Take a seat." in game.result.summary
    game.result.unlock.click()
    unlock = game.dialog(Wardrobe).unlock
    assert unlock.isVisible()
    assert unlock.isEnabled()


def test_the_fullest_result_fits_the_smallest_window_under_a_notice(open_game):
    game = open_game(west=SeatSettings(name="W" * 32))
    game.wait_for_turn()
    slam = scored_deal("classic", lambda board: board.scores[1].grand_slam).board
    game.show_result(Match(CLASSIC, (slam,)), Reward((), ACHIEVEMENTS[:12]), [("Next", print)])
    game.wait(lambda: game.result)
    assert game.notice
    assert game.result.rect().contains(game.result.findChild(QFrame, "sheet").geometry())
    assert game.result_title.strip("W") == "… wins the deal"

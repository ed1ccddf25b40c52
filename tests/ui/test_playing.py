import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from gongzhu.rules import (
    CLASSIC,
    MAINLAND,
    PIG,
    SEATS,
    TRANSFORMER,
    Board,
    Deal,
    Length,
    Rules,
    numbered_hands,
)
from gongzhu.table.arrangement import Badge
from gongzhu.ui.dialogs.how_to_play import HowToPlay
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.ui.dialogs.score_sheet import ScoreSheet
from gongzhu.ui.overlays.panels import Panel
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.inputs import choose
from gongzhu.widgets.questions import Question, TextQuestion
from tests.deals import scored_deal
from tests.driver import LEFT, assert_at_rest, assert_follows_state, opened, wait


def deal_where(wanted, rules=CLASSIC):
    return next(number for number in range(1, 999) if wanted(Deal.numbered(number, rules)))


I_LEAD = deal_where(lambda deal: deal.board.leader == 0)
I_FOLLOW = deal_where(lambda deal: deal.board.leader == 3 and len({card.suit for card in deal.hands[0]}) == 4)


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def texts(widget):
    return [label.text().replace("\u00a0", " ") for label in widget.findChildren(QLabel)]


def test_a_whole_deal_by_mouse(qtbot, open_game):
    game = open_game(7)
    game.play_cards()
    deal = game.deal
    assert deal.board.is_over
    assert deal.hands == numbered_hands(7)
    assert not game.notice, "the welcome has made way"
    assert_follows_state(game.table)
    assert_at_rest(game.table)
    assert [seat.status.score for seat in game.scene.seats] == list(deal.board.totals)
    assert game.history.page()[0].deal == deal
    qtbot.mouseClick(game.result.buttons[-1], LEFT)
    assert game.result is None
    assert game.deal.hands != deal.hands


def test_a_whole_match_with_exposing_by_keys_alone(qtbot, open_game):
    rules = Rules.from_json({"preset": "mainland", "length": 4})
    game = open_game(deal_where(lambda deal: PIG in deal.hands[0]), rules=rules)
    wait(qtbot, lambda: QApplication.focusWidget() is game.table)
    game.wait_for_turn()
    while game.snapshot.focus != PIG:
        press(qtbot, Qt.Key.Key_Right)
    press(qtbot, Qt.Key.Key_Space)
    while not (game.result and game.match.is_over):
        press(qtbot, Qt.Key.Key_Return)
        game.wait_for_turn()
    match = game.match
    assert len(match.boards) == 4
    assert (PIG, 0) in match.boards[0].exposures
    assert "match" in game.result_title
    game.command("scores")
    table = opened(ScoreSheet).table
    assert [int(table.item(4, 1 + seat).text().replace("−", "-")) for seat in SEATS] == list(match.totals)


def test_a_replay_in_a_match_shows_its_own_result_and_changes_no_score(qtbot, open_game):
    game = open_game(I_LEAD, rules=Rules.from_json({"preset": "classic", "length": 4}))
    game.play_cards()
    first = game.deal.board
    game.command("again")
    game.wait_for_turn()
    game.click_card(next(card for card in game.view.legal if card != first.plays[0]))
    game.play_cards(12)
    assert game.mode.result.boards == (game.deal.board,) != (first,)
    assert game.match.boards == (first,)


def test_a_card_dragged_to_the_middle_is_played_and_one_dropped_short_goes_back(qtbot, open_game):
    game = open_game(I_LEAD)
    game.wait_for_turn()
    viewport, card = game.table.viewport(), game.view.legal[3]
    for offset, plays in ((QPoint(70, 5), ()), (QPoint(30, -160), (card,))):
        start = game.spot_of(card)
        qtbot.mousePress(viewport, LEFT, pos=start)
        qtbot.mouseMove(viewport, start + offset)
        assert game.scene.item_of(card).pose.rotation == 0
        qtbot.mouseRelease(viewport, LEFT, pos=start + offset)
        assert game.deal.board.plays == plays
        assert_at_rest(game.table)


def test_a_barred_card_is_marked_and_trying_it_says_why(qtbot, open_game):
    game = open_game(I_FOLLOW)
    game.wait_for_turn()
    view = game.view
    barred = {p.card for p in game.placements if Badge.BARRED in p.badges}
    assert barred == view.hand - set(view.legal) != set()
    game.click_card(min(barred))
    assert game.view == view
    assert game.prompt == f"Follow suit: {view.board.trick.suit.title} were led."


def test_undo_warns_of_its_cost_once_and_takes_back_the_last_play(qtbot, open_game):
    game = open_game()
    game.play_cards(2)
    before = game.deal
    game.play_cards(1)
    game.command("undo")
    assert "half its coins" in opened(Question).text.text()
    assert not game.state.assisted
    opened(Question).accept()
    assert game.deal == before
    assert game.state.assisted
    game.command("undo")
    assert len(game.view.hand) == 12


def test_a_hint_marks_a_legal_card_and_gives_a_reason(qtbot, open_game):
    game = open_game(I_LEAD)
    game.wait_for_turn()
    usual = game.prompt
    game.command("hint")
    wait(qtbot, lambda: game.snapshot.hint)
    assert game.snapshot.hint in game.view.legal
    assert game.prompt != usual


def test_a_hinted_card_stays_clear_of_its_reason_even_under_the_pointer(qtbot, open_game):
    game = open_game(I_LEAD)
    view = game.table
    game.wait_for_turn()
    view.table_scene.animator.pace = 0.05
    card = view.table_scene.snapshot.hand[6]
    view.point_out(card, "A reason")
    wait(qtbot, lambda: view.table_scene.animator.is_idle)
    qtbot.mouseMove(view.viewport(), game.spot_of(card))
    wait(qtbot, lambda: view.table_scene.animator.is_idle)
    assert (
        view.table_scene.item_of(card).shown.y - view.table_scene.layout.card_height / 2
        >= view.prompt.geometry().bottom()
    )


@pytest.mark.parametrize("size", [(800, 600), (800, 1000), (1440, 900)])
def test_the_table_makes_room_for_a_notice_of_any_length(open_game, size):
    game = open_game(I_LEAD, welcomed=True)
    game.resize(*size)
    game.wait_for_turn()
    notices, height = game.notices, game.table.height()
    for text in ("Short.", "A long story. " * 40):
        notices.post(text, "Offer", print)
        game.wait(lambda: game.table.y() == notices.height() >= notices.heightForWidth(size[0]))
        assert game.table.height() + notices.height() == height == game.scene.height() + notices.height()
        assert game.size == size
        notices.dismissal.click()
        game.wait(lambda: game.table.height() == height)


def test_a_notice_that_comes_twice_is_dismissed_once(open_game):
    game = open_game(I_LEAD, welcomed=True)
    for text in ("Ready.", "Another.", "Ready."):
        game.notices.post(text)
    for text in ("Ready.", "Another."):
        assert game.notice == text
        game.notices.dismissal.click()
    assert game.notice == ""


def test_forced_cards_play_themselves_and_a_settled_deal_offers_to_finish(qtbot, open_game):
    game = open_game(auto_play=True)
    deal = scored_deal("classic", lambda board: Board(CLASSIC, board.leader, (), board.plays[:44]).is_settled)
    game.mode.practise(deal.rewound(44))
    game.wait(lambda: not game.director.is_dealing)
    assert game.offer.isVisible()
    game.click(game.offer)
    assert game.deal.board.is_over
    assert game.deal.board.totals == deal.board.totals
    game.mode.practise(deal.rewound(48))
    wait(qtbot, lambda: game.result)
    assert game.deal == deal


@pytest.mark.parametrize(
    ("badge", "wanted"),
    [("Grand Slam", lambda s: s.grand_slam), ("All Hearts", lambda s: s.all_hearts and not s.grand_slam)],
)
def test_the_result_marks_a_sweep_and_shows_its_arithmetic(qtbot, open_game, badge, wanted):
    game = open_game(auto_play=True)
    deal = scored_deal("classic", lambda board: wanted(board.scores[0]) and board.winners == (0,))
    game.mode.practise(deal.rewound(48))
    wait(qtbot, lambda: game.result)
    shown = texts(game.result)
    assert {"You win the deal!", badge, f"+{deal.board.totals[0]}"} <= set(shown)
    assert any("All Hearts → " in text for text in shown)


def test_the_last_trick_and_the_cards_still_out(qtbot, open_game):
    game = open_game(7)
    game.play_cards(3)
    game.command("last-trick")
    assert game.find_all(Panel)[0].findChild(CardStrip).faces == game.deal.board.tricks[-1].cards
    game.command("still-out")
    [panel] = game.showing(Panel)
    assert f"{len(game.deal.board.still_out)} of 16 are still to be taken" in texts(panel)
    worths = {
        card: text
        for strip in panel.findChildren(CardStrip)
        for card, text in zip(strip.faces, strip.captions, strict=True)
    }
    assert worths[TRANSFORMER] == "×2"


def test_rules_and_settings_are_remembered(qtbot, open_game):
    game = open_game(I_LEAD)
    game.command("hand_order=by-rank")
    ranks = [card.rank for card in game.snapshot.hand]
    assert ranks == sorted(ranks)
    game.command("rules")
    dialog = opened(RulesDialog)
    dialog.presets["partners"].click()
    choose(dialog.boxes["length"], Length.EIGHT_DEALS)
    assert "Partners, house rules" in [each.text() for each in dialog.findChildren(QLabel)]
    dialog.accept()
    game.close()
    again = open_game(prepare=False)
    assert again.deal.rules.to_json() == {"preset": "partners", "length": 8}
    assert again.action("hand_order=by-rank").isChecked()


def test_a_deal_by_number_leaves_an_abandoned_one_in_the_history(qtbot, open_game):
    game = open_game()
    game.play_cards(1)
    game.command("numbered")
    question = opened(TextQuestion)
    question.field.setText("soon")
    question.accept()
    assert "whole number" in question.error.text()
    question.field.setText("１,２３４")
    question.accept()
    opened(Question).accept()
    assert (game.deal.hands, game.state.seen) == (numbered_hands(1234), True)
    assert game.history.statistics().abandoned == 1


def test_a_deal_keeps_its_number_back_while_it_can_earn_coins(qtbot, open_game):
    game = open_game()
    number = str(game.state.number)
    game.play_cards(1)
    assert number not in game.caption
    game.command("again")
    opened(Question).accept()
    assert number in game.caption


def test_undoing_to_the_start_does_not_make_leaving_free(qtbot, open_game):
    game = open_game(warn_of_cost=False)
    game.play_cards(1)
    game.command("undo")
    game.command("new")
    opened(Question).accept()
    assert game.history.statistics().abandoned == 1


def test_enter_meant_for_a_button_neither_plays_nor_declines_to_expose(qtbot, open_game):
    game = open_game(deal_where(lambda deal: PIG in deal.hands[0]), rules=MAINLAND, speed="slow")
    qtbot.keyClick(game.table, Qt.Key.Key_Return)
    assert game.request == "expose"
    game.command("speed=instant")
    game.wait_for_turn()
    still_out = game.dock_buttons[-1]
    still_out.setFocus()
    qtbot.keyClick(still_out, Qt.Key.Key_Return)
    assert game.find_all(Panel)
    assert game.request == "expose"


def test_how_to_play_answers_the_greeting_which_comes_only_once(qtbot, open_game):
    game = open_game()
    game.command("help")
    guide = opened(HowToPlay)
    for _ in range(guide.pages.count()):
        assert guide.isVisible()
        guide.onward.click()
    assert not guide.isVisible()
    game.close()
    assert not open_game().notice


def test_reading_how_to_play_from_the_menu_withdraws_the_offer(open_game):
    game = open_game()
    assert game.notice
    game.command("help")
    opened(HowToPlay).reject()
    assert not game.notice


def test_the_last_deal_leaves_nothing_on_the_screen(qtbot, open_game):
    def corner_is_white():
        return game.colour_on_screen(corner).lightness() > 200

    game = open_game(I_LEAD, welcomed=True)
    game.play_cards(8)
    later = game.state
    game.mode.new_match(I_LEAD)
    game.wait_for_turn()
    last = game.scene.item_of(game.snapshot.hand[-1]).pose
    corner = game.table.mapTo(game.window, QPoint(round(last.x + 0.4 * last.width), round(last.y)))
    wait(qtbot, lambda: game.scene.is_drawn and corner_is_white())
    game.mode.put_on_table(later)
    game.table.viewport().repaint(0, 0, 9, 9)
    wait(qtbot, lambda: not corner_is_white())


def test_at_rest_no_timer_or_animation_runs(qtbot, open_game):
    game = open_game(I_LEAD, speed="fast")
    wait(
        qtbot,
        lambda: game.is_idle and game.scene.is_drawn and game.animator.is_idle,
    )
    wait(qtbot, lambda: not [timer for timer in game.find_all(QTimer) if timer.isActive()])
    assert all(each.state() == QAbstractAnimation.State.Stopped for each in game.find_all(QAbstractAnimation))

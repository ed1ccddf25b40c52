import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QToolButton

from gongzhu.base.messages import Message
from gongzhu.bots import Mistake
from gongzhu.profiles.match_state import MatchState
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
from gongzhu.ui.dialogs.replay import ReplayWindow
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.ui.dialogs.score_sheet import ScoreSheet
from gongzhu.ui.overlays.panels import Panel
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import choose
from gongzhu.widgets.questions import Question, TextQuestion
from tests.deals import scored_deal
from tests.windows import (
    LEFT,
    assert_at_rest,
    assert_follows_state,
    click_card,
    click_through,
    opened,
    spot_of,
    trigger,
    wait,
    wait_for_turn,
)


def deal_where(wanted, rules=CLASSIC):
    return next(number for number in range(1, 999) if wanted(Deal.numbered(number, rules)))


I_LEAD = deal_where(lambda deal: deal.board.leader == 0)
I_FOLLOW = deal_where(lambda deal: deal.board.leader == 3 and len({card.suit for card in deal.hands[0]}) == 4)


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def texts(widget):
    return [label.text().replace("\u00a0", " ") for label in widget.findChildren(QLabel)]


def test_a_whole_deal_by_mouse(qtbot, launch):
    window = launch(7)
    click_through(qtbot, window)
    deal = window.play.match_state.deal
    assert deal.board.is_over
    assert deal.hands == numbered_hands(7)
    assert window.notices.isHidden(), "the welcome has made way"
    assert_follows_state(window.view)
    assert_at_rest(window.view)
    assert [seat.status.score for seat in window.view.table.seats] == list(deal.board.totals)
    assert window.active.profile.history.page()[0].deal == deal
    qtbot.mouseClick(window.ending.sheet.buttons[-1], LEFT)
    assert window.ending.sheet is None
    assert window.play.match_state.deal.hands != deal.hands


def test_a_whole_match_with_exposing_by_keys_alone(qtbot, launch):
    rules = Rules.from_json({"preset": "mainland", "length": 4})
    window = launch(deal_where(lambda deal: PIG in deal.hands[0]), rules=rules)
    wait(qtbot, lambda: QApplication.focusWidget() is window.view)
    wait_for_turn(qtbot, window)
    while window.view.table.snapshot.focus != PIG:
        press(qtbot, Qt.Key.Key_Right)
    press(qtbot, Qt.Key.Key_Space)
    while not (window.ending.sheet and window.play.match_state.standing.is_over):
        press(qtbot, Qt.Key.Key_Return)
        wait_for_turn(qtbot, window)
    match = window.play.match_state.standing
    assert len(match.boards) == 4
    assert (PIG, 0) in match.boards[0].exposures
    assert "match" in window.ending.sheet.title.text()
    trigger(window, "scores")
    table = opened(ScoreSheet).table
    assert [int(table.item(4, 1 + seat).text().replace("−", "-")) for seat in SEATS] == list(match.totals)


def test_a_replay_in_a_match_shows_its_own_result_and_changes_no_score(qtbot, launch):
    window = launch(I_LEAD, rules=Rules.from_json({"preset": "classic", "length": 4}))
    click_through(qtbot, window)
    first = window.play.game.deal.board
    trigger(window, "again")
    wait_for_turn(qtbot, window)
    click_card(qtbot, window, next(card for card in window.play.game.view.legal if card != first.plays[0]))
    click_through(qtbot, window, 12)
    assert window.play.standing.boards == (window.play.game.deal.board,) != (first,)
    assert window.play.match_state.standing.boards == (first,)


def test_a_card_dragged_to_the_middle_is_played_and_one_dropped_short_goes_back(qtbot, launch):
    window = launch(I_LEAD)
    wait_for_turn(qtbot, window)
    viewport, card = window.view.viewport(), window.play.game.view.legal[3]
    for offset, plays in ((QPoint(70, 5), ()), (QPoint(30, -160), (card,))):
        start = spot_of(window.view, card)
        qtbot.mousePress(viewport, LEFT, pos=start)
        qtbot.mouseMove(viewport, start + offset)
        assert window.view.table.item_of(card).pose.rotation == 0
        qtbot.mouseRelease(viewport, LEFT, pos=start + offset)
        assert window.play.game.deal.board.plays == plays
        assert_at_rest(window.view)


def test_a_barred_card_is_marked_and_trying_it_says_why(qtbot, launch):
    window = launch(I_FOLLOW)
    wait_for_turn(qtbot, window)
    view = window.play.game.view
    barred = {p.card for p in window.view.table.placements.values() if Badge.BARRED in p.marks}
    assert barred == view.hand - set(view.legal) != set()
    click_card(qtbot, window, min(barred))
    assert window.play.game.view == view
    assert window.view.prompt.label.text() == f"Follow suit: {view.board.trick.suit.title} were led."


def test_undo_warns_of_its_cost_once_and_takes_back_the_last_play(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 2)
    before = window.play.game.deal
    click_through(qtbot, window, 1)
    trigger(window, "undo")
    assert "half its points" in opened(Question).text.text()
    assert not window.play.match_state.assisted
    opened(Question).accept()
    assert window.play.game.deal == before
    assert window.play.match_state.assisted
    trigger(window, "undo")
    assert len(window.play.game.view.hand) == 12


def test_a_hint_marks_a_legal_card_and_gives_a_reason(qtbot, launch):
    window = launch(I_LEAD)
    wait_for_turn(qtbot, window)
    usual = window.view.prompt.label.text()
    trigger(window, "hint")
    wait(qtbot, lambda: window.view.table.snapshot.hint)
    assert window.view.table.snapshot.hint in window.play.game.view.legal
    assert window.view.prompt.label.text() != usual


def test_a_hinted_card_stays_clear_of_its_reason_even_under_the_pointer(qtbot, launch):
    window = launch(I_LEAD)
    view = window.view
    wait_for_turn(qtbot, window)
    view.table.animator.pace = 0.05
    card = view.table.snapshot.hand[6]
    view.point_out(card, "A reason")
    wait(qtbot, lambda: view.table.animator.is_idle)
    qtbot.mouseMove(view.viewport(), spot_of(view, card))
    wait(qtbot, lambda: view.table.animator.is_idle)
    assert view.table.item_of(card).shown.y - view.table.layout.card_height / 2 >= view.prompt.geometry().bottom()


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900), (1920, 1080)])
def test_the_welcome_covers_no_card_seat_or_button(qtbot, launch, size):
    window = launch(I_LEAD)
    window.resize(*size)
    wait_for_turn(qtbot, window)
    table, notice = window.view.table, window.notices.geometry().toRectF()
    assert window.notices.isVisible()
    assert table.sceneRect().contains(notice)
    assert table.items(notice) == []
    assert not notice.intersects(window.corner_buttons.geometry().toRectF())


def test_forced_cards_play_themselves_and_a_settled_deal_offers_to_finish(qtbot, launch):
    window = launch(auto_play=True)
    deal = scored_deal("classic", lambda board: Board(CLASSIC, board.leader, (), board.plays[:44]).is_settled)
    window.play.start(MatchState.practice(deal.rewound(44), window.active.levels))
    assert window.view.prompt.button.isVisible()
    qtbot.mouseClick(window.view.prompt.button, LEFT)
    assert window.play.game.deal.board.is_over
    assert window.play.game.deal.board.totals == deal.board.totals
    window.play.start(MatchState.practice(deal.rewound(48), window.active.levels))
    wait(qtbot, lambda: window.ending.sheet)
    assert window.play.game.deal == deal


@pytest.mark.parametrize(
    ("badge", "wanted"),
    [("Grand Slam", lambda s: s.grand_slam), ("All Hearts", lambda s: s.all_hearts and not s.grand_slam)],
)
def test_the_result_marks_a_sweep_and_shows_its_arithmetic(qtbot, launch, badge, wanted):
    window = launch(auto_play=True)
    deal = scored_deal("classic", lambda board: wanted(board.scores[0]) and board.winners == (0,))
    window.play.start(MatchState.practice(deal.rewound(48), window.active.levels))
    wait(qtbot, lambda: window.ending.sheet)
    shown = texts(window.ending.sheet)
    assert {"You win!", badge, f"+{deal.board.totals[0]}"} <= set(shown)
    assert any("All Hearts: +400" in text for text in shown)


def test_the_last_trick_and_the_cards_still_out(qtbot, launch):
    window = launch(7)
    click_through(qtbot, window, 3)
    trigger(window, "last-trick")
    assert window.findChild(Panel).findChild(CardStrip).faces == window.play.game.deal.board.tricks[-1].cards
    trigger(window, "still-out")
    [glance] = [each for each in window.findChildren(Panel) if each.isVisible()]
    assert f"{len(window.play.game.deal.board.still_out)} of 16 are still to be taken" in texts(glance)
    worths = {
        card: text
        for strip in glance.findChildren(CardStrip)
        for card, text in zip(strip.faces, strip.captions, strict=True)
    }
    assert worths[TRANSFORMER] == "×2"


def test_rules_and_settings_are_remembered(qtbot, launch):
    window = launch(I_LEAD)
    trigger(window, "hand_order=by-rank")
    ranks = [card.rank for card in window.view.table.snapshot.hand]
    assert ranks == sorted(ranks)
    trigger(window, "rules")
    dialog = opened(RulesDialog)
    dialog.presets["partners"].click()
    choose(dialog.boxes["length"], Length.EIGHT_DEALS)
    dialog.accept()
    window.close()
    again = launch(prepare=False)
    assert again.play.match_state.deal.rules.to_json() == {"preset": "partners", "length": 8}
    assert again.commands.actions["hand_order=by-rank"].isChecked()


def test_a_deal_by_number_leaves_an_abandoned_one_in_the_history(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 1)
    trigger(window, "numbered")
    question = opened(TextQuestion)
    question.field.setText("soon")
    question.accept()
    assert "whole number" in question.error.text()
    question.field.setText("１,２３４")
    question.accept()
    opened(Question).accept()
    assert (window.play.match_state.deal.hands, window.play.match_state.seen) == (numbered_hands(1234), True)
    assert window.active.profile.history.statistics().abandoned == 1


def test_a_deal_keeps_its_number_back_while_it_can_earn_points(qtbot, launch):
    window = launch()
    number = str(window.play.match_state.number)
    click_through(qtbot, window, 1)
    assert number not in window.caption.text.text()
    trigger(window, "again")
    opened(Question).accept()
    assert number in window.caption.text.text()


def test_undoing_to_the_start_does_not_make_leaving_free(qtbot, launch):
    window = launch(warn_of_cost=False)
    click_through(qtbot, window, 1)
    trigger(window, "undo")
    trigger(window, "new")
    opened(Question).accept()
    assert window.active.profile.history.statistics().abandoned == 1


def test_enter_meant_for_a_button_neither_plays_nor_declines_to_expose(qtbot, launch):
    window = launch(deal_where(lambda deal: PIG in deal.hands[0]), rules=MAINLAND, speed="slow")
    qtbot.keyClick(window.view, Qt.Key.Key_Return)
    assert window.play.game.request == "expose"
    trigger(window, "speed=instant")
    wait_for_turn(qtbot, window)
    still_out = window.dock.findChildren(QToolButton)[-1]
    still_out.setFocus()
    qtbot.keyClick(still_out, Qt.Key.Key_Return)
    assert window.findChild(Panel)
    assert window.play.game.request == "expose"


def test_how_to_play_is_offered_on_the_first_start_only(qtbot, launch):
    window = launch()
    window.notices.offer.click()
    guide = opened(HowToPlay)
    for _ in range(guide.pages.count()):
        assert guide.isVisible()
        guide.onward.click()
    assert not guide.isVisible()
    window.close()
    assert launch().notices.isHidden()


def test_reading_how_to_play_from_the_menu_withdraws_the_offer(launch):
    window = launch()
    assert window.notices.isVisible()
    trigger(window, "help")
    opened(HowToPlay).reject()
    assert window.notices.isHidden()


def test_the_last_deal_leaves_nothing_on_the_screen(qtbot, launch):
    def corner_is_white():
        return window.screen().grabWindow(window.winId()).toImage().pixelColor(corner).lightness() > 200

    window = launch(I_LEAD, welcomed=True)
    click_through(qtbot, window, 8)
    later = window.play.match_state
    window.play.new_match(I_LEAD)
    wait_for_turn(qtbot, window)
    last = window.view.table.item_of(window.view.table.snapshot.hand[-1]).pose
    corner = window.view.mapTo(window, QPoint(round(last.x + 0.4 * last.width), round(last.y)))
    wait(qtbot, lambda: window.view.table.is_drawn and corner_is_white())
    window.play.put_on_table(later)
    window.view.viewport().repaint(0, 0, 9, 9)
    wait(qtbot, lambda: not corner_is_white())


def test_a_review_says_which_card_its_reason_is_for(qtbot, launch):
    window = launch(I_LEAD)
    click_through(qtbot, window, 1)
    deal = window.play.game.deal
    played, better = deal.board.plays[0], max(deal.hands[0])
    window.dialogs.replay(deal)
    replay = opened(ReplayWindow)
    replay.show_mistake(Mistake(ply=0, played=played, better=better, points=9, reason=Message("It ducks the Pig.")))
    said = replay.view.prompt.label.text()
    replay.accept()
    assert said == f"You played {played.label}, but {better.label} was better. It ducks the Pig."


def test_at_rest_no_timer_or_animation_runs(qtbot, launch):
    window = launch(I_LEAD, speed="fast")
    wait(
        qtbot,
        lambda: window.view.director.is_idle and window.view.table.is_drawn and window.view.table.animator.is_idle,
    )
    wait(qtbot, lambda: not [timer for timer in window.findChildren(QTimer) if timer.isActive()])
    assert all(each.state() == QAbstractAnimation.State.Stopped for each in window.findChildren(QAbstractAnimation))

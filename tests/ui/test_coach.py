"""Hints on the table, the review of a deal, and the statistics of mistakes."""

import threading

import pytest
from msgspec import structs
from PySide6.QtCore import QRectF, QSize

from gongzhu.base.messages import Message, UserError
from gongzhu.bots.coach import explain_mistake
from gongzhu.bots.facts import Claim, Fact, paragraph
from gongzhu.modes import reviewer
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.reviews import store_review, stored_review
from gongzhu.qt.style import signed
from gongzhu.rules import PIG, PRESETS, SHEEP, Card, Deal, Match, Suit, parse_cards
from gongzhu.ui.dialogs.replay import ReplayWindow
from gongzhu.ui.statistics.statistics_page import StatisticsPage
from gongzhu.ui.statistics.window import StatisticsWindow
from tests.driver import assert_follows_state

ALL_FOUR_TO_EXPOSE = 462
HANDS = [
    "SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8",
    "S7 S2 S5 H3 H6 HT HK D2 D7 DJ C3 C9 CK",
    "SQ S6 S8 H4 H7 HJ D4 D8 DQ DA C5 CT CA",
    "S3 S9 ST SJ H8 HQ HA D5 DT DK C6 CJ CQ",
]


def after(plays, leader=1):
    return Deal.start(map(parse_cards, HANDS), leader=leader).play_all(parse_cards(plays))


def assert_prompt_is_clear_of_cards(game):
    prompt = game.table.prompt
    assert game.table.rect().contains(prompt.geometry())
    assert prompt.label.heightForWidth(prompt.label.width()) <= prompt.label.height()
    assert game.cards_under(QRectF(prompt.geometry())) == []


def test_a_hint_calls_a_seat_what_the_table_calls_it(open_game):
    game = open_game()
    game.mode.practise(after("H3 HJ H8"))
    game.wait_for_turn()
    game.command("hint")
    game.wait(lambda: game.snapshot.hint)
    assert game.prompt.startswith(f"Play {game.snapshot.hint.label}. The hearts on this trick cost")
    game.mode.practise(after("C3 CA C6"))
    game.wait_for_turn()
    game.command("hint")
    game.wait(lambda: game.snapshot.hint)
    assert f"{game.appearance.seats[2].name} is winning with ♣A." in game.prompt


def test_a_hint_as_long_as_any_covers_no_card_in_the_smallest_window(open_game):
    game = open_game()
    game.mode.practise(after("S7 SQ S3"))
    game.wait_for_turn()
    names = ["Bartholomew Featherstonehaugh II"] * 4
    facts = [Fact(claim, PIG, SHEEP, (Card.parse("HT"),), (1,), Suit.DIAMONDS, 10) for claim in Claim]
    sentences = [fact.sentence(names) for fact in facts if not fact.claim.name.startswith(("EXPOSE_", "HIDE_"))]
    longest = sorted(sentences, key=lambda sentence: len(str(sentence)))[-2:]
    game.table.point_out(Card.parse("S4"), f"Play ♣10, the Transformer. {paragraph(longest)}")
    assert_prompt_is_clear_of_cards(game)


def test_a_hint_picks_the_cards_to_expose_and_leaves_the_last_word_to_the_person(open_game):
    rules = PRESETS["mainland"]
    game = open_game(ALL_FOUR_TO_EXPOSE, rules=rules, warn_of_cost=False)
    game.wait_for_turn()
    game.command("hint")
    game.wait(lambda: game.snapshot.chosen)
    chosen = game.snapshot.chosen
    assert len(game.prompt.splitlines()) == len(game.view.exposable) == 4
    assert game.prompt.count("Expose ") == len(chosen)
    assert game.table.prompt.width() - game.offer.geometry().right() > 8
    assert (game.request, game.state.assisted) == ("expose", True)
    assert_prompt_is_clear_of_cards(game)
    game.offer.click()
    game.wait(lambda: game.board.exposed)
    assert game.board.exposed == chosen


def finished(deal):
    while not deal.board.is_over:
        deal = deal.play(deal.legal[-1])
    return deal


def with_review(game, plays, better, points=90):
    """A finished deal in the history, whose stored review finds the person's first card costly."""
    deal = finished(after(plays))
    sequel = finished(deal.rewound(3).play(Card.parse(better))).board.plays[3:]
    store_review(game.profile.progress, deal, [explain_mistake(deal, 3, sequel, points, None)])
    return in_history(game, deal)


def in_history(game, deal):
    game.profile.end_deal(structs.replace(MatchState.begin(Match(deal.rules), game.active.levels), deal=deal))
    return deal


def open_review(game, deal):
    game.open_review(deal)
    replay = game.dialog(ReplayWindow)
    game.wait(lambda: replay.review.mistakes is not None)
    return replay


def open_mistakes(game):
    game.command("statistics")
    window = game.dialog(StatisticsWindow)
    window.tabs.setCurrentWidget(window.mistakes)
    return window, window.mistakes


@pytest.fixture
def reviewed(monkeypatch):
    """The deals on which the search has been set to work."""
    deals, review = [], reviewer.review
    monkeypatch.setattr(reviewer, "review", lambda deal, *rest: deals.append(deal) or review(deal, *rest))
    return deals


def test_a_review_shows_the_better_card_its_saving_and_the_tricks_that_follow(open_game, reviewed):
    game = open_game()
    deal = with_review(game, "S7 SQ S3 SA", "S4")
    replay = open_review(game, deal)
    review, [mistake] = replay.review, replay.review.mistakes
    sequel = deal.rewound(3).play_all(mistake.sequel).board
    assert (reviewed, replay.game.ply, replay.view.table_scene.snapshot.marked) == ([], 3, {mistake.better})
    assert review.title.text() == "On average, ♠4 would have saved 90 points over ♠A"
    assert "With ♠A you are sure to take the Pig." in review.reason.text()
    assert signed(sequel.totals[0]) in review.outcome.text()
    assert f"{game.appearance.seats[2].name} takes the Pig instead of you." in review.outcome.text()
    assert replay.minimumSizeHint().boundedTo(QSize(800, 570)) == replay.minimumSizeHint()
    review.watch_better.click()
    game.wait(lambda: replay.game.ply > 4)
    replay.pause.click()
    assert replay.game.view.board.plays == sequel.plays[: replay.game.ply]
    assert replay.trick_label.text().endswith("with ♠4")
    replay.slider.setValue(52)
    assert replay.view.table_scene.snapshot.gathered.totals == sequel.totals
    review.watch_played.click()
    game.wait(lambda: replay.game.ply > 3)
    assert replay.game.view.board.plays[3] == mistake.played
    assert_follows_state(replay.view)
    replay.accept()


def test_a_review_is_worked_out_once_even_across_launches(open_game, reviewed):
    game, deal = open_game(), after("S7 SQ S3 SA")
    replay = open_review(game, deal)
    [mistake] = replay.review.mistakes
    replay.slider.setValue(4)
    replay.review.watch_better.click()
    assert (replay.game.ply, replay.slider.maximum()) == (3, 52)
    replay.accept()
    game.close()
    replay = open_review(open_game(), deal)
    assert (replay.review.mistakes, reviewed) == ([mistake], [deal])
    replay.accept()


def test_statistics_name_the_commonest_mistake_and_offer_its_positions(open_game, reviewed):
    game = open_game()
    with_review(game, "D2 D4 D5 D9", "D3", 300)
    cheaper, costlier = with_review(game, "S7 SQ S3 SA", "S4"), with_review(game, "S5 SQ S9 SK", "S4", 120)
    window, page = open_mistakes(game)
    game.wait(lambda: page.shown)
    assert (page.name.text(), reviewed) == ("Mishandling the Pig", [])
    assert page.rank.text() == "Your most frequent mistake  ·  costly plays: 2 of 3"
    assert [play.deal for play in page.shown] == [costlier, cheaper]
    assert window.minimumSizeHint().boundedTo(QSize(800, 570)) == window.minimumSizeHint()
    page.review_buttons[1].click()
    assert game.dialog(ReplayWindow).game.deal == cheaper
    game.dialog(ReplayWindow).accept()
    page.try_buttons[0].click()
    game.wait_for_turn()
    assert (game.deal, game.request, game.state.seen) == (costlier.rewound(3), "play", True)


@pytest.mark.parametrize("step", ["stored_review", "review"])
def test_a_review_that_fails_stops_and_says_why(open_game, monkeypatch, step):
    def fail(*_):
        raise UserError(Message("it is damaged"))

    monkeypatch.setattr(reviewer, step, fail)
    game = open_game()
    deal = in_history(game, finished(after("S7")))
    window, page = open_mistakes(game)
    game.wait(page.failure.isVisible)
    assert (page.failure.text(), page.reviewer.is_working, page.resume.isVisible()) == ("it is damaged", False, True)
    window.accept()
    game.open_review(deal)
    review = game.dialog(ReplayWindow).review
    game.wait(review.failure.isVisible)
    assert (review.start_button.isVisible(), review.cancel_button.isVisible()) == (True, False)
    game.dialog(ReplayWindow).accept()


def test_one_mistake_of_a_kind_is_not_the_most_frequent_and_one_deal_is_not_deals(open_game):
    game = open_game()
    with_review(game, "S7 SQ S3 SA", "S4")
    window, page = open_mistakes(game)
    game.wait(lambda: page.shown)
    assert page.rank.text() == "Costly plays: 1 of 1"
    window.tabs.setCurrentWidget(figures := window.findChild(StatisticsPage))
    game.wait(lambda: figures.tiles[0][0].text() == "1")
    captions = [caption.text() for _, caption in figures.tiles]
    assert (captions[0], captions[4]) == ("deal, and 0 abandoned", "Pig taken (100%)")
    window.accept()


def test_reviewing_for_the_statistics_can_be_cancelled_and_taken_up_again(open_game, monkeypatch):
    game, asked, may_finish = open_game(), [], threading.Event()

    def review(deal, seat, stop, progress):
        asked.append(deal)
        if len(asked) == 2:
            assert may_finish.wait(30)
        return []

    monkeypatch.setattr(reviewer, "review", review)
    older, newer = in_history(game, finished(after("S7"))), in_history(game, finished(after("S5")))
    window, page = open_mistakes(game)
    game.wait(lambda: len(asked) == 2)
    page.cancel.click()
    may_finish.set()
    assert (page.status.text(), page.resume.isVisible()) == ("Recent deals reviewed: 1 of 2", True)
    assert stored_review(game.profile.progress, older) is None
    page.resume.click()
    game.wait(lambda: not page.reviewer.is_working)
    assert (asked, page.name.text()) == ([newer, older, older], "No costly plays")
    window.accept()

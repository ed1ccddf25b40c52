"""Hints on the table."""

from PySide6.QtCore import QRectF

from gongzhu.bots.facts import Claim, Fact, paragraph
from gongzhu.rules import PIG, PRESETS, SHEEP, Card, Deal, Suit, parse_cards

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
    game.table.point_out(Card.parse("S4"), f"Play ♥10. {paragraph(longest)}")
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
    assert (game.request, game.state.assisted) == ("expose", True)
    assert_prompt_is_clear_of_cards(game)
    game.offer.click()
    game.wait(lambda: game.view.board.exposed)
    assert game.view.board.exposed == chosen

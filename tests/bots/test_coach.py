import threading

import pytest

from gongzhu.bots import Stopped, hint, make_player, play_deal, review
from gongzhu.bots.coach import explain, explain_mistake, exposing_hint
from gongzhu.bots.facts import Claim
from gongzhu.bots.faults import faults
from gongzhu.bots.mistake_kinds import Kind, kind_of
from gongzhu.bots.position import Position
from gongzhu.bots.reasons import reasons
from gongzhu.bots.sequel import sequel_to
from gongzhu.rules import PARTNERS, PRESETS, Card, Deal, parse_cards
from tests.bots.fact_checks import false_facts
from tests.bots.positions import played_deal, position, with_hidden_cards_swapped

NAMES = ("Me", "Ann", "Bo", "Cy")


@pytest.mark.parametrize(
    ("hand", "plays", "words"),
    [
        (
            "SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8",
            "S7 SQ S3",
            "Play ♠4. This trick holds the Pig. ♠4 stays under ♠Q, so you cannot take the trick.",
        ),
        (
            "S7 S4 S2 H2 H5 H9 DA D6 D2 C2 C4 C7 C8",
            "D3 D5 DJ",
            "Play ♦A. This trick holds the Sheep. With ♦A you are sure to take the Sheep.",
        ),
        (
            "HJ H2 S2 S4 S6 D3 D5 D8 C3 C5 C7",
            "HA H5 H6 H3 HK H7 H8 H4 HT H9 C2",
            "Play ♥J. Ann has taken all 8 hearts so far. ♥J makes sure",
        ),
        ("SA H2 H3 H4 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 SQ S3", "Play ♠A. It is the only card that you may play."),
    ],
)
def test_a_hint_names_its_card_and_says_why(hand, plays, words):
    advice = hint(position(hand, plays, 1), names=NAMES)
    assert str(advice.reason).startswith(words)
    assert words.startswith(f"Play {advice.card.label}.")


def test_a_hint_names_a_plan_to_take_every_heart():
    view = position("HA HK HQ HJ HT H9 H8 H7 SA SK DA CA CK")
    advice = hint(view)
    assert "your chance of All Hearts" in str(advice.reason)
    assert false_facts(view, advice.facts) == []


@pytest.mark.parametrize(
    ("plays", "card", "words"),
    [
        ("SJ S2 H3 S3", "S4", "Only Ann or Cy can have the Pig."),
        ("SJ H4 H3 S3", "S4", "Cy must have the Pig."),
        ("CA C3 H3 C5", "C2", "Bo, still to play, is out of clubs and may discard the Pig."),
    ],
)
def test_a_hint_remembers_who_is_out_of_a_suit(plays, card, words):
    hand = {*parse_cards("SJ S4 S5 H2 H5 H9 D3 D6 D9 C2 C4 C7 CA")} - {*parse_cards(plays)}
    assert words in str(explain(position(" ".join(map(str, hand)), plays), Card.parse(card), NAMES).reason)


@pytest.mark.parametrize(
    ("hand", "plays", "leader", "card", "said"),
    [
        ("H3 H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "H4 H2 H5", 1, "HQ", "sure to take the trick, and at least 47"),
        ("H3 H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "H4 H2", 2, "HQ", "42 points of hearts, unless someone plays"),
        ("SA SK SJ ST S9 S8 S7 S6 S5 S4 S3 S2 C8", "", 0, "SA", "With ♠A you are sure to take the Pig."),
        ("SA SK SJ ST S9 S8 S7 S6 S5 S4 S3 C2 C8", "", 0, "SA", "♠A lets someone after you drop the Pig on you."),
    ],
)
def test_only_what_is_certain_is_said_as_certain(hand, plays, leader, card, said):
    assert said in str(next(faults(Position(position(hand, plays, leader)), Card.parse(card))).sentence(NAMES))


def test_a_pig_that_has_changed_colour_is_worth_taking():
    view = position("SA S6 D3 D6 D9 C7 C8 C9", "HA H2 H3 H4 HK H5 H6 H7 HQ H8 H9 HT HJ C2 C3 C4 S2 S3 S4 S5 SQ")
    card = Card.parse("SA")
    facts = next(reasons(Position(view), card))
    assert [fact.claim for fact in facts] == [Claim.COLOURS_CHANGED, Claim.TAKES_PRIZE]
    assert false_facts(view, facts) == list(faults(Position(view), card)) == []


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not the turn"):
        hint(Deal.numbered(1, PARTNERS).view(1))


@pytest.mark.parametrize("preset", PRESETS)
def test_no_hint_changes_when_the_hidden_cards_are_dealt_otherwise(preset):
    finished, changed = played_deal(7, PRESETS[preset]), 0
    for ply in range(0, 40, 9):
        deal = finished.rewound(ply)
        other, seat = with_hidden_cards_swapped(deal, ply), deal.board.turn
        changed += other.hands != deal.hands
        advice = hint(deal.view(seat))
        assert advice == hint(other.view(seat))
        assert false_facts(deal.view(seat), advice.facts) == []
        if (start := deal.rewound(0).view(seat)).exposable:
            assert exposing_hint(start) == exposing_hint(other.rewound(0).view(seat))
    assert changed >= 4


def blundered_deal():
    hands = [
        "SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8",
        "S7 S2 S5 H3 H6 HT HK D2 D7 DJ C3 C9 CK",
        "SQ S6 S8 H4 H7 HJ D4 D8 DQ DA C5 CT CA",
        "S3 S9 ST SJ H8 HQ HA D5 DT DK C6 CJ CQ",
    ]
    return Deal.start(map(parse_cards, hands)).play_all(parse_cards("S7 SQ S3 SA"))


def test_a_review_puts_the_worst_play_first():
    heard = []
    deal = play_deal(blundered_deal(), [make_player("easy")] * 4)
    mistakes = review(deal, 0, progress=lambda *n: heard.append(n))
    worst = mistakes[0]
    assert (worst.ply, str(worst.played), str(worst.better)) == (3, "SA", "S4")
    assert "With ♠A you are sure to take the Pig. ♠4 stays under ♠Q" in str(worst.reason)
    for mistake in mistakes:
        before = deal.rewound(mistake.ply)
        assert false_facts(before.view(0), mistake.facts) == []
        assert mistake.sequel[0] == mistake.better
        assert before.play_all(mistake.sequel).board.is_over
    assert 50 < worst.points < 200
    assert len(mistakes) <= 3
    assert mistakes == sorted(mistakes, key=lambda mistake: -mistake.points)
    assert heard == [(done, len(heard)) for done in range(1, len(heard) + 1)]


def test_the_others_repeat_their_plays_while_the_trick_is_much_the_same():
    deal = Deal.start(blundered_deal().hands, leader=0).play_all(parse_cards("D3 DJ DQ DK"))
    assert sequel_to(deal, 0, Card.parse("D9"))[:4] == parse_cards("D9 DJ DQ DK")


def test_following_the_hints_is_never_a_mistake():
    deal, normal = Deal.numbered(3), make_player("normal")
    for _ in range(12):
        view = deal.view(deal.board.turn)
        deal = deal.play(hint(view).card if view.seat == 0 else normal.play(view))
    assert review(deal, 0) == []


def test_a_review_can_be_stopped_part_way():
    stop = threading.Event()
    with pytest.raises(Stopped):
        review(played_deal(1), 0, stop, lambda done, total: stop.set())


@pytest.mark.parametrize(
    ("plays", "better", "kind"),
    [
        ("S7 SQ S3 SA", "S4", Kind.PIG),
        ("H3 H4 H8 H9", "H2", Kind.HEARTS),
        ("C3 C5 C6 C2", "C8", Kind.FOLLOW),
        ("S7 S6 S3 SA C2", "D3", Kind.LEAD),
    ],
)
def test_a_mistake_is_sorted_by_what_was_at_stake(plays, better, kind):
    deal = Deal.start(blundered_deal().hands).play_all(parse_cards(plays))
    assert kind_of(deal, explain_mistake(deal, len(deal.board.plays) - 1, parse_cards(better), 9, None)) is kind

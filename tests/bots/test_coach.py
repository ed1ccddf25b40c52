import random
import re
import threading

import pytest

from gongzhu.bots import Stopped, hint, make_player, play_deal, review
from gongzhu.bots.position import Position
from gongzhu.bots.reasons import faults, reasons
from gongzhu.rules import (
    EXPOSABLE,
    HEARTS,
    PARTNERS,
    PIG,
    PRESETS,
    SHEEP,
    TRANSFORMER,
    Deal,
    parse_cards,
)
from tests.bots.positions import played_deal, position
from tests.deals import scored_deal


@pytest.mark.parametrize(
    ("hand", "plays", "card", "reason"),
    [
        ("SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 SQ S3", "S4", "It ducks the Pig."),
        ("S7 S4 S2 H2 H5 H9 DA D6 D2 C2 C4 C7 C8", "D3 D5 DJ", "DA", "It takes the Sheep."),
        ("HJ H2 S2 S4 S6 D3 D5 D8 C3 C5 C7", "HA H5 H6 H3 HK H7 H8 H4 HT H9 C2", "HJ", "stops All Hearts"),
        ("SA H2 H3 H4 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 SQ S3", "SA", "the only card"),
    ],
)
def test_a_hint_says_why(hand, plays, card, reason):
    advice = hint(position(hand, plays, 1))
    assert str(advice.card) == card
    assert reason in str(advice.reason)


def test_a_hint_names_a_plan_to_take_every_heart():
    assert "plays for All Hearts" in str(hint(position("HA HK HQ HJ HT H9 H8 H7 SA SK DA CA CK")).reason)


def test_only_the_costliest_heart_is_said_to_be_unloaded():
    before = Position(position("HJ H6 S2 S4 S6 S7 D3 D5 D8 C3 C5 C7 C8", "HK HT H7", 1, PARTNERS))
    said = [any("unloads" in str(reason) for reason in reasons(before, card)) for card in parse_cards("HJ H6")]
    assert said == [True, False]


@pytest.mark.parametrize(
    ("hand", "plays", "leader", "card", "said"),
    [
        ("H3 H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "H4 H2 H5", 1, "HQ", "It takes 47 points of penalties now"),
        ("H3 H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "H4 H2 H5", 1, "HQ", "♥Q takes a trick that holds 47 points"),
        ("H3 H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "H4 H2", 2, "HQ", "It risks"),
        ("HA H6 HQ S2 S4 S6 D3 D5 D8 C3 C5 C7 C8", "", 0, "HA", "♥A beats every heart still out"),
        ("SA SK SJ ST S9 S8 S7 S6 S5 S4 S3 S2 C8", "", 0, "SA", "♠A takes the Pig."),
        ("DJ DT D9 D8 D7 D6 D5 D4 D3 D2 S3 S2 C8", "", 0, "DJ", "♦J gives the Sheep to a later player"),
    ],
)
def test_what_is_certain_is_said_as_certain(hand, plays, leader, card, said):
    before, [card] = Position(position(hand, plays, leader)), parse_cards(card)
    remarks = " ".join(map(str, reasons(before, card) + faults(before, card)))
    assert said in remarks
    assert said == "It risks" or not re.search("risks|may win|unless|offers|lets", remarks)


def test_a_hint_does_not_call_a_certain_penalty_a_risk():
    advice = hint(Deal.numbered(492831040).play_all(parse_cards("C9 CJ CQ CA H4 H2 H5")).view(0))
    assert (str(advice.card), str(advice.reason)[:31]) == ("HQ", "It takes 47 points of penalties")


def test_a_pig_that_has_changed_colour_is_not_called_a_penalty():
    deal = scored_deal(
        "classic",
        lambda board: any(
            PIG in trick.cards and set(board.plays[: 4 * place]) >= HEARTS and any(s.all_hearts for s in board.scores)
            for place, trick in enumerate(board.tricks)
        ),
    )
    trick = deal.board.plays.index(PIG) // 4
    last = deal.rewound(4 * trick + 3)
    view = last.view(last.board.turn)
    assert reasons(Position(view), deal.board.plays[4 * trick + 3]) == []


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not the turn"):
        hint(Deal.numbered(1, PARTNERS).view(1))


# What a reason promises of the finished trick, whatever the other seats go on to play.
PROMISES = {
    "It takes the Sheep.": lambda trick, seat: trick.winner == seat and SHEEP in trick.cards,
    "It takes the Transformer": lambda trick, seat: trick.winner == seat and TRANSFORMER in trick.cards,
    "takes the Pig": lambda trick, seat: trick.winner == seat and PIG in trick.cards,
    "takes a trick": lambda trick, seat: trick.winner == seat,
    "It ducks": lambda trick, seat: trick.winner != seat,
    "It ducks the Pig": lambda trick, seat: PIG in trick.cards,
    "It ducks the Transformer": lambda trick, seat: TRANSFORMER in trick.cards,
    "penalties now": lambda trick, seat: trick.winner == seat,
    "must play higher": lambda trick, seat: trick.winner != seat,
    "beats every heart": lambda trick, seat: trick.winner == seat,
    "you cannot win": lambda trick, seat: trick.winner != seat,
    "loses the trick": lambda trick, seat: trick.winner != seat,
    "sure to lose the lead": lambda trick, seat: trick.winner != seat,
    "you keep the lead": lambda trick, seat: trick.winner == seat,
    "cannot catch the Pig": lambda trick, seat: trick.winner != seat or PIG not in trick.cards,
    "Taking a heart": lambda trick, seat: trick.winner == seat and not HEARTS.isdisjoint(trick.cards),
    "free to win": lambda trick, seat: trick.winner == seat and PIG not in trick.cards,
}


def test_reasons_keep_their_promises_in_random_play():
    rng, kept = random.Random(0), set()
    for number in range(45):
        deal = Deal.numbered(number, list(PRESETS.values())[number % 3])
        deal, said = deal.expose(EXPOSABLE if deal.rules.exposing else ()), []
        while not deal.board.is_over:
            view = deal.view(deal.board.turn)
            card = rng.choice(view.legal)
            remarks = reasons(Position(view), card) + faults(Position(view), card)
            said += [(len(deal.board.tricks), view.seat, str(remark)) for remark in remarks]
            deal = deal.play(card)
        for trick, seat, reason in said:
            for words in filter(reason.__contains__, PROMISES):
                assert PROMISES[words](deal.board.tricks[trick], seat), (number, trick, reason)
                kept.add(words)
    assert kept == set(PROMISES)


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
    mistakes = review(play_deal(blundered_deal(), [make_player("easy")] * 4), 0, progress=lambda *n: heard.append(n))
    worst = mistakes[0]
    assert (worst.ply, str(worst.played), str(worst.better), str(worst.reason)) == (3, "SA", "S4", "♠A takes the Pig.")
    assert 50 < worst.points < 200
    assert len(mistakes) <= 3
    assert mistakes == sorted(mistakes, key=lambda mistake: -mistake.points)
    assert heard == [(done, len(heard)) for done in range(1, len(heard) + 1)]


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

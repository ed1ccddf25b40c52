"""What the coach says is true. `hard` chooses the cards here, as it is quick, and the explaining is the same."""

import random
import string
from dataclasses import replace
from functools import cache
from itertools import count, islice, permutations

from gongzhu.bots import make_player
from gongzhu.bots.coach import explain, explain_mistake, exposing_hint
from gongzhu.bots.exposing_reasons import for_exposing, for_hiding
from gongzhu.bots.facts import Claim, Fact, names_seen_from
from gongzhu.bots.faults import faults
from gongzhu.bots.position import Position
from gongzhu.bots.reasons import reasons
from gongzhu.rules import EXPOSABLE, PIG, PRESETS, SEATS, SHEEP, TRANSFORMER, Card, Deal
from tests.bots.fact_checks import CHECKS, Count, false_facts
from tests.bots.positions import position

RULES = list(PRESETS.values())
PRIZES = {PIG: "the Pig", SHEEP: "the Sheep", TRANSFORMER: "the Transformer"}


def turns(choose):
    """Each turn of one numbered deal after another, with the card that is then played."""
    for number in count():
        deal = Deal.numbered(number, RULES[number % 3])
        deal = deal.expose(random.Random(number).sample(sorted(EXPOSABLE), 2) if deal.rules.exposing else ())
        while not deal.board.is_over:
            view = deal.view(deal.board.turn)
            card = choose(view)
            yield deal, view, card
            deal = deal.play(card)


@cache
def hints():
    """A thousand at a real choice, and those between them, where the cards allow none."""
    given, choices, coming = [], 0, turns(make_player("hard").play)
    while choices < 1000:
        deal, view, card = next(coming)
        has_choice = len(Position(view).equals) > 1
        given.append((deal, view, explain(view, card), has_choice))
        choices += has_choice
    return given


def assert_true(view, facts):
    assert false_facts(view, facts) == [], view
    for fact in facts:
        sentence = fact.sentence(names_seen_from(view.seat))
        fields = [field for _, field, _, _ in string.Formatter().parse(sentence.source) if field]
        assert all(sentence.arguments[field] for field in fields), fact


def test_every_fact_in_a_thousand_hints_is_true():
    for _, view, hint, _ in hints():
        assert_true(view, hint.facts)
        said = " ".join(str(fact.sentence(names_seen_from(view.seat))) for fact in hint.facts)
        named = f", {PRIZES[hint.card]}" if PRIZES.get(hint.card, "") not in said else ""
        assert not hint.facts or str(hint.reason) in (f"Play {hint.card.label}{each}. {said}" for each in (named, ""))


def test_a_hint_or_a_review_names_the_pig_the_sheep_or_the_transformer_when_it_is_the_card():
    for deal, view, hint, _ in hints():
        ply = len(view.board.plays)
        for prize in PRIZES.keys() & view.legal:
            assert PRIZES[prize].removeprefix("the") in str(explain(view, prize).reason)
            for played, better in permutations({prize, hint.card}, 2):
                mistake = explain_mistake(deal.play(played), ply, (better,), 50, None)
                assert_true(view, mistake.facts)
                assert PRIZES[prize].removeprefix("the") in str(mistake.reason)
                assert len(mistake.facts) > 1 or str(mistake.reason) != f"{prize.label} is {PRIZES[prize]}."


def test_fewer_than_one_choice_in_twenty_has_no_concrete_reason():
    assert sum(not hint.facts for _, _, hint, has_choice in hints() if has_choice) < 50


def test_the_checks_allow_for_the_cards_as_they_really_lie():
    for deal, view, _, _ in hints():
        counted = Count(view)
        assert all(deal.holder(card) in counted.seats_for(card) for card in counted.hidden)


def test_all_that_could_be_said_for_or_against_a_random_card_is_true():
    rng = random.Random(0)
    for _, view, card in islice(turns(lambda view: rng.choice(view.legal)), 520):
        before = Position(view)
        assert_true(view, {*(fact for reason in reasons(before, card) for fact in reason), *faults(before, card)})


def test_advice_on_exposing_is_true_whichever_way_it_goes():
    for view in (Deal.numbered(number, PRESETS["mainland"]).view(seat) for number in range(60) for seat in SEATS):
        before = Position(view)
        assert_true(view, [advise(before, card) for card in view.exposable for advise in (for_exposing, for_hiding)])


def test_advice_on_exposing_speaks_of_each_card():
    hand = "SQ H2 H3 H4 H5 DJ DQ DK DA D2 D3 C2 C3"
    advice = exposing_hint(position(hand, rules=PRESETS["mainland"]))
    assert advice.cards == {SHEEP}
    assert str(advice.reason).splitlines() == [
        "• Keep the Pig hidden: with only 1 in the suit, you may be forced to play it.",
        "• Expose the Sheep: you hold every diamond that beats it.",
    ]


def test_every_claim_has_a_check_and_the_checks_catch_a_false_fact():
    assert set(CHECKS) == set(Claim)
    view = position("SA SK S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8", "S7 S3", 2)
    likely = Fact(Claim.HELD_LATER, prize=PIG, seats=(1,))
    false = [replace(likely, claim=Claim.HELD_BY), Fact(Claim.TAKES, Card.parse("S4")), Fact(Claim.ON_TRICK, prize=PIG)]
    assert false_facts(view, [likely, *false]) == false

"""Why a card is good. A reason is what the player can see or count, and then what the card does about it."""

from collections.abc import Iterator

from gongzhu.bots.candidate import Candidate
from gongzhu.bots.facts import LIKELY, Claim, Fact
from gongzhu.bots.position import Position
from gongzhu.rules import HEARTS, SCORING_CARDS, TRANSFORMER, Card, Suit

SupportingFacts = list[Fact]


def reasons(position: Position, card: Card) -> Iterator[SupportingFacts]:
    """What can truly be said for playing the card, the most telling first. There may be nothing."""
    play = Candidate(position, card)
    if position.board.is_settled:
        yield [Fact(Claim.SETTLED)]
    yield from _against_all_hearts(play)
    for reason in (*_for_taking(play, play.bonus), *_for_avoiding(play, play.penalty)):
        yield [Fact(Claim.COLOURS_CHANGED), reason[-1]] if play.colours_have_changed else reason
    yield from _about_the_transformer(play)
    if play.is_lead:
        yield from _for_leading(play)
    elif play.is_discard:
        yield from _for_discarding(play)
    elif play.is_ahead:
        yield from _for_overtaking(play)
    else:
        yield from _for_ducking(play)


def _against_all_hearts(play: Candidate) -> Iterator[SupportingFacts]:
    position = play.position
    if position.collector is None or not position.all_hearts_threatens:
        return
    threat = Fact(Claim.COLLECTOR, seats=(position.collector,), number=position.hearts_taken)
    if position.stops_all_hearts(play.card):
        yield [threat, play.fact(Claim.STOPS_ALL_HEARTS)]
    elif play.is_discard and play.card not in HEARTS and position.held(Suit.HEARTS):
        yield [threat, play.fact(Claim.KEEPS_HEARTS)]


def _for_taking(play: Candidate, prize: Card) -> Iterator[SupportingFacts]:
    position, card = play.position, play.card
    if play.takes and play.is_sure_to_hold(prize):
        yield [*play.whereabouts(prize), play.fact(Claim.TAKES_PRIZE, prize)]
    elif prize in play.cards:
        if not play.loses:
            yield [*play.whereabouts(prize), play.fact(Claim.TAKES_UNLESS_BEATEN, prize)]
        elif play.goes_to_partner:
            yield [play.winning(), play.fact(Claim.GIVES_TO_PARTNER, prize)]
    elif card.suit is prize.suit and not play.is_discard:
        if card > prize and not play.loses and play.may_fall(prize):
            yield [*play.threat(prize), play.fact(Claim.MAY_CATCH, prize)]
        elif card < prize < play.held[-1] and prize in position.unseen:
            yield [*play.whereabouts(prize), play.fact(Claim.SAVES_CATCHER, prize, others=play.held[-1:])]
        elif prize in position.view.legal and position.above(prize):
            beaten = play.fact(Claim.BEATEN_BY, prize, others=position.above(prize))
            yield [beaten, play.fact(Claim.DRAWS_OUT if play.is_lead else Claim.KEEPS_BACK, prize)]


def _for_avoiding(play: Candidate, prize: Card) -> Iterator[SupportingFacts]:
    position, card = play.position, play.card
    if card == prize:
        if play.is_ahead and play.loses:
            yield [*_losing(play), play.fact(Claim.GIVES_AWAY, prize)] if play.is_lead else _losing(play)
        elif play.loses and not play.goes_to_partner:
            yield [_out_of_suit(play) if play.is_discard else play.winning(), play.fact(Claim.GIVES_AWAY, prize)]
    elif play.is_sure_to_hold(prize):
        if play.loses and not play.is_discard:
            yield [*play.whereabouts(prize), *_losing(play)]
    elif prize in position.view.legal:
        if play.goes_to_partner and not position.beats_trick(prize):
            yield [play.winning(), play.fact(Claim.KEEPS_BACK, prize)]
        elif card.suit is prize.suit and not play.is_lead and not (instead := Candidate(position, prize)).loses:
            danger = instead.fact(Claim.TAKES_PRIZE if instead.takes else Claim.RISKS_TAKING, prize)
            yield [danger, play.fact(Claim.KEEPS_BACK, prize)]
        elif len(play.held) == 1 and position.out(card.suit) and (play.is_lead or play.is_discard):
            yield [play.fact(Claim.EMPTIES_SUIT_FOR, prize)]
    elif prize in position.unseen:
        yield from _for_not_catching(play, prize)


def _for_not_catching(play: Candidate, prize: Card) -> Iterator[SupportingFacts]:
    position, card = play.position, play.card
    if card.suit is prize.suit and card > prize:
        sheds = play.fact(Claim.SHEDS_CATCHER, prize)
        if play.is_discard:
            yield [_out_of_suit(play), sheds]
        elif not play.is_ahead:
            yield [*_losing(play), sheds]
        elif not play.later_holders(prize):
            yield [Fact(Claim.NOT_HELD_LATER, prize=prize), sheds]
        elif play.sits_out(prize):
            yield [Fact(Claim.SITS_OUT, prize=prize, seats=position.holders(prize)), sheds]
    elif card.suit is prize.suit and not play.is_discard:
        if prize < play.held[-1] and not play.is_lead and play.may_fall(prize) and position.beats_trick(play.held[-1]):
            yield [*play.threat(prize), play.fact(Claim.AVOIDS_CATCHING, prize, others=play.held[-1:])]
        elif play.is_lead and play.odds.holders(prize) != (position.partner,):
            yield [*play.whereabouts(prize), play.fact(Claim.FLUSHES, prize)]
    elif not play.is_discard and (discarder := may_discard(play, prize)) and (losing := _losing(play)):
        yield [discarder, *losing]


def may_discard(play: Candidate, prize: Card) -> Fact | None:
    seats = [seat for seat in play.later_discarders if seat in play.odds.holders(prize)]
    return play.fact(Claim.MAY_DISCARD, prize, seats=seats[:1]) if seats else None


def _about_the_transformer(play: Candidate) -> Iterator[SupportingFacts]:
    position = play.position
    score = position.board.scores[position.seat]
    if score.total < 0:
        loss = Fact(Claim.DOUBLES_LOSS, prize=TRANSFORMER, number=-score.total)
        if play.card.suit is Suit.CLUBS or TRANSFORMER in play.cards:
            yield from ([loss, reason[-1]] for reason in _for_avoiding(play, TRANSFORMER))
    elif TRANSFORMER in play.cards and play.loses:
        yield from _for_avoiding(play, TRANSFORMER)
    elif SCORING_CARDS.intersection(play.cards) == {TRANSFORMER} and (score.total or not score.cards):
        claim = Claim.DOUBLES_GAIN if score.total else Claim.TRANSFORMER_ALONE
        gain = Fact(claim, prize=TRANSFORMER, number=score.total or position.value(TRANSFORMER))
        yield from ([gain, reason[-1]] for reason in _for_taking(play, TRANSFORMER))


def _for_leading(play: Candidate) -> Iterator[SupportingFacts]:
    if not play.position.out(play.card.suit):
        if play.card not in (*HEARTS, play.penalty):
            yield [play.fact(Claim.NOBODY_HAS), play.fact(Claim.TAKES)]
        return
    if losing := _losing(play):
        yield [*(_discarder(play) or _shortening(play) or _few_lower(play)), *losing]
    yield from _for_playing_high_early(play)
    if shortening := _shortening(play):
        yield [*(_following(play) or _hoping(play)), *shortening]
    if keeping := _keeping_low(play):
        yield [*(_following(play) or _hoping(play)), *keeping]
    if hoping := _hoping(play):
        yield hoping
    if exits := [card for card in play.position.view.legal if _is_exit(play.position, card) and card != play.card]:
        yield [play.fact(Claim.KEEPS_EXIT, others=exits[:1])]


def _for_discarding(play: Candidate) -> Iterator[SupportingFacts]:
    position, card, out = play.position, play.card, _out_of_suit(play)
    cost = play.hearts_cost([card])
    gives_heart = [out, play.fact(Claim.GIVES_HEART, number=cost)] if cost and not play.goes_to_partner else []
    if gives_heart and cost >= 10:
        yield gives_heart
    if play.is_high:
        yield [out, _shedding(play)]
    if not position.out(card.suit):
        yield [play.fact(Claim.NOBODY_HAS), play.fact(Claim.SHEDS_LONE)]
    if shortening := _shortening(play):
        yield [out, *shortening]
    if play.goes_to_partner and not cost and card not in (play.penalty, TRANSFORMER):
        yield [play.winning(), play.fact(Claim.SPARES_PARTNER)]
    if gives_heart:
        yield gives_heart
    if keeping := _keeping_low(play):
        yield [out, *keeping]
    if card not in SCORING_CARDS and play.bonus in position.view.hand:
        yield [out, play.fact(Claim.KEEPS_BACK, play.bonus)]
    if play.differs_from(play.held[-1]):
        yield [out, play.fact(Claim.KEEPS_HIGH, others=play.held[-1:])]


def _for_ducking(play: Candidate) -> Iterator[SupportingFacts]:
    position, card = play.position, play.card
    ducks = [other for other in position.view.legal if not position.beats_trick(other)]
    danger = _hearts_on_trick(play) or _discarder(play) or [play.winning()]
    if card == ducks[-1] and len(ducks) > 1:
        yield [*danger, play.fact(Claim.HIGHEST_UNDER, others=[play.top])]
    elif ducks[-1] != position.view.legal[-1] or not play.differs_from(ducks[-1]):
        yield [*danger, *_losing(play)]
    if play.differs_from(ducks[-1]):
        yield [*_losing(play), play.fact(Claim.KEEPS_HIGH, others=ducks[-1:])]
    if keeping := _keeping_low(play):
        yield [*_losing(play), *keeping]


def _for_overtaking(play: Candidate) -> Iterator[SupportingFacts]:
    position = play.position
    is_clean = not play.hearts_cost(play.cards) and {play.penalty, TRANSFORMER}.isdisjoint(play.cards)
    is_forced = all(map(position.beats_trick, position.view.legal))
    no_duck = [Fact(Claim.CANNOT_DUCK, others=(position.trick.top,))] if is_forced else []
    if is_clean and not position.still_to_play:
        then = [_shedding(play)] if play.is_high else _keeping_low(play) or [play.fact(Claim.TAKES)]
        yield [Fact(Claim.LAST_ON_CLEAN_TRICK), *then]
    if losing := _losing(play):
        yield [*(no_duck or _hearts_on_trick(play)), *losing]
    if is_clean:
        yield from _for_playing_high_early(play)
    if keeping := _keeping_low(play):
        cost = play.hearts_cost(play.cards)
        price = [play.fact(Claim.TAKES_HEARTS, number=cost)] if play.takes and cost else []
        yield [*(price or no_duck or _following(play)), *keeping]
    if hoping := _hoping(play):
        yield [*no_duck, *hoping]
    if play.differs_from(play.held[-1]):
        yield [*no_duck, play.fact(Claim.KEEPS_HIGH, others=play.held[-1:])]


def _for_playing_high_early(play: Candidate) -> Iterator[SupportingFacts]:
    risks_penalty = play.card == play.penalty or (play.card > play.penalty and play.may_fall(play.penalty))
    if play.is_high and not risks_penalty and (following := _following(play)):
        yield [*following, _shedding(play)]


# Each of these gives the one fact that applies, or none.


def _losing(play: Candidate) -> list[Fact]:
    """Of a card that follows suit or leads."""
    if not play.is_ahead:
        return [play.fact(Claim.STAYS_UNDER, others=[play.top])]
    if play.loses:
        return [play.fact(Claim.OVERTAKEN if play.position.below(play.card) else Claim.ALL_HIGHER)]
    return [play.fact(Claim.LIKELY_OVERTAKEN)] if play.chance_overtaken >= LIKELY else []


def _hoping(play: Candidate) -> list[Fact]:
    higher = len(play.position.above(play.card))
    return [] if play.takes or play.is_high else [play.fact(Claim.MAY_BE_OVERTAKEN, number=higher)]


def _few_lower(play: Candidate) -> list[Fact]:
    lower = play.position.below(play.card)
    return [play.fact(Claim.FEW_LOWER, others=lower)] if 0 < len(lower) <= 3 else []


def _following(play: Candidate) -> list[Fact]:
    """That nobody can discard is a comfort only where following suit costs nothing."""
    if play.led is Suit.HEARTS or not play.position.still_to_play:
        return []
    chance, out = play.odds.all_follow(play.led), len(play.position.out(play.led))
    if chance == 1:
        return [play.fact(Claim.ALL_FOLLOW)]
    return [play.fact(Claim.ALL_LIKELY_FOLLOW, number=out)] if chance >= LIKELY and out > 1 else []


def _discarder(play: Candidate) -> list[Fact]:
    return [play.fact(Claim.IS_OUT, seats=[seat]) for seat in play.later_discarders[:1]]


def _hearts_on_trick(play: Candidate) -> list[Fact]:
    cost = play.hearts_cost(play.position.trick.cards)
    return [Fact(Claim.HEARTS_ON_TRICK, number=cost)] if cost else []


def _shortening(play: Candidate) -> list[Fact]:
    rest, out = [card for card in play.held if card != play.card], play.position.out(play.card.suit)
    if not rest and out:
        return [play.fact(Claim.EMPTIES_SUIT)]
    return [play.fact(Claim.SHORTENS_SUIT, others=rest)] if len(rest) == 1 and len(out) > 4 else []


def _keeping_low(play: Candidate) -> list[Fact]:
    lowest = play.held[0]
    return [play.fact(Claim.KEEPS_LOW, others=[lowest])] if play.differs_from(lowest) else []


def _shedding(play: Candidate) -> Fact:
    return play.fact(Claim.SHEDS_HIGH if play.position.above(play.card) else Claim.SHEDS_TOP)


def _out_of_suit(play: Candidate) -> Fact:
    return Fact(Claim.YOU_ARE_OUT, suit=play.led)


def _is_exit(position: Position, card: Card) -> bool:
    return len(position.above(card)) > 2 * len(position.below(card))

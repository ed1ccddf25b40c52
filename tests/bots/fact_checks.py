"""A check of each of the coach's claims. They count in their own way, and use nothing of the coach but its facts."""

from collections import Counter
from fractions import Fraction
from functools import cache

from gongzhu.bots.facts import Claim
from gongzhu.rules import (
    ACE_OF_HEARTS,
    DECK,
    HEARTS,
    PIG,
    SCORING_CARDS,
    SHEEP,
    TRANSFORMER,
    ColourChange,
    Suit,
    card_value,
)

LIKELY = Fraction(7, 10)


class Count:
    """What the seat can work out, by dealing the hidden cards one at a time in every way that fits the play."""

    def __init__(self, view):
        self.view, self.board, self.me, self.hand = view, view.board, view.seat, view.hand
        self.trick = list(view.board.trick.cards)
        self.others = [(self.me + step) % 4 for step in (1, 2, 3)]
        self.later = self.others[: 3 - len(self.trick)]
        self.partner = self.others[1] if view.rules.partners else None
        self.hidden = [card for card in DECK if card not in view.hand and card not in view.board.plays]
        self.score = view.board.scores[self.me]
        self.room, self.lacks, suits_led = dict.fromkeys(range(4), 13), set(), set()
        for trick in (*view.board.tricks, view.board.trick):
            for seat, card in trick.plays:
                self.room[seat] -= 1
                was_alone = card in view.board.exposed and trick.suit not in suits_led
                if card.suit != trick.suit or was_alone:
                    self.lacks.add((seat, trick.suit))
            suits_led.add(trick.suit)
        self._tally = cache(self._tally)

    def seats_for(self, card):
        shown = [seat for exposed, seat in self.board.exposures if exposed == card]
        return shown or [seat for seat in self.others if (seat, card.suit) not in self.lacks]

    def _tally(self, groups):
        """How many ways give each set of (seat, number of a group from which it holds a card)."""
        numbers = {card: number for number, group in enumerate(groups) for card in group}
        ways = Counter({(tuple(self.room[seat] for seat in self.others), frozenset()): 1})
        for card in sorted(self.hidden, key=numbers.__contains__):
            before, ways, seats = ways, Counter(), self.seats_for(card)
            for (room, held), count in before.items():
                for place, seat in enumerate(self.others):
                    if room[place] and seat in seats:
                        now = held | {(seat, numbers[card])} if card in numbers else held
                        ways[(*room[:place], room[place] - 1, *room[place + 1 :]), now] += count
        return {held: count for (_, held), count in ways.items()}

    def chance(self, event, *groups):
        tally = self._tally(tuple(map(tuple, groups)))
        return Fraction(sum(count for held, count in tally.items() if event(held)), sum(tally.values()))

    def held(self, suit):
        return sorted(card for card in self.hand if card.suit == suit)

    def out(self, suit):
        return [card for card in self.hidden if card.suit == suit]

    def higher(self, card):
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def lower(self, card):
        return [other for other in self.out(card.suit) if other.rank < card.rank]

    def holds(self, seats, cards):
        return self.chance(lambda held: any((seat, 0) in held for seat in seats), cards)

    def holders(self, card):
        return tuple(seat for seat in self.others if self.holds([seat], [card]))

    def all_follow(self, suit):
        return self.chance(lambda held: all((seat, 0) in held for seat in self.later), self.out(suit))

    def overtaken(self, card):
        def is_forced(held):
            return any((seat, 0) in held and (seat, 1) not in held for seat in self.later)

        return self.chance(is_forced, self.higher(card), self.lower(card))

    def led(self, card=None):
        return [*self.trick, card][0].suit

    def top(self, *added):
        cards = [*self.trick, *added]
        return max((card for card in cards if card.suit == cards[0].suit), key=lambda card: card.rank)

    def winner(self, *added):
        return (self.me - len(self.trick) + [*self.trick, *added].index(self.top(*added))) % 4

    def ahead(self, card):
        return self.top(card) == card

    def takes(self, card):
        return self.ahead(card) and not self.holds(self.later, self.higher(card))

    def loses(self, card):
        return not self.ahead(card) or self.overtaken(card) == 1

    def falls(self, prize, card):
        is_forced = self.out(self.led(card)) == [prize] and self.holds(self.later, [prize]) == 1
        return prize in (*self.trick, card) or is_forced

    def is_first_trick_of(self, suit):
        return all(trick.cards[0].suit != suit for trick in self.board.tricks)

    def may_follow_with(self, prize, card):
        sits_out = prize in self.board.exposed and self.is_first_trick_of(prize.suit)
        return prize.suit == self.led(card) and self.holds(self.later, [prize]) and not sits_out

    def may_discard(self, seat, prize, suit):
        return seat in self.later and not self.holds([seat], self.out(suit)) and self.holds([seat], [prize])

    def value(self, card):
        return card_value(card, self.view.rules, self.board.exposed)

    def hearts_cost(self, cards):
        return -sum(self.value(card) for card in cards if card.suit == Suit.HEARTS)

    def hearts_of(self, seat):
        return sum(card in HEARTS for trick in self.board.tricks if trick.winner == seat for card in trick.cards)

    def alone_has_hearts(self, seat):
        return not any(self.hearts_of(other) for other in range(4) if other != seat)

    def keeps(self, fact, cards):
        return bool(cards) and all(card in self.hand and card != fact.card for card in cards)


def _colours_changed(c, f):
    takers = {ColourChange.EVERYONE: range(4), ColourChange.COLLECTOR: [c.me]}.get(c.view.rules.colour_change, [])
    return any(c.hearts_of(seat) == 13 for seat in takers)


def _is_clean(c, f):
    penalty = SHEEP if _colours_changed(c, f) else PIG
    return len(c.trick) == 3 and not c.hearts_cost(c.trick) and {penalty, TRANSFORMER}.isdisjoint(c.trick)


def _stops_all_hearts(c, f):
    [collector] = [seat for seat in range(4) if c.hearts_of(seat)]
    may_win_later = collector in c.later and c.holds([collector], c.higher(c.top(f.card)))
    return HEARTS & {*c.trick, f.card} and c.winner(f.card) != collector and not may_win_later


def _all_equal(c, f):
    low, *_, high = legal = c.view.legal
    between = {card for card in DECK if low < card < high} & {*c.hidden, *c.trick}
    return low.suit == high.suit and not between and len(set(map(c.value, legal))) == 1


def _is_settled(c, f):
    left = {*c.hand, *c.hidden, *c.trick} & SCORING_CARDS
    return left <= HEARTS and not c.hearts_cost(left) and not (left and any(map(c.alone_has_hearts, range(4))))


def _holders_are(count):
    return lambda c, f: f.seats == c.holders(f.prize) and len(f.seats) == count


def _ducks(c, f):
    return f.card.suit == c.led() and f.others == (c.top(),) and f.card.rank < c.top().rank


def _empties(c, f):
    return c.held(f.suit) == [f.card] and c.out(f.suit)


def _keeps(c, f):
    return c.keeps(f, f.others) and f.others[0].suit == f.card.suit


def _risks_catching(c, f):
    may_follow = f.card > f.prize and c.may_follow_with(f.prize, f.card)
    return not c.loses(f.card) and (may_follow or any(c.may_discard(seat, f.prize, f.suit) for seat in c.later))


def _length(c, f):
    return f.number == len(c.held(f.prize.suit))


def _beaten_by(c, f):
    return f.prize in c.hand and f.others and list(f.others) == c.higher(f.prize)


CHECKS = {
    Claim.ON_TRICK: lambda c, f: f.prize in c.trick,
    Claim.HEARTS_ON_TRICK: lambda c, f: f.number == c.hearts_cost(c.trick) > 0,
    Claim.LAST_ON_CLEAN_TRICK: _is_clean,
    Claim.WINNING: lambda c, f: (f.seats, f.others) == ((c.winner(),), (c.top(),)),
    Claim.PARTNER_WINNING: lambda c, f: f.seats == (c.winner(),) == (c.partner,) and f.others == (c.top(),),
    Claim.CANNOT_DUCK: lambda c, f: f.others == (c.top(),) and all(map(c.ahead, c.view.legal)),
    Claim.IS_PRIZE: lambda c, f: f.card == f.prize in (PIG, SHEEP, TRANSFORMER),
    Claim.YOU_ARE_OUT: lambda c, f: f.suit == c.led() and not c.held(f.suit),
    Claim.IS_OUT: lambda c, f: (
        f.seats[0] in c.later and f.suit == c.led(f.card) and not c.holds(f.seats, c.out(f.suit))
    ),
    Claim.FEW_LOWER: lambda c, f: list(f.others) == c.lower(f.card),
    Claim.NOBODY_HAS: lambda c, f: not c.out(f.suit),
    Claim.ALL_FOLLOW: lambda c, f: f.suit == c.led(f.card) and c.later and c.all_follow(f.suit) == 1,
    Claim.ALL_LIKELY_FOLLOW: lambda c, f: f.number == len(c.out(f.suit)) and LIKELY <= c.all_follow(c.led(f.card)) < 1,
    Claim.EXPOSED_BY: lambda c, f: (f.prize, *f.seats) in c.board.exposures and f.prize in c.hidden,
    Claim.HELD_BY: _holders_are(1),
    Claim.HELD_BY_EITHER: _holders_are(2),
    Claim.HELD_BY_ANYONE: _holders_are(3),
    Claim.HELD_LATER: lambda c, f: all(seat in c.later and 0 < c.holds([seat], [f.prize]) < 1 for seat in f.seats),
    Claim.NOT_HELD_LATER: lambda c, f: not c.holds(c.later, [f.prize]),
    Claim.SITS_OUT: lambda c, f: (f.prize, *f.seats) in c.board.exposures and c.is_first_trick_of(f.prize.suit),
    Claim.MAY_DISCARD: lambda c, f: f.suit == c.led(f.card) and c.may_discard(*f.seats, f.prize, f.suit),
    Claim.MUST_FALL: lambda c, f: c.out(f.suit) == [f.prize] and c.falls(f.prize, f.card),
    Claim.BEATEN_BY: _beaten_by,
    Claim.COLLECTOR: lambda c, f: c.alone_has_hearts(*f.seats) and f.number == c.hearts_of(*f.seats),
    Claim.YOU_COLLECT: lambda c, f: c.alone_has_hearts(c.me) and f.number == c.hearts_of(c.me),
    Claim.NO_HEARTS_TO_OTHERS: lambda c, f: c.alone_has_hearts(c.me),
    Claim.COLOURS_CHANGED: _colours_changed,
    Claim.DOUBLES_GAIN: lambda c, f: f.number == c.score.total > 0,
    Claim.DOUBLES_LOSS: lambda c, f: f.number == -c.score.total > 0,
    Claim.TRANSFORMER_ALONE: lambda c, f: not c.score.cards and f.number == c.value(TRANSFORMER),
    Claim.SETTLED: _is_settled,
    Claim.TAKES: lambda c, f: c.takes(f.card),
    Claim.TAKES_PRIZE: lambda c, f: c.takes(f.card) and c.falls(f.prize, f.card),
    Claim.TAKES_HEARTS: lambda c, f: c.takes(f.card) and f.number == c.hearts_cost([*c.trick, f.card]),
    Claim.TAKES_UNLESS_BEATEN: lambda c, f: c.falls(f.prize, f.card) and not (c.takes(f.card) or c.loses(f.card)),
    Claim.STAYS_UNDER: _ducks,
    Claim.HIGHEST_UNDER: lambda c, f: _ducks(c, f) and not any(f.card < card < c.top() for card in c.view.legal),
    Claim.ALL_HIGHER: lambda c, f: not c.lower(f.card) and c.loses(f.card),
    Claim.OVERTAKEN: lambda c, f: c.overtaken(f.card) == 1,
    Claim.LIKELY_OVERTAKEN: lambda c, f: c.ahead(f.card) and LIKELY <= c.overtaken(f.card) < 1,
    Claim.MAY_BE_OVERTAKEN: lambda c, f: f.number == len(c.higher(f.card)) and c.holds(c.later, c.higher(f.card)),
    Claim.GIVES_AWAY: lambda c, f: f.card == f.prize and c.loses(f.card),
    Claim.GIVES_HEART: lambda c, f: f.number == c.hearts_cost([f.card]) > 0 and c.loses(f.card),
    Claim.GIVES_TO_PARTNER: lambda c, f: f.prize in (*c.trick, f.card) and c.winner(f.card) == c.partner,
    Claim.SPARES_PARTNER: lambda c, f: f.card != TRANSFORMER and (c.value(f.card) >= 0 or _colours_changed(c, f)),
    Claim.STOPS_ALL_HEARTS: _stops_all_hearts,
    Claim.PLAYS_FOR_ALL_HEARTS: lambda c, f: (
        c.alone_has_hearts(c.me) and not (HEARTS & {*c.trick, f.card} and c.loses(f.card))
    ),
    Claim.PLAYS_FOR_PARTNERS_HEARTS: lambda c, f: (
        c.alone_has_hearts(c.partner) and not (HEARTS & {*c.trick, f.card} and c.takes(f.card))
    ),
    Claim.MAY_CATCH: lambda c, f: f.card > f.prize and c.may_follow_with(f.prize, f.card) and not c.loses(f.card),
    Claim.SHEDS_CATCHER: lambda c, f: f.prize in c.lower(f.card),
    Claim.SAVES_CATCHER: lambda c, f: _keeps(c, f) and f.prize in c.lower(*f.others),
    Claim.AVOIDS_CATCHING: lambda c, f: (
        _keeps(c, f) and f.card < f.prize < f.others[0] and c.ahead(*f.others) and c.may_follow_with(f.prize, f.card)
    ),
    Claim.FLUSHES: lambda c, f: not c.trick and f.prize in c.higher(f.card),
    Claim.DRAWS_OUT: lambda c, f: not c.trick and c.keeps(f, [f.prize]) and f.suit == f.prize.suit and c.out(f.suit),
    Claim.KEEPS_BACK: lambda c, f: c.keeps(f, [f.prize]),
    Claim.KEEPS_HEARTS: lambda c, f: c.keeps(f, c.held(Suit.HEARTS)),
    Claim.EMPTIES_SUIT: _empties,
    Claim.EMPTIES_SUIT_FOR: lambda c, f: _empties(c, f) and c.keeps(f, [f.prize]),
    Claim.SHORTENS_SUIT: lambda c, f: c.held(f.suit) == sorted([f.card, *f.others]),
    Claim.SHEDS_HIGH: lambda c, f: len(c.lower(f.card)) > len(c.higher(f.card)) > 0,
    Claim.SHEDS_TOP: lambda c, f: c.lower(f.card) and not c.higher(f.card),
    Claim.SHEDS_LONE: lambda c, f: not c.out(f.card.suit),
    Claim.KEEPS_LOW: lambda c, f: _keeps(c, f) and len(c.higher(*f.others)) > len(c.higher(f.card)),
    Claim.KEEPS_HIGH: lambda c, f: _keeps(c, f) and len(c.lower(*f.others)) > len(c.lower(f.card)),
    Claim.KEEPS_EXIT: lambda c, f: c.keeps(f, f.others) and len(c.higher(*f.others)) > len(c.lower(*f.others)),
    Claim.ONLY_CARD: lambda c, f: len(c.view.legal) == 1,
    Claim.ALL_EQUAL: _all_equal,
    Claim.PUTS_ON_PARTNER: lambda c, f: f.card == f.prize and c.winner(f.card) == c.partner,
    Claim.LEAVES_TO_OPPONENT: lambda c, f: (
        f.prize in (*c.trick, f.card) and f.seats == (c.winner(f.card),) and f.seats[0] not in (c.me, c.partner)
    ),
    Claim.OFFERS: lambda c, f: f.card == f.prize and _beaten_by(c, f) and c.holds(c.later, f.others),
    Claim.RISKS_CATCHING: _risks_catching,
    Claim.RISKS_TAKING: lambda c, f: c.ahead(f.card) and f.prize in (*c.trick, f.card) and not c.takes(f.card),
    Claim.RISKS_HEARTS: lambda c, f: (
        f.number == c.hearts_cost([*c.trick, f.card]) and not (c.takes(f.card) or c.loses(f.card))
    ),
    Claim.EXPOSE_GUARDED: lambda c, f: f.suit == f.prize.suit and _length(c, f) and f.number > 3,
    Claim.EXPOSE_PIG: lambda c, f: PIG in c.hand and f.number == 200,
    Claim.EXPOSE_UNBEATABLE: lambda c, f: SHEEP in c.hand and not c.higher(SHEEP),
    Claim.EXPOSE_SHEEP: lambda c, f: f.prize == SHEEP and _length(c, f) and _beaten_by(c, f),
    Claim.EXPOSE_HEARTS: lambda c, f: c.keeps(f, f.others) and all(c.higher(card) for card in f.others),
    Claim.EXPOSE_FOR_ALL_HEARTS: lambda c, f: f.number == len(c.hand.intersection(sorted(HEARTS)[-5:])),
    Claim.EXPOSE_ACE: lambda c, f: f.number == len(c.out(Suit.HEARTS)),
    Claim.EXPOSE_TRANSFORMER: lambda c, f: f.prize == TRANSFORMER and _beaten_by(c, f),
    Claim.HIDE_UNGUARDED: lambda c, f: _length(c, f) and f.number < 4,
    Claim.HIDE_PIG: lambda c, f: PIG in c.hand and f.number == 200,
    Claim.HIDE_SHEEP: lambda c, f: f.prize == SHEEP and _beaten_by(c, f) and f.number == 200,
    Claim.HIDE_TO_SURPRISE: lambda c, f: SHEEP in c.hand and len(c.held(Suit.DIAMONDS)) > 1,
    Claim.HIDE_ACE: lambda c, f: ACE_OF_HEARTS in c.hand,
    Claim.HIDE_TRANSFORMER: lambda c, f: TRANSFORMER in c.hand,
}


def false_facts(view, facts):
    count = Count(view)
    return [
        fact for fact in facts if (fact.card and fact.card not in view.legal) or not CHECKS[fact.claim](count, fact)
    ]

"""The rule-based player. It weighs what a card does to this trick against what the card is worth if kept."""

import math
from collections.abc import Collection

from gongzhu.bots.position import Position
from gongzhu.rules import ACE_OF_HEARTS, HEARTS, PIG, SHEEP, TRANSFORMER, Card, Suit, View

# The chance that a seat which has taken all of the first N hearts goes on to take the rest.
_ALL_HEARTS_CHANCE = (0, 0, 0, 0.01, 0.03, 0.05, 0.08, 0.14, 0.22, 0.3, 0.4, 0.5, 0.6, 1)


class NormalPlayer:
    def play(self, view: View) -> Card:
        if len(view.legal) == 1:
            return view.legal[0]
        judge = _Judge(view)
        return max(view.legal, key=lambda card: judge.trick_gain(card) - judge.worth_kept(card))

    def expose(self, view: View) -> Collection[Card]:
        position = Position(view)
        return tuple(card for card in view.exposable if _is_worth_exposing(card, position.held(card.suit)))


def _is_worth_exposing(card: Card, suit: list[Card]) -> bool:
    low = sum(held.rank <= 7 for held in suit)
    if card == SHEEP:
        return len(suit) >= 5 and sum(held > SHEEP for held in suit) >= 2
    if card == ACE_OF_HEARTS:
        return low >= 3
    return len(suit) >= 5 and low >= 2


class _Judge(Position):
    """Rough estimates, all in points of this seat's margin."""

    def trick_gain(self, card: Card) -> float:
        """What the trick is expected to bring if the card is played."""
        cards = (*self.trick.cards, card)
        top, winner = (card, self.seat) if self.beats_trick(card) else (self.trick.top, self.trick.winner)
        gain, stands = 0.0, 1.0
        for seat in reversed(self.still_to_play):
            overtakes = stands * self._chance_overtakes(seat, top, winner, cards)
            gain += overtakes * self._gain_if_taken(seat, cards)
            stands -= overtakes
        gain += stands * self._gain_if_taken(winner, cards)
        # `sum` rounds differently from Python 3.12 on, and the daily deal needs the same card everywhere.
        dropped = math.fsum(self._dropped_by(seat, top, winner) for seat in self.still_to_play)
        gain += stands * self._share(winner) * dropped
        if not self.trick.cards:
            gain += self._lead_merit(card)
        elif winner == self.seat and not self._has_safe_lead(card):
            gain -= stands * self._points_out() * 0.3
        return gain

    def worth_kept(self, card: Card) -> float:
        """What holding the card is worth: negative for one that is better gone."""
        out, held = self.out(card.suit), self.held(card.suit)
        guards = sum(other < card and other not in (PIG, SHEEP) for other in held)
        if card == SHEEP:
            return self.value(SHEEP) * (0.9 if len(self.above(card)) < len(held) and out else 0.35)
        if card == PIG:
            return self.value(PIG) * (0.7 / (1 + guards) - 0.2)
        if not out:
            return -1.0
        height = len(self.below(card)) / len(out)
        worth = -height * (3 + 12 / (1 + guards)) - card.rank / 100
        if card.suit is Suit.HEARTS:
            worth += height * (self.value(card) - 25) / (1.5 + guards) - 0.1 * self.value(card)
            if self.collector is not None and card == held[-1] and self.collector != self.partner:
                worth += height * self._all_hearts_swing(self.hearts_taken) * 0.4
        elif card.suit is Suit.SPADES and (PIG in self.unseen or PIG in held):
            if card < PIG:
                worth += 12 / len(held) if held[-1] >= PIG else 0
            elif PIG in self.unseen:
                worth += self.value(PIG) * 0.8 / (1 + guards)
        elif card.suit is Suit.DIAMONDS and (SHEEP in self.unseen or SHEEP in held):
            if card > SHEEP and SHEEP in self.unseen:
                worth += self.value(SHEEP) * 0.3
            elif held[-1] >= SHEEP:
                worth += 20 / len(held)
        elif card.suit is Suit.CLUBS and card >= TRANSFORMER and (TRANSFORMER in out or card == TRANSFORMER):
            worth += self._transformer_points(self.seat, 0) * 0.4 / (1 + guards)
        return worth

    def _share(self, seat: int) -> float:
        """What one point in the seat's pile does to this seat's margin."""
        share = 1.0 if self.is_ours(seat) else -1 / (len(self.view.rules.sides) - 1)
        return share * self._factor if TRANSFORMER in self.board.piles[seat] else share

    @property
    def _factor(self) -> int:
        return 4 if TRANSFORMER in self.board.exposed else 2

    def _points_out(self) -> float:
        return -sum(min(self.value(card), 0) for card in self.unseen)

    def _gain_if_taken(self, seat: int, cards: tuple[Card, ...]) -> float:
        points = float(sum(self.value(card) for card in cards if card != TRANSFORMER))
        if TRANSFORMER in cards:
            points += self._transformer_points(seat, points)
        hearts = len(HEARTS.intersection(cards))
        if hearts and seat == self.collector:
            points += self._all_hearts_swing(self.hearts_taken + hearts)
        elif not hearts and self.collector is not None:
            return self._share(seat) * points + self._share(self.collector) * self._all_hearts_swing(self.hearts_taken)
        return self._share(seat) * points

    def _all_hearts_swing(self, hearts: int) -> float:
        """What the collector's hope of All Hearts is worth to it once it has so many."""
        best = max(HEARTS & self.board.still_out)
        could_be_stopped = self.collector == self.seat and best in self.unseen and hearts < len(HEARTS)
        return -8 * self.value(ACE_OF_HEARTS) * _ALL_HEARTS_CHANCE[hearts] * (0.2 if could_be_stopped else 1)

    def _transformer_points(self, seat: int, with_it: float) -> float:
        score = self.board.scores[seat]
        to_come = -sum(card != SHEEP and -self.value(card) for card in self.board.still_out - {TRANSFORMER}) / 6
        if not score.cards and not with_it:
            return self.value(TRANSFORMER) * (1 + to_come / 60) + (self._factor - 1) * to_come
        return (self._factor - 1) * (score.total + with_it + to_come)

    def _chance_overtakes(self, seat: int, top: Card, winner: int, cards: tuple[Card, ...]) -> float:
        can = 1 - self.chance_holds_none(seat, self.above(top))
        must = can * self.chance_holds_none(seat, self.below(top))
        points = sum(self.value(card) for card in cards if card != TRANSFORMER)
        if points > 0:
            return must if self._are_partners(seat, winner) else can
        if points < 0 or top.suit is Suit.HEARTS or TRANSFORMER in cards:
            return must
        return must + 0.6 * (can - must)

    def _are_partners(self, one: int, other: int) -> bool:
        return other in self.view.rules.side_of(one)

    def _dropped_by(self, seat: int, top: Card, winner: int) -> float:
        """The points that a seat still to play is expected to add to a trick that `top` takes."""
        if self._are_partners(seat, winner):
            gives_sheep = top.suit is Suit.DIAMONDS and top > SHEEP
            return self.chance_holds(seat, SHEEP) * self.value(SHEEP) if gives_sheep else 0
        out = self.out(top.suit)
        void = self.chance_holds_none(seat, out)
        hearts = [self.value(card) for card in self.out(Suit.HEARTS) if seat in self.holders(card)]
        pig = self.chance_holds(seat, PIG) * self.value(PIG)
        points = void * (pig + 0.6 * min(hearts, default=0))
        if top.suit is Suit.HEARTS:
            return points + (1 - void) * 0.6 * min((self.value(card) for card in self.below(top)), default=0)
        sits_out = not self.board.was_led(top.suit)
        if top.suit is Suit.SPADES and top > PIG and not (sits_out and PIG in self.board.exposed):
            points += pig
        elif top.suit is Suit.DIAMONDS and top > SHEEP:
            bare = self.chance_holds_none(seat, (card for card in out if card != SHEEP))
            points += bare * self.chance_holds(seat, SHEEP) * self.value(SHEEP)
        elif top.suit is Suit.CLUBS and top > TRANSFORMER and not (sits_out and TRANSFORMER in self.board.exposed):
            points += self.chance_holds(seat, TRANSFORMER) * min(self._transformer_points(winner, 0), 0)
        return points

    def _lead_merit(self, card: Card) -> float:
        """What leading the suit does beyond this trick."""
        held = self.held(card.suit)
        if not self.out(card.suit):
            return -0.2 * self._points_out() - 20
        merit = 6 / len(held)
        if card.suit is Suit.SPADES and PIG in self.unseen and held[-1] < PIG:
            merit += -20 if self.holders(PIG) == (self.partner,) else 12
        if card.suit is Suit.DIAMONDS and SHEEP in held and card != SHEEP and len(held) > 3:
            merit += 8
        return merit

    def _has_safe_lead(self, played: Card) -> bool:
        """Whether, after winning with the card, this seat could get off lead."""
        rest = self.view.hand - {played}
        return not rest or any(len(self.above(card)) > len(self.below(card)) / 2 for card in rest)

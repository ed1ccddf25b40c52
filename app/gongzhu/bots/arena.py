"""One player against another on duplicate deals or matches."""

import statistics
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gongzhu.base.messages import Message
from gongzhu.bots.player import Player, PlayerError
from gongzhu.rules import (
    CLASSIC,
    LAST_DEAL_NUMBER,
    SEATS,
    Card,
    Deal,
    Match,
    MatchScore,
    Rules,
    View,
    margin,
    numbered_hands,
)

Duplicates = Mapping[tuple[int, ...], Sequence[Deal]]
"""For each side, how the same hands ended with A on that side and B in the other seats."""
_NUMBERS_A_MATCH = 1000


@dataclass(frozen=True)
class Result:
    """A's margin on each deal, as the mean over its seatings."""

    margins: tuple[float, ...]

    @property
    def margin(self) -> float:
        return statistics.fmean(self.margins)

    @property
    def error(self) -> float | None:
        """The standard error of `margin`. One deal gives none."""
        return statistics.stdev(self.margins) / len(self.margins) ** 0.5 if len(self.margins) > 1 else None


@dataclass
class Entrant:
    """A player with a name to be blamed by, and a record of how long its plays take."""

    player: Player
    name: str
    clock: Callable[[], float] = time.process_time
    seconds: list[float] = field(default_factory=list)
    is_told_totals: bool = True

    def play(self, view: View) -> Card:
        started = self.clock()
        card = self.player.play(self._shown(view))
        self.seconds.append(self.clock() - started)
        if rule := view.objection(card):
            trick = len(view.board.tricks) + 1
            cause = Message("it played {card} in trick {trick}. {rule}", card=card, trick=trick, rule=rule)
            raise PlayerError(self.name, cause)
        return card

    def expose(self, view: View) -> Collection[Card]:
        cards = self.player.expose(self._shown(view))
        for card in cards:
            if card not in view.exposable:
                raise PlayerError(self.name, Message("it exposed {card}, which it may not", card=card))
        return cards

    def _shown(self, view: View) -> View:
        return view if self.is_told_totals else replace(view, match=None)


def play_deal(deal: Deal, players: Sequence[Player], match: MatchScore | None = None) -> Deal:
    """The deal played to its end by a player for each seat. They expose first, if no card has been played."""
    views = [deal.view(seat, match) for seat in SEATS]
    deal = deal.expose([card for view in views if view.exposable for card in players[view.seat].expose(view)])
    while not deal.board.is_over:
        seat = deal.board.turn
        deal = deal.play(players[seat].play(deal.view(seat, match)))
    return deal


def play_match(rules: Rules, number: int, players: Sequence[Player]) -> list[Deal]:
    """The deals of a whole match, in which the players are told the totals. The number decides all the hands."""
    match, deals = Match(rules), list[Deal]()
    while not match.is_over:
        hands = numbered_hands(number * _NUMBERS_A_MATCH + len(deals))
        deals.append(play_deal(match.next_deal(hands), players, match.score))
        match = match.after(deals[-1].board)
    return deals


def duel(a: Player, b: Player, rules: Rules = CLASSIC, deals: int = 100, seed: int = 0) -> Result:
    """A against B in this process. Raises `PlayerError` for an illegal play."""
    entrants = Entrant(a, "A"), Entrant(b, "B")
    return Result(tuple(mean_margin(duplicate_deal(*entrants, rules, number)) for number in deal_numbers(deals, seed)))


def deal_numbers(deals: int, seed: int) -> range:
    first = seed * (LAST_DEAL_NUMBER + 1) + 1
    return range(first, first + deals)


def duplicate_deal(a: Player, b: Player, rules: Rules, number: int) -> Duplicates:
    deal = Deal.numbered(number, rules)
    return {side: [play_deal(deal, _seated(a, b, side))] for side in rules.sides}


def duplicate_match(a: Player, b: Player, rules: Rules, number: int) -> Duplicates:
    return {side: play_match(rules, number, _seated(a, b, side)) for side in rules.sides}


def mean_margin(duplicates: Duplicates) -> float:
    """A's margin a deal."""
    return statistics.fmean(
        statistics.fmean(margin(deal.board.totals, side[0], deal.rules) for deal in deals)
        for side, deals in duplicates.items()
    )


def share_won(duplicates: Duplicates) -> float:
    """A's share of the matches. Those who tie for a win divide it."""
    ends = {side: Match(deals[0].rules, tuple(deal.board for deal in deals)) for side, deals in duplicates.items()}
    return statistics.fmean(len(set(side) & set(end.winners)) / len(end.winners) for side, end in ends.items())


def _seated(a: Player, b: Player, side: tuple[int, ...]) -> list[Player]:
    return [a if seat in side else b for seat in SEATS]

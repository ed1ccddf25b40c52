"""One player against another on duplicate deals."""

import statistics
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from gongzhu.base.messages import Message
from gongzhu.bots.player import Player, PlayerError
from gongzhu.rules import CLASSIC, LAST_DEAL_NUMBER, SEATS, Card, Deal, Rules, View, margin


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

    def play(self, view: View) -> Card:
        started = self.clock()
        card = self.player.play(view)
        self.seconds.append(self.clock() - started)
        if rule := view.objection(card):
            trick = len(view.board.tricks) + 1
            cause = Message("it played {card} in trick {trick}. {rule}", card=card, trick=trick, rule=rule)
            raise PlayerError(self.name, cause)
        return card

    def expose(self, view: View) -> Collection[Card]:
        cards = self.player.expose(view)
        for card in cards:
            if card not in view.exposable:
                raise PlayerError(self.name, Message("it exposed {card}, which it may not", card=card))
        return cards


def play_deal(deal: Deal, players: Sequence[Player]) -> Deal:
    """The deal played to its end by a player for each seat. They expose first, if no card has been played."""
    views = [deal.view(seat) for seat in SEATS]
    deal = deal.expose([card for view in views if view.exposable for card in players[view.seat].expose(view)])
    while not deal.board.is_over:
        seat = deal.board.turn
        deal = deal.play(players[seat].play(deal.view(seat)))
    return deal


def duel(a: Player, b: Player, rules: Rules = CLASSIC, deals: int = 100, seed: int = 0) -> Result:
    """A against B in this process. Raises `PlayerError` for an illegal play."""
    entrants = Entrant(a, "A"), Entrant(b, "B")
    return Result(tuple(duplicate_margin(*entrants, rules, number) for number in deal_numbers(deals, seed)))


def deal_numbers(deals: int, seed: int) -> range:
    first = seed * (LAST_DEAL_NUMBER + 1) + 1
    return range(first, first + deals)


def duplicate_margin(a: Player, b: Player, rules: Rules, number: int) -> float:
    """A's mean margin over taking each side of the deal in turn, with B in the other seats."""
    return mean_margin(duplicates(a, b, rules, number))


def duplicates(a: Player, b: Player, rules: Rules, number: int) -> dict[tuple[int, ...], Deal]:
    """How the deal ends with A on each side, by that side."""
    deal = Deal.numbered(number, rules)
    return {side: play_deal(deal, [a if seat in side else b for seat in SEATS]) for side in rules.sides}


def mean_margin(endings: Mapping[tuple[int, ...], Deal]) -> float:
    return statistics.fmean(margin(deal.board.totals, side[0], deal.rules) for side, deal in endings.items())

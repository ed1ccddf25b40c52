"""Trying cards out on guesses at the hidden hands."""

import threading
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.endgame import solve
from gongzhu.bots.guessing import guess_deals, seeded_by, seen_from, weighed_guesses
from gongzhu.bots.inference import Predictions, expected_margins
from gongzhu.bots.objective import Objective
from gongzhu.bots.play_outs import PlayOuts
from gongzhu.bots.position import Position
from gongzhu.bots.tables import PILE_ORDER, WHOLE_SUIT, Array
from gongzhu.rules import SEATS, SHEEP, Card

PLAY_THROUGH_FROM, EXACT_FROM = 7, 10
"""Counted in finished tricks."""
LAST_TWO_TRICKS = 44
SLIPS = 0.2
"""How often another seat makes a worse move in the last tricks, for each time that it makes the best."""


class Search:
    """Its guesses are seeded by the view, so the same calls always give the same results."""

    def __init__(self, position: Position, stop: threading.Event | None = None) -> None:
        view = position.view
        seen = seen_from(view)
        self.position = position
        self.policy = Predictions(seen)
        self.objective = Objective(view, seen)
        self.stake = float(seen.stakes()[0])
        self._tricks, self._stop = len(view.board.tricks), stop

    def try_cards(self, cards: Sequence[Card], guesses: int) -> Array:
        """What each card (rows) is worth to this seat on each of some fresh, weighed guesses (columns)."""
        play_outs = self._after(cards, weighed_guesses(self.position, self.policy.holder_logits, guesses, self._rng))
        if self._tricks >= EXACT_FROM:
            return play_outs.by_choice(self._solved(play_outs.batch))
        near = self._forecast(play_outs.play_until(4 * (self._tricks + 1)))
        if self._tricks >= PLAY_THROUGH_FROM:
            far = self._solved(play_outs.play_until(LAST_TWO_TRICKS))
        else:
            far = self._forecast(play_outs.play_until(4 * (self._tricks + 3)))
        return play_outs.by_choice(near + far) / 2  # the near verdict is steadier, and the far one less often wrong

    def estimate_quickly(self, cards: Sequence[Card], guesses: int) -> tuple[Array, Array]:
        """Each card's mean worth and mean margin, by a quick look that goes little further than this trick."""
        play_outs = self._after(cards, self._guess(guesses))
        if self._tricks < EXACT_FROM:
            margins = expected_margins(play_outs.play_until(4 * (self._tricks + 1)))
        else:
            margins = play_outs.play_until(52).margins()
        worth = self.objective.worth(play_outs.batch, margins)
        return play_outs.by_choice(worth).mean(1), play_outs.by_choice(margins).mean(1)

    def all_hearts_chances(self, card: Card, guesses: int) -> list[float]:
        """How often each seat goes on to take every heart after the card."""
        collected = self._after([card], self._guess(guesses)).play_until(52).piles & WHOLE_SUIT == WHOLE_SUIT
        return [float(chance) for chance in collected.mean(0)]

    def sheep_chances(self, cards: Sequence[Card], guesses: int) -> list[float]:
        """How often this seat goes on to take the Sheep after each card."""
        play_outs = self._after(cards, self._guess(guesses))
        taken = play_outs.by_choice(play_outs.play_until(52).piles >> PILE_ORDER.index(SHEEP) & 1)
        return [float(chance) for chance in taken.mean(1)]

    @cached_property
    def _rng(self) -> np.random.Generator:
        return seeded_by(self.position.view)

    def _forecast(self, batch: Batch) -> Array:
        return self.objective.worth(batch, expected_margins(batch))

    def _solved(self, batch: Batch) -> Array:
        slips = SLIPS * (np.array(SEATS) != self.position.seat)
        return solve(batch, lambda end: self.objective.worth(end, end.margins()), slips)

    def _guess(self, guesses: int) -> Batch:
        return guess_deals(self.position, self.policy.holder_logits, guesses, self._rng)

    def _after(self, cards: Sequence[Card], guesses: Batch) -> PlayOuts:
        play_outs = PlayOuts(guesses, len(cards), self.position.seat, self._rng, self._stop)
        play_outs.choose(cards)
        return play_outs

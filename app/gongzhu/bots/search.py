"""Trying cards out on guesses at the hidden hands."""

import threading
from collections.abc import Sequence

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.endgame import exact_margins
from gongzhu.bots.guessing import guess_deals, seen_from
from gongzhu.bots.inference import Opinion, expected_margins, quick_moves
from gongzhu.bots.player import Stopped
from gongzhu.bots.position import Position
from gongzhu.bots.tables import PILE_ORDER, WHOLE_SUIT, Array, card_set
from gongzhu.rules import SHEEP, Card, View

TRICKS_AHEAD = 1
"""Whole tricks played after the present one, before the critic judges the rest."""
PLAY_THROUGH_FROM_PLY, EXACT_FROM_PLY = 28, 44
"""Late in a deal, playing to the end costs no more than asking the critic."""


class Search:
    """Its guesses are seeded by the view, so the same calls always give the same results."""

    def __init__(self, view: View, stop: threading.Event | None) -> None:
        seen = seen_from(view)
        self.position = Position(view)
        self.policy = Opinion(seen)
        self.stake = float(seen.stakes()[0])
        self._stop = stop
        self._rng = np.random.default_rng([card_set(view.hand), *view.board.plays])

    def try_cards(self, cards: Sequence[Card], guesses: int) -> Array:
        """This seat's margin after each card (rows) on each of some fresh guesses (columns)."""
        board = self.position.board
        if len(board.plays) >= PLAY_THROUGH_FROM_PLY:
            margins = exact_margins(self._play_out(cards, guesses, EXACT_FROM_PLY))
        else:
            margins = expected_margins(self._play_out(cards, guesses, 4 * (len(board.tricks) + 1 + TRICKS_AHEAD)))
        return margins[:, self.position.seat].reshape(len(cards), guesses)

    def all_hearts_chances(self, card: Card, guesses: int) -> list[float]:
        """How often each seat goes on to take every heart after the card."""
        collected = self._play_out([card], guesses, 52).piles & WHOLE_SUIT == WHOLE_SUIT
        return [float(chance) for chance in collected.mean(0)]

    def sheep_chances(self, cards: Sequence[Card], guesses: int) -> list[float]:
        """How often this seat goes on to take the Sheep after each card."""
        taken = self._play_out(cards, guesses, 52).piles[:, self.position.seat] >> PILE_ORDER.index(SHEEP) & 1
        return [float(chance) for chance in taken.reshape(len(cards), guesses).mean(1)]

    def _play_out(self, cards: Sequence[Card], guesses: int, until_ply: int) -> Batch:
        self._check_stop()
        batch = guess_deals(self.position, self.policy.holder_logits, guesses, self._rng)
        batch = batch.take(np.tile(batch.rows, len(cards))).after(np.repeat(cards, guesses))
        while batch.ply < until_ply:
            batch = batch.after(quick_moves(batch))
            self._check_stop()
        return batch

    def _check_stop(self) -> None:
        if self._stop is not None and self._stop.is_set():
            raise Stopped

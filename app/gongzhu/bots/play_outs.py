"""Guesses played on by the play-out network."""

import threading
from collections.abc import Sequence

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.inference import quick_logits
from gongzhu.bots.network import MOVES
from gongzhu.bots.player import Stopped
from gongzhu.bots.tables import Array

LOOSENESS = 1.2
"""At 1, the others would make each move just as often as the network expects it."""


class PlayOuts:
    """Each guess once for each choice that `seat` is weighing.

    The seat makes the network's best move. The others need not, so in each guess their moves get random noise, which
    is the same for every choice so that their luck cancels.
    """

    def __init__(
        self, guesses: Batch, choices: int, seat: int, rng: np.random.Generator, stop: threading.Event | None = None
    ) -> None:
        self.batch = guesses.take(np.tile(guesses.rows, choices))
        self._choices, self._seat, self._stop = choices, seat, stop
        self._move_noise = np.tile(LOOSENESS * rng.gumbel(size=(len(guesses), MOVES)).astype(np.float32), (choices, 1))

    def choose(self, moves: Sequence[int]) -> None:
        """Make a move for each choice."""
        self._move(np.repeat(moves, len(self.batch) // self._choices))

    def play_until(self, ply: int) -> Batch:
        while self.batch.ply < ply:
            is_another = (self.batch.seat != self._seat)[:, None]
            self._move((quick_logits(self.batch) + is_another * self._move_noise).argmax(1))
        return self.batch

    def by_choice(self, by_seat: Array) -> Array:
        """The seat's column of a table, with a row for each choice and a column for each guess."""
        return by_seat[:, self._seat].reshape(self._choices, -1)

    def _move(self, moves: Array) -> None:
        if self._stop is not None and self._stop.is_set():
            raise Stopped
        self.batch = self.batch.after(moves)

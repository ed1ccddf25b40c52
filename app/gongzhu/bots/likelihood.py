"""How well a guess at the hidden hands explains what the other players have played and exposed."""

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.inference import quick_logits
from gongzhu.bots.tables import EXPOSING_ORDER, KEEP_HIDDEN, Array
from gongzhu.rules import View

TEMPERATURES = np.array([0.7, 1.6, 4, 1000], np.float32)
"""Kinds of player, from one who follows the network closely to one of whom it can tell nothing."""
RANDOM_MOVES = 0.01
"""The share of moves that any player makes for no reason."""


def log_likelihoods(view: View, guesses: Batch) -> Array:
    """Replay each guess from the start. Each other seat keeps to one kind throughout, and its own moves tell which."""
    board = view.board
    batch = Batch.start(guesses.tables, guesses.hands | guesses.played, guesses.leader, guesses.options)
    exposures = [card if card in board.exposed else KEEP_HIDDEN for card in EXPOSING_ORDER]
    by_seat = np.zeros((len(TEMPERATURES), len(batch), 4))
    for move in (*exposures, *board.plays):
        if (batch.seat != view.seat).any():
            by_seat[:, batch.rows, batch.seat] += _log_chances(batch, move) * (batch.seat != view.seat)
        batch = batch.after(np.full(len(batch), move))
    return np.logaddexp.reduce(by_seat).sum(1)


def _log_chances(batch: Batch, move: int) -> Array:
    """For each kind (rows) in each deal (columns)."""
    logits = quick_logits(batch)
    weights = np.exp((logits - logits.max(1, keepdims=True)) / TEMPERATURES[:, None, None])
    return np.log((1 - RANDOM_MOVES) * weights[:, :, move] / weights.sum(2) + RANDOM_MOVES / np.isfinite(logits).sum(1))

"""The last tricks, searched to the end with every hand in view."""

from collections.abc import Callable

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.inference import bits, distinct_rows
from gongzhu.bots.tables import Array


def solve(batch: Batch, worth: Callable[[Batch], Array], slips: Array) -> Array:
    """What each deal comes to for each seat, by the `worth` of finished deals. The work grows tenfold with each trick.

    Every mover does best for itself, but makes each worse move `slips[seat]` times as often as a best one.
    """
    firsts, repeats = distinct_rows(np.column_stack([batch.hands, batch.piles, batch.seat, batch.trick, batch.winner]))
    return _solve(batch.take(firsts), worth, slips)[repeats]


def _solve(batch: Batch, worth: Callable[[Batch], Array], slips: Array) -> Array:
    if batch.ply == 52:
        return worth(batch)
    legal = batch.legal()
    if not (legal & (legal - 1)).any():
        return _solve(batch.after(np.bitwise_count(legal - 1).astype(np.int64)), worth, slips)
    rows, moves = np.nonzero(bits(legal[:, None]).view(bool))
    results, movers = _solve(batch.take(rows).after(moves), worth, slips), batch.seat[rows]
    own, starts = results[np.arange(len(rows)), movers], np.searchsorted(rows, batch.rows)
    shares = np.where(own >= np.maximum.reduceat(own, starts)[rows] - 1e-6, 1.0, slips[movers])
    return np.add.reduceat(results * shares[:, None], starts) / np.add.reduceat(shares, starts)[:, None]

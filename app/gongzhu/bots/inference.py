"""The shipped networks at work, in numpy."""

import zlib
from functools import cache, cached_property
from zipfile import BadZipFile

import numpy as np

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.base.paths import resource
from gongzhu.bots import features
from gongzhu.bots.batch import Batch
from gongzhu.bots.network import MOVES, Network, read_network
from gongzhu.bots.tables import Array


class Predictions:
    """What the networks make of a batch of one. Each is asked only when it is needed."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._present = bits(features.present(batch)[0])

    @cached_property
    def chances(self) -> Array:
        """For each move, how often the policy would make it."""
        return self._chances(self._policy[0])

    @cached_property
    def quick_chances(self) -> Array:
        """The play-out network's much quicker guess at `chances`."""
        return self._chances(_network("playout").outputs_for_one(self._present))

    @property
    def holder_logits(self) -> Array:
        """For each of the other three seats, from the next one round, how likely it is to hold each card."""
        return self._policy[1:]

    @cached_property
    def _policy(self) -> Array:
        seen = np.concatenate([self._present, bits(features.past(self._batch)[0])])
        return _network("policy").outputs_for_one(seen).reshape(4, MOVES)

    def _chances(self, logits: Array) -> Array:
        logits = np.where(self._present.reshape(-1, MOVES)[features.LEGAL_WORD], logits, -np.inf)
        weights = np.exp(logits - logits.max(), dtype=np.float64)
        return weights / weights.sum()


def quick_logits(batch: Batch) -> Array:
    """The play-out network's liking for each move in each deal, which is minus infinity for an illegal one."""
    legal = batch.legal()
    logits = np.where(bits(legal[:, None]), np.float32(0), np.float32(-np.inf))
    if len(choices := np.flatnonzero(legal & (legal - 1))):
        logits[choices] += _outputs("playout", features.present(batch)[choices])
    return logits


def expected_margins(batch: Batch) -> Array:
    """The critic's forecast of each seat's final margin."""
    words = np.concatenate([features.secret(batch), features.present(batch)], 1)
    outputs = _outputs("critic", words)
    return batch.margins() + batch.by_seat(outputs[:, 4 * MOVES : 4 * MOVES + 4]) * batch.stakes()[:, None]


def distinct_rows(words: Array) -> tuple[Array, Array]:
    """Where each different row first comes, and which of those each row is. Guesses repeat, most of all late on."""
    rows = np.ascontiguousarray(words).view(f"V{words.shape[1] * words.itemsize}").ravel()
    return np.unique(rows, return_index=True, return_inverse=True)[1:]


def bits(words: Array) -> Array:
    """A last axis of words, spread into zeros and ones."""
    octets = np.ascontiguousarray(words, "<i8")[..., None].view(np.uint8)[..., : features.WORD_BITS // 8]
    return np.unpackbits(octets.ravel(), bitorder="little").reshape(*words.shape[:-1], words.shape[-1] * MOVES)


def _outputs(network: str, words: Array) -> Array:
    firsts, repeats = distinct_rows(words)
    return _network(network).outputs(bits(words[firsts]).astype(np.float32))[repeats]


@cache
def _network(name: str) -> Network:
    path = resource("bots", "networks.npz")
    try:
        with path.open("rb") as stream:
            return read_network(name, stream)
    except OSError as error:
        raise FileError(path, error) from error
    except (BadZipFile, EOFError, KeyError, ValueError, zlib.error) as error:
        raise FileError(path, Message("it is damaged; install the game again")) from error

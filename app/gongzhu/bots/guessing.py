"""From one seat's view to a batch: of the view itself, or of guesses at the hidden hands."""

from dataclasses import replace
from functools import cache

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.likelihood import log_likelihoods
from gongzhu.bots.position import Position
from gongzhu.bots.tables import PILE_ORDER, Array, Tables, card_set, option_bits
from gongzhu.rules import SEATS, View

# The policy has learnt to read its own play, and other players are less regular.
TRUST = 0.85
# Nor is the replay to be believed in full, and this many guesses are replayed for each that is kept.
REPLAY_TRUST, POOL = 0.6, 2.5
# Keeps a view that no deal could lead to from dividing by zero.
_IMPOSSIBLE = 1e-15
_PILE_BITS = {card: 1 << place for place, card in enumerate(PILE_ORDER)}
_tables = cache(Tables)


def seen_from(view: View) -> Batch:
    """A batch of one, with the view's seat to move and the other hands empty."""
    board, suits = view.board, _tables().suits.tolist()
    hands, exposed, played, piles, voids, skipped = by_seat = [[0] * 4 for _ in range(6)]
    hands[view.seat] = card_set(view.hand)
    for card, seat in board.exposures:
        exposed[seat] |= 1 << card
    top = winner = suits_led = leads = overtakes = discards = 0
    for trick in (*board.tricks, board.trick):
        pot = 0
        for seat, card in trick.plays:
            played[seat] |= 1 << card
            pot |= _PILE_BITS.get(card, 0)
            if seat == trick.leader:
                top, winner, leads = card, seat, leads | 1 << card
            elif card // 13 != top // 13:
                voids[seat] |= 1 << top // 13
                discards |= 1 << card
            elif card > top:
                top, winner, overtakes = card, seat, overtakes | 1 << card
            else:
                skipped[seat] |= (2 << top) - (2 << card)
        if len(trick.cards) == 4:
            piles[winner] |= pot
            suits_led |= suits[top // 13]
    fields = {
        "rows": 0,
        "options": option_bits(view.rules),
        "leader": board.leader,
        "seat": view.seat,
        **dict(zip(("hands", "exposed", "played", "piles", "voids", "skipped"), by_seat, strict=True)),
        "trick": card_set(board.trick.cards),
        "pot": pot,
        "top": top,
        "winner": winner,
        "suits_led": suits_led,
        "last_trick": card_set(board.tricks[-1].cards) if board.tricks else 0,
        "leads": leads,
        "overtakes": overtakes,
        "discards": discards,
    }
    return Batch(_tables(), len(board.plays), **{name: np.array([value], np.int64) for name, value in fields.items()})


def seeded_by(view: View) -> np.random.Generator:
    return np.random.default_rng([card_set(view.hand), *view.board.plays])


def guess_deals(position: Position, holder_logits: Array, count: int, rng: np.random.Generator) -> Batch:
    """Ways to deal the unseen cards that agree with all that has been seen, as the policy reads it card by card."""
    return _draw(position, holder_logits, count, rng)[0]


def weighed_guesses(position: Position, holder_logits: Array, count: int, rng: np.random.Generator) -> Batch:
    """As `guess_deals`, drawn again by how well each whole guess explains the others' moves. Some will repeat."""
    pool, log_chances = _draw(position, holder_logits, round(POOL * count), rng)
    log_weights = REPLAY_TRUST * (log_likelihoods(position.view, pool) - log_chances)
    ends = np.exp(log_weights - log_weights.max()).cumsum()
    return pool.take(np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1]))


def _draw(position: Position, holder_logits: Array, count: int, rng: np.random.Generator) -> tuple[Batch, Array]:
    """Guesses, and the log of each one's chance of being drawn, give or take a constant."""
    cards = sorted(position.unseen)
    possible = np.array([[seat in position.holders(card) for seat in position.others] for card in cards])
    logits = np.where(possible, TRUST * holder_logits.T[cards].astype(float), -1e3)
    weights = np.where(possible, np.exp(logits - logits.max(1, keepdims=True)) + 1e-3, _IMPOSSIBLE)
    sizes = [13 - len(position.board.played_by(seat)) for seat in SEATS]
    places = _share_out(weights, sizes[position.others[0]], sizes[position.others[1]], rng.random((len(cards), count)))
    batch = seen_from(position.view).take(np.zeros(count, np.int64))
    hands = batch.hands.copy()
    for place, seat in enumerate(position.others):
        hands[:, seat] = batch.tables.bit[cards] @ (places == place)
    return replace(batch, hands=hands), np.log(np.take_along_axis(weights, places, 1)).sum(0)


def _share_out(weights: Array, first_size: int, second_size: int, chance: Array) -> Array:
    """Give each card to hand 0, 1 or 2, filling the hands exactly, in proportion to the product of the weights."""
    # ways[n, a + 1, b + 1] weighs all the ways to share out cards n onwards, a to hand 0 and b to hand 1.
    ways = np.zeros((len(weights) + 1, first_size + 2, second_size + 2))
    ways[-1, 1, 1] = 1
    for card in reversed(range(len(weights))):
        (first, second, third), rest = weights[card], ways[card + 1]
        ways[card, 1:, 1:] = first * rest[:-1, 1:] + second * rest[1:, :-1] + third * rest[1:, 1:]
    places = np.empty(chance.shape, np.int64)
    a, b = np.full(chance.shape[1], first_size + 1), np.full(chance.shape[1], second_size + 1)
    for card, (first, second, _) in enumerate(weights):
        draw, to_first = chance[card] * ways[card, a, b], first * ways[card + 1, a - 1, b]
        places[card] = (draw >= to_first) * 1 + (draw >= to_first + second * ways[card + 1, a, b - 1])
        a, b = a - (places[card] == 0), b - (places[card] == 1)
    return places

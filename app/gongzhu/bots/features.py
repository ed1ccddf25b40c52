"""What the networks are shown: words of 56 bits, with seats counted from the mover."""

from gongzhu.bots.batch import Batch
from gongzhu.bots.tables import EXPOSING_ORDER, WHOLE_DECK, WHOLE_SUIT, Array, Tables

WORD_BITS = 56
SECRET_WORDS, PRESENT_WORDS, PAST_WORDS = 8, 12, 10
LEGAL_WORD = 1
"""Its place among the present words."""


def present(batch: Batch) -> Array:
    """The position as the mover sees it."""
    tables, ply, mover = batch.tables, batch.ply, batch.seat
    hand, legal = batch.hands[batch.rows, mover], batch.legal()
    unseen = WHOLE_DECK & ~hand & ~batch.played.sum(1)
    own_suits, unseen_suits = _split(tables, hand), _split(tables, unseen)
    piles, exposed = batch.from_mover(batch.piles), batch.from_mover(batch.exposed)
    if ply < 0:
        exposed = exposed * (tables.four == 0)  # nobody's choice is shown until all have chosen
    exposures = sum((exposed >> int(card) & 1) << place for place, card in enumerate(EXPOSING_ORDER))

    table = piles[:, 3] | _pack(tables, exposures, 4) << 16 | _pack(tables, batch.from_mover(batch.voids), 4) >> 4 << 32
    stage = _pack(tables, (batch.suits_led[:, None] & tables.suits != 0) * 1, 1) | 16 << ((batch.leader - mover) & 3)
    stage = stage | _pack(tables, (piles & WHOLE_SUIT != 0) * 1, 1) << 8 | 1 << 13 + ply // 4
    beating = hand * 0
    if ply > 0 and ply % 4:
        table = table | 1 << 44 + ply % 4 | 1 << 48 + ((batch.winner - mover) & 3) | 1 << 52 + batch.top // 13
        stage = stage | ((2 << batch.top % 13) - 1) << 26 | batch.pot << 39
        beating = legal & tables.above[batch.top]
    words = [
        hand,
        legal,
        unseen,
        beating,
        batch.trick,
        hand & _pack(tables, tables.over_all[unseen_suits], 13),
        hand & _pack(tables, tables.under_all[unseen_suits], 13),
        _pack(tables, _standings(tables, own_suits, own_suits | unseen_suits), 13),
        piles[:, 0] | piles[:, 1] << 16 | piles[:, 2] << 32 | batch.options << 48,
        table,
        stage,
        _pack(tables, tables.count_marks[own_suits] | tables.unseen_marks[unseen_suits] << 7, 14),
    ]
    return tables.xp.stack(words, 1)


def past(batch: Batch) -> Array:
    """How the play has gone, which hints at who holds what."""
    xp = batch.tables.xp
    unseen = ~batch.hands[batch.rows, batch.seat] & ~batch.played.sum(1)
    by_seat = [batch.from_mover(batch.played)[:, 1:], batch.from_mover(batch.skipped)[:, 1:] & unseen[:, None]]
    return xp.concatenate([*by_seat, xp.stack([batch.last_trick, batch.leads, batch.overtakes, batch.discards], 1)], 1)


def secret(batch: Batch) -> Array:
    """The other three hands, first of all as they are. Only the critic sees these."""
    tables = batch.tables
    hands = batch.from_mover(batch.hands)[:, 1:]
    suits = _split(tables, hands)
    standings = _pack(tables, _standings(tables, suits, _split(tables, batch.hands.sum(1))[:, None]), 13)
    counts = _pack(tables, tables.count_marks[suits], 7)
    lengths = tables.xp.stack([counts[:, 0] | counts[:, 1] << 28, counts[:, 2]], 1)
    return tables.xp.concatenate([hands, standings, lengths], 1)


def _split(tables: Tables, cards: Array) -> Array:
    """Card sets with a new last axis of four 13-bit suits."""
    return cards[..., None] >> tables.suit_shifts & WHOLE_SUIT


def _pack(tables: Tables, fields: Array, bits: int) -> Array:
    """A last axis of four fields joined into one word."""
    return (fields << tables.four * bits).sum(-1)


def _standings(tables: Tables, held: Array, live: Array) -> Array:
    """Bit N says whether the suit's Nth highest unplayed card is held."""
    high, low = tables.squeezed[held >> 7, live >> 7], tables.squeezed[held & 127, live & 127]
    return high | low << tables.count[live >> 7]

"""Ranks without counting players.

Each standing has one integer that sorts it: the value, negated, above the player's id, so of two equals the one who
joined first is ahead. Tallies count the standings under each prefix of that integer, at three lengths. Finding a
rank, or whoever holds one, therefore reads a few short runs of rows, however many players there are or tie.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from peewee import EXCLUDED, Database, Tuple, fn

from gongzhu.server.models import PlayerRow, StandingRow, TallyRow

_ID_BITS = 32
SHIFTS = (_ID_BITS + 10, _ID_BITS, 11)
"""A tally covers 1,024 values; or one value; or one value and 2,048 ids."""
_EVERY_KEY = range(-(2**63), 2**63)


class Figures(NamedTuple):
    value: int
    deals: int


class Placing(NamedTuple):
    rank: int
    name: str
    value: int
    deals: int


def sort_key(value: int, player: int) -> int:
    return (-value << _ID_BITS) + player


def figures_of(db: Database, player: int) -> dict[str, Figures]:
    """By board."""
    rows = StandingRow.select().where(StandingRow.player == player).execute(db)
    return {row.board: Figures(row.value, row.deals) for row in rows}


def move(db: Database, player: int, changes: Mapping[str, Figures | None]) -> None:
    """Change the player's standing on some boards; None takes them off. Call it with the player locked."""
    before = figures_of(db, player)
    steps: Counter[tuple[str, int, int]] = Counter()
    for board, after in changes.items():
        for figures, step in ((before.get(board), -1), (after, 1)):
            if figures is not None:
                steps.update({(board, shift, sort_key(figures.value, player) >> shift): step for shift in SHIFTS})
    StandingRow.delete().where(StandingRow.player == player, StandingRow.board.in_(list(changes))).execute(db)
    if rows := [(player, board, *new, sort_key(new.value, player)) for board, new in changes.items() if new]:
        StandingRow.insert_many(rows).execute(db)
    _add_to_tallies(db, steps)


def placing_of(db: Database, board: str, player: int) -> Placing | None:
    found = list(_lines(board).where(StandingRow.player == player).execute(db))
    if not found:
        return None
    key, name, value, deals = found[0]
    ahead, start = 0, _EVERY_KEY.start
    for shift in SHIFTS:
        ahead += _tallies(board, shift, range(start, key)).select(fn.SUM(TallyRow.players)).scalar(db) or 0
        start = key >> shift << shift
    nearby = StandingRow.select().where(StandingRow.board == board, StandingRow.sort_key.between(start, key))
    return Placing(ahead + nearby.count(db), name, value, deals)


def placings_from(db: Database, board: str, rank: int, limit: int) -> list[Placing]:
    keys, to_skip = _EVERY_KEY, rank - 1
    for shift in SHIFTS:
        for tally in list(_tallies(board, shift, keys).order_by(TallyRow.prefix).namedtuples().execute(db)):
            if to_skip < tally.players:
                keys = range(tally.prefix << shift, (tally.prefix + 1) << shift)
                break
            to_skip -= tally.players
        else:
            return []
    on_board = StandingRow.select(StandingRow.sort_key).where(StandingRow.board == board)
    first = on_board.where(StandingRow.sort_key >= keys.start).order_by(StandingRow.sort_key).limit(1).offset(to_skip)
    lines = _lines(board).where(StandingRow.sort_key >= first.scalar(db)).order_by(StandingRow.sort_key).limit(limit)
    return [Placing(place, *line[1:]) for place, line in enumerate(lines.execute(db), rank)]


def _lines(board: str) -> Any:
    lines = StandingRow.select(StandingRow.sort_key, PlayerRow.name, StandingRow.value, StandingRow.deals)
    return lines.join(PlayerRow, on=StandingRow.player == PlayerRow.id).where(StandingRow.board == board).tuples()


def _tallies(board: str, shift: int, keys: range) -> Any:
    """Those that lie wholly within the keys."""
    prefixes = TallyRow.prefix.between(keys.start >> shift, (keys.stop >> shift) - 1)
    return TallyRow.select().where(TallyRow.board == board, TallyRow.shift == shift, prefixes)


def _add_to_tallies(db: Database, steps: Counter[tuple[str, int, int]]) -> None:
    # In one order for every transaction, so that two cannot deadlock.
    rows = sorted((*tally, step) for tally, step in steps.items() if step)
    if not rows:
        return
    upsert = TallyRow.insert_many(rows).on_conflict(
        conflict_target=[TallyRow.board, TallyRow.shift, TallyRow.prefix],
        update={TallyRow.players: TallyRow.players + EXCLUDED.players},
    )
    key = Tuple(TallyRow.board, TallyRow.shift, TallyRow.prefix)
    for *tally, players in list(upsert.returning(TallyRow).tuples().execute(db)):
        if not players:
            TallyRow.delete().where(key == Tuple(*tally)).execute(db)

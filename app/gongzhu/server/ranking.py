"""Ranks without counting players.

Each standing has one integer that sorts it: the value, negated, above the player's id, so of two equals the one who
joined first is ahead. Tallies count the standings under each prefix of that integer, at three lengths. Finding a
rank, or whoever holds one, therefore reads a few short runs of rows, however many players there are or tie.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from peewee import Database, fn

from gongzhu.server.database import execute
from gongzhu.server.models import PlayerRow, StandingRow, TallyRow

_ID_BITS = 32
SHIFTS = (_ID_BITS + 10, _ID_BITS, 11)
"""A tally covers 1,024 values; or one value; or one value and 2,048 ids."""
_EVERY_KEY = range(-(2**63), 2**63)
_OWN_STANDINGS = "SELECT board, value, deals FROM standing WHERE player = ?"
_DROP_STANDING = "DELETE FROM standing WHERE player = ? AND board = ?"
_ADD_STANDING = "INSERT INTO standing (player, board, value, deals, sort_key) VALUES (?, ?, ?, ?, ?)"
_ADD_TO_TALLIES = """INSERT INTO tally (board, shift, prefix, players) VALUES {rows}
    ON CONFLICT (board, shift, prefix) DO UPDATE SET players = tally.players + excluded.players
    RETURNING board, shift, prefix, players"""
_DROP_TALLY = "DELETE FROM tally WHERE board = ? AND shift = ? AND prefix = ?"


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
    return {board: Figures(*figures) for board, *figures in execute(db, _OWN_STANDINGS, player).fetchall()}


def move(db: Database, player: int, changes: Mapping[str, Figures | None]) -> None:
    """Change the player's standing on some boards; None takes them off. Call it with the player locked."""
    before = figures_of(db, player)
    steps: Counter[tuple[str, int, int]] = Counter()
    for board, after in changes.items():
        for figures, step in ((before.get(board), -1), (after, 1)):
            if figures is not None:
                steps.update({(board, shift, sort_key(figures.value, player) >> shift): step for shift in SHIFTS})
        execute(db, _DROP_STANDING, player, board)
        if after is not None:
            execute(db, _ADD_STANDING, player, board, *after, sort_key(after.value, player))
    _add_to_tallies(db, steps)


def placing_of(db: Database, board: str, player: int) -> Placing | None:
    found = list(_lines(board).where(StandingRow.player == player).execute(db))
    if not found:
        return None
    key, name, value, deals = found[0]
    ahead, start = 0, _EVERY_KEY.start
    for shift in SHIFTS:
        tallies = _tallies(board, shift, range(start, key))
        ahead += tallies.select(fn.SUM(TallyRow.players)).scalar(db) or 0
        start = key >> shift << shift
    nearby = StandingRow.select(fn.COUNT(StandingRow.sort_key)).where(
        StandingRow.board == board, StandingRow.sort_key.between(start, key)
    )
    return Placing(ahead + nearby.scalar(db), name, value, deals)


def placings_from(db: Database, board: str, rank: int, limit: int) -> list[Placing]:
    keys, to_skip = _EVERY_KEY, rank - 1
    for shift in SHIFTS:
        for prefix, players in list(_tallies(board, shift, keys).order_by(TallyRow.prefix).tuples().execute(db)):
            if to_skip < players:
                keys = range(prefix << shift, (prefix + 1) << shift)
                break
            to_skip -= players
        else:
            return []
    first = (
        StandingRow.select(StandingRow.sort_key)
        .where(StandingRow.board == board, StandingRow.sort_key >= keys.start)
        .order_by(StandingRow.sort_key)
        .limit(1)
        .offset(to_skip)
    )
    lines = _lines(board).where(StandingRow.sort_key >= first.scalar(db)).order_by(StandingRow.sort_key).limit(limit)
    return [Placing(place, *line[1:]) for place, line in enumerate(lines.execute(db), rank)]


def _lines(board: str) -> Any:
    return (
        StandingRow.select(StandingRow.sort_key, PlayerRow.name, StandingRow.value, StandingRow.deals)
        .join(PlayerRow, on=StandingRow.player == PlayerRow.id)
        .where(StandingRow.board == board)
        .tuples()
    )


def _tallies(board: str, shift: int, keys: range) -> Any:
    """Those that lie wholly within the keys."""
    prefixes = TallyRow.prefix.between(keys.start >> shift, (keys.stop >> shift) - 1)
    return TallyRow.select(TallyRow.prefix, TallyRow.players).where(
        TallyRow.board == board, TallyRow.shift == shift, prefixes
    )


def _add_to_tallies(db: Database, steps: Counter[tuple[str, int, int]]) -> None:
    # In one order for every transaction, so that two cannot deadlock.
    rows = sorted((*tally, step) for tally, step in steps.items() if step)
    if not rows:
        return
    upsert = _ADD_TO_TALLIES.format(rows=", ".join(["(?, ?, ?, ?)"] * len(rows)))
    for *tally, players in execute(db, upsert, *chain.from_iterable(rows)).fetchall():
        if not players:
            execute(db, _DROP_TALLY, *tally)

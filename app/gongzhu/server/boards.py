"""The three boards: what a finished deal adds to them, and their pages."""

import time
from statistics import fmean
from typing import Literal

from peewee import Database

from gongzhu.protocol.ranked import FEWEST_SKILL_DEALS, MOST_SKILL_DEALS, BoardName, Page, Row
from gongzhu.server import ranking
from gongzhu.server.database import snapshot
from gongzhu.server.models import RankedDealRow
from gongzhu.server.ranking import Figures, Placing

_SKILL_SCALE = 100  # standings are whole numbers


def stored_name(board: BoardName, now: float) -> str:
    """Each month, in UTC, is a board of its own."""
    return time.strftime("%Y-%m", time.gmtime(now)) if board == "month" else board


def credit(db: Database, player: int, points: int, now: float) -> None:
    """Count the deal that has just been stored as ended. Call it with the player locked."""
    before, changes = ranking.figures_of(db, player), {}
    for board in ("all-time", stored_name("month", now)):
        had = before.get(board, Figures(0, 0))
        changes[board] = Figures(had.value + points, had.deals + 1)
    ended = RankedDealRow.select(RankedDealRow.margin).where(
        RankedDealRow.player == player, RankedDealRow.ended_at.is_null(False)
    )
    margins = [row.margin for row in ended.order_by(RankedDealRow.ended_at.desc()).limit(MOST_SKILL_DEALS).execute(db)]
    if len(margins) >= FEWEST_SKILL_DEALS:
        changes["skill"] = Figures(round(fmean(margins) * _SKILL_SCALE), len(margins))
    ranking.move(db, player, changes)


def page(
    db: Database, board: BoardName, first: int | Literal["me"], limit: int, player: int | None, now: float
) -> Page:
    """`first` is a rank, or `me` for the rows on either side of the player."""
    name = stored_name(board, now)
    with snapshot(db):
        me = None if player is None else ranking.placing_of(db, name, player)
        if first == "me":
            first = max(1, me.rank - limit // 2) if me else 1
        placings = ranking.placings_from(db, name, first, limit)
    return Page(rows=tuple(_row(board, each) for each in placings), me=_row(board, me) if me else None)


def _row(board: BoardName, placing: Placing) -> Row:
    points = placing.value / _SKILL_SCALE if board == "skill" else placing.value
    return Row(rank=placing.rank, name=placing.name, points=points, deals=placing.deals)

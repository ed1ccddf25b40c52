"""Ranked deals. The hands never leave this module: every answer is made from seat 0's view."""

import secrets
from http import HTTPStatus

from peewee import Database

from gongzhu.base.messages import Message
from gongzhu.bots import make_player
from gongzhu.profiles import coins
from gongzhu.protocol.ranked import LEVEL, LEVELS, RULES, DealState, PlayedCard
from gongzhu.rules import DECK, Board, Deal, View, margin, secret_hands
from gongzhu.server import boards, players
from gongzhu.server.database import writing
from gongzhu.server.models import RankedDealRow
from gongzhu.server.refusal import RefusalError
from gongzhu.server.statements import Statement, parameter

_COMPUTER = make_player(LEVEL)
_HAS_ID = RankedDealRow.id == parameter("id")
_OWN_DEALS = RankedDealRow.select(
    RankedDealRow.id, RankedDealRow.hands, RankedDealRow.leader, RankedDealRow.plays
).where(RankedDealRow.player == parameter("player"))
_OWN_DEAL = Statement(_OWN_DEALS.where(_HAS_ID))
_UNFINISHED_DEAL = Statement(_OWN_DEALS.where(RankedDealRow.ended_at.is_null()))
_ADVANCE = Statement(
    RankedDealRow.update(plays=parameter("after")).where(_HAS_ID, RankedDealRow.plays == parameter("before"))
)


def load_computer_player() -> None:
    """Load the computer player now, so that no request waits for it. Raises `UserError`."""
    deal = Deal.numbered(0, RULES)
    _COMPUTER.play(deal.view(deal.board.turn))


def current(db: Database, player: int) -> DealState:
    """The player's unfinished deal, else a new one."""
    if found := _unfinished(db, player):
        return found
    deal = _after_computers(Deal.start(secret_hands(), RULES))
    with writing(db):
        players.lock(db, player)
        if found := _unfinished(db, player):
            return found
        deal_id, plays = secrets.token_hex(16), bytes(deal.board.plays)
        hands = bytes(card for hand in deal.hands for card in sorted(hand))
        RankedDealRow.insert(id=deal_id, player=player, hands=hands, leader=deal.board.leader, plays=plays).execute(db)
    return _state(deal_id, deal.view(0))


def look_up(db: Database, player: int, deal_id: str) -> DealState:
    return _state(deal_id, _load(db, player, deal_id).view(0))


def play(db: Database, player: int, deal_id: str, move: PlayedCard, now: float) -> DealState:
    """Play the card and the computers' replies. A card that was already played at that ply changes nothing."""
    before = _load(db, player, deal_id)
    plays = before.board.plays
    if plays[move.ply : move.ply + 1] == (move.card,) and move.card in before.hands[0]:
        return _state(deal_id, before.view(0))
    if move.ply != len(plays):
        raise RefusalError(HTTPStatus.CONFLICT, Message("The deal stands at ply {ply}.", ply=len(plays)))
    if (objection := before.view(0).objection(move.card)) is not None:
        raise RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, objection)
    after = _after_computers(before.play(move.card))
    if not _store(db, player, deal_id, before.board, after.board, now):
        return play(db, player, deal_id, move, now)  # another request came first, so this is a repeat or a conflict
    return _state(deal_id, after.view(0))


def _after_computers(deal: Deal) -> Deal:
    while not deal.board.is_over and deal.board.turn != 0:
        deal = deal.play(_COMPUTER.play(deal.view(deal.board.turn)))
    return deal


def _store(db: Database, player: int, deal_id: str, before: Board, after: Board, now: float) -> bool:
    """Says whether the deal still stood at `before`. No lock is held while the computers think."""
    if not after.is_over:
        with db.connection_context():
            return bool(_ADVANCE.run(db, id=deal_id, before=bytes(before.plays), after=bytes(after.plays)).rowcount)
    unchanged = (RankedDealRow.id == deal_id) & (RankedDealRow.plays == bytes(before.plays))
    with writing(db):
        players.lock(db, player)
        ending = RankedDealRow.update(plays=bytes(after.plays), ended_at=now, margin=margin(after.totals, 0, RULES))
        if stored := bool(ending.where(unchanged).execute(db)):
            boards.credit(db, player, coins.total(coins.earnings(after, LEVELS)), now)
    return stored


def _unfinished(db: Database, player: int) -> DealState | None:
    rows = _UNFINISHED_DEAL.rows(db, player=player)
    return next((_state(deal_id, _deal(*columns).view(0)) for deal_id, *columns in rows), None)


def _load(db: Database, player: int, deal_id: str) -> Deal:
    """Another player's deal gets the same answer as one that does not exist."""
    if not (rows := deal_id.isalnum() and _OWN_DEAL.rows(db, id=deal_id, player=player)):
        raise RefusalError(HTTPStatus.NOT_FOUND, Message("You have no such deal."))
    return _deal(*rows[0][1:])


def _deal(hands: bytes, leader: int, plays: bytes) -> Deal:
    return Deal(
        tuple(frozenset(DECK[number] for number in hands[start : start + 13]) for start in range(0, 52, 13)),
        Board(RULES, leader, plays=tuple(DECK[number] for number in plays)),
    )


def _state(deal_id: str, view: View) -> DealState:
    board = view.board
    return DealState(
        id=deal_id,
        seat=0,
        hand=tuple(sorted(view.hand)),
        leader=board.leader,
        plays=board.plays,
        legal=view.legal,
        scores=board.totals if board.is_over else None,
    )

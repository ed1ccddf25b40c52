"""A deal in a room, turned so that the person sits at seat 0."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from gongzhu.modes.room.connection import RoomConnection
from gongzhu.protocol.rooms import Exposure, RoomDeal, RoomPlay
from gongzhu.rules import Board, Card, Rules, View
from gongzhu.table.game import Game, Request

T = TypeVar("T")


def seen_from(seat: int, by_room_seat: Sequence[T]) -> tuple[T, ...]:
    return (*by_room_seat[seat:], *by_room_seat[:seat])


def board_seen_from(seat: int, board: Board) -> Board:
    exposures = tuple((card, (holder - seat) % 4) for card, holder in board.exposures)
    return replace(board, leader=(board.leader - seat) % 4, exposures=exposures)


class RoomGame(Game):
    """The person's card goes down at once, and comes back only if the server refuses it."""

    def __init__(
        self, connection: RoomConnection, rules: Rules, seat: int, deal: RoomDeal, *, is_exposing: bool
    ) -> None:
        super().__init__()
        self.number = deal.number
        self._connection, self._rules, self._seat = connection, rules, seat
        self._unanswered: RoomPlay | Exposure | None = None
        self.follow(deal, is_exposing=is_exposing)

    @property
    def view(self) -> View:
        board = self._board
        # The deal must not end here before it has on the server.
        if isinstance(self._unanswered, RoomPlay) and len(board.plays) < 51:
            board = replace(board, plays=(*board.plays, self._unanswered.card))
        return View(board, 0, frozenset(self._deal.hand).difference(board.plays))

    @property
    def request(self) -> Request | None:
        return None if self._unanswered else self._deal.asked

    def follow(self, deal: RoomDeal, *, is_exposing: bool) -> None:
        self.awaits_exposures = is_exposing
        self._deal, self._board = deal, board_seen_from(self._seat, deal.board(self._rules))
        match self._unanswered:
            case RoomPlay(ply=ply) if len(deal.plays) > ply:
                self._unanswered = None
            case Exposure() if deal.chosen is not None:
                self._unanswered = None
        self.changed.emit()

    def play(self, card: Card) -> None:
        self._answer("/plays", RoomPlay(deal=self.number, ply=len(self._deal.plays), card=card))

    def expose(self, cards: Collection[Card]) -> None:
        self._answer("/exposures", Exposure(deal=self.number, cards=tuple(sorted(cards))))

    def take_back(self) -> None:
        self._unanswered = None
        self.changed.emit()

    def _answer(self, path: str, answer: RoomPlay | Exposure) -> None:
        if self.request is not None:
            self._unanswered = answer
            self._connection.send("POST", path, answer)
            self.changed.emit()

"""A deal that the server holds."""

from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus

from PySide6.QtCore import QTimer, Signal

from gongzhu.base.messages import Message
from gongzhu.client.connection import Client, ServerError
from gongzhu.profiles.match_state import whole_deal
from gongzhu.protocol.ranked import RULES, DealState, PlayedCard
from gongzhu.rules import Board, Card, Deal, View
from gongzhu.table.game import Game, Request

FIRST_RETRY_MS, LONGEST_RETRY_MS = 500, 8000


@dataclass(frozen=True)
class RankedDeal:
    """Where the server says that a deal stands. `dealt` is all 13 of the person's cards."""

    id: str
    board: Board
    dealt: frozenset[Card]


def read_ranked_deal(answer: bytes) -> RankedDeal:
    """Raises `ValueError` unless the answer is one that a real deal could give."""
    state = DealState.model_validate_json(answer)
    board = Board(RULES, state.leader, plays=state.plays)
    cards, dealt = (*state.hand, *state.plays), frozenset((*state.hand, *board.played_by(0)))
    if len(set(cards)) != len(cards) or len(dealt) != 13 or not (board.is_over or board.turn == 0):
        raise ValueError("no deal stands like this")
    if board.is_over:
        Deal.start(whole_deal(board).hands, RULES, board.leader).play_all(board.plays)
    if state.scores != (board.totals if board.is_over else None):
        raise ValueError("the scores are not those of the cards")
    return RankedDeal(state.id, board, dealt)


class RankedGame(Game):
    """The person's card goes down at once, and is sent until the server answers."""

    finished = Signal()
    """The server has ended the deal, though the table may not have shown it all yet."""
    retry_cause_changed = Signal()
    lost = Signal(Message)
    """The server will not go on with this deal."""

    def __init__(self, client: Client, confirmed: RankedDeal) -> None:
        super().__init__()
        self.confirmed = confirmed
        """As the server last gave it, without a card that is still being sent."""
        self._client = client
        self._unanswered: PlayedCard | None = None
        self._retry = QTimer(self, singleShot=True, interval=FIRST_RETRY_MS)
        self._retry.timeout.connect(self._send)

    @property
    def view(self) -> View:
        board = self.confirmed.board
        if self._unanswered and len(board.plays) < 51:  # the deal must not end here before it has on the server
            board = replace(board, plays=(*board.plays, self._unanswered.card))
        return View(board, 0, self.confirmed.dealt.difference(board.plays))

    @property
    def request(self) -> Request | None:
        return None if self._unanswered or self.confirmed.board.is_over else "play"

    @property
    def can_finish(self) -> bool:
        return self.request is not None and self.confirmed.board.is_settled

    def play(self, card: Card) -> None:
        self._unanswered = PlayedCard(ply=len(self.confirmed.board.plays), card=card)
        self._send()
        self.changed.emit()

    def finish(self) -> None:
        self.skips_ahead = True
        self.play(self.view.legal[0])

    def close(self) -> None:
        self._retry.stop()
        self._client.abort()

    def _send(self) -> None:
        route, read = f"POST /v1/deals/{self.confirmed.id}/plays", partial(self._read, self._unanswered)
        self._client.ask(route, read, self._answered, self._refused, self._unanswered)

    def _read(self, play: PlayedCard | None, answer: bytes) -> RankedDeal:
        new, old = read_ranked_deal(answer), self.confirmed
        if (new.id, new.dealt, new.board.leader) != (old.id, old.dealt, old.board.leader):
            raise ValueError("this is another deal")
        if play is not None and new.board.plays[play.ply : play.ply + 1] != (play.card,):
            raise ValueError("the card is not there")
        return new

    def _answered(self, confirmed: RankedDeal) -> None:
        self.confirmed, self._unanswered = confirmed, None
        self._retry.setInterval(FIRST_RETRY_MS)
        self._set_retry_cause(None)
        if confirmed.board.is_over:
            self.finished.emit()
        self.changed.emit()
        if self.skips_ahead and self.request:
            self.finish()

    def _refused(self, error: ServerError) -> None:
        if error.status == HTTPStatus.CONFLICT:  # the deal has been played on elsewhere, or restored from a backup
            self._client.ask(
                f"GET /v1/deals/{self.confirmed.id}", partial(self._read, None), self._answered, self._failed
            )
        else:
            self._failed(error)

    def _failed(self, error: ServerError) -> None:
        if error.is_final:
            self.lost.emit(error.message)
            return
        self._retry.start(min(2 * self._retry.interval(), LONGEST_RETRY_MS))
        self._set_retry_cause(error.message)

    def _set_retry_cause(self, retry_cause: Message | None) -> None:
        if retry_cause != self.retry_cause:
            self.retry_cause = retry_cause
            self.retry_cause_changed.emit()

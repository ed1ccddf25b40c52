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

    def view(self, plays: tuple[Card, ...]) -> View:
        return View(replace(self.board, plays=plays), 0, self.dealt.difference(plays))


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
    """The person's card goes down at once, and is sent until the server answers. Replies are shown one at a time."""

    finished = Signal()
    """The server has ended the deal, though the table may not have shown it all yet."""
    trouble_changed = Signal()
    lost = Signal(Message)
    """The server will not go on with this deal."""

    def __init__(self, client: Client, position: RankedDeal) -> None:
        super().__init__()
        self.position = position
        self.trouble: Message | None = None
        """Why the server has not answered, while the game keeps trying."""
        self._client = client
        self._view = position.view(position.board.plays if position.board.played_by(0) else ())
        self._unanswered: PlayedCard | None = None
        self._table_is_ready = self._is_finishing = False
        self._retry = QTimer(self, singleShot=True, interval=FIRST_RETRY_MS)
        self._retry.timeout.connect(self._send)

    @property
    def view(self) -> View:
        return self._view

    @property
    def request(self) -> Request | None:
        is_up_to_date = self._unanswered is None and self._view.board == self.position.board
        return "play" if is_up_to_date and self._view.hand else None

    @property
    def can_finish(self) -> bool:
        return self.request is not None and self._view.board.is_settled

    def play(self, card: Card) -> None:
        plays = self._view.board.plays
        self._unanswered = PlayedCard(ply=len(plays), card=card)
        self._send()
        if len(plays) < 51:  # the deal must not end at the table before it has ended on the server
            self._show((*plays, card))
        else:
            self.changed.emit()

    def advance(self) -> None:
        self._table_is_ready = True
        shown, known = len(self._view.board.plays), self.position.board.plays
        if shown < len(known):
            self._show(known[: shown + 1])

    def finish(self) -> None:
        self._is_finishing = True
        self.play(self._view.legal[0])

    def close(self) -> None:
        self._retry.stop()
        self._client.abort()

    def _show(self, plays: tuple[Card, ...]) -> None:
        self._view, self._table_is_ready = self.position.view(plays), False
        self.changed.emit()

    def _send(self) -> None:
        route, read = f"POST /v1/deals/{self.position.id}/plays", partial(self._read, self._unanswered)
        self._client.ask(route, read, self._answered, self._refused, self._unanswered)

    def _read(self, play: PlayedCard | None, answer: bytes) -> RankedDeal:
        new, old = read_ranked_deal(answer), self.position
        if (new.id, new.dealt, new.board.leader) != (old.id, old.dealt, old.board.leader):
            raise ValueError("this is another deal")
        if play is not None and new.board.plays[play.ply : play.ply + 1] != (play.card,):
            raise ValueError("the card is not there")
        return new

    def _answered(self, position: RankedDeal) -> None:
        self.position, self._unanswered = position, None
        self._retry.setInterval(FIRST_RETRY_MS)
        self._set_trouble(None)
        if position.board.is_over:
            self.finished.emit()
        shown, known = self._view.board.plays, position.board.plays
        if self._is_finishing or known[: len(shown)] != shown or known == shown:
            self._show(known)
            if self._is_finishing and self.request:
                self.finish()
        elif self._table_is_ready:
            self.advance()

    def _refused(self, error: ServerError) -> None:
        if error.status == HTTPStatus.CONFLICT:  # the deal has been played on elsewhere, or restored from a backup
            self._client.ask(
                f"GET /v1/deals/{self.position.id}", partial(self._read, None), self._answered, self._failed
            )
        else:
            self._failed(error)

    def _failed(self, error: ServerError) -> None:
        if error.is_final:
            self.lost.emit(error.message)
            return
        self._retry.start(min(2 * self._retry.interval(), LONGEST_RETRY_MS))
        self._set_trouble(error.message)

    def _set_trouble(self, trouble: Message | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()

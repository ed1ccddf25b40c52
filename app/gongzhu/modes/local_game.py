"""A deal against computer players on this machine."""

import threading
from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QTimer

from gongzhu.base.messages import UserError
from gongzhu.bots import make_player
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.tasks import Task
from gongzhu.rules import Card, Deal, MatchScore, View
from gongzhu.table.game import Game, Request

RETRY_MS = 2000


class LocalGame(Game):
    """`levels` has each seat's level or character, or None for the person. A computer thinks while a card flies."""

    def __init__(
        self, deal: Deal, levels: Sequence[str | None], match: MatchScore | None = None, *, exposing_done: bool = False
    ) -> None:
        super().__init__()
        self.deal = deal
        self.levels = levels
        self._match = match
        self.exposing_done = exposing_done or not deal.rules.exposing
        self._own_exposure: Collection[Card] | None = None if self._is_person(0) and self.view.exposable else ()
        self._thinking: Task[Deal] | None = None
        self._decided: Deal | None = None
        self._table_is_ready = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._think)
        self._think()

    @staticmethod
    def resumed(state: MatchState, opponents: Sequence[str]) -> "LocalGame":
        return LocalGame(state.deal, (None, *opponents), state.match.score, exposing_done=state.exposing_done)

    def recorded_in(self, state: MatchState) -> MatchState:
        """The match, with its deal as far as it has been played here."""
        return structs.replace(state, deal=self.deal, exposing_done=self.exposing_done)

    @property
    def view(self) -> View:
        return self.deal.view(0)

    @property
    def request(self) -> Request | None:
        if not self.exposing_done:
            return "expose" if self._own_exposure is None else None
        return "play" if self._is_person(self.deal.board.turn) and not self.deal.board.is_over else None

    @property
    def can_finish(self) -> bool:
        return self._is_person(0) and self.deal.board.is_settled and not self.deal.board.is_over

    @property
    def has_decided(self) -> bool:
        """Whether a computer player's move is ready, and waits only for `advance`."""
        return self._decided is not None

    def play(self, card: Card) -> None:
        self._move_to(self.deal.play(card))

    def expose(self, cards: Collection[Card]) -> None:
        self._own_exposure = cards
        self._move_to(self.deal)

    def advance(self) -> None:
        self._table_is_ready = True
        if self._decided is not None:
            self.exposing_done = True
            self._move_to(self._decided)

    def finish(self) -> None:
        deal, self.skips_ahead = self.deal, True
        while not deal.board.is_over:
            deal = deal.play(deal.legal[0])
        self._move_to(deal)

    def undo_point(self, *, skip_forced: bool) -> int | None:
        """The ply of the person's last play, or of their last real choice. A finished deal stands."""
        board = self.deal.board
        for card in () if board.is_over else reversed(board.played_by(0)):
            ply = board.plays.index(card)
            if not skip_forced or len(self.deal.rewound(ply).legal) > 1:
                return ply
        return None

    def rewind(self, ply: int) -> None:
        self._move_to(self.deal.rewound(ply))

    def close(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._retry.stop()
        self._thinking = self._decided = self.retry_cause = None

    def _is_person(self, seat: int) -> bool:
        return self.levels[seat] is None

    def _move_to(self, deal: Deal) -> None:
        self.close()
        self.deal = deal
        self._table_is_ready = False
        self._think()
        self.changed.emit()

    def _think(self) -> None:
        if self.request or self.deal.board.is_over:
            return
        if self.exposing_done:
            work = partial(_after_play, self.deal, self._match, self.levels)
        else:
            work = partial(_after_exposing, self.deal, self._match, self.levels, self._own_exposure or ())
        self._thinking = Task(self, work, self._decide, self._try_later)

    def _try_later(self, error: UserError) -> None:
        """No weaker player stands in, because coins and goals go by who plays."""
        self._retry.start()
        if self.retry_cause is None:
            self.retry_cause = error.message
            self.changed.emit()

    def _decide(self, deal: Deal) -> None:
        self._decided = deal
        if self._table_is_ready:
            self.advance()


def _after_play(deal: Deal, match: MatchScore | None, levels: Sequence[str | None], stop: threading.Event) -> Deal:
    seat = deal.board.turn
    return deal.play(make_player(str(levels[seat]), stop).play(deal.view(seat, match)))


def _after_exposing(
    deal: Deal, match: MatchScore | None, levels: Sequence[str | None], own: Collection[Card], stop: threading.Event
) -> Deal:
    """Every seat chooses from the deal with nothing exposed, so all choose in secret."""
    chosen = [make_player(level, stop).expose(deal.view(seat, match)) for seat, level in enumerate(levels) if level]
    return deal.expose(card for cards in (own, *chosen) for card in cards)

"""Keeps one seat in touch with its room, through any number of lost connections."""

from collections import deque
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from gongzhu.base.messages import Message
from gongzhu.client.connection import Client, ServerError
from gongzhu.client.versions import check_version
from gongzhu.protocol.ranked import Wire
from gongzhu.protocol.rooms import POLL_SECONDS, Emote, Phrase, RoomState, Saying

FIRST_RETRY_MS, LONGEST_RETRY_MS = 500, 4000


def read_room(answer: bytes) -> RoomState:
    """Raises `ValueError` unless the table could show the deal."""
    state = RoomState.model_validate_json(answer)
    if state.seat is None:
        raise ValueError("the caller has no seat")
    if (deal := state.deal) is not None:
        cards, played = (*deal.hand, *deal.plays), deal.board(state.rules).played_by(state.seat)
        if len(set(cards)) != len(cards) or len(deal.hand) + len(played) != 13:
            raise ValueError("no deal stands like this")
    return state


class RoomConnection(QObject):
    """Requests go in order, and each is sent until the server answers. A repeat changes nothing there."""

    changed = Signal()
    rewound = Signal()
    """The server has lost its last changes, to a power cut or a restored backup. `changed` follows."""
    interrupted = Signal()
    """Every request of its client has been dropped."""
    retry_cause_changed = Signal()
    refused = Signal(ServerError)
    """A request was refused, and the room goes on."""
    lost = Signal(ServerError)
    """The seat is gone, or this game cannot speak to the host's."""

    def __init__(self, parent: QObject, client: Client, code: str) -> None:
        super().__init__(parent)
        self.state: RoomState | None = None
        self.retry_cause: Message | None = None
        """Why the server has not answered, while the game keeps trying."""
        self._client, self._path = client, f"/v1/rooms/{code}"
        self._unanswered: deque[tuple[str, Wire | None]] = deque()
        self._is_connected = False
        self._newest = 0
        """The highest version that this connection has brought. Its answers can arrive out of order."""
        self._deadline = QDeadlineTimer()
        self._retry_ms = FIRST_RETRY_MS
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.open)

    @property
    def seconds_left(self) -> float | None:
        """For those whom the room is waiting for."""
        is_timed = self.state is not None and self.state.seconds_left is not None
        return self._deadline.remainingTime() / 1000 if is_timed else None

    def open(self) -> None:
        """The host may have been updated while it was out of reach, so every connection starts with its version."""
        check_version(self._client, self._connected, self.fail)

    def close(self) -> None:
        self._is_connected = False
        self._retry.stop()
        self._client.abort()

    def send(self, method: str, path: str, body: Wire | None = None) -> None:
        """`path` is under the room's."""
        self._unanswered.append((f"{method} {self._path}{path}", body))
        if len(self._unanswered) == 1:
            self._send_next()

    def say(self, phrase: Phrase | Emote) -> None:
        """It is sent only once, since a late phrase would make no sense."""
        self._client.ask(
            f"POST {self._path}/phrases", read_room, self._follow, self.refused.emit, Saying(phrase=phrase)
        )

    def fail(self, error: ServerError) -> None:
        """Drop the connection, and make another unless that would be refused too."""
        self.close()
        self.interrupted.emit()
        if error.is_final:
            self.lost.emit(error)
            return
        self._retry.start(self._retry_ms)
        self._retry_ms = min(2 * self._retry_ms, LONGEST_RETRY_MS)
        self._set_retry_cause(error.message)

    def _connected(self) -> None:
        self._is_connected, self._newest = True, 0
        self._poll(after=0)
        self._send_next()

    def _poll(self, after: int) -> None:
        polled = partial(self._polled, after)
        self._client.ask(f"GET {self._path}?after={after}", read_room, polled, self.fail, extra_seconds=POLL_SECONDS)

    def _polled(self, after: int, state: RoomState) -> None:
        if state.version < after:
            self._newest = 0
        self._poll(after=state.version)
        self._retry_ms = FIRST_RETRY_MS
        self._set_retry_cause(None)
        self._follow(state)

    def _send_next(self) -> None:
        if self._is_connected and self._unanswered:
            route, body = self._unanswered[0]
            self._client.ask(route, read_room, self._answered, self._not_accepted, body)

    def _answered(self, state: RoomState) -> None:
        self._unanswered.popleft()
        self._send_next()
        self._follow(state)

    def _not_accepted(self, error: ServerError) -> None:
        if error.is_final and not means_no_seat(error):
            self._unanswered.popleft()
            self._send_next()
            self.refused.emit(error)
        else:
            self.fail(error)

    def _follow(self, state: RoomState) -> None:
        if state.version < self._newest:
            return
        if self.state is not None and state.version < self.state.version:
            self.rewound.emit()
        self.state, self._newest = state, state.version
        self._deadline = QDeadlineTimer(round(1000 * (state.seconds_left or 0)))
        self.changed.emit()

    def _set_retry_cause(self, retry_cause: Message | None) -> None:
        if retry_cause != self.retry_cause:
            self.retry_cause = retry_cause
            self.retry_cause_changed.emit()


def means_no_seat(error: ServerError) -> bool:
    return error.reason in ("no-room", "no-seat")

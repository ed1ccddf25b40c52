"""A way of playing. The window shows whichever is current, and never asks which kind it is."""

from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import tr
from gongzhu.bots.character_remarks import Remarks
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.profiles.profile import Reward
from gongzhu.rules import Board, Card, Length, Match
from gongzhu.table.game import Game


class Choice(NamedTuple):
    """A button that triggers one of the window's actions or, in a `TableMessage`, any of the mode's commands."""

    text: str
    action: str


class Confirmation(Struct, frozen=True):
    """What to ask before doing something that costs the player. `silence` stops it from being asked again."""

    title: str
    text: str
    consent: str
    silence: Callable[[], object] | None = None


class Command(Struct, frozen=True):
    run: Callable[[], object]
    confirmation: Confirmation | None = None


class Failure(Struct, frozen=True):
    title: str
    cause: str
    remedy: Choice | None = None


class TableMessage(Struct, frozen=True):
    """Words under the table. The last of the choices is the main one, and `cards` are marked wherever they lie."""

    text: str
    title: str = ""
    choices: tuple[Choice, ...] = ()
    cards: tuple[Card, ...] = ()
    tone: Literal["plain", "right", "wrong"] = "plain"
    picture: Card | None = None
    """A card to show beside the words."""
    has_main_choice: bool = True
    """False while the thing to do is to play a card."""


class Verdict(Struct, frozen=True):
    """What a finished deal means in this mode. `title`, if any, replaces who won at the head of the result sheet."""

    note: str
    title: str = ""


class Mode(QObject):
    """The one owner of the match, the game on the table, who sits where, the commands, and what a deal earns."""

    started = Signal()
    """`game` is a deal to put on the table. Until the first of these, the mode before stays on show."""
    changed = Signal()
    """The caption, the message, the occupants or the commands differ, though no card has been played."""
    status_changed = Signal()
    pointed_out = Signal(Card, str)
    """A card to draw the player's eye to, and why."""
    exposing_advised = Signal(frozenset, str)
    """The cards to pick for exposing, and why."""
    said = Signal(int, str)
    """A seat, and a few words to show beside it for a moment."""
    left = Signal()
    """The player is done with this mode."""
    failed = Signal(Failure)
    """It cannot go on."""

    game: Game
    day: date | None = None
    """The day to which the deal belongs, if any. The calendar opens on it."""
    table_id: str | None = None
    """The tour's table that is being played, if any. The tour opens on it."""

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        self.reward: Reward | None = None
        """What the finished deal earned, if it could be stored."""
        self.status = ""
        """Shown in place of whose turn it is, for as long as it is set."""
        self._active = active
        self._remarks = Remarks()

    def start(self) -> None:
        """Go on from where the player left off, or begin. Emit `started` once there is a deal."""
        raise NotImplementedError

    def stop(self) -> None:
        """Drop any work in progress. What is stored stays, for the next `start`."""

    def retry_saving(self) -> None:
        """Store what a failed save left out, for a screen that is about to read it."""

    @property
    def match(self) -> Match:
        """The finished deals that count."""
        board = self.game.view.board
        return Match(board.rules, (board,) if board.is_over else ())

    @property
    def result(self) -> Match:
        """For the result sheet: a match that ends with the finished deal on the table."""
        return self.match

    @property
    def verdict(self) -> Verdict | None:
        return None

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return usual_occupants(self._active.settings, self._active.profile.name, self.game.view.rules)

    @property
    def background(self) -> str | None:
        """The id of one to show in place of the skin's."""
        return None

    @property
    def cost_of_leaving(self) -> Confirmation | None:
        """What to ask before another mode takes the table."""
        return None

    def can_edit_seat(self, seat: int) -> bool:
        """Whether the seat's occupant is the one that the profile has set up."""
        return True

    def commands(self) -> dict[str, Command]:
        """Those that apply now, by the names of their actions: undo, hint, next, again, leave."""
        return {"leave": Command(self.left.emit, self.cost_of_leaving)}

    def caption(self, gathered: Board) -> list[str]:
        """The lines at the table's corner. `gathered` is the deal as far as the table has shown it."""
        raise NotImplementedError

    def match_totals(self, gathered: Board) -> tuple[int, ...] | None:
        """Each seat's, over the deals that the table has shown to their end. None if there is no match."""
        match = self.match
        if match.rules.length is Length.ONE_DEAL:
            return None
        is_still_showing = not gathered.is_over and match.boards[-1:] == (self.game.view.board,)
        return (Match(match.rules, match.boards[:-1]) if is_still_showing else match).totals

    def message(self, gathered: Board) -> TableMessage | None:
        """Asked for whenever the caption is. A deal that ends with a message gets no result sheet."""
        if (cause := self.game.retry_cause) is None:
            return None
        return TableMessage(cause.translated(), tr("A computer player cannot move"), tone="wrong")

    def follow_table(self, gathered: Board) -> None:
        """The table has changed, and shows this much of the deal. A character among the occupants may speak."""
        if remark := self._remarks.follow(gathered, [each.character for each in self.occupants]):
            self.said.emit(remark.seat, remark.text.translated())

    def result_choices(self) -> list[Choice]:
        """What the result sheet offers. The last is the main one."""
        return [Choice(tr("Next deal"), "next")]

    def _set_status(self, status: str) -> None:
        self.status = status
        self.status_changed.emit()


ModeFactory = Callable[[ActiveProfile], Mode]

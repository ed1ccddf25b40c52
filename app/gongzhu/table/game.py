"""The one interface that the table talks to."""

from collections.abc import Collection
from typing import Literal

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import Message
from gongzhu.rules import Card, Hands, View

Request = Literal["expose", "play"]


class Game(QObject):
    """One deal, seen from seat 0. It says where it stands, however far ahead of the table, and paces nothing."""

    changed = Signal()
    """Anything may have changed, by any number of plays, or nothing at all."""
    skips_ahead = False
    """Whether the table jumps to where the game stands, without showing the plays between."""
    holds_trick = False
    """Whether the trick that it has just finished stays in the middle, until the game changes again."""
    awaits_exposures = False
    """Whether other people are still choosing cards to expose, so that it is nobody's turn to lead."""
    retry_cause: Message | None = None
    """Why a computer player cannot move or a server has not answered, while the game keeps trying."""

    @property
    def view(self) -> View:
        raise NotImplementedError

    @property
    def request(self) -> Request | None:
        """What the person at the table is being asked to do."""
        return None

    @property
    def open_hands(self) -> Hands | None:
        """The four hands as dealt, if all may be seen."""
        return None

    @property
    def can_finish(self) -> bool:
        """Whether to offer `finish`, because nothing left can change the score."""
        return False

    def play(self, card: Card) -> None:
        """Answer a request to play, with a legal card."""

    def expose(self, cards: Collection[Card]) -> None:
        """Answer a request to expose."""

    def advance(self) -> None:
        """The table has shown everything. A game whose players would never pause makes its next move now."""

    def finish(self) -> None:
        """Play out the remaining cards at once."""

    def close(self) -> None:
        """Drop any work in progress."""

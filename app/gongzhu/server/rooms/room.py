"""A room as an immutable value. It is stored as JSON, field by field, so a change to the fields needs a migration."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import PlainSerializer, PlainValidator

from gongzhu.protocol.rooms import Level, Said, Stage, TurnSeconds, WireRules
from gongzhu.rules import DECK, SEATS, Board, Card, Deal, MatchScore, Rules

T = TypeVar("T")
USUAL_LEVEL: Level = "normal"
Cards = Annotated[
    tuple[Card, ...],
    PlainValidator(lambda text: tuple(DECK[number] for number in bytes.fromhex(text))),
    PlainSerializer(lambda cards: bytes(cards).hex()),
]


@dataclass(frozen=True)
class Person:
    """Of two people, the one with the lower `id` came first."""

    id: int
    name: str
    token_hash: str
    is_guest: bool
    seen_at: float
    is_connected: bool = True
    has_stand_in: bool = False
    is_ready: bool = False
    said: Said | None = None
    said_at: float = 0
    kind: Literal["person"] = "person"

    @property
    def is_away(self) -> bool:
        return self.has_stand_in or not self.is_connected


@dataclass(frozen=True)
class Computer:
    level: Level = USUAL_LEVEL
    kind: Literal["computer"] = "computer"


@dataclass(frozen=True)
class StoredDeal:
    """`chosen` is what each seat will expose, or None until it says. `scores` are kept, being slow to work out."""

    hands: tuple[Cards, ...] = field(repr=False)
    leader: int
    chosen: tuple[Cards | None, ...] = field(repr=False)
    plays: Cards = ()
    own_plays: tuple[int, ...] = (0, 0, 0, 0)
    scores: tuple[int, ...] | None = None

    def under(self, rules: Rules) -> Deal:
        """Nothing is exposed until all four have chosen."""
        shown = () if None in self.chosen else [(card, seat) for seat in SEATS for card in self.chosen[seat] or ()]
        return Deal(tuple(map(frozenset, self.hands)), Board(rules, self.leader, tuple(sorted(shown)), self.plays))


# One play makes several copies of a room, which can share what has been worked out about its deal.
_replayed = lru_cache(maxsize=512)(StoredDeal.under)


@dataclass(frozen=True)
class Room:
    """`version` goes up with each change that someone could see. A transition that changes nothing returns the room."""

    code: str
    id: str
    """Names the room's deals in profiles, where the code must not go."""
    rules: WireRules
    turn_seconds: TurnSeconds
    seats: tuple[Person | Computer | None, ...]
    active_at: float
    """When a person last did something."""
    version: int = 1
    revision: int = 1
    """Goes up whenever the room is stored, even if only a clock has changed."""
    number: int = 0
    """Of the latest deal, counting through all the room's matches."""
    deals: tuple[StoredDeal, ...] = ()
    """Of this match. The last is on the table."""
    is_match_over: bool = False
    asked_at: float = 0
    """When the wait for `waiting_for` began."""
    claimed_until: float = 0
    """Until then one request is thinking for the computer players, and the others leave them to it."""

    def but(self, **changes: Any) -> "Room":
        """The room at its next version."""
        return replace(self, version=self.version + 1, **changes)

    def with_person(self, seat: int, **changes: Any) -> "Room":
        return self.but(seats=put(self.seats, seat, replace(self.people[seat], **changes)))

    @cached_property
    def people(self) -> dict[int, Person]:
        """By seat."""
        return {seat: each for seat, each in enumerate(self.seats) if isinstance(each, Person)}

    @property
    def unready_seats(self) -> tuple[Person | Computer | None, ...]:
        return tuple(replace(each, is_ready=False) if isinstance(each, Person) else each for each in self.seats)

    def seat_of(self, token_hash: str) -> int | None:
        return next((seat for seat, person in self.people.items() if person.token_hash == token_hash), None)

    @property
    def host(self) -> int | None:
        """Whoever came first, of those who are not away. So a host who drops out is the host again on return."""
        return min(self.people, key=lambda seat: (self.people[seat].is_away, self.people[seat].id), default=None)

    @cached_property
    def deal(self) -> Deal:
        """The deal on the table. There is none in the lobby."""
        return _replayed(self.deals[-1], self.rules)

    @property
    def results(self) -> tuple[tuple[int, ...], ...]:
        """The scores of this match's finished deals."""
        return tuple(deal.scores for deal in self.deals if deal.scores is not None)

    @property
    def score(self) -> MatchScore:
        results = self.results
        return MatchScore(tuple(sum(scores[seat] for scores in results) for seat in SEATS), len(results))

    @property
    def stage(self) -> Stage:
        if not self.deals:
            return "lobby"
        if self.deals[-1].scores is not None:
            return "standings" if self.is_match_over else "results"
        return "exposing" if None in self.deals[-1].chosen else "playing"

    @property
    def is_between_deals(self) -> bool:
        return self.stage in ("results", "standings")

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        match self.stage:
            case "lobby":
                return ()
            case "exposing":
                return tuple(seat for seat in SEATS if self.deals[-1].chosen[seat] is None)
            case "playing":
                return (self.deal.board.turn,)
            case _:
                return tuple(seat for seat, person in self.people.items() if not (person.is_ready or person.is_away))

    def level_at(self, seat: int) -> Level | None:
        """The level of the computer player that acts for the seat, if one does."""
        match self.seats[seat]:
            case Computer(level):
                return level
            case Person(has_stand_in=True):
                return USUAL_LEVEL
        return None


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])

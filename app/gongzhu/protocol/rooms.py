"""What is said about rooms. Seats are the room's own, not rotated, and either side passes over unknown fields."""

import unicodedata
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

from gongzhu.protocol.ranked import Name, Ply, RequestKey, Wire, WireCard
from gongzhu.rules import CLASSIC, Board, Rules

PROTOCOL = 1
"""Goes up only when a game that speaks the last one could no longer play."""
POLL_SECONDS = 25
CODE_LETTERS, CODE_LENGTH = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 10
MISREADINGS = str.maketrans("OIL", "011", " -")

Level = Literal["easy", "normal", "hard", "expert"]
TurnSeconds = Literal[60] | None
Stage = Literal["lobby", "exposing", "playing", "results", "standings"]
Phrase = Literal["hello", "well-played", "thanks", "oops", "hurry", "one-moment", "who-has-pig", "oink", "good-game"]
Emote = Literal["laugh", "cry", "shock", "think", "clap", "pig"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
EMOTES: tuple[Emote, ...] = get_args(Emote)


def clean_code(text: str) -> str | None:
    """A room's code, however it was typed or read aloud. None if it cannot be one."""
    code = unicodedata.normalize("NFKC", text).upper().translate(MISREADINGS)
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


WireRules = Annotated[
    Rules,
    PlainValidator(lambda value: value if isinstance(value, Rules) else Rules.from_json(value)),
    PlainSerializer(lambda rules: rules.to_json(), return_type=Any),
    WithJsonSchema({"type": ["string", "object"]}),
]
Seat = Annotated[int, Field(ge=0, le=3)]
Scores = Annotated[tuple[int, ...], Field(min_length=4, max_length=4)]
Hand = Annotated[tuple[WireCard, ...], Field(max_length=13)]
Number = Annotated[int, Field(strict=True, ge=1, lt=2**31)]


class Versions(Wire):
    protocol: int
    game: Annotated[str, Field(max_length=40)]


class RoomSettings(Wire):
    """The length of the match is one of the rules."""

    rules: WireRules = CLASSIC
    turn_seconds: TurnSeconds = 60


class Opening(RoomSettings):
    key: RequestKey | None = None
    protocol: int = PROTOCOL


class Joining(Wire):
    """Only a guest gives a `name` and a `key`."""

    name: Name | None = None
    key: RequestKey | None = None
    protocol: int = PROTOCOL


class SeatAssignment(Wire):
    """A person's id, else a computer player's level, else nobody."""

    person: Number | None = None
    level: Level | None = None


class AboutDeal(Wire):
    deal: Number


class Exposure(AboutDeal):
    cards: Annotated[tuple[WireCard, ...], Field(max_length=4)]


class RoomPlay(AboutDeal):
    ply: Ply
    card: WireCard


class Saying(Wire):
    phrase: Phrase | Emote


class Said(Wire):
    """It is news to whoever has not yet seen the room at `version`. A newer server may have more phrases."""

    phrase: str
    version: int


class SeatState(Wire):
    """`id` stays with a person who changes seats. While `stand_in` is set, a computer player acts for them."""

    kind: Literal["person", "computer", "free"]
    name: Annotated[str, Field(max_length=32)] = ""
    id: int | None = None
    level: Level | None = None
    away: bool = False
    stand_in: bool = False
    ready: bool = False
    said: Said | None = None


class RoomDeal(Wire):
    """What one seat may know. `chosen` is its own choice of cards to expose; `exposed` waits for all four."""

    number: Number
    hand: Hand
    leader: Seat
    exposed: dict[WireCard, Seat]
    plays: Annotated[tuple[WireCard, ...], Field(max_length=52)]
    asked: Literal["play", "expose"] | None
    legal: Hand
    scores: Scores | None
    chosen: Hand | None
    taken: tuple[tuple[WireCard, ...], ...]
    """The scoring cards that each seat has taken."""
    trick_leaders: tuple[Seat, ...]
    """Of each trick so far, and then of the next. So each after the first is the winner of the trick before."""

    def board(self, rules: Rules) -> Board:
        return Board(rules, self.leader, tuple(sorted(self.exposed.items())), self.plays)


class RoomState(Wire):
    """A room as one person may see it. `seat` is null, and so is `deal`, for one who has just left."""

    protocol: int
    code: str
    version: int
    stage: Stage
    seat: Seat | None
    host: Seat | None
    rules: WireRules
    turn_seconds: int | None
    seats: Annotated[tuple[SeatState, ...], Field(min_length=4, max_length=4)]
    waiting_for: tuple[Seat, ...]
    """The seats that have yet to expose, play or be ready."""
    seconds_left: float | None
    results: tuple[Scores, ...]
    """Of the match's finished deals."""
    totals: Scores
    places: Scores
    deal: RoomDeal | None


class GuestSeating(RoomState):
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,128}$")]


class RoomSummary(Wire):
    """What anyone with the code may know before taking a seat."""

    protocol: int
    code: str
    stage: Stage
    host: str
    free_seats: int


class FinishedDeal(Wire):
    """`id` is this deal's alone, on any server, so it can be paid for once. `record` has all four hands."""

    id: Annotated[str, Field(pattern=r"^[0-9a-z-]{1,64}$")]
    number: Number
    first_of_match: Number
    seat: Seat
    levels: tuple[Level | None, ...]
    """Null for a person."""
    own_plays: Scores
    """How many of each seat's 13 cards a person chose."""
    record: dict[str, Any]

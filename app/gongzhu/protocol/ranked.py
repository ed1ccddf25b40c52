"""What the game and the server say to each other. Either side passes over fields that it does not know."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, WithJsonSchema

from gongzhu.base.messages import UserError
from gongzhu.profiles.names import LONGEST_NAME, clean_name
from gongzhu.rules import CLASSIC, Card

RULES = CLASSIC
LEVEL = "hard"
LEVELS = (LEVEL,) * 3
"""Of seats 1 to 3. The person has seat 0."""
FEWEST_SKILL_DEALS, MOST_SKILL_DEALS = 20, 100
USUAL_PORT = 8737
BoardName = Literal["all-time", "month", "skill"]
BOARD_NAMES: tuple[BoardName, ...] = get_args(BoardName)
_DIRECTION_CONTROLS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
"""In a name, one would turn round the rest of any sentence that other people read it in."""


def _card(value: object) -> Card:
    try:
        return value if isinstance(value, Card) else Card.parse(value)
    except UserError:
        raise ValueError("a card is its suit's letter and then its rank") from None


def _name(text: str) -> str:
    try:
        return clean_name(_DIRECTION_CONTROLS.sub("", text))
    except UserError as error:
        raise ValueError(str(error.message)) from None


WireCard = Annotated[
    Card,
    PlainValidator(_card),
    PlainSerializer(str, return_type=str),
    WithJsonSchema({"type": "string", "pattern": "^[SHDC][2-9TJQKA]$"}),
]
Name = Annotated[str, AfterValidator(_name), Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_NAME})]
Ply = Annotated[int, Field(strict=True, ge=0, le=51)]
RequestKey = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,128}$")]
"""Random, secret, and chosen by the caller. A request repeated with its key gets the same player, room or seat."""
_Count = Annotated[int, Field(ge=0, lt=2**53)]


class Wire(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Naming(Wire):
    name: Name


class SigningUp(Naming):
    key: RequestKey | None = None


class NewPlayer(Wire):
    id: int
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,128}$")]


class PlayedCard(Wire):
    """`ply` is the number of cards played before this one."""

    ply: Ply
    card: WireCard


class DealState(Wire):
    """What one seat may know. `hand` is the cards still held, and `leader` led the first trick."""

    id: Annotated[str, Field(pattern=r"^[0-9a-z]{1,64}$")]
    seat: Literal[0]
    hand: Annotated[tuple[WireCard, ...], Field(max_length=13)]
    leader: Annotated[int, Field(ge=0, le=3)]
    plays: Annotated[tuple[WireCard, ...], Field(max_length=52)]
    legal: tuple[WireCard, ...]
    scores: tuple[int, ...] | None


class Row(Wire):
    """On the skill board `points` is the average margin, and `deals` is how many deals it is taken over."""

    rank: _Count
    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    points: Annotated[int, Field(gt=-(2**53), lt=2**53)] | float
    deals: _Count


class Page(Wire):
    """`me` is null without a token, and for a player who is not on this board."""

    rows: tuple[Row, ...]
    me: Row | None


class Problem(Wire):
    detail: str
    reason: str | None = None

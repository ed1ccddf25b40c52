"""What a profile remembers of its owner's choices."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, PlainSerializer, PlainValidator, ValidationError

from gongzhu.profiles.names import LONGEST_NAME
from gongzhu.rules import CLASSIC, Rules
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import Data, Fraction, PartId

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
HandOrder = Literal["ascending", "descending", "by-rank"]
_SEAT_FIELDS = ("south", "west", "north", "east")
StoredRules = Annotated[
    Rules,
    PlainValidator(lambda value: value if isinstance(value, Rules) else Rules.from_json(value)),
    PlainSerializer(Rules.to_json),
]


class SeatSettings(Data):
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    """Empty for the seat's usual name."""
    avatar: PartId = "pig"
    back: PartId | None = None
    """The design of the seat's card backs, if not the skin's."""
    level: Literal["easy", "normal", "hard", "expert"] = "normal"


class Favourite(Data):
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    mix: Mix


class Membership(Data):
    """Who the player is on one leaderboard server."""

    server: str
    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", repr=False)]
    unpaid: tuple[Annotated[str, Field(pattern=r"^[0-9a-z]+$")], ...] = ()
    """The server's ids of the deals that were begun, and are not yet in the profile's history."""


class Settings(Data):
    rules: StoredRules = CLASSIC
    mix: Mix = Mix.model_construct()
    favourites: tuple[Favourite, ...] = ()
    south: SeatSettings = SeatSettings.model_construct(avatar="pig")
    west: SeatSettings = SeatSettings.model_construct(avatar="tiger")
    north: SeatSettings = SeatSettings.model_construct(avatar="goat")
    east: SeatSettings = SeatSettings.model_construct(avatar="rabbit")
    speed: Speed = "normal"
    hand_order: HandOrder = "ascending"
    auto_play: bool = False
    show_points: bool = False
    low_resolution: bool = False
    reduce_motion: bool = False
    volume: Fraction = 0.7
    muted: bool = False
    welcomed: bool = False
    warn_of_cost: bool = True
    """Ask before the first undo or hint of a deal."""
    server: str | None = None
    """The leaderboard's address: empty for none, and None for the distributor's."""
    memberships: tuple[Membership, ...] = ()
    window: str = ""
    """Qt's saved geometry, in base 64."""

    @property
    def seats(self) -> tuple[SeatSettings, ...]:
        return self.south, self.west, self.north, self.east

    def with_seat(self, seat: int, choice: SeatSettings) -> "Settings":
        return self.but(**{_SEAT_FIELDS[seat]: choice})

    def leaves(self) -> dict[str, Any]:
        """Every setting under a dotted name. Stored one by one, the changes of two running games both last."""
        return dict(_leaves(self, self.model_dump(mode="json"), ""))

    @staticmethod
    def from_leaves(leaves: Mapping[str, Any]) -> "Settings":
        """A setting that is unknown or out of range is passed over, and costs no other."""
        defaults = Settings().leaves()
        known = {name: value for name, value in leaves.items() if name in defaults}
        try:
            return _grown(defaults | known)
        except ValidationError:
            return _grown(defaults | {name: value for name, value in known.items() if _fits(defaults | {name: value})})


def _leaves(model: Data, dumped: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in model:
        if isinstance(value, Data):
            yield from _leaves(value, dumped[name], f"{prefix}{name}.")
        else:
            yield prefix + name, dumped[name]


def _grown(leaves: Mapping[str, Any]) -> Settings:
    tree: dict[str, Any] = {}
    for name, value in leaves.items():
        *branches, leaf = name.split(".")
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
        node[leaf] = value
    return Settings.model_validate(tree)


def _fits(leaves: Mapping[str, Any]) -> bool:
    try:
        _grown(leaves)
    except ValidationError:
        return False
    return True

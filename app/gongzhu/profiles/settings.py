"""What a profile remembers of its owner's choices."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from msgspec import Meta

from gongzhu.bots.characters import CHARACTERS, Character
from gongzhu.profiles.coins import Level
from gongzhu.profiles.names import LONGEST_NAME, free_name
from gongzhu.rules import CLASSIC, Rules
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import Fraction, PartId

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
HandOrder = Literal["ascending", "descending", "by-rank"]
_SEAT_FIELDS = ("south", "west", "north", "east")
if TYPE_CHECKING:
    _Rules = Rules
else:
    _Rules = Any  # msgspec cannot read one, so `Rules.from_json` does
_Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]*\Z")]
_Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+\Z")]


class SeatSettings(Data):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Empty for the seat's usual name."""
    avatar: PartId = "pig"
    back: PartId | None = None
    """The design of the seat's cards, faces too, if not the skin's."""
    level: Level = "normal"
    character: PartId | None = None
    """Who sits here in place of the above, which is kept for when they leave."""

    @property
    def seated_character(self) -> Character | None:
        """None too for a character that this release does not have."""
        return CHARACTERS.get(self.character or "")


class Favourite(Data):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    mix: Mix


class Membership(Data):
    """Who the player is on one server. A game's own host also has its certificate's `pin`, and a `key` that admits."""

    server: str
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    token: _Token
    pin: _Hex = ""
    key: _Hex = ""
    unpaid: tuple[Annotated[str, Meta(pattern=r"^[0-9a-z]+\Z")], ...] = ()
    """The server's ids of the deals that were begun, and are not yet in the profile's history."""

    def __repr__(self) -> str:
        """Without the secrets, for it may reach a log."""
        return f"Membership({self.server!r}, {self.name!r})"


class RoomSeat(Data):
    """A seat that the player has, or has just left, in a room with friends."""

    server: str
    pin: _Hex = ""
    key: _Hex = ""
    code: Annotated[str, Meta(pattern=r"^[0-9A-Z]+\Z")]
    token: _Token
    seen_at: Annotated[float, Meta(ge=0, lt=2**35)]
    is_on_this_computer: bool = False
    has_left: bool = False
    unpaid: tuple[int, ...] = ()
    """The numbers of the room's deals that were begun, and are not yet in the profile's history."""

    def __repr__(self) -> str:
        """Without the secrets, for it may reach a log."""
        return f"RoomSeat({self.server!r})"


class Settings(Data):
    rules: _Rules = CLASSIC
    mix: Mix = Mix()
    favourites: tuple[Favourite, ...] = ()
    south: SeatSettings = SeatSettings(avatar="pig")
    west: SeatSettings = SeatSettings(avatar="tiger")
    north: SeatSettings = SeatSettings(avatar="goat")
    east: SeatSettings = SeatSettings(avatar="rabbit")
    speed: Speed = "normal"
    hand_order: HandOrder = "ascending"
    auto_play: bool = False
    show_points: bool = False
    one_design: bool = False
    """Every card wears the skin's design, whatever its seat has."""
    low_resolution: bool = False
    reduce_motion: bool = False
    volume: Fraction = 0.7
    muted: bool = False
    welcomed: bool = False
    warn_of_cost: bool = True
    """Ask before the first undo or hint of a deal."""
    server: str | None = None
    """The leaderboard's address, or the pin of a game's host: empty for none, and None for the distributor's."""
    memberships: tuple[Membership, ...] = ()
    room_seats: tuple[RoomSeat, ...] = ()
    mute_phrases: bool = False
    window: str = ""
    """Qt's saved geometry, in base 64."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.rules, Rules):
            raise ValueError("rules must be a Rules")

    @property
    def seats(self) -> tuple[SeatSettings, ...]:
        return self.south, self.west, self.north, self.east

    def held_room_seat(self) -> RoomSeat | None:
        return next((each for each in reversed(self.room_seats) if not each.has_left), None)

    def with_seat(self, seat: int, choice: SeatSettings) -> "Settings":
        return self.but(**{_SEAT_FIELDS[seat]: choice})

    def with_lists_merged(self, before: "Settings", stored: "Settings") -> "Settings":
        """With the favourites and sign-ins that another running game has `stored` since both had those of `before`."""
        favourites: list[Favourite] = []
        for each in _merged(before.favourites, self.favourites, stored.favourites):
            is_taken = any(other.name == each.name for other in favourites)
            favourites.append(each.but(name=free_name(each.name, (f.name for f in favourites))) if is_taken else each)
        memberships = _merged(before.memberships, self.memberships, stored.memberships)
        room_seats = _merged(before.room_seats, self.room_seats, stored.room_seats)
        return self.but(favourites=tuple(favourites), memberships=memberships, room_seats=room_seats)

    def flattened(self) -> dict[str, Any]:
        """Every setting under a dotted name. Stored one by one, the changes of two running games both last."""
        return dict(_flattened(json.loads(self.to_json()), self)) | {"rules": self.rules.to_json()}

    @staticmethod
    def from_flat(flat: Mapping[str, Any]) -> "Settings":
        """A setting, or an item of a list, that is unknown or out of range is passed over, and costs no other."""
        defaults = Settings().flattened()
        known = {name: value for name, value in flat.items() if name in defaults}
        with suppress(ValueError):
            return _nested(defaults | known)
        for name, value in known.items():
            if isinstance(value, list):
                known[name] = [item for item in value if is_valid(name, [item])]
        return _nested(defaults | {name: value for name, value in known.items() if is_valid(name, value)})


def is_valid(name: str, value: Any) -> bool:
    with suppress(ValueError):
        return bool(_nested({name: value}))
    return False


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Their value with our changes made to it, field by field and item by item. Their items come first."""
    if ours == before:
        return theirs
    if isinstance(ours, Data):
        fields = ours.fields().items()
        return ours.but(**{name: _merged(getattr(before, name), each, getattr(theirs, name)) for name, each in fields})
    if not isinstance(ours, tuple):
        return ours
    old, our, their = ({_identity(item): item for item in items} for items in (before, ours, theirs))
    kept = {key: _merged(old[key], our[key], their[key]) for key in old.keys() & our.keys() & their.keys()}
    return tuple(kept.get(key, item) for key, item in (their | our).items() if key in kept or key not in old)


def _identity(item: Any) -> Any:
    if isinstance(item, RoomSeat):
        return item.code, item.token
    return (item.pin or item.server, item.token) if isinstance(item, Membership) else item


def _flattened(dumped: dict[str, Any], model: Data, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in model.fields().items():
        if isinstance(value, Data):
            yield from _flattened(dumped[name], value, f"{prefix}{name}.")
        else:
            yield prefix + name, dumped[name]


def _nested(flat: Mapping[str, Any]) -> Settings:
    nested: dict[str, Any] = {}
    for name, value in flat.items():
        *groups, last = name.split(".")
        reduce(lambda group, key: group.setdefault(key, {}), groups, nested)[last] = value
    return Settings.parse(nested | {"rules": Rules.from_json(nested.get("rules", CLASSIC.preset))})

"""Who sits in each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from gongzhu.base.messages import tr
from gongzhu.profiles.settings import Settings
from gongzhu.qt.wording import level_names, usual_seat_name
from gongzhu.rules import Rules


@dataclass(frozen=True)
class Occupant:
    name: str
    caption: str
    avatar: str
    design: str | None = None
    """The seat's own card design, if not the skin's."""


def usual_occupants(
    settings: Settings, profile_name: str, rules: Rules, levels: Sequence[str | None] = ()
) -> tuple[Occupant, ...]:
    """As the profile has set them up. `levels`, for seats 1 to 3, replace its own; None is a level not known."""
    names = [level_names()[level] if level else "" for level in levels or [seat.level for seat in settings.seats[1:]]]
    captions = [tr("You"), *(tr("Partner") if seat in rules.side_of(0) else names[seat - 1] for seat in (1, 2, 3))]
    return tuple(
        Occupant(chosen.name or usual_seat_name(seat, profile_name), captions[seat], chosen.avatar, chosen.back)
        for seat, chosen in enumerate(settings.seats)
    )

"""Who sits in each seat."""

from collections.abc import Sequence

from msgspec import Struct

from gongzhu.base.messages import tr
from gongzhu.bots.characters import Character
from gongzhu.profiles.settings import Settings
from gongzhu.qt.wording import level_names, usual_seat_name
from gongzhu.rules import Rules


class Occupant(Struct, frozen=True):
    name: str
    caption: str
    avatar: str
    design: str | None = None
    """The seat's own card design, if not the skin's."""
    character: Character | None = None


def character_occupant(character: Character, *, is_partner: bool) -> Occupant:
    caption = tr("Partner") if is_partner else level_names()[character.rating]
    return Occupant(character.name.translated(), caption, character.avatar, character.design, character)


def usual_occupants(
    settings: Settings, profile_name: str, rules: Rules, levels: Sequence[str | None] = ()
) -> tuple[Occupant, ...]:
    """As the profile has set them up. `levels`, for seats 1 to 3, replace its own, and unseat its characters.

    None is a level not known.
    """
    names = [level_names()[level] if level else "" for level in levels or [seat.level for seat in settings.seats[1:]]]
    captions = [tr("You"), *(tr("Partner") if seat in rules.side_of(0) else names[seat - 1] for seat in (1, 2, 3))]
    return tuple(
        character_occupant(chosen.seated_character, is_partner=seat in rules.side_of(0))
        if seat and chosen.seated_character and not levels
        else Occupant(chosen.name or usual_seat_name(seat, profile_name), captions[seat], chosen.avatar, chosen.back)
        for seat, chosen in enumerate(settings.seats)
    )

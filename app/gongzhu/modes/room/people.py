"""Who sits in a room, as the table and the lobby show them."""

from gongzhu.base.messages import tr
from gongzhu.modes.occupants import Occupant
from gongzhu.modes.room.game import seen_from
from gongzhu.profiles.settings import SeatSettings
from gongzhu.protocol.rooms import RoomState
from gongzhu.qt.wording import level_names
from gongzhu.rules import SEATS

_PEOPLES_AVATARS = ("panda", "cat", "dog", "monkey", "dragon", "crane", "lion", "rooster", "horse", "rat")
_COMPUTERS_AVATARS = ("ox", "tiger", "goat", "rabbit")


def room_occupants(state: RoomState, own: SeatSettings) -> tuple[Occupant, ...]:
    """From the person's seat. A free seat has no name."""
    avatars = _avatars(state, own.avatar)
    everyone = [
        Occupant(seat_name(state, seat), _caption(state, seat), avatars[seat], own.back if seat == state.seat else None)
        for seat in SEATS
    ]
    return seen_from(state.seat or 0, everyone)


def seat_name(state: RoomState, seat: int) -> str:
    """A computer player's goes with the room's own seat, so that everyone calls it the same."""
    if state.seats[seat].kind == "computer":
        return (tr("Uncle Ox"), tr("Big Tiger"), tr("Auntie Yang"), tr("Little Bun"))[seat]
    return state.seats[seat].name


def _caption(state: RoomState, seat: int) -> str:
    if seat == state.seat:
        return tr("You")
    if seat in state.rules.side_of(state.seat or 0):
        return tr("Partner")
    if (level := state.seats[seat].level) is not None:
        return level_names()[level]
    return tr("Host", sense="of a room") if seat == state.host else ""


def _avatars(state: RoomState, own: str) -> list[str]:
    """People keep theirs when they change seats, and no two are alike."""
    avatars = [avatar if avatar != own else "pig" for avatar in _COMPUTERS_AVATARS]
    avatars[state.seat or 0] = own
    others = sorted((each.id, seat) for seat, each in enumerate(state.seats) if each.id and seat != state.seat)
    for person, seat in others:
        start = person % len(_PEOPLES_AVATARS)
        avatars[seat] = next(each for each in seen_from(start, _PEOPLES_AVATARS) if each not in avatars)
    return avatars

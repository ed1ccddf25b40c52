"""What is left to do for a seat that is no longer on the table: fetching its coins, and telling the room."""

import time

from gongzhu.client.connection import ServerError
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.deals import RoomDeals
from gongzhu.modes.room.seats import StoredSeat

_KEPT_SECONDS = 7 * 24 * 3600


def clean_up_seats(active: ActiveProfile) -> None:
    """A room expires after a day, so a seat unvisited for much longer is forgotten even if its server is silent."""
    for each in active.settings.room_seats:
        if time.time() > each.seen_at + _KEPT_SECONDS:
            StoredSeat(active, each).forget()
        elif each.has_left or each.unpaid:
            clean_up_seat(active, StoredSeat(active, each))


def clean_up_seat(active: ActiveProfile, seat: StoredSeat) -> None:
    """Pay for deals that ended unseen, and tell the room if the seat was given up.

    Whatever the server does not answer stays stored, for the next launch.
    """
    client = seat.client(active)
    active.leaving.connect(client.close)

    def forget() -> None:
        seat.forget()
        client.close()

    def collect_and_forget(_: object = None) -> None:
        RoomDeals(active, seat, client).collect(seat.unpaid, forget)

    def not_told(error: ServerError) -> None:
        if error.is_final:
            collect_and_forget()

    if seat.has_left:
        client.ask(f"DELETE /v1/rooms/{seat.code}/seats/me", bytes, collect_and_forget, not_told)
    else:
        RoomDeals(active, seat, client).collect(seat.unpaid, client.close)

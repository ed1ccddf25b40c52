"""A room as people may see it. Every answer is made here, and a deal in play only from one seat's `View`."""

from gongzhu.protocol.rooms import PROTOCOL, FinishedDeal, RoomDeal, RoomState, RoomSummary, SeatState
from gongzhu.rules import SCORING_CARDS, places, to_record
from gongzhu.server.rooms import timing
from gongzhu.server.rooms.room import Computer, Person, Room


def state(room: Room, seat: int | None, now: float) -> RoomState:
    totals, deadline = room.score.totals, timing.deadline(room)
    return RoomState(
        protocol=PROTOCOL,
        code=room.code,
        version=room.version,
        stage=room.stage,
        seat=seat,
        host=room.host,
        rules=room.rules,
        turn_seconds=room.turn_seconds,
        seats=tuple(map(_seat, room.seats)),
        waiting_for=room.waiting_for,
        seconds_left=None if deadline is None else round(max(0, deadline - now), 1),
        results=room.results,
        totals=totals,
        places=places(totals, room.rules),
        deal=_deal(room, seat) if room.deals and seat is not None else None,
    )


def summary(room: Room) -> RoomSummary:
    host = "" if room.host is None else room.people[room.host].name
    return RoomSummary(
        protocol=PROTOCOL, code=room.code, stage=room.stage, host=host, free_seats=room.seats.count(None)
    )


def finished_deal(room: Room, seat: int) -> FinishedDeal:
    """The deal on the table, which must be over."""
    return FinishedDeal(
        id=f"{room.id}-{room.number}",
        number=room.number,
        first_of_match=room.number - len(room.deals) + 1,
        seat=seat,
        levels=tuple(each.level if isinstance(each, Computer) else None for each in room.seats),
        own_plays=room.deals[-1].own_plays,
        record=to_record(room.deal),
    )


def _seat(occupant: Person | Computer | None) -> SeatState:
    match occupant:
        case Person():
            return SeatState(
                kind="person",
                name=occupant.name,
                id=occupant.id,
                away=occupant.is_away,
                stand_in=occupant.has_stand_in,
                ready=occupant.is_ready,
                said=occupant.said,
            )
        case Computer(level):
            return SeatState(kind="computer", name="Computer", level=level)
    return SeatState(kind="free")


def _deal(room: Room, seat: int) -> RoomDeal:
    view, stored, is_exposing = room.deal.view(seat), room.deals[-1], room.stage == "exposing"
    board, is_asked = view.board, seat in room.waiting_for and not room.is_between_deals
    return RoomDeal(
        number=room.number,
        hand=tuple(sorted(view.hand)),
        leader=board.leader,
        exposed=dict(board.exposures),
        plays=board.plays,
        asked=("expose" if is_exposing else "play") if is_asked else None,
        legal=(view.exposable if is_exposing else view.legal) if is_asked else (),
        scores=stored.scores,
        chosen=stored.chosen[seat],
        taken=tuple(tuple(sorted(SCORING_CARDS.intersection(pile))) for pile in board.piles),
        trick_leaders=tuple(trick.leader for trick in (*board.tricks, board.trick)),
    )

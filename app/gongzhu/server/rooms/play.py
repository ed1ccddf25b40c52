"""The match: dealing, exposing, playing and being ready. Each transition may raise `RefusalError`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from http import HTTPStatus

from gongzhu.rules import Card, Hands, Match
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms.lobby import require_host
from gongzhu.server.rooms.refusals import refusal
from gongzhu.server.rooms.room import Computer, Room, StoredDeal, put

Shuffle = Callable[[], Hands]


def start(room: Room, seat: int, shuffle: Shuffle, now: float) -> Room:
    require_host(room, seat)
    if room.stage != "lobby":
        return room
    return next_deal(replace(room, seats=tuple(each or Computer() for each in room.seats)), shuffle, now)


def next_deal(room: Room, shuffle: Shuffle, now: float) -> Room:
    """After the last deal of a match, the first of a rematch."""
    earlier = () if room.is_match_over else room.deals
    deal = _match(room, earlier).next_deal(shuffle())
    # Even a seat with nothing to expose is asked, or the others would learn that it has nothing.
    chosen = (None if room.rules.exposing else (),) * 4
    dealt = StoredDeal(tuple(tuple(sorted(hand)) for hand in deal.hands), deal.board.leader, chosen)
    room = room.but(seats=room.unready_seats, number=room.number + 1, deals=(*earlier, dealt), is_match_over=False)
    return _asking(room, now)


def expose(room: Room, seat: int, number: int, cards: Iterable[Card], now: float) -> Room:
    stored, choice = _on_table(room, number), tuple(sorted(set(cards)))
    if stored.chosen[seat] == choice:
        return room
    if stored.chosen[seat] is not None:
        raise refusal("moved-on" if room.rules.exposing else "cannot-expose")
    if not set(choice) <= set(room.deal.view(seat).exposable):
        raise refusal("cannot-expose")
    room = room.but(deals=(*room.deals[:-1], replace(stored, chosen=put(stored.chosen, seat, choice))))
    return room if room.stage == "exposing" else _asking(room, now)


def play(room: Room, seat: int, number: int, ply: int, card: Card, now: float, *, by_person: bool = True) -> Room:
    stored = _on_table(room, number)
    if stored.plays[ply : ply + 1] == (card,) and card in stored.hands[seat]:
        return room
    if ply != len(stored.plays):
        raise refusal("moved-on" if ply < len(stored.plays) else "not-asked")
    if room.stage != "playing" or seat not in room.waiting_for:
        raise refusal("not-asked")
    if (objection := room.deal.view(seat).objection(card)) is not None:
        raise RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, objection, reason="illegal-card")
    own_plays = put(stored.own_plays, seat, stored.own_plays[seat] + by_person)
    deals = (*room.deals[:-1], replace(stored, plays=(*stored.plays, card), own_plays=own_plays))
    if ply < 51:
        return _asking(room.but(deals=deals), now)
    match = _match(room, deals)
    deals = (*deals[:-1], replace(deals[-1], scores=match.boards[-1].totals))
    return _asking(room.but(deals=deals, is_match_over=match.is_over), now)


def ready(room: Room, seat: int, number: int, now: float) -> Room:
    """The others' time starts with the first to be ready, so that a table can take a break."""
    if number < room.number:
        return room
    if _on_table(room, number).scores is None:
        raise refusal("not-asked")
    if room.people[seat].is_ready:
        return room
    is_first = not any(person.is_ready for person in room.people.values())
    return (_asking(room, now) if is_first else room).with_person(seat, is_ready=True)


def _on_table(room: Room, number: int) -> StoredDeal:
    if number != room.number or not room.deals:
        raise refusal("not-asked" if number > room.number else "moved-on")
    return room.deals[-1]


def _match(room: Room, deals: Iterable[StoredDeal]) -> Match:
    return Match(room.rules, tuple(each.under(room.rules).board for each in deals))


def _asking(room: Room, now: float) -> Room:
    return replace(room, asked_at=now, claimed_until=0)

"""The bot protocol: one JSON object a line each way, with no state between lines."""

import json
from dataclasses import asdict
from typing import Any

from gongzhu.base.messages import Message
from gongzhu.bots.player import Player
from gongzhu.rules import EXPOSABLE, SEATS, Board, Card, MatchScore, NotationError, Rules, View

_LARGEST_NUMBER = 10**9


def question(ask: str, view: View) -> str:
    """The line that asks a bot to `play` or to `expose`."""
    board = view.board
    match = {"match": asdict(view.match)} if view.match else {}
    return json.dumps(
        {
            "ask": ask,
            "rules": view.rules.to_json(),
            "seat": view.seat,
            "hand": [str(card) for card in sorted(view.hand)],
            "leader": board.leader,
            "exposed": {str(card): seat for card, seat in board.exposures},
            "plays": [str(card) for card in board.plays],
            **match,
        }
    )


def answer(player: Player, line: str | bytes) -> str:
    """The player's reply to a question. Raises `NotationError`."""
    asked = _json_object(line)
    if asked.get("ask") not in ("play", "expose"):
        raise NotationError(Message("“ask” must be “play” or “expose”"))
    view = _read_view(asked)
    if asked["ask"] == "expose":
        return json.dumps({"expose": [str(card) for card in sorted(player.expose(view))]})
    if not view.legal:
        raise NotationError(Message("it is not the turn of seat {seat}", seat=view.seat))
    return json.dumps({"card": str(player.play(view))})


def read_card(line: str | bytes) -> Card:
    """The card in a reply to `play`. Raises `NotationError`."""
    return Card.parse(_field(_json_object(line), "card"))


def read_exposure(line: str | bytes) -> tuple[Card, ...]:
    """The cards in a reply to `expose`. Raises `NotationError`."""
    return _cards(_field(_json_object(line), "expose"), "expose")


def _json_object(line: str | bytes) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise NotationError(Message("the line is not a JSON object"))
    return value


def _field(values: dict[str, Any], field: str) -> Any:
    if field not in values:
        raise NotationError(Message("the line has no “{field}”", field=field))
    return values[field]


def _cards(value: object, field: str) -> tuple[Card, ...]:
    if not isinstance(value, list):
        raise NotationError(Message("“{field}” must hold cards", field=field))
    return tuple(Card.parse(word) for word in value)


def _seat(value: object, field: str) -> int:
    if type(value) is not int or value not in SEATS:
        raise NotationError(Message("a seat in “{field}” must be 0, 1, 2 or 3", field=field))
    return value


def _read_view(asked: dict[str, Any]) -> View:
    exposed = asked.get("exposed") or {}
    if not isinstance(exposed, dict):
        raise NotationError(Message("“exposed” must give the seat of each exposed card"))
    exposures = tuple(sorted((Card.parse(card), _seat(seat, "exposed")) for card, seat in exposed.items()))
    hand, plays = _cards(_field(asked, "hand"), "hand"), _cards(asked.get("plays", []), "plays")
    if len({*hand, *plays}) != len(hand) + len(plays):
        raise NotationError(Message("a card appears twice in “hand” and “plays”"))
    board = Board(Rules.from_json(_field(asked, "rules")), _seat(_field(asked, "leader"), "leader"), exposures, plays)
    match = None if asked.get("match") is None else _read_match(asked["match"])
    view = View(board, _seat(_field(asked, "seat"), "seat"), frozenset(hand), match=match)
    _check_possible(view)
    return view


def _read_match(value: object) -> MatchScore:
    match value:
        case {"totals": [_, _, _, _] as totals, "deals_played": deals}:
            if all(map(_is_whole, (*totals, deals))) and deals >= 0:
                return MatchScore(tuple(map(int, totals)), int(deals))
    raise NotationError(Message("“match” must give four whole numbers as “totals”, and a count as “deals_played”"))


def _is_whole(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= _LARGEST_NUMBER and value % 1 == 0


def _check_possible(view: View) -> None:
    board = view.board
    played = [board.played_by(seat) for seat in SEATS]
    if (count := len(view.hand) + len(played[view.seat])) != 13:
        raise NotationError(Message("seat {seat} has {count} cards, not 13", seat=view.seat, count=count))
    known = {card: seat for seat in SEATS for card in played[seat]} | dict.fromkeys(view.hand, view.seat)
    for card, seat in board.exposures:
        is_its_own = known[card] == seat if card in known else seat != view.seat
        if not (view.rules.exposing and card in EXPOSABLE and is_its_own):
            raise NotationError(Message("seat {seat} cannot have exposed {card}", seat=seat, card=card))

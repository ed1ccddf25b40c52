"""Records: deals as JSON."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from gongzhu.base.messages import Message, about_file
from gongzhu.rules.cards import Card, NotationError, parse_cards
from gongzhu.rules.deal import Deal, IllegalPlayError
from gongzhu.rules.options import Rules

RECORD_FORMAT = 1
_REQUIRED = ("format", "rules", "hands", "leader", "plays")
_NOT_BLANK = re.compile(r"[^\s\ufeff\x1a]")  # joined files repeat the byte order mark; DOS tools end with Ctrl-Z


def to_record(deal: Deal) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        "rules": deal.rules.to_json(),
        "hands": [[str(card) for card in sorted(hand)] for hand in deal.hands],
        "leader": deal.board.leader,
        "exposed": [str(card) for card in sorted(deal.board.exposed)],
        "plays": [str(card) for card in deal.board.plays],
    }


def record_line(deal: Deal) -> str:
    return json.dumps(to_record(deal), separators=(",", ":"))


def exported_line(deal: Deal) -> str:
    """An unfinished deal says that it was abandoned, which tells it from a record that has lost some plays."""
    mark = {} if deal.board.is_over else {"abandoned": True}
    return json.dumps(to_record(deal) | mark, separators=(",", ":"))


def from_record(record: object, *, finished: bool = True) -> Deal:
    """The deal in a record, with every play checked. Pass `finished=False` to allow fewer than 52 plays.

    Raises `NotationError` or `IllegalPlayError`.
    """
    if not isinstance(record, dict):
        raise NotationError(Message("a record is a JSON object with hands and plays"))
    _check_fields(record)
    if not isinstance(record["hands"], list):
        raise NotationError(Message("“hands” must be four lists of cards"))
    hands = [_cards(hand, "hands") for hand in record["hands"]]
    deal = Deal.start(hands, Rules.from_json(record["rules"]), _whole(record["leader"]))
    plays = _cards(record["plays"], "plays")
    deal = deal.expose(_cards(record.get("exposed") or [], "exposed")).play_all(plays[:52])
    if finished and len(plays) < 52 and _is_abandoned(record):
        raise NotationError(Message("the deal was abandoned after {count} plays, so it has no score", count=len(plays)))
    if len(plays) > 52 or (finished and len(plays) < 52):
        raise NotationError(Message("the record has {count} plays, not 52", count=len(plays)))
    return deal


def read_records(data: bytes, name: object, *, at_most: int | None = None, abandoned: bool = False) -> list[Deal]:
    """The deals in a file's content: one record, or several in a row. Errors name the file and the line.

    Each must be finished or, if `abandoned` is allowed, say that it was abandoned.
    """
    deals = []
    text = data.decode(json.detect_encoding(data), "replace")  # a note in some code page need not spoil the cards
    for line, record in islice(_json_values(text, name), at_most):
        try:
            deals.append(from_record(record, finished=not (abandoned and _is_abandoned(record))))
        except (NotationError, IllegalPlayError) as error:
            raise type(error)(_at(name, line, error.message)) from error
    if not deals:
        raise NotationError(about_file(name, Message("it is empty")))
    return deals


def _is_abandoned(record: object) -> bool:
    return isinstance(record, dict) and record.get("abandoned") is True


def _check_fields(record: dict[str, Any]) -> None:
    version = _whole(record.get("format", RECORD_FORMAT))
    if type(version) is not int or version < 1:
        raise NotationError(Message("{version} is not a record format", version=repr(version)))
    if version > RECORD_FORMAT:
        raise NotationError(Message("format {version} is from a newer Gong Zhu; update the game", version=version))
    for field in _REQUIRED:
        if record.get(field) is None:
            raise NotationError(Message("the record has no “{field}”", field=field))
    if record.get("exposed") is None:
        # A misspelt "exposed" would change the score without a word.
        for field in record:
            if field.strip().lower().startswith("expos") and record[field]:
                raise NotationError(Message("“{field}” should be spelt “exposed”", field=field))


def _whole(value: Any) -> Any:
    """A whole number, if that is what was written as `2.0` or `"2"`. Anything else is left for the caller to refuse."""
    found = re.fullmatch(r"\s*([0-9]{1,9})(\.0*)?\s*", str(value))
    return int(found[1]) if found else value


def _cards(value: object, field: str) -> tuple[Card, ...]:
    if isinstance(value, str):
        return parse_cards(value)
    if not isinstance(value, list):
        raise NotationError(Message("“{field}” must hold cards", field=field))
    return tuple(Card.parse(word) for word in value)


def _json_values(text: str, name: object) -> Iterator[tuple[int, object]]:
    """Each JSON value in the text, with the line on which it starts. A top-level list gives its items."""
    decoder, position, line = json.JSONDecoder(), 0, 1
    while start := _NOT_BLANK.search(text, position):
        line += text.count("\n", position, start.start())
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = Message("damaged JSON at column {column}: {cause}", column=error.colno, cause=error.msg)
            raise NotationError(_at(name, error.lineno, cause)) from error
        except (RecursionError, ValueError) as error:
            raise NotationError(_at(name, line, Message("the JSON is too deep or has a huge number"))) from error
        yield from ((line, item) for item in (value if isinstance(value, list) else [value]))
        line += text.count("\n", start.start(), position)


def _at(name: object, line: int, cause: Message) -> Message:
    return Message("{file}, line {line}: {cause}", file=name, line=line, cause=cause)

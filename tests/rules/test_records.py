import json
import re

import pytest

from gongzhu.base.messages import UserError
from gongzhu.rules import (
    Card,
    ColourChange,
    IllegalPlayError,
    Length,
    NotationError,
    Rules,
    Suit,
    from_record,
    read_records,
    record_line,
)
from gongzhu.rules.records import exported_line
from tests.deals import SCORED

RECORD = SCORED[0]["record"]
LINE = json.dumps(RECORD)
DEAL = from_record(RECORD)


def changed(**fields):
    return json.dumps({**RECORD, **fields}).encode()


@pytest.mark.parametrize("text", ["HT", "H10", "h10", "10H", "th", "♥10", "10♥", "♡T", "♥\ufe0f10", " H 10 ", "Ｈ１０"])
def test_cards_as_people_type_them(text):
    assert Card.parse(text) == Card.of(Suit.HEARTS, 10)


@pytest.mark.parametrize("text", ["", "H", "H1", "H11", "XX", "SS", "01H", 22, None])
def test_what_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    "content",
    [
        LINE.encode("utf-8-sig"),
        f"\r\n\r\n{LINE}\r\n\r\n".encode("utf-16"),
        json.dumps(RECORD, indent=4).replace("\n", "\r\n").encode(),
        re.sub(r'"([SHDC])([2-9TJQKA])"', r'"\2\1"', LINE).lower().encode(),
        f"[{LINE}]".encode(),
        changed(format=1.0, leader="2"),
        changed(plays=" ".join(RECORD["plays"]), rules=" Classic "),
    ],
)
def test_a_record_saved_by_a_person_reads_like_a_clean_one(content):
    assert read_records(content, "file") == [DEAL]


def test_files_joined_end_to_end():
    assert read_records(2 * f"{LINE}\n".encode("utf-8-sig"), "file") == [DEAL, DEAL]


def test_house_rules_are_written_as_differences_from_a_preset():
    options = {"preset": "partners", "colour_change": "collector", "exposing": True, "length": 8}
    rules = Rules.from_json(options)
    assert (rules.partners, rules.colour_change, rules.length) == (True, ColourChange.COLLECTOR, Length.EIGHT_DEALS)
    assert rules.to_json() == options


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b" \r\n", "it is empty"),
        (LINE[:-9].encode(), "line 1: damaged JSON"),
        (f"{LINE}\n\n{{]".encode(), "line 3: damaged JSON"),
        (b"[" * 100_000, "too deep"),
        (b"\xc3\x28 nonsense", "damaged JSON"),
        (b"7", "a record is a JSON object"),
        (changed(format=2), "newer Gong Zhu"),
        (changed(rules="bridge"), "'bridge' is not a preset"),
        (changed(rules={"partners": "maybe"}), "partners cannot be 'maybe'"),
        (changed(rules={"trumps": True}), "'trumps' is not a house rule"),
        (changed(leader=4), "leader must be"),
        (changed(leader=True), "leader must be"),
        (changed(hands=None), "no “hands”"),
        (changed(hands=RECORD["hands"][:3]), "4 hands, not 3"),
        (changed(hands=[RECORD["hands"][0]] * 4), "dealt more than once"),
        (changed(plays=RECORD["plays"][:51]), "51 plays"),
        (changed(plays=[*RECORD["plays"], "S2"]), "53 plays"),
        (changed(exposed=None, expose=["SQ"]), "should be spelt"),
    ],
)
def test_a_bad_file_is_refused_by_name(content, cause):
    with pytest.raises(UserError, match=f"^game.json.*{cause}"):
        read_records(content, "game.json")


def test_an_illegal_play_names_the_trick_the_seat_the_card_and_the_rule():
    with pytest.raises(IllegalPlayError) as refusal:
        read_records(changed(plays=[*RECORD["plays"][:5], "S4", *RECORD["plays"][6:]]), "game.json")
    assert str(refusal.value) == "game.json, line 1: trick 2: seat 3 may not play S4. Follow suit: hearts were led."


def test_an_abandoned_deal_is_read_only_where_it_is_allowed_and_says_so():
    unfinished = DEAL.rewound(9)
    content = exported_line(unfinished).encode()
    assert read_records(content, "file", abandoned=True) == [unfinished]
    with pytest.raises(NotationError, match="abandoned after 9 plays"):
        read_records(content, "file")
    with pytest.raises(NotationError, match="9 plays, not 52"):
        read_records(record_line(unfinished).encode(), "file", abandoned=True)
    assert exported_line(DEAL) == record_line(DEAL)

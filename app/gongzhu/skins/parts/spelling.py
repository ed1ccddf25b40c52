"""A part takes flags and numbers as people type them, such as "yes" and ".5". msgspec takes only JSON's spelling."""

import re
from contextlib import suppress

_FLAGS = """mirror fine hidden locked flipped bold italic second_index turn_pips finished_faces four_colour follow even
    hinged rendered"""
_NUMBERS = """corner_radius pip_size x y width height start end stops rotation opacity radius thickness tile crop size
    anchor blur dim vignette duration delay stagger packet poster frame_rate count burst period life variety reach_at at
    extent direction spread speed drag gravity length columns rows during lag zoom arc group size_to_height
    quarter_turns saturation contrast brightness"""
_FLAG_WORDS = {"yes": True, "y": True, "on": True, "t": True, "no": False, "n": False, "off": False, "f": False}
_JSON_NUMBER = r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?"


def _flag(value: object) -> object:
    return bool(value) if value in (0, 1) else _FLAG_WORDS.get(str(value).lower(), value)


def _number(value: object) -> object:
    """Text that JSON could read stays text, for some tracks share these names and keep their spelling."""
    if isinstance(value, list):
        return [_number(each) for each in value]
    if isinstance(value, bool) or (isinstance(value, str) and not re.fullmatch(_JSON_NUMBER, value)):
        with suppress(ValueError):
            return float(value)
    return value


_READERS = dict.fromkeys(_FLAGS.split(), _flag) | dict.fromkeys(_NUMBERS.split(), _number)


def respelled(fields: dict[str, object]) -> dict[str, object]:
    """For each object in a part's JSON."""
    return {name: _READERS[name](value) if name in _READERS else value for name, value in fields.items()}

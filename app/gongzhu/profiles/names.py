"""Names that people give to profiles, seats and mixes."""

import itertools
import unicodedata
from collections.abc import Iterable

from gongzhu.base.messages import Message, UserError

LONGEST_NAME = 32
_UNPRINTABLE = ("Cc", "Cs")  # control characters, and halves of a surrogate pair


def clean_name(text: str) -> str:
    """The name with tidy spaces. Any script will do, and emoji. Raises `UserError`."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise UserError(Message("A name cannot be empty."))
    if len(name) > LONGEST_NAME:
        raise UserError(Message("A name can have {count} characters at most.", count=LONGEST_NAME))
    if any(unicodedata.category(character) in _UNPRINTABLE for character in name):
        raise UserError(Message("A name cannot hold control characters."))
    return name


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is taken."""
    folded = {each.casefold() for each in taken}
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each.casefold() not in folded)

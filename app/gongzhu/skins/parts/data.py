"""Immutable values that are checked whenever they are made, and are stored as JSON.

msgspec does the checking, because loading pydantic would slow every launch.
"""

import hashlib
import re
from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any, Self, dataclass_transform

import msgspec
from msgspec import structs

from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset, OpenAsset

NameOf = Callable[[Asset], str]
_FILE_NAME: NameOf = attrgetter("name")
_HALF_A_CHARACTER = Message("its text holds half of a character")
_CAUSES = {
    r"Expected `\w+` <= (?P<limit>.+?)(\.0)?": Message("must be at most {limit}"),
    r"Expected `\w+` >= (?P<limit>.+?)(\.0)?": Message("must be at least {limit}"),
    r"Expected `\w+` > (?P<limit>.+?)(\.0)?": Message("must be more than {limit}"),
    r"Expected `\w+` of length >= 1": Message("must not be empty"),
    r"Expected `str` of length <= (?P<limit>\d+)": Message("must have at most {limit} characters"),
    r"Expected `array` of length <= (?P<limit>\d+)": Message("must have at most {limit} items"),
    r"Expected `array` of length >= (?P<limit>\d+)": Message("must have at least {limit} items"),
    r"Expected `array` of length (?P<count>\d+), got \d+": Message("must have {count} items"),
    r"Expected `str` matching regex '.{1,2}#.+": Message("must be a colour, such as #c8202f"),
    r"Expected `str` matching regex '\^(?P<pattern>.{1,99})\\\\Z'": Message("must match {pattern}"),
    r"Expected `str` matching regex .+": Message("is not written in the expected form"),
    r"Expected `float.*`, got .+": Message("must be a number"),
    r"Expected `int.*`, got .+": Message("must be a whole number"),
    r"Expected `bool.*`, got .+": Message("must be true or false"),
    r"Expected `str.*`, got .+": Message("must be text in quotes"),
    r"Expected `array.*`, got .+": Message("must be a list in square brackets"),
    r"Expected `object.*`, got .+": Message("must be fields in curly brackets"),
    r"Invalid (enum )?value (?P<value>.{1,40}).*": Message("cannot be {value}"),
    r"Object missing required field `(?P<name>\w+)`": Message("“{name}” is missing"),
    r"Object contains unknown field `(?P<name>.{0,40}).*`": Message("there is no such field as “{name}”"),
    r".*surrogates not allowed": _HALF_A_CHARACTER,
}
"""msgspec's English, and what a person is told instead."""


class DataError(ValueError):
    """A value breaks a rule of its format. `message` names the field, as in `layers.0.box`, and then the `cause`."""

    def __init__(self, error: Exception) -> None:
        """msgspec's text is like "Expected `float` <= 1.0 - at `$.layers[0].opacity`"."""
        text, *place = str(error).rsplit(" - at `", 1)
        field = ".".join(re.findall(r"\w+", "".join(place).rpartition("$")[2]))
        match error.__cause__:
            case ValueError(args=[Message() as our_own]):
                self.cause = our_own
            case _:
                self.cause = _reworded(text)
        self.message = Message("{field}: {cause}", field=field, cause=self.cause) if field else self.cause
        super().__init__(self.message)


def _reworded(text: str) -> Message:
    for pattern, cause in _CAUSES.items():
        if found := re.fullmatch(pattern, text, re.DOTALL):
            return cause.filled(**found.groupdict())
    return Message("{cause}", cause=text)


class _Checked(msgspec.StructMeta):
    """msgspec checks only what it reads. This checks what code makes too, so nothing is stored that would not open."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any) -> Any:
        return super().__new__(cls, name, bases, namespace, kw_only=True, **options)

    def __call__(cls: Any, **fields: Any) -> Any:
        return cls.parse(fields)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Data(msgspec.Struct, metaclass=_Checked, frozen=True, forbid_unknown_fields=True, dict=True):
    """Making or reading one that breaks a rule raises `DataError`.

    A field may be of a class that msgspec does not know, such as `Track`. It is read by that class's
    `parse(value, open_asset)`, and is written as its `source`, or an asset as its name.
    """

    @classmethod
    def parse(cls, fields: object, open_asset: OpenAsset | None = None) -> Self:
        try:
            return msgspec.convert(fields, cls, strict=False, dec_hook=lambda kind, each: kind.parse(each, open_asset))
        except (msgspec.ValidationError, UnicodeEncodeError) as error:
            raise DataError(error) from error

    @classmethod
    def from_json(cls, text: str) -> Self:
        try:
            return cls.parse(msgspec.json.decode(text))
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise DataError(error) from error

    @classmethod
    def field_names(cls) -> tuple[str, ...]:
        return cls.__struct_fields__

    def __post_init__(self) -> None:
        """A subclass adds the rules that span its fields, by raising `ValueError`."""
        for value in structs.astuple(self):
            if isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
                raise ValueError(_HALF_A_CHARACTER)

    def fields(self) -> dict[str, Any]:
        return structs.asdict(self)

    def changed_fields(self) -> dict[str, Any]:
        """Those that are not at their default."""
        defaults = dict(zip(self.field_names()[::-1], self.__struct_defaults__[::-1], strict=False))
        return {name: value for name, value in self.fields().items() if value != defaults.get(name, msgspec.NODEFAULT)}

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, and checked."""
        return self.parse(self.fields() | changes)

    def unchecked(self, **changes: Any) -> Self:
        """A copy that is only for painting. Only `__post_init__` checks it, so a field may lie beyond its limits."""
        return structs.replace(self, **changes)

    def to_json(self) -> str:
        return _encoded(self, _FILE_NAME).decode()

    def dump(self, name_of: NameOf = _FILE_NAME) -> Any:
        """As JSON's dicts and lists, less the fields at their default."""
        return msgspec.json.decode(_encoded(_without_defaults(self), name_of))

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the value and of the pictures that it names."""
        return hashlib.sha256(_encoded(_without_defaults(self), attrgetter("stamp"))).hexdigest()

    def assets(self) -> list[Asset]:
        found: dict[Asset, str] = {}
        _encoded(self, lambda asset: found.setdefault(asset, asset.name))
        return list(found)


def _encoded(value: object, name_of: NameOf) -> bytes:
    return msgspec.json.encode(value, enc_hook=lambda each: name_of(each) if isinstance(each, Asset) else each.source)


def _without_defaults(value: object) -> object:
    """`type` tells the members of a union apart, so it always stays."""
    if isinstance(value, tuple):
        return [_without_defaults(each) for each in value]
    if not isinstance(value, Data):
        return value
    kind = {"type": value.type} if hasattr(value, "type") else {}
    return kind | {name: _without_defaults(held) for name, held in value.changed_fields().items()}

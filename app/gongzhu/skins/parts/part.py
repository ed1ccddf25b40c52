"""What every kind of part has in common."""

from functools import cache
from typing import Annotated, ClassVar

from msgspec import Meta

from gongzhu.base import paths
from gongzhu.base.files import portable_name
from gongzhu.base.messages import Message, tr_resource
from gongzhu.skins.parts.data import Data

LONGEST_NAME = 32
ID_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*\Z"
PartId = Annotated[str, Meta(pattern=ID_PATTERN, max_length=64)]
Fraction = Annotated[float, Meta(ge=0, le=1)]


class Part(Data):
    """A folder `KIND/ID/` that holds `part.json` and the pictures that it names."""

    kind: ClassVar[str]
    fallback_id: ClassVar[str]
    """The built-in part that stands in for one that is missing or unreadable."""

    id: PartId
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    description: Annotated[str, Meta(max_length=200)] = ""
    author: Annotated[str, Meta(max_length=200)] = ""
    licence: Annotated[str, Meta(max_length=40_000)] = ""
    origin: PartId | None = None
    """The built-in part of the same kind that this began as a copy of."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if portable_name(self.id) != self.id:
            raise ValueError(Message("the id {id} cannot be the name of a folder on Windows", id=self.id))

    @property
    def title(self) -> str:
        """A built-in part's name in the user's language. Anyone else's is left as they wrote it."""
        return tr_resource(self.name, self.kind) if self._is_built_in() else self.name

    @property
    def blurb(self) -> str:
        """The description, translated as `title` is."""
        return tr_resource(self.description) if self._is_built_in() else self.description

    def _is_built_in(self) -> bool:
        return self.id in built_in_ids(self.kind)


@cache
def built_in_ids(kind: str) -> frozenset[str]:
    return frozenset(folder.name for folder in paths.resource(kind).glob("*/"))

"""What every kind of part has in common."""

import hashlib
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from gongzhu.base import paths
from gongzhu.base.files import portable_name
from gongzhu.base.messages import tr_resource
from gongzhu.skins.parts.assets import Asset

LONGEST_NAME = 32
ID_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"
PartId = Annotated[str, Field(pattern=ID_PATTERN, max_length=64)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Data(BaseModel):
    """An immutable, validated value. Validators are built on first use, which keeps start-up quick."""

    __slots__ = ("_fingerprint",)  # a slot, because a copy with changes must not inherit it
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_serializer(mode="wrap")
    def _keep_type(self, serialise: SerializerFunctionWrapHandler) -> Any:
        """`type` tells the members of a union apart, so it is written even when defaults are left out."""
        data = serialise(self)
        return {"type": self.type, **data} if hasattr(self, "type") else data

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, and checked."""
        return self.model_validate({**dict(self), **changes})

    def fingerprint(self) -> str:
        """A digest of the value and of the pictures that it names."""
        try:
            kept: str = object.__getattribute__(self, "_fingerprint")
        except AttributeError:
            kept = hashlib.sha256(self.model_dump_json(context=lambda asset: asset.stamp).encode()).hexdigest()
            object.__setattr__(self, "_fingerprint", kept)
        return kept

    def assets(self) -> list[Asset]:
        found: dict[Asset, str] = {}
        self.model_dump(context=lambda asset: found.setdefault(asset, asset.name))
        return list(found)


def _fit_for_a_folder(part_id: str) -> str:
    if portable_name(part_id) != part_id:
        raise ValueError(f"{part_id} cannot be the name of a folder on Windows")
    return part_id


class Part(Data):
    """A folder `KIND/ID/` that holds `part.json` and the pictures that it names."""

    kind: ClassVar[str]
    fallback_id: ClassVar[str]
    """The built-in part that stands in for one that is missing or unreadable."""

    id: Annotated[PartId, AfterValidator(_fit_for_a_folder)]
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    description: Annotated[str, Field(max_length=200)] = ""
    author: Annotated[str, Field(max_length=200)] = ""
    licence: Annotated[str, Field(max_length=40_000)] = ""
    origin: PartId | None = None
    """The built-in part of the same kind that this began as a copy of."""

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

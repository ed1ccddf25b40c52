"""Reads and changes a value deep inside immutable data, by a path such as `emitters.0.motion.spin`."""

from typing import Any, TypeVar, cast

from gongzhu.skins.parts.data import Data

D = TypeVar("D")


def read(data: Any, path: str) -> Any:
    """Raises `LookupError` if the data has no such thing."""
    for step in filter(None, path.split(".")):
        if step.isdigit() and isinstance(data, tuple):
            data = data[int(step)]
        elif isinstance(data, Data) and step in data.field_names():
            data = getattr(data, step)
        else:
            raise KeyError(path)
    return data


def exists(data: Any, path: str) -> bool:
    try:
        read(data, path)
    except LookupError:
        return False
    return True


def written(data: D, path: str, value: Any) -> D:
    """A copy with the value in place. Raises `DataError`."""
    if not path:
        return cast(D, value)
    step, _, rest = path.partition(".")
    inner = written(read(data, step), rest, value)
    if isinstance(data, tuple):
        return cast(D, (*data[: int(step)], inner, *data[int(step) + 1 :]))
    return cast(D, cast(Data, data).but(**{step: inner}))


def removed(data: D, path: str) -> D:
    """A copy without one item of a tuple, or with a field set to None."""
    parent, _, step = path.rpartition(".")
    if not step.isdigit():
        return written(data, path, None)
    items = read(data, parent)
    return written(data, parent, (*items[: int(step)], *items[int(step) + 1 :]))

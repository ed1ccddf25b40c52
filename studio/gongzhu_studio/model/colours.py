"""The colours that a skin uses, and those that its author chose last."""

import re
from collections import Counter
from contextlib import suppress

from gongzhu.base import paths
from gongzhu.base.files import FileError, read_bytes, write_whole
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.part import built_in_ids

_CODE = "#[0-9a-f]{6}(?:[0-9a-f]{2})?"
_MOST_USED, _MOST_RECENT = 16, 8


def colours_in(resolved: ResolvedSkin) -> list[str]:
    """Those of the cards, commonest first, and then those of a background of the author's own."""
    found: list[str] = []
    is_built_in = resolved.background.id in built_in_ids(resolved.background.kind)
    for part in (resolved.design,) if is_built_in else (resolved.design, resolved.background):
        codes = re.findall(f'"({_CODE})"', part.to_json().lower())
        found += [code for code, _ in Counter(codes).most_common() if code not in found]
    return found[:_MOST_USED]


def recent_colours() -> list[str]:
    with suppress(FileError):
        return re.findall(_CODE, read_bytes(paths.home() / "studio" / "colours.txt").decode(errors="replace"))
    return []


def note_colour(code: str) -> None:
    latest = list(dict.fromkeys([code.lower(), *recent_colours()]))[:_MOST_RECENT]
    with suppress(FileError):
        write_whole(paths.home() / "studio" / "colours.txt", " ".join(latest).encode(), durable=False)

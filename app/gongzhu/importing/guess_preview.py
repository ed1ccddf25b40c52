"""Our guess at a folder of pictures, with what a person needs to correct it."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gongzhu.base.messages import UserError
from gongzhu.base.progress import Progress, check_stop
from gongzhu.importing.faces import require_all
from gongzhu.importing.layouts import DeckLayout, layouts_in
from gongzhu.importing.loose_pictures import read_pictures
from gongzhu.importing.sources import holds_bundles, open_source
from gongzhu.rules import DECK

_THUMBNAIL_SIDE = 240
_MOST_PICTURES = 120


@dataclass(frozen=True)
class GuessPreview:
    """`layout` is None where there is nothing to guess. `thumbnails` has its files, and others that could be cards."""

    layout: DeckLayout | None
    thumbnails: Mapping[str, bytes]


def preview_guess(path: Path, stop: threading.Event, progress: Progress) -> GuessPreview:
    """Raises `UserError`, as it does when there are too few pictures to make a deck in any way."""
    with open_source(path, stop) as source:
        layout = None if holds_bundles(source) else layouts_in(source, stop)[0]
        if layout is None or not layout.is_guess:
            return GuessPreview(None, {})
        used, names = list(layout.files.values()), source.pictures()
        if len(names) < len(DECK):
            require_all(layout.files, path)
        folders = {PurePosixPath(name).parent for name in used}
        spares = sorted(set(names) - set(used), key=lambda name: (PurePosixPath(name).parent not in folders, name))
        spares = spares[: _MOST_PICTURES - len(used)]
        thumbnails: dict[str, bytes] = {}

        def read(wanted: list[str]) -> None:
            for name, picture in read_pictures(source, wanted, _THUMBNAIL_SIDE, stop):
                thumbnails[name] = picture.content
                progress(len(thumbnails), len(used) + len(spares))

        read(used)
        drawings = [name for name in spares if ".svg" in name.lower()]
        for batch in [*([name] for name in spares if name not in drawings), drawings]:
            with suppress(UserError):  # a stray that cannot be read is just not offered
                read(batch)
            check_stop(stop)
        return GuessPreview(layout, thumbnails)

"""The one way in for skins from elsewhere, for the command, the studio and the game. It runs on any thread."""

import threading
from functools import partial
from pathlib import Path

from gongzhu.base.progress import Progress
from gongzhu.importing.trial import try_drawing
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin

_SKINS_A_TRIAL = 12  # the child process may use only so much memory


def open_skins(
    path: Path, catalogue: Catalogue, stop: threading.Event | None = None, progress: Progress | None = None
) -> list[ResolvedSkin]:
    """The skins in a file, known to be safe to draw. Raises `UserError`."""
    resolved_skins = read_bundles(path, catalogue, stop)
    starts = range(0, len(resolved_skins), _SKINS_A_TRIAL)

    def report(trial: int, done: int, total: int) -> None:
        if progress is not None:
            progress(trial * total + done, len(starts) * total)

    for trial, start in enumerate(starts):
        try_drawing(resolved_skins[start : start + _SKINS_A_TRIAL], catalogue, path, stop, partial(report, trial))
    return resolved_skins


def install(
    path: Path, catalogue: Catalogue, stop: threading.Event | None = None, progress: Progress | None = None
) -> list[Skin]:
    """Put the file's skins in the user's library. On `UserError`, which a stop raises too, nothing has changed."""
    return install_skins(open_skins(path, catalogue, stop, progress), catalogue, stop)

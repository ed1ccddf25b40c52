"""Gets the wardrobe and the result ready soon after the table is up, in steps too small to notice."""

import gc
import importlib
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from gongzhu.base.memory import give_back_memory
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.kinds import KINDS

_STEP_MS = 12
_SLOW_TO_IMPORT = (
    "PIL.Image",
    "gongzhu.widgets.own_pictures",
    "gongzhu.widgets.importing",
    "gongzhu.ui.wardrobe.window",
)


def warm_up(owner: QObject, catalogue: Catalogue) -> None:
    """Not on a worker: pydantic builds its validators on first use, which two threads must not do at once."""
    steps, timer = _steps(catalogue), QTimer(owner, interval=_STEP_MS)

    def step() -> None:
        if not next(steps, False):
            timer.stop()
            gc.collect()
            gc.freeze()  # or every full collection would walk the catalogue, and hold the window for a frame or two
            give_back_memory()

    timer.timeout.connect(step)
    timer.start()


def _steps(catalogue: Catalogue) -> Iterator[bool]:
    for kind in KINDS.values():
        for part_id in catalogue.ids(kind):
            if part := catalogue.find(kind, part_id):
                part.fingerprint()
            yield True
    for module in _SLOW_TO_IMPORT:
        importlib.import_module(module)
        yield True

"""Loading the protocol takes long enough to be felt, so the first action online does it off the window's thread."""

import threading
from importlib import import_module

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.widgets.questions import wait_for

_loaded = threading.Event()


def wait_for_protocol(parent: QWidget) -> bool:
    """False if the person cancels."""
    return _loaded.is_set() or bool(wait_for(parent, tr("One moment, please."), lambda *_: _load()))


def _load() -> bool:
    import_module("gongzhu.protocol.nearby")  # it imports the rest
    _loaded.set()
    return True

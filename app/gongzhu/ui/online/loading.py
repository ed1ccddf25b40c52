"""Loading the protocol takes long enough to be felt, so the first action online does it off the window's thread."""

import sys
from importlib import import_module

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.widgets.questions import wait_for

_PROTOCOL = "gongzhu.protocol.nearby"  # it imports the rest


def wait_for_protocol(parent: QWidget) -> bool:
    """False if the person cancels."""
    return _PROTOCOL in sys.modules or bool(wait_for(parent, tr("Connecting…"), lambda *_: import_module(_PROTOCOL)))

"""Checks, before Qt starts, for what would make it abort with a misleading message. This imports no Qt."""

import ctypes
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from gongzhu.base.messages import Message, UserError

# Each library with the Debian or Ubuntu package that holds it.
_DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def require_drawing() -> None:
    """Raises `UserError` if Qt could not even draw off screen."""
    _require(_DRAWING)


def require_display() -> None:
    """Raises `UserError` if Qt could not open a window."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").partition(":")[0]
    if sys.platform != "linux" or chosen not in ("", "xcb", "wayland") or (chosen != "xcb" and _wayland_answers()):
        require_drawing()
    elif chosen == "wayland" or not os.environ.get("DISPLAY"):
        raise UserError(Message("There is no display to open a window on. “gongzhu demo” needs no display."))
    else:
        _require(_DRAWING | _X11)
        if not _x11_answers():
            raise UserError(
                Message(
                    "The display {name} does not answer. “gongzhu demo” needs no display.", name=os.environ["DISPLAY"]
                )
            )


def use_display_if_any() -> None:
    """Send Qt off screen if it could not open a window."""
    try:
        require_display()
    except UserError:
        require_drawing()
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def _require(packages: dict[str, str]) -> None:
    missing = [library for library in packages if sys.platform == "linux" and not _loads(library)]
    if missing:
        raise UserError(
            Message(
                "Qt cannot start without {libraries}. On Debian or Ubuntu: sudo apt install {packages}",
                libraries=", ".join(missing),
                packages=" ".join(packages[library] for library in missing),
            )
        )


def _loads(library: str) -> bool:
    with suppress(OSError):
        return bool(ctypes.CDLL(library))
    return False


def _wayland_answers() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    if name and sys.platform == "linux":
        with socket.socket(socket.AF_UNIX) as connection:
            return connection.connect_ex(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))) == 0
    return False


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # A connection that works stays open: a server with no other client resets when its last one leaves.
    return not xcb.xcb_connection_has_error(connection)

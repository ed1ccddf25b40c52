"""Runs the real command in a process of its own."""

import ctypes
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "gongzhu"]
needs_refused_connections = pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"),
    reason="under Wine 8, Qt is never told that a connection was refused",
)


def environment(**changes):
    """As on a machine with no display."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    return {**kept, "PYTHONUTF8": "1", **changes}


def gongzhu(*words, stdin="", **changes):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(**changes),
        timeout=120,
    )

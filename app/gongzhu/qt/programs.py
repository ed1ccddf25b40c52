"""The game and the studio are programs of their own, and each can start the other."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QProcess

from gongzhu.base.messages import Message, UserError


def start_game(wearing: str) -> None:
    """With the installed skin of that id. Raises `UserError`."""
    _start("gongzhu", "gongzhu", ["--wear", wearing])


def start_studio() -> None:
    """Raises `UserError`."""
    _start("gongzhu-studio", "gongzhu_studio", [])


def _start(name: str, package: str, arguments: list[str]) -> None:
    """It outlives this program."""
    python = Path(sys.executable)
    program = python.with_name(name + (".exe" if sys.platform == "win32" else ""))
    if not (getattr(sys, "frozen", False) or program.is_file() or find_spec(package) is None):
        program, arguments = python, ["-m", package, *arguments]
    process = QProcess()
    process.setProgram(str(program))
    process.setArguments(arguments)
    if getattr(sys, "frozen", False):
        # Otherwise it would use this program's unpacked files, which go when this one ends.
        environment = process.processEnvironment().systemEnvironment()
        environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")
        process.setProcessEnvironment(environment)
    if not (program.is_file() and process.startDetached()):
        raise UserError(Message("{file} could not be started.", file=program))

"""What every program of the build runs. Its own name says whether it is the game or the studio."""

import multiprocessing
import os
import sys
from pathlib import Path

from gongzhu.base.console import prepare_streams


def main() -> int:
    _clean_environment()
    prepare_streams()
    multiprocessing.freeze_support()
    if Path(sys.executable).stem.lower() == "gongzhu-studio":
        from gongzhu_studio.__main__ import main as studio

        return studio()
    from gongzhu.cli import main as game

    return game()


def _clean_environment() -> None:
    """A file manager or an outside bot must not load the build's libraries. Our own children find them afresh."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(name, None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    sys.exit(main())

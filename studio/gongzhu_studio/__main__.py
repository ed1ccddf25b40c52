"""The `gongzhu-studio` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message, UserError
from gongzhu.qt.preflight import require_display


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="gongzhu-studio", description="Design a skin for Gong Zhu.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .gzskin bundle to open")
    file = parser.parse_args(argv).file
    try:
        if file is not None and not file.exists():
            raise FileError(file, Message("there is no such file"))
        require_display()
    except UserError as error:
        print(f"gongzhu-studio: {error.message}", file=sys.stderr)
        return 1
    from gongzhu.widgets.faults import show_errors_in_dialogs
    from gongzhu.widgets.languages import preferred_language, warn_if_unreadable
    from gongzhu.widgets.startup import start_application
    from gongzhu_studio.window import StudioWindow

    application = start_application(preferred_language())
    window = StudioWindow()
    window.show()
    show_errors_in_dialogs()
    warn_if_unreadable(window)
    if file is not None:
        window.files.open(file)
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())

"""The `gongzhu` command. Each subcommand is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import errno
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gongzhu.base.console import is_closed_pipe, is_windowed, prepare_streams
from gongzhu.base.messages import UserError

COMMANDS = {
    "demo": "watch four computer players at the table",
    "score": "check and score records",
    "bot": "be a computer player on standard input and output",
    "arena": "measure one computer player against another",
    "skin": "list, preview, export, import and check skins",
    "profile": "list, create, export and import profiles",
    "serve": "run a leaderboard server",
    "admin": "find, rename and remove the players on a leaderboard server",
}


class _Parser(argparse.ArgumentParser):
    """It takes no abbreviations, which a flag added later could make ambiguous in someone's script."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    _keep_numpy_to_one_thread()
    if words and words[0] in COMMANDS:
        command = words.pop(0)
        parser = _Parser(prog=f"gongzhu {command}", description=COMMANDS[command])
    else:
        command = "play"
        parser = _Parser(
            prog="gongzhu",
            description="Play Gong Zhu.",
            epilog="other commands:\n" + "\n".join(f"  {name:9}{does}" for name, does in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    module = importlib.import_module(f"gongzhu.cli.{command}")
    module.configure(parser)
    try:
        status = module.run(parser.parse_args(words)) or 0
        sys.stdout.flush()
        return status
    except UserError as error:
        print(f"gongzhu: {error.message}", file=sys.stderr)
        if command == "play" and is_windowed():
            _show(error)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno == errno.ENOSPC:
            print(f"gongzhu: {error.strerror}", file=sys.stderr)
        elif not is_closed_pipe(error):
            raise
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _keep_numpy_to_one_thread() -> None:
    """The networks are too small to gain from threads, which make them many times slower on a busy computer."""
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _show(error: UserError) -> None:
    """For someone who opened a file from the desktop, and would otherwise see nothing happen."""
    from gongzhu.qt.preflight import require_display

    with suppress(UserError):
        require_display()
        from gongzhu.widgets.faults import show_failure

        show_failure(error)

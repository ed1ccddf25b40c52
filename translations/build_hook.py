"""Compiles the translations whenever the package is built or installed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        update = runpy.run_path(str(Path(self.root, "translations", "update.py")))
        status = update["main"](["--compile"])
        if status == update["LRELEASE_CANNOT_START"]:
            # A machine that only serves the leaderboard may lack the system libraries that Qt needs.
            self.app.display_warning("Qt's lrelease cannot start on this system, so the windows are in English only.")
        elif status:
            raise RuntimeError("The translations did not compile.")

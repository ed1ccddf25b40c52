"""From the files on disk to an open window."""

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.rules import Rules
from gongzhu.ui.dialogs.recovery import open_profile
from gongzhu.ui.furnishing import furnish
from gongzhu.ui.main_window import MainWindow


def open_game(
    profile_name: str | None = None,
    deal_number: int | None = None,
    rules: Rules | None = None,
    window: MainWindow | None = None,
) -> MainWindow:
    """Raises `UserError` if there is no profile of that name."""
    profile, notice = open_profile(profile_name)
    window = furnish(window or MainWindow(), ActiveProfile(profile), deal_number, rules)
    if notice is not None:
        window.active.report(notice)
    window.show()
    return window

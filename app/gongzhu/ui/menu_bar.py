"""Actions and menus as data."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.widgets import controls
from gongzhu.widgets.theme import icon

SEPARATOR = None


class Action(Struct, frozen=True):
    name: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    icon: str = ""
    is_possible: Callable[[], bool] = lambda: True
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Toggle(Struct, frozen=True):
    """A setting that is on or off."""

    setting: str
    text: str
    keys: str = ""


class Options(Struct, frozen=True):
    """A setting with a few values, as a submenu."""

    setting: str
    text: str
    values: Mapping[object, str]


Entry = Action | Toggle | Options | None


class MenuBar(QMenuBar):
    """`menu_bar[name]` is an action, by its name, its setting, or `setting=value`."""

    def __init__(self, active: ActiveProfile, menus: Mapping[str, Sequence[Entry]]) -> None:
        super().__init__()
        self._actions: dict[str, QAction] = {}
        self._active = active
        self._entries: list[Action] = []
        self._ticks: list[tuple[QAction, str, object]] = []
        for title, entries in menus.items():
            menu = self.addMenu(title)
            for entry in entries:
                self._add(menu, entry)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def refresh(self) -> None:
        for entry in self._entries:
            self[entry.name].setEnabled(entry.is_possible())
        for action, setting, value in self._ticks:
            action.setChecked(getattr(self._active.settings, setting) == value)

    def _add(self, menu: QMenu, entry: Entry) -> None:
        match entry:
            case Action():
                action = self._action(menu, entry.name, entry.text, entry.run, entry.keys)
                action.setMenuRole(entry.role)
                if entry.icon:
                    action.setIcon(icon(entry.icon))
                    action.setIconVisibleInMenu(False)
                self._entries.append(entry)
            case Toggle(setting, text, keys):
                toggle = self._action(menu, setting, text, lambda: self._set(setting, toggle.isChecked()), keys)
                self._tick(toggle, setting, True)
            case Options(setting, title, values):
                submenu = menu.addMenu(title)
                group = QActionGroup(submenu)
                for value, text in values.items():
                    option = self._action(submenu, f"{setting}={value}", text, partial(self._set, setting, value))
                    self._tick(group.addAction(option), setting, value)
            case _:
                menu.addSeparator()

    def _action(self, menu: QMenu, name: str, text: str, run: Callable[[], object], keys: str = "") -> QAction:
        action = self._actions[name] = controls.action(menu, text, run, keys)
        action.setAutoRepeat(False)
        menu.addAction(action)
        return action

    def _tick(self, action: QAction, setting: str, value: object) -> None:
        action.setCheckable(True)
        self._ticks.append((action, setting, value))

    def _set(self, setting: str, value: object) -> None:
        self._active.change(**{setting: value})

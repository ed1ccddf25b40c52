"""Which mode has the table."""

from PySide6.QtCore import QObject, Signal

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local import LocalMode
from gongzhu.modes.mode import Failure, Mode, ModeFactory
from gongzhu.rules import Card


class ModeSwitcher(QObject):
    """The local game waits, untouched, while another mode is played. The signals are the current mode's."""

    started = Signal()
    changed = Signal()
    status_changed = Signal()
    pointed_out = Signal(Card, str)
    exposing_advised = Signal(frozenset, str)
    said = Signal(int, str)
    failed = Signal(Failure)
    closed = Signal()
    """Nothing is being played."""

    def __init__(self, parent: QObject, active: ActiveProfile) -> None:
        super().__init__(parent)
        self._active = active
        self.local = LocalMode(active)
        self.current: Mode = self.local
        self.factory: ModeFactory | None = None
        """What made the current mode, unless that is the local game."""
        self._coming: Mode | None = None
        self._adopt(self.local, None)
        active.leaving.connect(self.close)
        active.switched.connect(self.local.open)

    @property
    def status(self) -> str:
        return (self._coming or self.current).status

    def switch_to(self, factory: ModeFactory) -> Mode:
        """The new mode takes the table once it has a deal."""
        self.cancel_switch()
        self._coming = mode = factory(self._active)
        self._adopt(mode, factory)
        mode.start()
        return mode

    def close(self) -> None:
        self.cancel_switch()
        self.current.stop()
        self.local.close()
        self.closed.emit()

    def _adopt(self, mode: Mode, factory: ModeFactory | None) -> None:
        mode.setParent(self)
        mode.started.connect(lambda: self._show(mode, factory))
        mode.left.connect(lambda: self._leave(mode))
        mode.failed.connect(lambda: self._leave(mode))
        mode.failed.connect(self.failed)
        mode.changed.connect(self.changed)
        mode.status_changed.connect(self.status_changed)
        mode.pointed_out.connect(self.pointed_out)
        mode.exposing_advised.connect(self.exposing_advised)
        mode.said.connect(self.said)

    def _show(self, mode: Mode, factory: ModeFactory | None) -> None:
        if mode is self._coming:
            self._coming = None
        self.cancel_switch()
        before, self.current, self.factory = self.current, mode, factory
        if before is not mode:
            self._drop(before)
        self.started.emit()

    def _leave(self, mode: Mode) -> None:
        if mode is self.current:
            self.local.start()
        elif mode is self._coming:
            self.cancel_switch()

    def cancel_switch(self) -> None:
        coming, self._coming = self._coming, None
        if coming is not None:
            self._drop(coming)
            self.status_changed.emit()

    def _drop(self, mode: Mode) -> None:
        mode.stop()
        if mode is not self.local:
            mode.deleteLater()

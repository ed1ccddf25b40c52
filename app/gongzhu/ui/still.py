"""A picture of the table before the deal, kept so that the next start can show it while the game loads."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gongzhu.base import paths
from gongzhu.base.files import FileError, write_whole
from gongzhu.qt.images import blank, painting
from gongzhu.qt.style import NIGHT
from gongzhu.render.cache.disk import DiskCache
from gongzhu.ui.main_window import MainWindow

_KEY, _PLACEMENT = "still", "window.txt"
_PATIENCE_MS = 250


class Still(NamedTuple):
    picture: QImage
    placement: str


def take_still(window: MainWindow) -> Still:
    """It shows no card's face and no score, so it suits whichever deal comes next."""
    ratio = window.devicePixelRatioF()
    picture = blank(round(window.width() * ratio), round(window.height() * ratio), NIGHT)
    with painting(picture) as painter:
        painter.scale(ratio, ratio)
        painter.translate(window.view.pos())
        window.view.table.paint_before_deal(painter)
    return Still(picture, window.placement)


def keep_still(still: Still, cache: Path) -> None:
    if last_still(cache) != still:
        DiskCache(cache / "images").put(_KEY, still.picture)
        with suppress(FileError):
            write_whole(cache / _PLACEMENT, still.placement.encode(), durable=False)


def last_still(cache: Path) -> Still | None:
    picture = DiskCache(cache / "images").get(_KEY)
    try:
        return None if picture is None else Still(picture, (cache / _PLACEMENT).read_text("ascii"))
    except (OSError, UnicodeError):
        return None


def show_still(window: MainWindow) -> None:
    """If there is one, show the empty window with it, and return once it is on the screen."""
    if (still := last_still(paths.cache_dir())) is None:
        return
    window.setWindowTitle("Gong Zhu 拱豬")
    window.place(still.placement)
    cover = _Cover(window, still.picture)
    window.show()
    # A window that opens minimised, or on another desktop, is never painted.
    QTimer.singleShot(_PATIENCE_MS, cover, cover.unpainted.quit)
    cover.unpainted.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def give_way_to_table(window: MainWindow) -> None:
    """Leave any still over the table until that has pictures of its own."""
    if (cover := window.findChild(_Cover)) is not None:
        cover.raise_()
        window.view.table.pictures.changed.connect(cover.go_if_table_is_ready)


class _Cover(QWidget):
    def __init__(self, window: MainWindow, picture: QImage) -> None:
        super().__init__(window)
        self._window, self._picture = window, picture
        self.unpainted = QEventLoop(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        window.installEventFilter(self)

    def go_if_table_is_ready(self) -> None:
        if self._window.view.table.can_deal:
            self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(self._window.size())  # the event's own is sometimes stale when opening at full screen
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._picture)
        self.unpainted.quit()

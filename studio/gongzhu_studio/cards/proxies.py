"""Pictures for the canvas, at once: the last one drawn, while a sharper one is drawn on another thread."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from gongzhu.base.messages import UserError
from gongzhu.qt.images import blank
from gongzhu.qt.tasks import Task
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import Asset

Key = tuple[Asset, str]
_LARGEST = QSize(2400, 2400)
_QUIET_MS = 120
_painter = ThreadPoolExecutor(1, "canvas")


class Proxies(QObject):
    changed = Signal()
    failed = Signal(UserError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._images: MemoryCache[Key] = MemoryCache(160_000_000)
        self._wanted: dict[Key, QSize] = {}
        self._asked: dict[Key, tuple[QSize, Task[QImage] | None]] = {}
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._order)

    @property
    def busy(self) -> bool:
        return self._quiet.isActive() or any(task for _, task in self._asked.values())

    def begin(self) -> None:
        """A new frame starts, and what only earlier ones wanted need not be drawn."""
        self._wanted = {}

    def fetch(self, asset: Asset, width: int, height: int, ink: str) -> QImage:
        key, size = (asset, ink if asset.is_vector else ""), QSize(max(1, width), max(1, height))
        if size.boundedTo(_LARGEST) != size:
            size = size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        self._wanted[key] = size.expandedTo(self._wanted.get(key, size))
        image = self._images.get(key)
        if image is None and ink:
            image = self._images.get((asset, ""))  # in some other ink, until this one is drawn
        if key not in self._asked or self._asked[key][0] != self._wanted[key]:
            self._quiet.start(0 if image is None else _QUIET_MS)
        return blank(1, 1) if image is None else image

    def _order(self) -> None:
        for key, (size, task) in list(self._asked.items()):
            if self._wanted.get(key) != size:
                del self._asked[key]
                if task is not None:
                    task.cancel()
        for key, size in self._wanted.items():
            held = self._images.get(key)
            if key not in self._asked:
                is_right = held is not None and held.size() == size
                self._asked[key] = size, None if is_right else self._draw(key, size)

    def _draw(self, key: Key, size: QSize) -> Task[QImage]:
        def work(_: object) -> QImage:
            return picture(key[0], size.width(), size.height(), key[1])

        return Task(self, work, partial(self._arrived, key), partial(self._failed, key), _painter.submit)

    def _arrived(self, key: Key, image: QImage) -> None:
        self._asked[key] = self._asked[key][0], None
        self._images.put(key, image)
        self._images.put((key[0], ""), image)
        self.changed.emit()

    def _failed(self, key: Key, error: UserError) -> None:
        self._asked[key] = self._asked[key][0], None
        self.failed.emit(error)

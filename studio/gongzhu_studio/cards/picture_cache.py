"""Pictures for the canvas, at once: the last one drawn, while a sharper one is drawn on another thread."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from gongzhu.base.messages import UserError
from gongzhu.qt.images import blank
from gongzhu.qt.tasks import Task
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.layers import adjusted_image
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import Adjustments

PictureKey = tuple[Asset, str]
_LARGEST = QSize(2400, 2400)
_DEBOUNCE_MS = 120
_thread = ThreadPoolExecutor(1, "canvas")


class PictureCache(QObject):
    arrived = Signal(object)
    failed = Signal(UserError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._images: MemoryCache[PictureKey] = MemoryCache(160_000_000)
        self._wanted: dict[PictureKey, QSize] = {}
        self._adjusted: MemoryCache[tuple[int, Adjustments]] = MemoryCache(50_000_000)
        self._unreadable: set[PictureKey] = set()
        self._tasks: dict[PictureKey, Task[QImage]] = {}
        self._debounce = QTimer(self, singleShot=True)
        self._debounce.timeout.connect(self._request)

    @property
    def busy(self) -> bool:
        return self._debounce.isActive() or bool(self._tasks)

    def adjust(self, image: QImage, adjustments: Adjustments) -> QImage:
        key = image.cacheKey(), adjustments
        self._adjusted.put(key, result := self._adjusted.get(key) or adjusted_image(image, adjustments))
        return result

    def at_hand(self, asset: Asset, width: int, height: int, ink: str) -> QImage:
        """For finding what was clicked. A picture that is still being drawn counts as solid."""
        return self._images.get((asset, "")) or blank(1, 1, ink)

    def fetch(self, asset: Asset, width: int, height: int, ink: str) -> QImage:
        key, size = (asset, ink if asset.is_vector else ""), QSize(width, height)
        size = size.scaled(size.boundedTo(_LARGEST), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        self._wanted[key] = size.expandedTo(self._wanted.get(key, size))
        image = self._images.get(key) or self._images.get((asset, ""))  # in another ink, until this one is drawn
        self._debounce.start(_DEBOUNCE_MS if image else 0)
        return image or blank(1, 1)

    def _request(self) -> None:
        wanted, self._wanted = self._wanted, {}
        for key, size in wanted.items():
            held = self._images.get(key)
            if key not in self._tasks and key not in self._unreadable and (held is None or held.size() != size):
                arrived, failed = partial(self._arrived, key), partial(self._failed, key)
                self._tasks[key] = Task(self, partial(_draw, key, size), arrived, failed, _thread.submit)

    def _arrived(self, key: PictureKey, image: QImage) -> None:
        del self._tasks[key]
        self._images.put(key, image)
        self._images.put((key[0], ""), image)
        self.arrived.emit(key[0])

    def _failed(self, key: PictureKey, error: UserError) -> None:
        del self._tasks[key]
        self._unreadable.add(key)
        self.failed.emit(error)


def _draw(key: PictureKey, size: QSize, _stop: object) -> QImage:
    return picture(key[0], size.width(), size.height(), key[1])

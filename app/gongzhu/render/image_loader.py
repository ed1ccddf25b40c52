"""Hands out the latest picture for a name at once, and draws newer ones on worker threads."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.qt.tasks import Task
from gongzhu.render.cache.disk import DiskCache
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.image_requests import ImageRequest
from gongzhu.render.painters import Painters, Priority

_GATHERING_MS = 30  # pictures that arrive this close together cost the window one repaint
_SKETCH = "sketch of "
_painters = Painters(min(4, max(2, (os.cpu_count() or 1) - 1)), "painter")
_thumbnail_painter = Painters(1, "thumbnails")
_memory: MemoryCache[str] = MemoryCache(14_000_000)
_disk_cache = cache(DiskCache)


class ImageLoader(QObject):
    changed = Signal()
    """Some pictures are newer."""
    failed = Signal(UserError)

    def __init__(self, parent: QObject, *, thumbnails: bool = False) -> None:
        """`thumbnails` wait in a queue of their own, where a long gallery holds up nothing else."""
        super().__init__(parent)
        self._painters = _thumbnail_painter if thumbnails else _painters
        self._disk = _disk_cache(paths.cache_dir() / "images")
        self._wanted: dict[Hashable, ImageRequest] = {}
        self._images: dict[Hashable, tuple[str, QImage]] = {}
        self._tasks: dict[str, Task[QImage]] = {}
        self._sketches: dict[str, Task[QImage]] = {}
        self._for_later: dict[str, ImageRequest] = {}
        self._announcement = QTimer(self, singleShot=True)
        self._announcement.timeout.connect(self.changed)

    @property
    def busy(self) -> bool:
        return bool(self._tasks) or self._announcement.isActive()

    def image(self, name: Hashable) -> QImage | None:
        """The newest picture drawn for the name, which may be of an earlier order."""
        return self._images[name][1] if name in self._images else None

    def is_drawing(self, name: Hashable) -> bool:
        key = self._wanted[name].key if name in self._wanted else None
        return key in self._tasks or key in self._for_later

    def is_current(self, name: Hashable) -> bool:
        """Whether the picture is of the latest order, if only as a sketch."""
        return name in self._images and self._images[name][0].removeprefix(_SKETCH) == self._wanted[name].key

    def want(self, orders: Mapping[Hashable, ImageRequest]) -> None:
        """Replace all earlier wishes with these, which are drawn in the order given, after any sketches of them."""
        self._wanted = dict(orders)
        self._images = {name: held for name, held in self._images.items() if name in orders}
        keys = {order.key for order in orders.values()}
        for stale in self._tasks.keys() - keys:
            self._tasks.pop(stale).cancel()
            self._drop_sketch(stale)
        missing: dict[str, ImageRequest] = {}
        for name, order in orders.items():
            if order.key in self._tasks or (name in self._images and self._images[name][0] == order.key):
                continue
            if (kept := _memory.get(order.key)) is not None:
                self._images[name] = order.key, kept
                self._announcement.start(0)
            else:
                missing.setdefault(order.key, order)
        self._for_later = {key: order for key, order in missing.items() if order.for_later}
        in_view = [order for order in missing.values() if not order.for_later]
        for order in in_view:
            if order.sketch is not None and not self._disk.has(order.key):
                self._sketch(order.key, order.sketch)
        self._draw(in_view, Priority.IN_VIEW)
        self._go_on()

    def stop(self) -> None:
        for task in (*self._tasks.values(), *self._sketches.values()):
            task.cancel()
        self._tasks.clear()
        self._sketches.clear()
        self._for_later.clear()

    def _draw(self, orders: Iterable[ImageRequest], priority: Priority) -> None:
        lane = self._painters.lane(priority)
        for order in orders:
            arrived, failed = partial(self._arrived, order.key), partial(self._failed, order.key)
            self._tasks[order.key] = Task(self, partial(self._fetch, order), arrived, failed, lane)

    def _go_on(self) -> None:
        """What is for later is not even queued until then, which keeps a change of mind cheap."""
        if not self._tasks:
            self._draw(self._for_later.values(), Priority.FOR_LATER)
            self._for_later = {}

    def _sketch(self, key: str, sketch: Callable[[], QImage]) -> None:
        """A failure is left for the finished picture to report."""
        lane = self._painters.lane(Priority.SKETCH)
        self._sketches[key] = Task(self, lambda _: sketch(), partial(self._sketched, key), lambda _: None, lane)

    def _sketched(self, key: str, image: QImage) -> None:
        del self._sketches[key]
        self._hand_out(key, image, held_as=_SKETCH + key)
        if not self._sketches:
            self._announcement.start(0)

    def _drop_sketch(self, key: str) -> None:
        if (task := self._sketches.pop(key, None)) is not None:
            task.cancel()

    def _fetch(self, order: ImageRequest, _stop: object) -> QImage:
        image = self._disk.get(order.key)
        if image is None:
            image = order.draw()
            self._disk.put(order.key, image)
        return image

    def _arrived(self, key: str, image: QImage) -> None:
        del self._tasks[key]
        self._drop_sketch(key)
        _memory.put(key, image)
        self._hand_out(key, image, held_as=key)
        self._go_on()

    def _hand_out(self, key: str, image: QImage, *, held_as: str) -> None:
        self._images.update({name: (held_as, image) for name, order in self._wanted.items() if order.key == key})
        self._announce()

    def _failed(self, key: str, error: UserError) -> None:
        del self._tasks[key]
        self._drop_sketch(key)
        self._announce()
        self._go_on()
        self.failed.emit(error)

    def _announce(self) -> None:
        if not self._tasks:
            self._announcement.start(0)
        elif not self._announcement.isActive():
            self._announcement.start(_GATHERING_MS)

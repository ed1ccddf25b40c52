"""Hands out the latest picture for a name at once, and draws newer ones on worker threads."""

import atexit
import os
from collections.abc import Hashable, Mapping
from functools import cache, partial

from PySide6.QtCore import QObject, QThreadPool, QTimer, Signal
from PySide6.QtGui import QImage

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.qt.tasks import Task
from gongzhu.render.cache.disk import DiskCache
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.image_requests import ImageRequest, Priority

_GATHERING_MS = 30  # pictures that arrive this close together cost the window one repaint
_memory: MemoryCache[str] = MemoryCache(14_000_000)
_disk_cache = cache(DiskCache)


@cache
def drawing_pool() -> QThreadPool:
    """All loaders share it, so that a picture in view overtakes any other."""
    pool = QThreadPool(maxThreadCount=min(4, max(2, (os.cpu_count() or 1) - 1)))
    atexit.register(pool.waitForDone)  # its threads run Python, so they must end before Python does
    atexit.register(pool.clear)
    return pool


class ImageLoader(QObject):
    changed = Signal()
    """Some pictures are newer."""
    failed = Signal(UserError)

    def __init__(self, parent: QObject, *, thumbnails: bool = False) -> None:
        """`thumbnails` wait for all else that is in view, so a long gallery holds up nothing."""
        super().__init__(parent)
        self._highest = Priority.THUMBNAIL if thumbnails else Priority.IN_VIEW
        self._disk = _disk_cache(paths.cache_dir() / "images")
        self._wanted: dict[Hashable, ImageRequest] = {}
        self._images: dict[Hashable, tuple[str, QImage]] = {}
        self._tasks: dict[str, Task[QImage]] = {}
        self._out_of_view: dict[str, ImageRequest] = {}
        self._announcement = QTimer(self, singleShot=True)
        self._announcement.timeout.connect(self.changed)
        self._announcement.timeout.connect(self._draw_the_rest_when_free)

    @property
    def busy(self) -> bool:
        return bool(self._tasks) or self._announcement.isActive()

    def image(self, name: Hashable) -> QImage | None:
        """The newest picture drawn for the name, which may be of an earlier request."""
        return self._images[name][1] if name in self._images else None

    def is_drawing(self, name: Hashable) -> bool:
        key = self._wanted[name].key if name in self._wanted else None
        return key in self._tasks or key in self._out_of_view

    def want(self, requests: Mapping[Hashable, ImageRequest]) -> None:
        """Replace all earlier requests with these. Those of one priority are drawn in the order given."""
        self._wanted, self._out_of_view = dict(requests), {}
        self._images = {name: held for name, held in self._images.items() if name in requests}
        for stale in self._tasks.keys() - {request.key for request in requests.values()}:
            self._tasks.pop(stale).cancel()
        for name, request in requests.items():
            if request.key in self._tasks or (name in self._images and self._images[name][0] == request.key):
                continue
            if (kept := _memory.get(request.key)) is not None:
                self._images[name] = request.key, kept
                self._announcement.start(0)
            elif request.priority is Priority.OUT_OF_VIEW:
                self._out_of_view[request.key] = request
            else:
                self._draw(request)
        self._draw_the_rest_when_free()

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks.clear()
        self._out_of_view.clear()

    def _draw_the_rest_when_free(self) -> None:
        """Until what is in view has been shown, no thread competes with the window for what nobody sees."""
        if not self._tasks:
            rest, self._out_of_view = self._out_of_view, {}
            for request in rest.values():
                self._draw(request)

    def _draw(self, request: ImageRequest) -> None:
        self._out_of_view.pop(request.key, None)
        self._tasks[request.key] = Task(
            self,
            lambda _: self._read_or_draw(request),
            partial(self._arrived, request.key),
            partial(self._failed, request.key),
            lambda run: drawing_pool().start(run, min(request.priority, self._highest)),
        )

    def _read_or_draw(self, request: ImageRequest) -> QImage:
        image = self._disk.get(request.key)
        if image is None:
            image = request.draw()
            self._disk.put(request.key, image)
        return image

    def _arrived(self, key: str, image: QImage) -> None:
        _memory.put(key, image)
        self._images.update({name: (key, image) for name, request in self._wanted.items() if request.key == key})
        self._end(key)

    def _failed(self, key: str, error: UserError) -> None:
        self._end(key)
        self.failed.emit(error)

    def _end(self, key: str) -> None:
        del self._tasks[key]
        if not self._tasks:
            self._announcement.start(0)
        elif not self._announcement.isActive():
            self._announcement.start(_GATHERING_MS)

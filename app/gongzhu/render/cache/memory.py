"""Images kept in memory, up to a number of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from PySide6.QtGui import QImage

K = TypeVar("K", bound=Hashable)


class MemoryCache(Generic[K]):
    """Drops the least recently used. Safe on any thread."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._images: OrderedDict[K, QImage] = OrderedDict()
        self._lock = threading.Lock()
        self.size = 0

    def get(self, key: K) -> QImage | None:
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
            return self._images.get(key)

    def put(self, key: K, image: QImage) -> None:
        if image.sizeInBytes() > self.capacity // 2:
            return
        with self._lock:
            replaced = self._images.pop(key, None)
            self._images[key] = image
            self.size += image.sizeInBytes() - (0 if replaced is None else replaced.sizeInBytes())
            while self.size > self.capacity:
                self.size -= self._images.popitem(last=False)[1].sizeInBytes()

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.size = 0

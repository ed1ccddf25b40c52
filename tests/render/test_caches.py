import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject

from gongzhu.base.messages import Message, UserError
from gongzhu.qt.images import blank
from gongzhu.render.cache.disk import DiskCache
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.image_loader import ImageLoader, drawing_pool
from gongzhu.render.image_requests import ImageRequest, Priority

pytestmark = pytest.mark.usefixtures("qapp")
TILE_BYTES = 4 * 10 * 10


def test_memory_drops_the_least_recently_used():
    cache = MemoryCache(3 * TILE_BYTES)
    for key in "abc":
        cache.put(key, blank(10, 10))
    cache.get("a")
    cache.put("d", blank(10, 10))
    assert [key for key in "abcd" if cache.get(key) is not None] == ["a", "c", "d"]


def test_the_disk_stays_within_its_size(tmp_path):
    cache = DiskCache(tmp_path, 10 * TILE_BYTES)
    for number in range(40):
        cache.put(str(number), blank(10, 10))
    assert 5 * TILE_BYTES < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 10 * TILE_BYTES


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?", lambda data: bytes(len(data))]
)
def test_a_damaged_entry_is_a_miss_and_heals(tmp_path, spoil):
    cache, image = DiskCache(tmp_path), blank(10, 10, "red")
    cache.put("key", image)
    [entry] = tmp_path.iterdir()
    entry.write_bytes(spoil(entry.read_bytes()))
    assert cache.get("key") is None
    cache.put("key", image)
    assert cache.get("key") == image


def test_a_loader_draws_off_this_thread_and_keeps_the_old_picture_meanwhile(qtbot):
    owner, allowed, threads = QObject(), threading.Event(), set()
    loader = ImageLoader(owner)

    def request(colour):
        def draw():
            threads.add(threading.current_thread())
            allowed.wait(30)
            return blank(1, 1, colour)

        return {"card": ImageRequest(f"plain {colour}", draw)}

    allowed.set()
    loader.want(request("red"))
    qtbot.waitUntil(lambda: not loader.busy)
    allowed.clear()
    loader.want(request("lime"))
    loader.want(request("blue"))
    assert loader.image("card").pixelColor(0, 0).name() == "#ff0000"
    allowed.set()
    qtbot.waitUntil(lambda: not loader.busy)
    assert loader.image("card").pixelColor(0, 0).name() == "#0000ff"
    assert threading.current_thread() not in threads


def test_a_picture_in_view_overtakes_thumbnails_and_those_out_of_view(qtbot):
    owner, allowed, drawn = QObject(), threading.Event(), []
    table, gallery, preview = ImageLoader(owner), ImageLoader(owner, thumbnails=True), ImageLoader(owner)

    def request(name, priority=Priority.IN_VIEW):
        return {name: ImageRequest(name, lambda: drawn.append(name) or blank(1, 1), priority)}

    pool, threads = drawing_pool(), drawing_pool().maxThreadCount()
    pool.waitForDone()
    pool.setMaxThreadCount(1)
    pool.start(lambda: allowed.wait(30))
    table.want(request("out of view", Priority.OUT_OF_VIEW))
    gallery.want(request("thumbnail"))
    preview.want(request("in view"))
    allowed.set()
    pool.waitForDone()
    pool.setMaxThreadCount(threads)
    assert drawn == ["in view", "thumbnail", "out of view"]


def test_a_failure_is_reported_and_costs_no_other_picture(qtbot):
    owner = QObject()
    loader = ImageLoader(owner)

    def fail():
        raise UserError(Message("unreadable"))

    with qtbot.waitSignal(loader.failed):
        loader.want({"bad": ImageRequest("a failure", fail), "good": ImageRequest("red", partial(blank, 1, 1, "red"))})
    qtbot.waitUntil(lambda: not loader.busy)
    assert (loader.image("bad"), loader.image("good").pixelColor(0, 0).name()) == (None, "#ff0000")

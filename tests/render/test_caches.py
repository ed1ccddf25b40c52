import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject

from gongzhu.base.messages import Message, UserError
from gongzhu.qt.images import blank
from gongzhu.render.cache.disk import DiskCache
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest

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

    def order(colour):
        def draw():
            threads.add(threading.current_thread())
            allowed.wait(30)
            return blank(1, 1, colour)

        return {"card": ImageRequest(f"plain {colour}", draw)}

    allowed.set()
    loader.want(order("red"))
    qtbot.waitUntil(lambda: not loader.busy)
    allowed.clear()
    loader.want(order("lime"))
    loader.want(order("blue"))
    assert loader.image("card").pixelColor(0, 0).name() == "#ff0000"
    allowed.set()
    qtbot.waitUntil(lambda: not loader.busy)
    assert loader.image("card").pixelColor(0, 0).name() == "#0000ff"
    assert threading.current_thread() not in threads


def test_a_sketch_replaces_an_old_picture_until_the_new_one_is_drawn(qtbot):
    owner, allowed = QObject(), threading.Event()
    loader = ImageLoader(owner)

    def draw():
        allowed.wait(30)
        return blank(1, 1, "blue")

    loader.want({"card": ImageRequest("before the sketch", lambda: blank(1, 1, "red"))})
    qtbot.waitUntil(lambda: not loader.busy)
    loader.want({"card": ImageRequest("after the sketch", draw, lambda: blank(1, 1, "lime"))})
    assert not loader.is_current("card")
    qtbot.waitUntil(lambda: loader.is_current("card"))
    assert (loader.image("card").pixelColor(0, 0).name(), loader.busy) == ("#00ff00", True)
    allowed.set()
    qtbot.waitUntil(lambda: not loader.busy)
    assert loader.image("card").pixelColor(0, 0).name() == "#0000ff"


def test_a_picture_in_view_overtakes_those_that_another_loader_wants_for_later(qtbot):
    owner, allowed, drawn = QObject(), threading.Event(), []
    table, preview = (
        ImageLoader(owner, thumbnails=True),
        ImageLoader(owner, thumbnails=True),
    )  # one painter, so one order

    def draw(name):
        allowed.wait(30)
        drawn.append(name)
        return blank(1, 1)

    table.want({n: ImageRequest(f"later {n}", partial(draw, n), for_later=True) for n in range(4)})
    preview.want({"card": ImageRequest("overtaking", partial(draw, "finished"), partial(draw, "sketch"))})
    allowed.set()
    qtbot.waitUntil(lambda: not (table.busy or preview.busy))
    assert [name for name in drawn if name != 0] == ["sketch", "finished", 1, 2, 3]


def test_what_is_for_later_is_drawn_unsketched_even_after_a_failure(qtbot):
    owner, sketched = QObject(), []
    loader = ImageLoader(owner)

    def fail():
        raise UserError(Message("unreadable"))

    later = ImageRequest("after a failure", partial(blank, 1, 1, "red"), lambda: sketched.append(1), for_later=True)
    loader.want({"now": ImageRequest("a failure", fail), "later": later})
    assert loader.is_drawing("later")
    qtbot.waitUntil(lambda: not loader.busy)
    assert (loader.image("later").pixelColor(0, 0).name(), sketched) == ("#ff0000", [])

"""How long the studio takes to show an edit, and to export.

    python benchmarks/studio.py [SKIN ...]

An edit is one step of a drag with the real mouse events: the new skin, the undo step, the forms, and the repaint of the
window. The skins get twelve phone-sized photos, except on the card whose own art is dragged.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from rig import run_until

# isort: split
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gongzhu.render.exporting import export
from gongzhu.rules import TRANSFORMER, Card
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.startup import start_application
from gongzhu_studio.model.portraits import with_photos
from gongzhu_studio.model.templates import starting_from
from gongzhu_studio.window import StudioWindow

MIDDLE = 375 + 525j


def photo(number):
    noise = Image.effect_noise((450, 600), 40 + number)
    return photo_asset(
        Image.merge("RGB", [noise, noise.rotate(180), noise]).resize((1800, 2400), Image.Resampling.BICUBIC)
    )


def drag(application, canvas, start):
    """The milliseconds of each step, by the clock and of this thread's CPU."""
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=canvas.to_widget(start).toPoint())
    steps = []
    for step in range(1, 41):
        clock, cpu = time.perf_counter(), time.thread_time()
        QTest.mouseMove(canvas, canvas.to_widget(start + (12 + 4 * step) * (1 + 1j)).toPoint())
        application.processEvents()
        steps.append((1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - cpu)))
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
    return steps


def main():
    application = start_application()
    window = StudioWindow()
    window.resize(1500, 940)
    window.show()
    window.start.gallery.loader.stop()
    document, photos = window.document, [photo(number) for number in range(12)]
    for skin_id in sys.argv[1:] or ["classic", "jade"]:
        plain = starting_from(document.catalogue.get(Skin, skin_id), document.catalogue)
        document.load(plain)
        document.edit(with_photos(plain.design, photos), "")
        family, page = document.resolved, window.show_page("cards")
        for what, face in (("photo", Card.parse("HQ")), ("art", TRANSFORMER)):
            page.navigator.choose(face)
            for how in ("move", "resize"):
                run_until(
                    lambda page=page: page.navigator.is_drawn and page.hand.is_drawn and not page.canvas.pictures.busy
                )
                before = document.history.index()
                steps = drag(application, page.canvas, MIDDLE if how == "move" else page.canvas.handles()[-1 - 1j])
                assert document.history.index() == before + 1
                clock, cpu = zip(*steps, strict=True)
                print(
                    f"{skin_id}: {how} {what}: median {statistics.median(clock):.0f} ms, worst {max(clock):.0f} ms;"
                    f" CPU median {statistics.median(cpu):.0f} ms, worst {max(cpu):.0f} ms"
                )
        document.load(plain)
        window.show_page("start").gallery.loader.stop()
        for what, resolved in (("as it is", plain), ("with photos", family)):
            with tempfile.TemporaryDirectory() as folder:
                clock, cpu, path = time.perf_counter(), time.process_time(), Path(folder, "skin.gzskin")
                export([resolved], path, "high", document.catalogue)
                clock, cpu = time.perf_counter() - clock, time.process_time() - cpu
                print(
                    f"{skin_id}: export {what}: {clock:.1f} s, {cpu:.1f} s of CPU, {path.stat().st_size / 1e6:.0f} MB"
                )
    window.close()


if __name__ == "__main__":
    main()

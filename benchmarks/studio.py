"""What one step of a drag costs on a crowded card, against the same drag on a card with nothing else; or exports.

    python benchmarks/studio.py [--export [SKIN...]]

A step is a real mouse event with all that follows: the new skin, the undo step, the forms, and the window's repaint.
The crowded card is Jade's queen of hearts with a 12-megapixel photo, and text, shapes and patterns: 30 layers.
"""

import argparse
import os
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

from rig import run_until

# isort: split
import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gongzhu.render.exporting import export
from gongzhu.rules import Card
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.paint import Box
from gongzhu.widgets.startup import start_application
from gongzhu_studio.cards import new_layers
from gongzhu_studio.cards.selection import layer_path
from gongzhu_studio.model import portraits, templates
from gongzhu_studio.window import StudioWindow

QUEEN, LAYERS, STEPS, ROUNDS = Card.parse("HQ"), 30, 40, 3


def photo(number, size):
    noise = Image.effect_noise((450, 600), 40 + number)
    return photo_asset(Image.merge("RGB", [noise, noise.rotate(180), noise]).resize(size, Image.Resampling.BICUBIC))


def crowded(design):
    """With the photo and a star to drag, which have layers both behind and in front of them."""
    design = portraits.with_photo(design, QUEEN, photo(0, (3000, 4000)))
    pattern = new_layers.pattern(new_layers.tile("dots"), "").but(opacity=0.2)
    kinds = cycle([new_layers.shape("star"), new_layers.text("Sans"), new_layers.shape("rosette"), pattern])
    layers = list(design.layers)
    while (count := sum(layer.applies_to(QUEEN) for layer in layers)) < LAYERS:
        box = Box.around(150 + count * 131 % 450, 150 + count * 197 % 750, 260, 200)
        layers.append(next(kinds).but(on=(str(QUEEN),), box=box))
    return design.but(layers=layers), {"photo": portraits.photo_on(design, QUEEN)[0], "star": len(design.layers)}


def drag(application, window, design, index, handle):
    """The milliseconds of this thread's CPU for each step. One that snapping holds still is not counted."""
    page, document = window.page, window.document
    canvas = page.canvas
    document.load(document.resolved.wearing(design))
    page.selection.select(layer_path(index))
    application.processEvents()
    run_until(lambda: page.navigator.is_drawn and page.hand.is_drawn and not canvas.card.pictures.busy)
    start, steps = page.selection.placement.point(handle), []
    QTest.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=canvas.to_widget(start).toPoint())
    for step in range(1, STEPS + 1):
        shown, before = document.resolved, time.thread_time()
        QTest.mouseMove(canvas.viewport(), canvas.to_widget(start + (12 + 17 * (step % 9)) * (1 + 1j)).toPoint())
        for _ in range(3):  # the scene, the view and the window each put their work off by one turn
            application.processEvents()
        if document.resolved is not shown:
            steps.append(1000 * (time.thread_time() - before))
    QTest.mouseRelease(canvas.viewport(), Qt.MouseButton.LeftButton)
    assert document.history.count() == 1
    assert document.resolved.design.layers[index].box != design.layers[index].box
    return steps


def family_photo(seed):
    """Soft shapes in a few related colours, with grain, as a phone's photo is once the studio has taken it in."""
    chance, (width, height) = np.random.default_rng(seed), (1800, 2400)
    tint = chance.integers(-30, 30, 3)

    def colour():
        return tuple((chance.integers(40, 220) + tint + chance.integers(-25, 25, 3)).clip(0, 255).tolist())

    picture = Image.new("RGB", (3, 4))
    picture.putdata([colour() for _ in range(12)])
    pen = ImageDraw.Draw(picture := picture.resize((width, height), Image.Resampling.BICUBIC))
    for _ in range(120):
        pen.circle(chance.integers(0, (width, height)).tolist(), int(chance.integers(15, 220)), colour())
    pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(4)), "float32")
    for coarseness, strength in (1, 4), (3, 3), (12, 4):
        grain = Image.fromarray(chance.standard_normal((height // coarseness, width // coarseness), "float32"))
        pixels += strength * np.asarray(grain.resize((width, height), Image.Resampling.BILINEAR))[..., None]
    return photo_asset(Image.fromarray(pixels.clip(0, 255).astype("uint8")))


def time_exports(catalogue, skin_ids):
    photos, sizes = [family_photo(seed) for seed in range(12)], {"high": {}, "low": {}}
    for skin_id in skin_ids:
        plain = templates.starting_from(catalogue.get(Skin, skin_id), catalogue)
        family = plain.wearing(portraits.with_photos(plain.design, photos).but(id="own-design"))
        for resolution, found in sizes.items():
            with tempfile.TemporaryDirectory() as folder:
                before, path = sum(os.times()[:4]), Path(folder, "skin.gzskin")
                export([family], path, resolution, catalogue)
                cpu, found[skin_id] = sum(os.times()[:4]) - before, path.stat().st_size / 1e6
                print(f"{skin_id}, {resolution}: {found[skin_id]:.2f} MB, {cpu:.1f} s of CPU", flush=True)
    for resolution, found in sizes.items():
        least, median, most = np.percentile(list(found.values()), (0, 50, 100))
        print(f"{resolution}: from {least:.2f} to {most:.2f} MB, with a median of {median:.2f}")


def time_drags(application):
    window = StudioWindow()
    window.resize(1500, 940)
    window.show_page("cards").navigator.choose(QUEEN)
    window.show()
    catalogue = window.document.catalogue
    full, draggable = crowded(
        window.document.owned(templates.starting_from(catalogue.get(Skin, "jade"), catalogue).design)
    )
    for what, index in draggable.items():
        empty = full.but(layers=[full.layers[index]])
        for how, handle in (("move", 0), ("resize", -1 - 1j)):
            alone, among = [], []
            for _ in range(ROUNDS):
                alone += drag(application, window, empty, 0, handle)
                among += drag(application, window, full, index, handle)
            one, other = statistics.median(alone), statistics.median(among)
            print(
                f"{how} the {what}: {one:.1f} ms alone, {other:.1f} ms among {LAYERS} layers: {other / one:.2f} times"
            )
    window.document.history.setClean()
    window.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--export", nargs="*", metavar="SKIN", help="export twelve photos in these skins, or in all")
    skin_ids, application = parser.parse_args().export, start_application()
    if skin_ids is None:
        time_drags(application)
    else:
        catalogue = Catalogue()
        time_exports(catalogue, skin_ids or catalogue.ids(Skin))


if __name__ == "__main__":
    main()

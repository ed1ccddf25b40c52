"""Text and drawn shapes that are partly hidden. The hidden word is SECRET, and lies right of `CUT`."""

import json
import random

import numpy as np
import pytest
from PySide6.QtGui import QFont, QPainterPath

from gongzhu.base.messages import UserError
from gongzhu.qt.images import to_path, to_rect
from gongzhu.render.cards import render_card
from gongzhu.render.layers import layer_transform
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.printing import render_with_bleed
from gongzhu.render.visible import outlines, skin
from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.layers import FillLayer, OutlineLayer, PictureLayer, ShapeLayer, TextLayer
from gongzhu.skins.parts.paint import Box, Gradient
from gongzhu_studio.model.outlines import SHAPES, path_data
from tests.bundles import files_of, png
from tests.render.sharing import difference, exported, skin_with

QUEEN, CUT = Card.parse("HQ"), 340
COVER = FillLayer(paint="#305070", box=Box(x=CUT, y=100, width=400, height=400))
RAINBOW = ((0, "#ff0000"), (0.5, "ink"), (1, "#0000ff"))


@pytest.fixture
def catalogue(qapp):
    return Catalogue()


def text(**fields):
    font, path = QFont(), QPainterPath()
    font.setPixelSize(300)
    path.addText(0, 0, font, "Mei Lin SECRET")
    usual = {"box": Box(x=60, y=260, width=630, height=70), "fill": "ink", "stroke": "#e0c060", "thickness": 16}
    return TextLayer(name="SECRET", text="Mei Lin SECRET", outline=path_data(path), **usual | fields)


def signature(**fields):
    chance = random.Random(1)
    points = [f"{step * 20 + chance.randrange(60)} {chance.randrange(100)}" for step in range(31)]
    curves = " ".join("C " + " ".join(points[first : first + 3]) for first in range(1, 31, 3))
    usual = {"box": Box(x=60, y=200, width=630, height=200), "stroke": "ink", "thickness": 7}
    return ShapeLayer(name="SECRET", outline=f"M {points[0]} {curves}", **usual | fields)


CASES = {
    "covered": lambda: [text(), COVER],
    "no halo": lambda: [text(stroke=None), COVER],
    "only a halo": lambda: [text(fill=None, thickness=3), COVER],
    "faint": lambda: [text(opacity=0.6, fill="#20408090"), COVER],
    "under a photo": lambda: [text(), PictureLayer(picture=named_by_content(png("teal"), ".png"), box=COVER.box)],
    "turned": lambda: [text(rotation=-160, flipped=True, fill=Gradient(end=(1, 1), stops=RAINBOW)), COVER],
    "radial": lambda: [text(rotation=20, fill=Gradient(type="radial", start=(0.2, 0.4), stops=RAINBOW)), COVER],
    "faded away": lambda: [
        text(stroke=None, fill=Gradient(start=(0, 0), end=(0.44, 0), stops=((0, "#000000"), (1, "#00000000"))))
    ],
    "signature": lambda: [signature(), COVER],
    "filled pen path": lambda: [signature(fill="paper", opacity=0.8, stroke=Gradient(stops=RAINBOW)), COVER],
}


def stored_points(resolved, catalogue):
    """Of every outline in the bundle's own bytes, on the card."""
    points = []
    for data in json.loads(files_of(resolved, catalogue)["parts/design.json"])["layers"]:
        if "outline" in data:
            layer = (TextLayer if data["type"] == "text" else ShapeLayer).parse(data)
            path = layer_transform(layer).map(to_path(layer.outline, to_rect(layer.box)))
            runs = [run for run in path.toSubpathPolygons() if run.boundingRect().width() > 0.1]
            points += [(point.x(), point.y()) for run in runs for point in run.toList()]
    return np.array(points)


def shared_safely(layers, catalogue):
    original = skin_with(layers, catalogue)
    shared = exported(original, catalogue)
    assert not any(b"SECRET" in content for content in files_of(shared, catalogue).values())
    distinct = {(face and face.suit.is_red, *(each.applies_to(face) for each in layers)): face for face in ALL_FACES}
    for face in distinct.values():
        change = difference(*(render_card(each.deck, face, 750) for each in (original, shared)))
        assert change.mean() < 0.1
        assert change.max() < 80
    assert files_of(exported(shared, catalogue), catalogue) == files_of(shared, catalogue)
    return shared


@pytest.mark.parametrize("case", CASES)
def test_the_hidden_part_is_in_neither_the_words_nor_the_outlines(catalogue, case):
    across, _ = stored_points(shared_safely(CASES[case](), catalogue), catalogue).T
    assert across.min() < 100
    assert across.max() < CUT + 4


@pytest.mark.parametrize("make", [text, signature])
def test_what_runs_off_the_card_ends_at_its_edge_and_prints_the_same(catalogue, make):
    layers = [make(box=Box(x=450, y=400, width=630, height=70), mirror=True)]
    shared = shared_safely(layers, catalogue)
    across, _ = stored_points(shared, catalogue).T
    assert -4 < across.min() < across.max() < 754
    prints = (render_with_bleed(each.deck, QUEEN) for each in (skin_with(layers, catalogue), shared))
    assert difference(*prints).mean() < 0.1


def test_letters_are_gone_though_their_halo_shows_round_a_tight_cover(catalogue):
    tight = FillLayer(paint="#000000", box=Box(x=CUT, y=258, width=352, height=74))
    across, down = stored_points(shared_safely([text(), tight], catalogue), catalogue).T
    assert not ((across > CUT + 4) & (across < 688) & (down > 262) & (down < 328)).any()


@pytest.mark.parametrize(
    "layers",
    [
        lambda: [text()],
        lambda: [text(box=Box(x=0, y=0, width=750, height=70), thickness=60)],
        lambda: [text(), COVER.but(not_on=["K"])],
        lambda: [text(), COVER.but(opacity=0.8)],
        lambda: [text(mirror=True), COVER],
        lambda: [signature(fill="ink")],
        *(
            lambda name=name: [signature(fill="paper").but(outline=SHAPES[name], rotation=30), COVER]
            for name in ("rectangle", "rounded", "oval")
        ),
    ],
)
def test_what_shows_whole_somewhere_or_is_plain_stays_as_it_is(catalogue, layers):
    original = skin_with(layers(), catalogue)
    assert exported(original, catalogue).design == original.design


def test_each_card_keeps_what_it_shows(catalogue):
    layers = [text(on=["K", "Q"]), COVER.but(on=["K"]), COVER.but(on=["Q"], box=COVER.box.but(x=200, width=550))]
    across, _ = stored_points(shared_safely(layers, catalogue), catalogue).T
    assert CUT - 40 < across.max() < CUT + 4


def test_a_cut_outline_is_made_coarser_until_it_fits_the_format(catalogue, monkeypatch):
    monkeypatch.setattr(outlines, "_LONGEST_OUTLINE", 1500)
    layers = exported(skin_with([text(), COVER], catalogue), catalogue).design.layers
    assert 700 < max(len(each.outline) for each in layers if isinstance(each, OutlineLayer)) <= 1500


def test_a_design_that_cutting_would_overfill_is_refused_with_the_reason(catalogue, monkeypatch):
    monkeypatch.setattr(skin, "_MOST_LAYERS", 2)
    with pytest.raises(UserError, match="more than 2 layers"):
        exported(skin_with([text(), COVER], catalogue), catalogue)

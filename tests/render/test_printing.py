import io

import numpy as np
import pytest
from PIL import Image

from gongzhu.cli import main
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.render.printing import print_warning, render_with_bleed
from gongzhu.rules import DECK
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.parts.layers import FillLayer, FrameLayer
from gongzhu.skins.parts.paint import WHOLE_CARD, Box
from tests.bundles import files_of, own_skin, unzipped, zipped
from tests.render.test_visible import CASES, MAGENTA, QUEEN, layer, photo, skin_with


@pytest.fixture
def catalogue(qapp):
    return Catalogue()


def pixels(image):
    return np.asarray(to_pillow(image), int)[..., :3]


def bleed_of(layers, catalogue):
    sheet = pixels(render_with_bleed(skin_with(layers, catalogue).deck, QUEEN))
    is_bleed = np.ones(sheet.shape[:2], bool)
    is_bleed[37:-37, 37:-37] = False
    return sheet[is_bleed]


def test_the_command_writes_53_files_for_a_printer_and_warns_of_a_small_photo(catalogue, tmp_path, capsys):
    install_skins([own_skin(catalogue)], catalogue)
    assert main(["skin", "export", "ours", "--resolution=print", f"--out={tmp_path / 'a.zip'}"]) == 0
    files = {name: Image.open(io.BytesIO(content)) for name, content in unzipped(tmp_path / "a.zip").items()}
    assert files.keys() == {f"{face}.png" for face in (*DECK, "back")}
    assert {(each.size, each.mode, round(each.info["dpi"][0])) for each in files.values()} == {
        ((825, 1125), "RGB", 300)
    }
    assert files["back.png"].getcolors() == [(825 * 1125, (0x40, 0x30, 0x60))]
    assert f"{QUEEN.label} (30 dpi)" in capsys.readouterr().err


def test_the_studios_file_is_not_replaced(catalogue, tmp_path):
    (path := tmp_path / "ours.gzskin").write_bytes(saved := zipped(files_of(own_skin(catalogue), catalogue)))
    assert main(["skin", "export", "--resolution=print", f"--out={path}"]) == 1
    assert path.read_bytes() == saved


def test_within_the_cut_it_is_the_card_and_a_photo_runs_into_the_bleed(catalogue):
    deck = skin_with(layers := [layer(photo(), box=WHOLE_CARD)], catalogue).deck
    cut = pixels(render_with_bleed(deck, QUEEN))[37:-38, 37:-38]
    assert np.abs(cut - pixels(render_card(deck, QUEEN, 750)))[20:-20, 20:-20].mean() < 2
    bleed = bleed_of(layers, catalogue)
    assert bleed[:, 0].max() < 90  # the photo has no red, and the paper has
    assert len(np.unique(bleed // 32, axis=0)) > 10


def test_a_frame_near_the_edge_is_not_repeated_in_the_bleed(catalogue):
    layers = [FillLayer(paint="#102030"), FrameLayer(paint="#ffffff", box=Box.around(375, 525, 726, 1026))]
    assert np.unique(bleed_of(layers, catalogue), axis=0).tolist() == [[0x10, 0x20, 0x30]]


def test_a_border_with_round_corners_goes_on_beyond_all_four_sides(catalogue):
    layers = [FillLayer(paint="#102030"), FrameLayer(paint="#ffffff", thickness=8, radius=60)]
    sheet = pixels(render_with_bleed(skin_with(layers, catalogue).deck, QUEEN))
    assert [sheet[at].tolist() for at in ((0, 412), (-1, 412), (562, 0), (562, -1))] == [[255] * 3] * 4


@pytest.mark.parametrize("case", ["cropped", "masked", "off the card", "flipped", "partly covered", "hidden"])
def test_what_no_card_shows_is_not_printed(catalogue, case):
    sheet = pixels(render_with_bleed(skin_with(CASES[case](), catalogue).deck, QUEEN))
    assert np.abs(sheet - MAGENTA).sum(axis=2).min() > 100


@pytest.mark.parametrize(
    ("fields", "dots"),
    [({}, None), ({"crop": (0.25, 0, 0.25, 0.5)}, 225), ({"crop": (0.5, 0, 0, 0), "hidden": True}, None)],
)
def test_a_photos_resolution_is_that_of_the_part_that_shows(catalogue, fields, dots):
    warning = print_warning(skin_with([layer(photo(), **fields)], catalogue).deck)
    assert (warning and warning.arguments["cards"]) == (dots and f"{QUEEN.label} ({dots} dpi)")

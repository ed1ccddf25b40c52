"""A photo keeps what its author did to it, and what covers it, wherever it is moved."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.render.visible import visible_only
from gongzhu.rules import parse_cards
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, PictureLayer, ShapeLayer
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.model import portraits, templates
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.layer_roles import TRANSLATED_NAMES
from gongzhu_studio.model.linked_files import LinkedFiles
from gongzhu_studio.model.outlines import SHAPES
from tests.bundles import png

KING, QUEEN, JACK, SEVEN = parse_cards("SK HQ CJ D7")
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9"><path d="M0 0h9v9H0z"/></svg>'


def plain(colour):
    return photo_asset(Image.new("RGB", (300, 400), colour))


def with_green_secret():
    image = Image.new("RGB", (300, 400), "navy")
    image.paste("#00ff00", (190, 100, 220, 130))
    return photo_asset(image)


def in_design(name):
    return lambda design: portraits.with_photos_of(design, Catalogue().get(Design, name))


MOVES = {
    "oval": (lambda design: portraits.with_frame(design, "oval"), KING),
    "double": (lambda design: portraits.with_frame(design, "double"), KING),
    "swap": (lambda design: portraits.swapped(design, KING, QUEEN), QUEEN),
    "to a free court": (lambda design: portraits.swapped(design, KING, JACK), JACK),
    "to a number": (lambda design: portraits.swapped(design, SEVEN, KING), SEVEN),
    "to the back": (lambda design: portraits.swapped(design, KING, BACK), BACK),
    "design": (in_design("clear"), KING),
}
each_move = pytest.mark.parametrize(("move", "face"), MOVES.values(), ids=MOVES)


@pytest.fixture
def skin(qapp):
    usual = templates.usual(Catalogue())
    design = portraits.with_photos(usual.design, [with_green_secret(), plain("blue")], [KING, QUEEN])
    return usual.wearing(portraits.with_caption(design, KING, "Gran").but(id="own-design"))


def edited(design, **changes):
    at, photo = portraits.photo_on(design, KING)
    return written(design, f"layers.{at}", photo.but(**changes))


def shows_secret(skin, design, face):
    colours = to_pillow(render_card(skin.wearing(design).deck, face, 150)).convert("RGB").getcolors(40_000)
    return any(green > 200 and red + blue < 90 for _, (red, green, blue) in colours)


@each_move
def test_a_hidden_photo_stays_hidden(skin, move, face):
    assert portraits.photo_on(move(edited(skin.design, hidden=True)), face)[1].hidden


def test_a_hidden_photo_stays_out_of_the_export_in_a_new_frame(skin):
    design = portraits.with_frame(edited(skin.design, hidden=True), "arch")
    shared = visible_only(skin.wearing(design), Catalogue(), None, low_resolution=True)
    assert portraits.faces_with_photos(shared.design) == [QUEEN]


@each_move
@pytest.mark.parametrize("kind", ["svg", "pixels", "masked", "shape"])
def test_a_sticker_goes_on_covering_what_it_covered(skin, move, face, kind):
    where = {"on": ("SK",), "box": Box.around(510, 316, 100, 100)}
    sticker = {
        "svg": PictureLayer(picture=named_by_content(SVG, ".svg"), **where),
        "pixels": PictureLayer(picture=plain("red"), **where),
        "masked": PictureLayer(picture=plain("red"), mask=SHAPES["rectangle"], **where),
        "shape": ShapeLayer(outline=SHAPES["rectangle"], fill="#000000", **where),
    }[kind]
    covered = skin.design.but(layers=(*skin.design.layers, sticker))
    assert shows_secret(skin, move(skin.design), face)
    assert not shows_secret(skin, covered, KING)
    assert not any(shows_secret(skin, move(covered), each) for each in (KING, face))


def test_a_sticker_follows_a_photo_that_is_flipped_and_turned(skin):
    sticker = PictureLayer(picture=plain("red"), on=("SK",), box=Box.around(584, 390, 100, 100))
    design = edited(skin.design, flipped=True, rotation=90)
    assert shows_secret(skin, portraits.with_frame(design, "double"), KING)
    assert not shows_secret(skin, portraits.with_frame(design.but(layers=(*design.layers, sticker)), "double"), KING)


def test_a_new_frame_loses_no_layer_and_shows_none_that_was_hidden(skin):
    second = PictureLayer(picture=plain("red"), on=("SK",), mask=SHAPES["oval"], box=Box.around(375, 525, 99, 99))
    design = skin.design.but(layers=(*skin.design.layers, second))
    framed = portraits.with_frame(design, "arch")
    assert [(each.assets(), each.hidden) for each in framed.layers] == [
        (each.assets(), each.hidden) for each in design.layers
    ]
    assert (portraits.frame_of(framed), framed.layers[-1].mask) == ("arch", SHAPES["oval"])


@pytest.mark.parametrize("other", [QUEEN, JACK, SEVEN, BACK])
def test_swapping_there_and_back_changes_nothing(skin, other):
    design = edited(skin.design, flipped=True, mask=SHAPES["heart"], stroke=None, rotation=10, opacity=0.5)
    design = portraits.with_caption(design, KING, "")
    there = portraits.swapped(design, KING, other)
    assert portraits.photo_on(there, other)[1].but(on=("SK",)) == portraits.photo_on(design, KING)[1]
    assert portraits.swapped(there, KING, other) == design


@pytest.mark.parametrize("name", ["Photo", "相片"])
def test_a_photo_with_no_mask_comes_to_a_new_design_with_its_caption(skin, name):
    design = in_design("pixel")(edited(skin.design, mask=None, name=name))
    assert (portraits.photo_on(design, KING)[1].mask, portraits.caption_on(design, KING)) == (None, "Gran")


def test_photos_and_captions_are_known_by_their_names_in_every_language():
    for file in (Path(__file__).parents[2] / "translations").glob("gongzhu_zh*.ts"):
        texts = {
            each.findtext("source"): each.findtext("translation") for each in ElementTree.parse(file).iter("message")
        }
        assert all(texts[role.source] in names for role, names in TRANSLATED_NAMES.items())


def linked(skin, path):
    document = Document(skin, Catalogue())
    path.write_bytes(png("navy"))
    LinkedFiles(document, document).watch(path, KING, portraits.photo_on(skin.design, KING)[1])
    return document


def save_elsewhere(qtbot, document, path):
    with qtbot.waitSignal(document.changed, timeout=30_000):
        path.write_bytes(png("red", (30, 40)))
    return document.resolved.design


@pytest.mark.parametrize("name", ["swap", "design"])
def test_a_file_edited_elsewhere_follows_its_photo(qtbot, skin, tmp_path, name):
    document, (move, face) = linked(skin, tmp_path / "photo.png"), MOVES[name]
    document.edit(before := move(skin.design), "")
    after = save_elsewhere(qtbot, document, tmp_path / "photo.png")
    changed = [old for old, new in zip(before.layers, after.layers, strict=True) if old != new]
    assert changed == [portraits.photo_on(before, face)[1]]


def test_a_file_edited_elsewhere_never_overwrites_another_photo(qtbot, skin, tmp_path):
    document, other = linked(skin, tmp_path / "photo.png"), plain("white")
    document.edit(portraits.with_photo(skin.design, KING, other), "")
    assert portraits.photo_on(save_elsewhere(qtbot, document, tmp_path / "photo.png"), KING)[1].picture == other

"""A photo keeps what its author did to it, and what covers it, wherever it is moved."""

import random

import pytest
from PIL import Image

from gongzhu.qt.images import to_path, to_rect
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.render.layers import unmirrored_copies
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.visible.skin import visible_only
from gongzhu.rules import parse_cards
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, FrameLayer, PictureLayer, ShapeLayer, TextLayer
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.model import portraits, templates
from gongzhu_studio.model.captions import new_caption
from gongzhu_studio.model.checks import warnings_about
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.linked_files import LinkedFiles
from gongzhu_studio.model.outlines import SHAPES
from gongzhu_studio.model.photo_frames import frame_names, in_frame
from tests.bundles import png

KING, QUEEN, JACK, SEVEN = parse_cards("SK HQ CJ D7")
OVER_THE_SECRET = Box.around(510, 316, 100, 100)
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


def test_every_frame_and_its_caption_keep_clear_of_the_index_of_every_design(skin):
    for design in Catalogue().built_in(Design):
        index = to_rect(design.boxes.rank) | to_rect(design.boxes.suit)
        for frame in frame_names():
            photo = in_frame(portraits.photo_on(skin.design, KING)[1], design, KING, frame)
            assert not to_path(photo.mask, to_rect(photo.box)).intersects(index), (design.id, frame)
            assert not to_rect(new_caption("Great-grandfather", photo, design).box).intersects(index), design.id


def test_a_hidden_photo_stays_out_of_the_export_in_a_new_frame(skin):
    design = portraits.with_frame(edited(skin.design, hidden=True), "arch")
    shared = visible_only(skin.wearing(design), Catalogue(), None, low_resolution=True)
    assert portraits.faces_with_photos(shared.design) == [QUEEN]


@each_move
@pytest.mark.parametrize("on", ["SK", "K", "courts"])
@pytest.mark.parametrize("kind", ["svg", "pixels", "masked", "shape", "text"])
def test_a_sticker_goes_on_covering_what_it_covered(skin, move, face, kind, on):
    where = {"on": (on,), "box": OVER_THE_SECRET}
    sticker = {
        "svg": PictureLayer(picture=named_by_content(SVG, ".svg"), **where),
        "pixels": PictureLayer(picture=plain("red"), **where),
        "masked": PictureLayer(picture=plain("red"), mask=SHAPES["rectangle"], **where),
        "shape": ShapeLayer(outline=SHAPES["rectangle"], fill="#000000", **where),
        "text": TextLayer(text="■", outline=SHAPES["rectangle"], fill="#000000", **where),
    }[kind]
    covered = skin.design.but(layers=(*skin.design.layers, sticker))
    assert shows_secret(skin, move(skin.design), face)
    assert not shows_secret(skin, covered, KING)
    assert not any(shows_secret(skin, move(covered), each) for each in (KING, face))


def with_bar(design, on, box=OVER_THE_SECRET):
    bar = TextLayer(text="■", outline=SHAPES["rectangle"], fill="#000000", on=on, box=box)
    return design.but(layers=(*design.layers, bar))


def cards_with_bars(design):
    bars = [layer for layer in design.layers if isinstance(layer, TextLayer) and layer.text == "■"]
    return [{face for face in ALL_FACES if layer.applies_to(face)} for layer in bars]


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_moves_uncovers_what_a_shared_layer_covered(skin, seed):
    chance, faces = random.Random(seed), (KING, QUEEN, JACK, SEVEN, BACK)
    design = with_bar(skin.design, chance.choice([("K",), ("courts",), ("faces",), ("faces", "back")]))
    for _ in range(8):
        design = chance.choice(
            [
                portraits.swapped(design, *chance.sample(faces, 2)),
                portraits.with_frame(design, chance.choice(list(frame_names()))),
                in_design(chance.choice(["clear", "classic"]))(design),
            ]
        )
        assert not any(shows_secret(skin, design, face) for face in portraits.faces_with_photos(design))


def test_a_shared_layer_is_parted_only_from_the_cards_whose_photos_need_it_elsewhere(skin):
    design, courts = with_bar(skin.design, ("courts",)), set(portraits.COURTS)
    assert cards_with_bars(portraits.swapped(design, KING, QUEEN)) == [courts]
    assert cards_with_bars(portraits.swapped(design, KING, SEVEN)) == [courts, {SEVEN}]
    assert cards_with_bars(portraits.with_frame(design, "oval")) == [courts - {KING, QUEEN}, {KING, QUEEN}]
    assert cards_with_bars(in_design("clear")(design)) == [{KING, QUEEN}]
    beside = with_bar(skin.design, ("courts",), Box.around(375, 1035, 200, 20))
    assert cards_with_bars(portraits.swapped(beside, KING, SEVEN)) == [courts]


@each_move
@pytest.mark.parametrize("kind", ["shape", "frame", "logo"])
def test_what_all_faces_have_round_or_beside_their_photos_stays_as_it_is(skin, move, face, kind):
    layer = {
        "shape": ShapeLayer(
            outline=SHAPES["rectangle"], stroke="ink", thickness=16, box=Box.around(375, 525, 690, 990)
        ),
        "frame": FrameLayer(paint="ink", box=Box.around(375, 525, 650, 950)),
        "logo": ShapeLayer(outline=SHAPES["star"], fill="ink", box=Box.around(733, 300, 26, 26)),
    }[kind].but(name="kept")
    moved = move(skin.design.but(layers=(*skin.design.layers, layer)))
    assert [each for each in moved.layers if each.name == "kept"] == [layer] * (moved.id == skin.design.id)


@each_move
@pytest.mark.parametrize("on", ["SK", "faces"])
@pytest.mark.parametrize("centre", [(510, 316), (240, 734)])
def test_either_copy_of_a_mirrored_sticker_goes_on_covering(skin, move, face, on, centre):
    sticker = ShapeLayer(outline=SHAPES["rectangle"], fill="ink", on=(on,), box=Box.around(*centre, 100, 100))
    covered = skin.design.but(layers=(*skin.design.layers, sticker.but(fill="#000000", mirror=True)))
    for frame in "double", "oval", "full":
        assert not shows_secret(skin, move(covered), face)
        covered = portraits.with_frame(covered, frame)


def test_a_mirrored_sticker_on_the_lower_half_of_a_double_photo_follows_it(skin):
    design = portraits.with_frame(with_bar(skin.design, ("SK",)), "double")
    lower = unmirrored_copies(design.layers[-1])[1].but(mirror=True)
    design = design.but(layers=(*design.layers[:-1], lower))
    assert not any(shows_secret(skin, each, KING) for each in (design, portraits.with_frame(design, "full")))


@each_move
def test_what_was_left_off_its_card_stays_off(skin, move, face):
    design = with_bar(skin.design, ("SK",))
    assert cards_with_bars(move(written(design, f"layers.{len(design.layers) - 1}.not_on", ("SK",)))) == [set()]


@each_move
def test_a_sticker_that_is_the_games_own_art_goes_along(skin, move, face):
    pig = next(layer for layer in skin.design.layers if layer.on == ("SQ",)).but(on=("SK",), box=OVER_THE_SECRET)
    moved = move(skin.design.but(layers=(*skin.design.layers, pig))).layers
    assert any(layer.assets() == pig.assets() and layer.applies_to(face) for layer in moved)


@pytest.mark.parametrize("on", ["SK", "courts"])
@pytest.mark.parametrize("height", [100, 950])
def test_words_on_a_part_that_a_frame_cuts_off_come_back_with_it(skin, on, height):
    design = with_bar(skin.design, (on,), box := Box.around(375, height, 100, 60))
    double = portraits.with_frame(design, "double")
    warnings = [str(each.message) for each in warnings_about(skin.wearing(double), Catalogue())]
    assert any("runs off the card" in each for each in warnings) == (height == 100)
    assert portraits.with_frame(double, "full").layers[-1].box.centre == pytest.approx(box.centre, abs=0.1)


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


@pytest.mark.parametrize(("photo", "caption"), [("相片", "相片標題"), ("照片", "照片标题")])
def test_the_names_that_saved_files_have_for_photos_and_captions_are_known_in_any_language(skin, photo, caption):
    design = written(edited(skin.design, mask=None, name=photo), f"layers.{len(skin.design.layers) - 1}.name", caption)
    assert portraits.caption_on(design, KING) == "Gran"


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


def test_a_photo_takes_the_place_of_the_arch_behind_a_figure_but_not_of_one_round_the_card(qapp):
    catalogue = Catalogue()
    clear, glass = (catalogue.get(Design, name) for name in ("clear", "stained-glass"))

    def has_arch(design, face):
        return any(layer.name == "Arch" and layer.applies_to(face) for layer in design.layers)

    design = portraits.with_photo(clear, QUEEN, plain("navy"))
    assert (has_arch(design, QUEEN), has_arch(design, KING)) == (False, True)
    swapped = portraits.swapped(design, QUEEN, KING)
    assert (has_arch(swapped, QUEEN), has_arch(swapped, KING)) == (True, False)
    assert portraits.without_photo(design, QUEEN) == clear
    moved = design.but(boxes=design.boxes.but(rank=design.boxes.rank.but(x=90)))
    assert has_arch(portraits.without_photo(moved, QUEEN), QUEEN)
    assert has_arch(in_glass := portraits.with_photos_of(design, glass), QUEEN)
    assert not has_arch(portraits.with_photos_of(in_glass, clear), QUEEN)
    in_deco = portraits.with_photos_of(design, catalogue.get(Design, "deco"))
    assert [layer.not_on for layer in in_deco.layers if layer.name == "Proscenium"] == [(str(QUEEN),)]

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase

from gongzhu.importing.naming import named_faces
from gongzhu.qt.images import to_rect
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.exporting import export
from gongzhu.render.pictures import aspect, picture
from gongzhu.render.visible.skin import visible_only
from gongzhu.rules import Card, Suit, parse_cards
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.layers import BACK, ShapeLayer, TextLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu.skins.parts.placement import pips
from gongzhu_studio.model import portraits
from gongzhu_studio.model.marks import glyphs_from_font
from gongzhu_studio.model.outlines import SHAPES, lettering
from tests.bundles import png, ring

KING, QUEEN, JACK, SEVEN = parse_cards("SK HQ CJ D7")


def saved(folder, **colours):
    folder.mkdir(exist_ok=True)
    for name, colour in colours.items():
        (folder / f"{name}.png").write_bytes(png(colour, (60, 80)))
    return [folder / f"{name}.png" for name in colours]


def captions(studio):
    return {layer.on: layer.text for layer in studio.design.layers if isinstance(layer, TextLayer)}


@pytest.fixture
def family(open_studio, tmp_path):
    studio = open_studio("photos")
    studio.drop(saved(tmp_path, KS="#000000", QH="#ffffff"))
    for face, name in (KING, "Grandpa Archibald the Elder"), (QUEEN, "Mei"):
        studio.photo_grid.choose(face)
        studio.set("Caption", name)
    return studio


def test_an_export_says_when_it_is_opened_that_its_photos_are_not_whole(family, open_studio, tmp_path):
    export([family.skin], path := tmp_path / "shared.gzskin", "low", Catalogue())
    (friend := open_studio()).open(path)
    assert "gaps in its photos" in friend.question


def test_a_caption_follows_its_photo_through_a_swap_and_goes_with_it(family):
    family.drag_photo(QUEEN, KING)
    assert captions(family) == {("SK",): "Mei", ("HQ",): "Grandpa Archibald the Elder"}
    family.drag_photo(KING, JACK)
    assert captions(family) == {("CJ",): "Mei", ("HQ",): "Grandpa Archibald the Elder"}
    assert (family.field("Caption").text(), family.colour_at(JACK, 375, 400)) == ("Mei", "#ffffff")
    family.press("Remove")
    family.photo_grid.choose(QUEEN)
    family.set("Caption", " ")
    assert captions(family) == {}


@pytest.mark.parametrize("frame", ["Whole card", "Oval", "Double-headed"])
def test_captions_survive_a_change_of_design_and_keep_clear_of_its_index(family, frame):
    before = captions(family)
    family.set("Frames", frame)
    family.choose_part("clear")
    assert (family.design.origin, captions(family)) == ("clear", before)
    index = to_rect(family.design.boxes.rank) | to_rect(family.design.boxes.suit)
    index.moveTo(CARD_WIDTH - index.right(), CARD_HEIGHT - index.bottom())
    for layer in family.design.layers[-2:]:
        assert isinstance(layer, TextLayer)
        assert not (family.design.boxes.second_index and to_rect(layer.box).intersects(index))
        assert layer.mirror == (frame == "Double-headed")


def test_other_words_on_a_photo_come_along_and_are_not_its_caption(family):
    family.show("cards")
    family.show_card(QUEEN)
    family.command("text")
    words = family.layer
    family.choose_part("pixel")
    family.show("photos").grid.choose(QUEEN)
    assert family.field("Caption").text() == "Mei"
    family.set("Caption", " ")
    assert portraits.caption_on(family.design, QUEEN) == ""
    family.set("Caption", "Ling")
    family.press("Remove")
    [left] = [layer for layer in family.design.layers if layer.on == ("HQ",) and layer.type == "text"]
    assert left.but(box=words.box) == words


def test_a_move_that_needs_too_many_layers_is_refused_with_a_word(family):
    dot = ShapeLayer(outline=SHAPES["oval"], on=("courts",), box=Box.around(375, 525, 9, 9))
    family.document.edit(design := family.design.but(layers=(*family.design.layers, *[dot] * 490)), "")
    with family.qtbot.waitSignal(family.document.noted) as note:
        family.drag_photo(KING, BACK)
    assert (family.design, "goes too far" in note.args[0]) == (design, True)


def test_a_drawing_is_still_there_to_choose_after_trying_other_designs(family):
    family.show("cards")
    family.pick("Star")
    drawn = family.design
    for design in "classic", "clear":
        family.choose_part(design)
    gallery = family.page.gallery
    assert [tile.title for tile in gallery.tiles[:2]] == [f"{drawn.name} (earlier)", "Classic"]
    assert gallery.currentItem().text() == "Clear"
    count = gallery.count()
    gallery.setCurrentRow(0)
    assert family.design.but(id=drawn.id) == drawn
    for _ in range(3):
        family.command("undo")
    assert (family.design, gallery.currentRow(), gallery.count()) == (drawn, 0, count)


def test_a_design_edited_after_it_was_chosen_is_kept_too(family):
    family.choose_part("classic")
    family.show("photos").grid.choose(QUEEN)
    family.set("Caption", "Mei-ling")
    family.choose_part("clear")
    for row, name in (1, "Mei"), (0, "Mei-ling"):
        family.page.gallery.setCurrentRow(row)
        assert captions(family)["HQ",] == name


def test_the_arrow_keys_step_through_the_designs_when_there_are_photos(family):
    gallery = family.show("mix").gallery
    following = [part.id for part in gallery.parts[1:3]]
    for design in following:
        family.key(Qt.Key.Key_Right, on=gallery)
        assert family.design.origin == design


def test_a_partial_folder_fills_the_cards_that_it_names_in_one_step(open_studio, tmp_path):
    studio = open_studio("photos")
    first = studio.design
    saved(tmp_path / "some", **{"Ah Ma": "#ffffff", "back": "#000000", "7D": "#000000", "KS": "#000000"})
    studio.drop([tmp_path / "some"])
    colours = {face: studio.colour_at(face, 375, 400) for face in portraits.faces_with_photos(studio.design)}
    assert colours == {KING: "#000000", Card.parse("HK"): "#ffffff", BACK: "#000000", SEVEN: "#000000"}
    assert (studio.history.count(), pips(studio.design, SEVEN)) == (1, [])
    studio.photo_grid.choose(SEVEN)
    studio.press("Remove")
    assert pips(studio.design, SEVEN) == pips(first, SEVEN)


def test_the_courts_keep_their_rows_beside_photos_on_other_cards(family, tmp_path):
    family.drop(saved(tmp_path, **dict.fromkeys(("7D", "AS", "AH"), "#000000")))
    areas = [family.photo_grid.area_of(face) for face in portraits.COURTS]
    assert (len({area.top() for area in areas}), len({area.left() for area in areas})) == (3, 4)
    assert not any(family.photo_grid.area_of(SEVEN).intersects(area) for area in areas)


@pytest.mark.parametrize(
    ("names", "faces"),
    [
        (
            ["KS.png", "qh.JPG", "Jack of Clubs.heic", "10_d.png", "SA.png", "Back.png"],
            "SK HQ CJ DT SA back",
        ),
        (["KS Grandpa.jpg", "紅心Q.jpg", "card_2c.png"], "SK HQ C2"),
        (["roi de pique.png", "dame de coeur.png", "deux de carreau.png"], "SK HQ D2"),
        (["Ah Ma.jpg", "Pa.jpg", "Dad.jpg", "Jack.jpg", "IMG_0013.jpg", "backyard.jpg", "Tom 2s birthday.jpg"], ""),
        (["KS.png", "SK.png"], "SK"),
        (["Ash.jpg", "Ad.jpg", "As.jpg", "Sk8.jpg", "JC and Sam.jpg", "Jack at the club.jpg", "Jack D.jpg"], ""),
        (["Kings.jpg", "Cj.jpg", "ha.jpg", "DJ Sam.jpg"], ""),
        (["KS.png", "QH.png", "JD.png", "Ash.png", "Ad.png"], "SK HQ DJ"),
        (["Ks.png", "Qh.png", "Ad.png", "Ash.png"], "SK HQ DA"),
        (["Gran queen of hearts.jpg", "Uncle Li JC.jpg", "AD.jpg"], "HQ CJ DA"),
    ],
)
def test_names_that_say_a_card_are_told_from_names_of_people(names, faces):
    found = {str(face or "back"): name for face, name in named_faces(names).items()}
    assert found == dict(zip(faces.split(), names, strict=False))


@pytest.mark.parametrize("page", ["photos", "cards"])
def test_one_photo_goes_where_it_is_dropped_whatever_its_name(open_studio, tmp_path, page):
    studio = open_studio(page)
    grid = studio.photo_grid if page == "photos" else studio.page.navigator
    studio.drop(saved(tmp_path, AH="#000000"), on=grid, at=grid.area_of(KING).center())
    studio.drop(saved(tmp_path, QH="#ffffff"), on=studio.canvas)
    assert (portraits.faces_with_photos(studio.design), studio.colour_at(KING, 375, 400)) == ([KING], "#ffffff")


def heart_colour(studio):
    return picture(studio.suits.shapes[Suit.HEARTS], 100, 100, "#ff0000").pixelColor(13, 50)


@pytest.mark.parametrize("ticked_first", [False, True])
def test_the_own_colour_tick_works_both_ways_after_an_import(open_studio, tmp_path, ticked_first):
    studio = open_studio("marks")
    (path := tmp_path / "ring.png").write_bytes(ring("#0000ff"))
    tick = studio.page.keep_colours
    tick.setChecked(ticked_first)
    studio.drop([path], on=studio.page.tiles[Suit.HEARTS])
    if ticked_first:
        tick.click()
    studio.use_tracing()
    assert (heart_colour(studio).name(), tick.isChecked()) == ("#ff0000", False)
    shared = visible_only(studio.skin, studio.document.catalogue, None, low_resolution=False)
    assert all(asset.is_vector for asset in shared.suits.assets())
    tick.click()
    assert heart_colour(studio).blue() > 240
    studio.page.own_colours[Suit.HEARTS].trigger()
    assert (heart_colour(studio).name(), tick.isChecked()) == ("#ff0000", False)
    studio.command("undo")
    assert tick.isChecked()


def test_glyphs_from_a_font_are_all_one_size_of_type(qapp):
    family = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    glyphs, scales = glyphs_from_font(family, bold=True), []
    for letter in "KJQ":
        drawn = to_pillow(picture(glyphs[letter], round(400 * aspect(glyphs[letter])), 400))
        _, top, _, bottom = drawn.getbbox()
        scales.append((bottom - top) / lettering(letter, family, bold=True).boundingRect().height())
    assert scales == pytest.approx([scales[0]] * 3, rel=0.015)

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.layers import BACK, PictureLayer
from gongzhu_studio.cards import new_layers
from gongzhu_studio.model import portraits
from gongzhu_studio.model.checks import warnings_about
from gongzhu_studio.model.templates import blank
from tests.bundles import png
from tests.studio.driver import CONTROL

MIDDLE = 375 + 525j


def test_handles_move_snap_scale_and_turn_and_each_drag_is_one_step(studio):
    studio.pick("Rectangle")
    added = studio.skin
    studio.drag_on_card(MIDDLE, MIDDLE + 40j, MIDDLE + 8 + 200j)
    assert studio.layer.box.centre == (375, pytest.approx(725, abs=4))
    corner, top = studio.handle(1 + 1j), studio.layer.box.y
    studio.drag_on_card(corner, corner - 50, corner - 100 - 100j)
    assert studio.layer.box.y == pytest.approx(top, abs=0.1)
    assert studio.layer.box.width == studio.layer.box.height == pytest.approx(160, abs=16)
    studio.drag_on_card(studio.handle(0), MIDDLE, complex(*studio.layer.box.centre) + 300)
    assert studio.layer.rotation == 90
    turned = studio.skin
    assert studio.history.count() == 4
    for _ in range(3):
        studio.key(Qt.Key.Key_Z, CONTROL)
    assert studio.skin == added
    studio.history.setIndex(4)
    assert studio.skin == turned


def test_a_click_selects_what_is_painted_there_and_index_boxes_move_too(studio):
    for point, name in ((MIDDLE, "Court suit"), (165 + 700j, "Court frame"), (100 + 700j, None)):
        studio.drag_on_card(point)
        assert (studio.layer and studio.layer.name) == name
    studio.drag_on_card(80 + 90j, 200 + 90j, 400 + 90j)
    assert studio.design.boxes.rank.x > 300
    assert "fanned hand would hide it" in studio.warnings()


def test_the_navigator_settles_where_its_cards_only_just_fit(qtbot, studio):
    navigator, widths = studio.page.navigator, set()
    navigator.show()
    for height in (700, 940, 1200):
        studio.window.resize(1200, height)
        qtbot.wait(1)
        widths.add(navigator.width())
    assert len(widths) == 1


def test_a_brush_stroke_can_be_mirrored_and_spread_over_a_suit(studio):
    studio.command("brush")
    studio.drag_on_card(300 + 80j, 400 + 80j, 500 + 80j)
    studio.set("thickness", 40)
    studio.set("mirror", True)
    studio.set("Shown on", "All of this suit")
    ink = studio.design.inks.red
    seen = [studio.colour_at(Card.parse(card), 375, y) for card in ("H4", "D4") for y in (80, 970)]
    assert seen == [ink, ink, "#ffffff", "#ffffff"]


def test_text_is_kept_as_outlines_and_layers_restack_hide_and_go(studio):
    layers = studio.page.layers
    studio.command("text")
    first = studio.layer
    studio.set("Text", "<b>Ma")
    assert (studio.layer.text, layers.currentItem().text()) == ("<b>Ma", "<b>Ma")
    assert studio.layer.outline != first.outline
    studio.command("down")
    assert [layer.type for layer in studio.design.layers[-2:]] == ["text", "suit"]
    layers.currentItem().setCheckState(Qt.CheckState.Unchecked)
    assert not studio.layer.applies_to(studio.face)
    studio.command("delete")
    assert "text" not in [layer.type for layer in studio.design.layers]


def test_twelve_photos_fill_the_courts_swap_and_follow_to_another_design(studio, tmp_path):
    colours = [f"#{20 * number:02x}4080" for number in range(12)]
    (album := tmp_path / "album").mkdir()
    for number, colour in enumerate(colours):
        (album / f"{number:02}.png").write_bytes(png(colour))
    grid = studio.show("photos").grid
    studio.drop([album])

    def reds():
        return [round(int(studio.colour_at(face, 375, 300)[1:3], 16) / 20) for face in portraits.COURTS]

    assert reds() == list(range(12))
    studio.drag(grid, *(grid.area_of(portraits.COURTS[place]).center() for place in (0, 1, 2)))
    studio.set("Frames", "Oval")
    assert studio.colour_at(portraits.COURTS[0], 690, 60) == "#ffffff"
    assert "will look soft" in studio.warnings()
    studio.choose_part("pixel")
    assert studio.design.origin == "pixel"
    assert reds() == [2, 1, 0, *range(3, 12)]


def test_a_pasted_picture_is_cropped_by_dragging_and_a_bad_file_changes_nothing(studio, tmp_path):
    studio.show_card(BACK)
    QGuiApplication.clipboard().setImage(QImage.fromData(png("#ffffff", (300, 100))))
    studio.command("paste")
    QGuiApplication.clipboard().clear()
    assert studio.colour_at(BACK, 375, 525) == "#ffffff"
    studio.command("crop")
    studio.drag_on_card(60 + 500j, 400 + 500j, 1400 + 500j)
    assert studio.layer.crop[:2] == (0, 0)
    before = studio.skin
    (tmp_path / "notes.png").write_text("not a picture")
    studio.drop([tmp_path / "notes.png"])
    assert "notes.png" in studio.question
    assert studio.skin == before


def test_a_file_edited_elsewhere_reloads_without_its_guides(studio, tmp_path):
    template, layer = tmp_path / "card.svg", tmp_path / "layer.png"
    studio.command("blank-svg")
    studio.choose_file(template)
    template.write_text(template.read_text().replace("</svg>", '<path d="M300 0h99v99h-99z" fill="#008000"/></svg>'))
    studio.wait(lambda: studio.is_modified)
    assert studio.colour_at(studio.face, 350, 50) == "#008000"
    assert b"guides" not in studio.design.layers[-1].picture.read()

    studio.pick("Star")
    studio.command("layer-png")
    studio.choose_file(layer)
    assert QImage(str(layer)).pixelColor(750, 1050).name() == "#e8c06a"
    studio.set("opacity", 50)
    (tmp_path / "saving").write_bytes(png("blue"))
    (tmp_path / "saving").replace(layer)
    studio.wait(lambda: isinstance(studio.layer, PictureLayer))
    assert (studio.layer.name, studio.layer.opacity, len(studio.design.layers)) == (
        "Star",
        0.5,
        5,
    )


def test_an_unreadable_photo_is_named_and_the_rest_fill_the_courts(studio, tmp_path):
    files = [tmp_path / f"{number:02}.png" for number in range(14)]
    for file in files:
        file.write_bytes(b"not a picture" if file.stem == "01" else png("#204080"))
    studio.show("photos")
    studio.drop(files)
    assert all(portraits.photo_on(studio.design, face) for face in portraits.COURTS)
    assert studio.question.startswith(f"{files[1]}: ")
    assert studio.notes == ["There are only twelve courts. Photos left over: 1."]


def test_photos_chosen_one_at_a_time_fill_the_courts_in_turn(studio, tmp_path):
    page = studio.show("photos")
    for colour in ("white", "black"):
        (tmp_path / f"{colour}.png").write_bytes(png(colour))
        studio.press("Choose photos…")
        studio.choose_file(tmp_path / f"{colour}.png")
    assert [studio.colour_at(face, 375, 525) for face in portraits.COURTS[:2]] == ["#ffffff", "#000000"]
    studio.show("start")
    studio.press("Back to My cards")
    assert studio.page is page


def test_a_picture_cut_to_another_shape_elsewhere_is_not_squashed(studio, tmp_path):
    path = tmp_path / "photo.png"
    path.write_bytes(png("red", (300, 300)))
    studio.command("picture")
    studio.choose_file(path)
    studio.command("layer-png")
    studio.choose_file(path)
    before = studio.layer
    path.write_bytes(png("red", (600, 300)))
    studio.wait(lambda: studio.layer != before)
    assert (studio.layer.box, studio.layer.crop) == (before.box, (0.25, 0, 0.25, 0))


@pytest.mark.parametrize("make", [new_layers.fill, new_layers.gradient])
def test_a_new_fill_leaves_the_index_easy_to_read(make):
    catalogue = Catalogue()
    resolved = blank(catalogue)
    resolved = resolved.wearing(resolved.design.but(layers=(make().but(on=("faces",)),)))
    assert warnings_about(resolved, catalogue) == []


def test_a_photo_is_handed_out_with_all_its_pixels(studio, tmp_path):
    Image.new("RGB", (2400, 1200), "red").save(tmp_path / "photo.jpg")
    studio.command("picture")
    studio.choose_file(tmp_path / "photo.jpg")
    studio.command("layer-png")
    studio.choose_file(tmp_path / "layer.png")
    assert QImage(str(tmp_path / "layer.png")).width() == 2400

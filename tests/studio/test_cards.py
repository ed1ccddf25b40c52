import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from gongzhu.render.cards import render_card
from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.layers import BACK, PictureLayer
from gongzhu.widgets.questions import Question
from gongzhu_studio.cards import new_layers
from gongzhu_studio.model import portraits
from gongzhu_studio.model.checks import warnings_about
from gongzhu_studio.model.templates import blank
from tests.bundles import png
from tests.studio.driving import choose_file, drag, drop, pick, type_into
from tests.windows import LEFT, opened, wait

MIDDLE = 375 + 525j
CONTROL = Qt.KeyboardModifier.ControlModifier


def drag_on(qtbot, canvas, *points):
    drag(qtbot, canvas, *map(canvas.to_widget, points))


def colour_at(window, face, x, y):
    return render_card(window.document.resolved.deck, face, 150).pixelColor(x // 5, y // 5).name()


def test_handles_move_snap_scale_and_turn_and_each_drag_is_one_step(qtbot, studio):
    page, history = studio.page, studio.document.history
    canvas, bench = page.canvas, page.bench
    pick(page, "Rectangle")
    added = studio.document.resolved
    drag_on(qtbot, canvas, MIDDLE, MIDDLE + 40j, MIDDLE + 8 + 200j)
    assert bench.layer.box.centre == (375, pytest.approx(725, abs=4))
    corner, top = canvas.handles()[1 + 1j], bench.layer.box.y
    drag_on(qtbot, canvas, corner, corner - 50, corner - 100 - 100j)
    assert bench.layer.box.y == pytest.approx(top, abs=0.1)
    assert bench.layer.box.width == bench.layer.box.height == pytest.approx(160, abs=16)
    drag_on(qtbot, canvas, canvas.handles()[0], MIDDLE, complex(*bench.layer.box.centre) + 300)
    assert bench.layer.rotation == 90
    turned = studio.document.resolved
    assert history.count() == 4
    for _ in range(3):
        qtbot.keyClick(canvas, Qt.Key.Key_Z, CONTROL)
    assert studio.document.resolved == added
    history.setIndex(4)
    assert studio.document.resolved == turned


def test_a_click_selects_what_is_painted_there_and_index_boxes_move_too(qtbot, studio):
    canvas, bench = studio.page.canvas, studio.page.bench
    for point, name in ((MIDDLE, "Court suit"), (165 + 700j, "Court frame"), (100 + 700j, None)):
        qtbot.mouseClick(canvas, LEFT, pos=canvas.to_widget(point).toPoint())
        assert (bench.layer and bench.layer.name) == name
    drag_on(qtbot, canvas, 80 + 90j, 200 + 90j, 400 + 90j)
    assert bench.design.boxes.rank.x > 300
    wait(qtbot, studio.light.isVisible)
    assert "fanned hand would hide it" in studio.light.warnings


def test_the_navigator_settles_where_its_cards_only_just_fit(qtbot, studio):
    navigator, widths = studio.page.navigator, set()
    navigator.show()
    for height in (700, 940, 1200):
        studio.resize(1200, height)
        qtbot.wait(1)
        widths.add(navigator.width())
    assert len(widths) == 1


def test_a_pen_stroke_can_be_mirrored_and_spread_over_a_suit(qtbot, studio):
    page = studio.page
    page.commands["pen"].trigger()
    drag_on(qtbot, page.canvas, 300 + 80j, 400 + 80j, 500 + 80j)
    page.layer_form.editors["thickness"].box.setValue(40)
    page.layer_form.editors["mirror"].box.click()
    page.layer_form.editors["Shown on"].box.setCurrentText("All of this suit")
    ink = page.bench.design.inks.red
    seen = [colour_at(studio, Card.parse(card), 375, y) for card in ("H4", "D4") for y in (80, 970)]
    assert seen == [ink, ink, "#ffffff", "#ffffff"]


def test_text_is_kept_as_outlines_and_layers_restack_hide_and_go(qtbot, studio):
    page, bench = studio.page, studio.page.bench
    page.commands["text"].trigger()
    first = bench.layer
    type_into(qtbot, page.layer_form.editors["Text"].box, "<b>Ma")
    assert (bench.layer.text, page.layers.currentItem().text()) == ("<b>Ma", "<b>Ma")
    assert bench.layer.outline != first.outline
    page.commands["down"].trigger()
    assert [layer.type for layer in bench.design.layers[-2:]] == ["text", "suit"]
    page.layers.currentItem().setCheckState(Qt.CheckState.Unchecked)
    assert not bench.layer.applies_to(bench.face)
    page.commands["delete"].trigger()
    assert "text" not in [layer.type for layer in bench.design.layers]


def test_twelve_photos_fill_the_courts_swap_and_follow_to_another_design(qtbot, studio, tmp_path):
    colours = [f"#{20 * number:02x}4080" for number in range(12)]
    (album := tmp_path / "album").mkdir()
    for number, colour in enumerate(colours):
        (album / f"{number:02}.png").write_bytes(png(colour))
    grid = studio.turn_to("photos").grid
    drop(qtbot, studio, [album], studio.rect().center())
    wait(qtbot, lambda: studio.document.is_modified)

    def reds():
        return [round(int(colour_at(studio, face, 375, 300)[1:3], 16) / 20) for face in portraits.COURTS]

    assert reds() == list(range(12))
    drag(qtbot, grid, *(grid.area_of(portraits.COURTS[place]).center() for place in (0, 1, 2)))
    studio.page.frames.editors["Frames"].box.setCurrentText("Oval")
    assert colour_at(studio, portraits.COURTS[0], 690, 60) == "#ffffff"
    wait(qtbot, studio.light.isVisible)
    assert "will look soft" in studio.light.warnings
    shelf = studio.turn_to("mix").shelf
    shelf.setCurrentRow([part.id for part in shelf.parts].index("pixel"))
    shelf.loader.stop()
    assert studio.document.resolved.design.origin == "pixel"
    assert reds() == [2, 1, 0, *range(3, 12)]


def test_a_pasted_picture_is_cropped_by_dragging_and_a_bad_file_changes_nothing(qtbot, studio, tmp_path):
    page = studio.page
    page.navigator.choose(BACK)
    QGuiApplication.clipboard().setImage(QImage.fromData(png("#ffffff", (300, 100))))
    studio.commands["paste"].trigger()
    QGuiApplication.clipboard().clear()
    assert colour_at(studio, BACK, 375, 525) == "#ffffff"
    page.commands["crop"].trigger()
    drag_on(qtbot, page.canvas, 60 + 500j, 400 + 500j, 1400 + 500j)
    assert page.bench.layer.crop[:2] == (0, 0)
    before = studio.document.resolved
    (tmp_path / "notes.png").write_text("not a picture")
    drop(qtbot, studio, [tmp_path / "notes.png"], studio.rect().center())
    wait(qtbot, lambda: any(dialog.isVisible() for dialog in studio.findChildren(Question)))
    assert "notes.png" in opened(Question).text.text()
    assert studio.document.resolved == before


def test_a_file_edited_elsewhere_reloads_without_its_guides(qtbot, studio, tmp_path):
    page, template, layer = studio.page, tmp_path / "card.svg", tmp_path / "layer.png"
    page.commands["blank-svg"].trigger()
    choose_file(template)
    template.write_text(template.read_text().replace("</svg>", '<path d="M300 0h99v99h-99z" fill="#008000"/></svg>'))
    wait(qtbot, lambda: studio.document.is_modified)
    assert colour_at(studio, page.bench.face, 350, 50) == "#008000"
    assert b"guides" not in page.bench.design.layers[-1].picture.read()

    pick(page, "Star")
    page.commands["layer-png"].trigger()
    choose_file(layer)
    assert QImage(str(layer)).pixelColor(750, 1050).name() == "#e8c06a"
    page.layer_form.editors["opacity"].box.setValue(50)
    (tmp_path / "saving").write_bytes(png("blue"))
    (tmp_path / "saving").replace(layer)
    wait(qtbot, lambda: isinstance(page.bench.layer, PictureLayer))
    assert (page.bench.layer.name, page.bench.layer.opacity, len(page.bench.design.layers)) == ("Star", 0.5, 5)


def test_an_unreadable_photo_is_named_and_the_rest_fill_the_courts(qtbot, studio, tmp_path):
    files = [tmp_path / f"{number:02}.png" for number in range(14)]
    for file in files:
        file.write_bytes(b"not a picture" if file.stem == "01" else png("#204080"))
    remarks = []
    studio.document.remarked.connect(remarks.append)
    studio.turn_to("photos")
    drop(qtbot, studio, files, studio.rect().center())
    wait(qtbot, lambda: studio.document.is_modified)
    assert all(portraits.photo_on(studio.document.resolved.design, face) for face in portraits.COURTS)
    assert opened(Question).text.text().startswith(f"{files[1]}: ")
    assert remarks == ["There are only twelve courts. Photos left over: 1."]


def test_photos_chosen_one_at_a_time_fill_the_courts_in_turn(studio, tmp_path):
    page = studio.turn_to("photos")
    for colour in ("white", "black"):
        (tmp_path / f"{colour}.png").write_bytes(png(colour))
        page.choose_many.click()
        choose_file(tmp_path / f"{colour}.png")
    assert [colour_at(studio, face, 375, 525) for face in portraits.COURTS[:2]] == ["#ffffff", "#000000"]
    studio.turn_to("start").resume.click()
    assert studio.page is page


def test_a_picture_cut_to_another_shape_elsewhere_is_not_squashed(qtbot, studio, tmp_path):
    page, path = studio.page, tmp_path / "photo.png"
    path.write_bytes(png("red", (300, 300)))
    page.commands["picture"].trigger()
    choose_file(path)
    page.commands["layer-png"].trigger()
    choose_file(path)
    before = page.bench.layer
    path.write_bytes(png("red", (600, 300)))
    wait(qtbot, lambda: page.bench.layer != before)
    assert (page.bench.layer.box, page.bench.layer.crop) == (before.box, (0.25, 0, 0.25, 0))


@pytest.mark.parametrize("make", [new_layers.fill, new_layers.gradient])
def test_a_new_fill_leaves_the_index_easy_to_read(make):
    catalogue = Catalogue()
    resolved = blank(catalogue)
    resolved = resolved.wearing(resolved.design.but(layers=(make().but(on=("faces",)),)))
    assert warnings_about(resolved, catalogue) == []

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QPushButton

from gongzhu.render.pictures import aspect, picture
from gongzhu.render.scenery import render_background
from gongzhu.rules import Suit
from gongzhu.skins.exchange.plain_svg import check_plain
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu_studio.drawing_dialog import DrawingDialog
from gongzhu_studio.effects.elements import elements_of
from gongzhu_studio.effects.keys import keys_of, source_of
from gongzhu_studio.model import dotted
from tests.bundles import png
from tests.studio.driver import LEFT


def test_suits_are_drawn_or_traced_and_numbers_come_from_a_font(open_studio, tmp_path):
    studio = open_studio("marks")
    page = studio.page
    studio.pick("Draw…")
    drawing = studio.dialog(DrawingDialog)
    studio.press("Use it")
    assert "no shape" in drawing.error.text()
    studio.drag(drawing.pad, QPointF(100, 240), QPointF(250, 240), QPointF(400, 240))
    studio.drag(drawing.pad, QPointF(240, 100), QPointF(240, 250), QPointF(240, 400))
    for step in ("Undo", "Undo", "Redo"):
        studio.press(step)
    studio.press("Use it")
    assert aspect(studio.suits.shapes[Suit.SPADES]) == pytest.approx(336 / 36, rel=0.1)

    ring = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(ring).ellipse((20, 20, 180, 180), outline="navy", width=30)
    ring.save(tmp_path / "ring.jpg")
    studio.drop([tmp_path / "ring.jpg"], on=page.tiles[Suit.HEARTS])
    studio.use_tracing()
    drawn = picture(studio.suits.shapes[Suit.HEARTS], 100, 100, "#ff0000")
    assert (drawn.pixelColor(8, 50).name(), drawn.pixelColor(50, 50).alpha()) == ("#ff0000", 0)

    studio.press("Use this font")
    numbers = studio.skin.numbers
    assert (numbers.origin, studio.suits.origin) == ("serif", "classic")
    assert all(check_plain(glyph.read(), glyph) for glyph in numbers.glyphs.values())
    assert aspect(numbers.glyphs["T"]) > 1.5 * aspect(numbers.glyphs["8"])


def test_an_effect_gains_keys_easing_and_a_sprite_within_its_limits(qtbot, open_studio, tmp_path):
    studio = open_studio("effects")
    page = studio.page
    studio.pick("Spin")
    qtbot.mouseDClick(page.timeline, LEFT, pos=page.timeline.point_of("spin", 0.5, 180).toPoint())
    page.key_bar.value.box.setValue(90)
    page.key_bar.easing.box.setCurrentText("Bounce")
    assert keys_of(studio.motion.spin)[1] == (pytest.approx(0.5, abs=0.01), 90, "bounce")
    studio.key(Qt.Key.Key_Delete, on=page.timeline)
    assert studio.motion.spin.values == [0, 360]

    (tmp_path / "cat.png").write_bytes(png("#00ffff", (900, 900)))
    studio.drop([tmp_path / "cat.png"])
    studio.wait(lambda: studio.effect.emitters and page.preview.film)
    page.scrubber.setValue(300)
    shot = page.preview.grab().toImage()
    assert not page.preview.is_looping
    spots = [shot.pixelColor(x, y) for x in range(0, shot.width(), 6) for y in range(0, shot.height(), 6)]
    assert any(spot.red() < 20 and spot.blue() > 230 for spot in spots)

    before = studio.skin
    studio.set("delay", 1000)
    assert studio.skin == before
    assert "gone within 1100 ms" in studio.notes[-1]
    assert studio.field("delay").value() == 0


def test_the_timeline_writes_back_every_built_in_track_as_it_was():
    for effect in Catalogue().all(Effect, pytest.fail):
        for motion in (dotted.read(effect, each.tracks) for each in elements_of(effect) if each.tracks):
            for track in (value for value in motion.fields().values() if isinstance(value, Track)):
                again = Track(source_of(keys_of(track)))
                reach = max(1, *map(abs, track.values))
                assert again(0.3719) == pytest.approx(track(0.3719), abs=reach / 100), effect.id


def test_a_background_of_ones_own_reaches_the_live_table(open_studio):
    studio = open_studio("background")
    studio.press("Colour")
    studio.type_into(studio.editor("layers.0.paint").colour.code, "804020")
    assert render_background(studio.skin.background, 90, 60).pixelColor(45, 28).name() == "#804020"
    page = studio.show("preview")
    studio.show_tab("Live table")
    studio.wait(lambda: page.table.view.director.game)
    appearance = page.table.view.table_scene.appearance
    assert (appearance.background, appearance.deck) == (
        studio.skin.background,
        studio.skin.deck,
    )


@pytest.mark.parametrize(
    ("moment", "offered"),
    [("deal", 6), ("play", 6), ("land", 6), ("take", 6), ("hover", 6), ("win", 2), ("pig", 2), ("sheep", 2)],
)
def test_all_that_a_moment_offers_to_add_can_be_added(open_studio, moment, offered):
    studio = open_studio("effects")
    page, history = studio.page, studio.history
    page.moments.setCurrentIndex(MOMENTS.index(moment))
    [menu] = [each.menu() for each in page.findChildren(QPushButton) if each.text() == "Add"]
    menu.aboutToShow.emit()
    additions = [action for action in menu.actions() if action.isEnabled()]
    assert len(additions) == offered
    for addition in additions:
        page.parts.setCurrentRow(0)
        addition.trigger()
        assert page.element.path, (addition.text(), studio.notes)
        history.undo()

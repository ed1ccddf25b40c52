import io

from PIL import Image

from gongzhu.importing.bundle_import import install
from gongzhu.render.cards import render_card
from gongzhu.rules import Card, numbered_hands
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.effect import Effect
from gongzhu_studio.effects.keys import keys_of
from gongzhu_studio.export_dialog import ExportDialog
from tests.bundles import unzipped
from tests.studio.driving import choose_file, drag, drop, type_into
from tests.windows import LEFT, opened, wait, wait_for_turn

QUEEN = Card.parse("HQ")
SKY, GRASS = (40, 90, 220), (30, 160, 60)


def phone_photo(path):
    """Stored on its side, with a note to turn it and a record of where it was taken."""
    photo = Image.new("RGB", (4032, 3024), GRASS)
    photo.paste(SKY, (0, 0, 2016, 3024))
    notes = Image.Exif()
    notes[0x0112], notes[0x010E] = 6, "Taken at home"
    photo.save(path, exif=notes)
    return path


def is_near(colour, wanted):
    return all(abs(one - other) < 6 for one, other in zip(colour, wanted, strict=False))


def test_a_photo_an_ink_and_an_effect_reach_a_friends_table(qtbot, open_studio, launch, tmp_path, monkeypatch):
    window, photo, bundle = open_studio(), phone_photo(tmp_path / "IMG 1.jpg"), tmp_path / "ours.gzskin"
    qtbot.mouseClick(window.start.photos, LEFT)
    grid = window.page.grid
    drop(qtbot, window, [photo], grid.mapTo(window, grid.area_of(QUEEN).center().toPoint()))
    wait(qtbot, lambda: window.document.is_modified)

    window.commands["cards"].trigger()
    window.page.tabs.setCurrentIndex(1)
    type_into(qtbot, window.page.deck_form.editors["inks.red"].code, "#8a1070")

    window.commands["effects"].trigger()
    timeline = window.page.timeline
    peak = keys_of(timeline.tracks["height"])[1]
    drag(qtbot, timeline, *(timeline.point_of("height", time, peak.value) for time in (peak.time, 0.5, 0.75)))
    made = window.document.resolved
    assert abs(made.effect("play").motion.height.times[1] - 0.75) < 0.01

    qtbot.mouseClick(window.export_button, LEFT)
    qtbot.mouseClick(opened(ExportDialog).consent, LEFT)
    choose_file(bundle)
    wait(qtbot, bundle.exists)
    window.hide()
    files = unzipped(bundle)
    assert not any(b"Taken at home" in content for content in files.values())
    card = Image.open(io.BytesIO(files["cards/HQ.png"]))
    assert card.size == (750, 1050)
    assert is_near(card.getpixel((375, 200)), SKY)
    assert is_near(card.getpixel((375, 850)), GRASS)
    assert card.getpixel((80, 225)) == (0x8A, 0x10, 0x70, 255)

    photo.unlink()
    monkeypatch.setenv("GONGZHU_HOME", str(tmp_path / "a friend"))
    [skin] = install(bundle, Catalogue())
    game = launch(next(number for number in range(99) if QUEEN in numbered_hands(number)[0]), mix=skin.mix)
    wait_for_turn(qtbot, game)
    wait(qtbot, lambda: game.table.table.is_drawn)
    on_table = game.table.table.pictures.front(QUEEN)
    assert on_table == render_card(made.deck, QUEEN, on_table.width())
    assert game.active.catalogue.get(Effect, game.active.settings.mix.effects.play).motion == made.effect("play").motion

import io

from PIL import Image, ImageChops, ImageStat

from gongzhu.importing.install import install
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.rules import Card, numbered_hands
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.effect import Effect
from gongzhu_studio.effects.keys import keys_of
from tests.bundles import unzipped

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


def test_a_photo_an_ink_and_an_effect_reach_a_friends_table(open_studio, open_game, tmp_path, monkeypatch):
    studio, photo, bundle = open_studio(), phone_photo(tmp_path / "IMG 1.jpg"), tmp_path / "ours.gzskin"
    studio.press("Family photos")
    grid = studio.photo_grid
    studio.drop([photo], on=grid, at=grid.area_of(QUEEN).center())

    studio.show("cards")
    studio.show_tab("Paper and inks")
    studio.set("inks.red", "#8a1070")

    timeline = studio.show("effects").timeline
    peak = keys_of(timeline.tracks["height"])[1]
    studio.drag(timeline, *(timeline.point_of("height", time, peak.value) for time in (peak.time, 0.5, 0.75)))
    made = studio.skin
    assert abs(made.effect("play").motion.height.times[1] - 0.75) < 0.01

    studio.export(bundle)
    studio.window.hide()
    files = unzipped(bundle)
    assert not any(b"Taken at home" in content for content in files.values())
    card = Image.open(io.BytesIO(files["cards/HQ.png"])).convert("RGBA")
    assert card.size == (750, 1050)
    assert is_near(card.getpixel((375, 200)), SKY)
    assert is_near(card.getpixel((375, 850)), GRASS)
    assert is_near(card.getpixel((80, 225)), (0x8A, 0x10, 0x70, 255))

    photo.unlink()
    monkeypatch.setenv("GONGZHU_HOME", str(tmp_path / "a friend"))
    [skin] = install(bundle, Catalogue())
    game = open_game(next(number for number in range(99) if QUEEN in numbered_hands(number)[0]), mix=skin.mix)
    game.wait_for_turn()
    game.wait(lambda: game.scene.is_drawn)
    on_table = game.scene.pictures.front(QUEEN)
    shown, meant = (to_pillow(each) for each in (on_table, render_card(made.deck, QUEEN, on_table.width())))
    assert max(ImageStat.Stat(ImageChops.difference(shown, meant)).mean) < 1
    assert game.catalogue.get(Effect, game.mix.effects.play).motion == made.effect("play").motion

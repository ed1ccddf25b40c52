import io
import json
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.cli import main
from gongzhu.importing.install import install
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render import trial
from gongzhu.render.cards import render_card
from gongzhu.render.exporting import export
from gongzhu.render.scenery import render_background
from gongzhu.render.small_png import small_png
from gongzhu.rules import Card
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.paint import WHOLE_CARD
from tests.bundles import files_of, own_skin, png, svg, unzipped, with_picture, zipped

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1.gzskin"


@pytest.fixture
def catalogue(qapp):
    return Catalogue()


def size_of(content):
    return Image.open(io.BytesIO(content)).size


def test_a_format_1_bundle_still_installs_and_draws(catalogue):
    [skin] = install(FORMAT_1, catalogue)
    resolved = ResolvedSkin.of(skin, Catalogue())
    assert (skin.id, skin.name, resolved.effect("land").emitters[0].count) == ("ours", "Ours 我們", 5)
    assert render_card(resolved.deck, Card.parse("HQ"), 100).pixelColor(50, 70).name() == "#2080c0"


def test_low_resolution_shrinks_pictures_once_and_a_pack_holds_each_skin(catalogue, tmp_path):
    resolved, steps = own_skin(catalogue, photo_size=(1500, 2000)), []
    resolved = resolved.wearing(
        resolved.design.but(layers=[each.but(box=WHOLE_CARD) for each in resolved.design.layers])
    )
    export([resolved], tmp_path / "a", "low", catalogue, progress=lambda *step: steps.append(step))
    files = unzipped(tmp_path / "a")
    assert [size_of(content) for name, content in files.items() if name.startswith("cards/")] == [(200, 280)] * 53
    assert size_of(files["background.jpg"]) == (1280, 720)
    assert steps[-1] == (len(steps), len(steps))
    [small] = read_bundles(tmp_path / "a", catalogue)
    assert size_of(small.design.layers[1].picture.read()) == (420, 560)
    export([small, own_skin(catalogue, "other")], tmp_path / "b", "low", catalogue)
    assert unzipped(tmp_path / "b")["skin-001.gzskin"] == (tmp_path / "a").read_bytes()
    assert [each.skin.id for each in read_bundles(tmp_path / "b", catalogue)] == ["ours", "other"]


def test_a_cancelled_export_leaves_the_old_file(catalogue, tmp_path):
    path, stop = tmp_path / "a.gzskin", threading.Event()
    path.write_bytes(b"old")
    with pytest.raises(UserError, match="Cancelled"):
        export([own_skin(catalogue)], path, "low", catalogue, stop, lambda done, _: done == 3 and stop.set())
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("name", "content", "cause"), [("a.png", b"spoilt", "not a readable PNG"), ("a.svg", svg("<text/>"), "uses <text>")]
)
def test_a_picture_that_no_import_would_take_is_not_exported(catalogue, tmp_path, name, content, cause):
    resolved = own_skin(catalogue)
    resolved = resolved.wearing(resolved.suits.but(shapes=(MemoryAsset(name, content),) * 4))
    with pytest.raises(UserError, match=f"{name}: .*{cause}"):
        export([resolved], tmp_path / "a.gzskin", "low", catalogue)
    assert list(tmp_path.iterdir()) == []


SLOW = '<circle id="a0" r="9" opacity=".5"/>' + "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(16)
)


@pytest.mark.parametrize(
    ("suffix", "content", "seconds", "cause"),
    [(".png", png("red")[:45], 6, "png cannot be drawn"), (".svg", svg(SLOW), 0.2, "takes too long")],
    ids=["damaged", "slow"],
)
def test_art_that_will_not_draw_is_not_installed(catalogue, tmp_path, monkeypatch, suffix, content, seconds, cause):
    monkeypatch.setattr(trial, "SECONDS_A_DRAWING", seconds)
    path = tmp_path / "a.gzskin"
    path.write_bytes(zipped(with_picture(files_of(own_skin(catalogue), catalogue), suffix, content)))
    with pytest.raises(UserError, match=cause):
        install(path, catalogue)
    assert not paths.library_dir().exists()


def test_the_commands_export_check_and_import_a_mix(qapp, tmp_path, capsys):
    out = tmp_path / "拱豬.gzskin"
    mix = ["--design=pixel", "--effect=lob", "--effect=petals", "--background=blue-felt"]
    assert main(["skin", "export", *mix, "--resolution=low", f"--out={out}"]) == 0
    parts = json.loads(unzipped(out)["skin.json"])["parts"]
    assert [parts[slot] for slot in ("design", "play", "land", "background")] == [word.split("=")[1] for word in mix]
    assert main(["skin", "check", str(out)]) == 0
    assert not paths.library_dir().exists()
    capsys.readouterr()
    assert main(["skin", "import", str(out), "--json"]) == 0
    installed = json.loads(capsys.readouterr().out)
    assert installed == {"id": json.loads(unzipped(out)["skin.json"])["id"], "name": "Pixel mix"}
    out.write_bytes(out.read_bytes()[:5000])
    assert main(["skin", "check", str(out)]) == 1
    assert "拱豬.gzskin: it is not a zip, or is damaged or cut short" in capsys.readouterr().err
    assert main(["skin", "check", str(tmp_path)]) == 1
    assert "it is a folder, not a bundle or a pack" in capsys.readouterr().err


def test_an_export_leaves_out_hidden_layers_and_never_replaces_the_studios_file(catalogue, tmp_path):
    resolved = own_skin(catalogue)
    resolved = resolved.wearing(resolved.design.but(layers=[each.but(hidden=True) for each in resolved.design.layers]))
    (path := tmp_path / "ours.gzskin").write_bytes(saved := zipped(files_of(resolved, catalogue)))
    with pytest.raises(UserError, match="studio's own file"):
        export([resolved], path, "low", catalogue)
    assert path.read_bytes() == saved
    export([resolved], tmp_path / "shared.gzskin", "low", catalogue)
    assert png("#2080c0") not in unzipped(tmp_path / "shared.gzskin").values()


def test_a_pack_may_hold_a_built_in_skin_and_an_imported_copy_of_it(catalogue, tmp_path):
    clear = ResolvedSkin.of(catalogue.get(Skin, "clear"), catalogue)
    export([clear, clear.self_contained(catalogue)], tmp_path / "a", "low", catalogue)
    assert [each.skin.name for each in read_bundles(tmp_path / "a", catalogue)] == ["Clear", "Clear"]


def test_art_that_an_import_would_find_too_slow_is_not_exported(catalogue, tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "SECONDS_A_DRAWING", 0.2)
    resolved = own_skin(catalogue)
    resolved = resolved.wearing(resolved.suits.but(shapes=(MemoryAsset("a.svg", svg(SLOW)),) * 4))
    with pytest.raises(UserError, match="takes too long"):
        export([resolved], tmp_path / "a.gzskin", "low", catalogue)
    assert list(tmp_path.iterdir()) == []


def test_a_finished_card_has_a_palette_and_looks_the_same(catalogue):
    card = to_pillow(
        render_card(ResolvedSkin.of(catalogue.get(Skin, "classic"), catalogue).deck, Card.parse("SK"), 750)
    )
    small = Image.open(io.BytesIO(small_png(card))).convert("RGBA")
    assert (small.getpixel((0, 0))[3], small.getpixel((375, 525))[3]) == (0, 255)
    assert max(ImageStat.Stat(ImageChops.difference(card, small)).mean) < 2


def built_in(skin_id, catalogue):
    return ResolvedSkin.of(catalogue.get(Skin, skin_id), catalogue)


def errors(card, content):
    """As seen from a step away."""
    images = card, Image.open(io.BytesIO(content)).convert("RGBA")
    true, found = (np.asarray(each.filter(ImageFilter.BoxBlur(1)), int)[15:-15, 15:-15, :3] for each in images)
    return np.abs(true - found)


def test_a_card_that_is_shaded_all_over_is_small_and_true(catalogue):
    card = to_pillow(render_card(built_in("jade", catalogue).deck, Card.parse("H7"), 750))
    content = small_png(card, 1)
    assert len(content) < 70_000
    assert errors(card, content).mean() < 1.5


def test_the_most_ornate_cards_and_background_leave_room_for_twelve_photos(catalogue, tmp_path):
    """At these sizes `benchmarks/studio.py --export hakka-floral` is just under 6 MB."""
    hakka = built_in("hakka-floral", catalogue)
    assert len(small_png(to_pillow(render_card(hakka.deck, Card.parse("H7"), 750)), 1)) < 78_500
    export([hakka.wearing(hakka.design.but(id="own", layers=[], no_pips=["faces"]))], tmp_path / "a", "high", catalogue)
    background = unzipped(tmp_path / "a")["background.jpg"]
    assert len(background) < 440_000
    assert errors(to_pillow(render_background(hakka.background, 3840, 2160)), background).mean() < 2


def test_a_smooth_ground_has_no_bands_and_a_jewel_keeps_its_colour():
    card = Image.fromarray(np.tile(np.linspace((10, 50, 40, 255), (30, 110, 80, 255), 750).astype("u1"), (1050, 1, 1)))
    card.paste("#e02080", (400, 5, 406, 11))
    content = small_png(card, 1)
    assert errors(card, content).max() <= 4
    assert Image.open(io.BytesIO(content)).convert("RGBA").getpixel((403, 8)) == pytest.approx(
        (224, 32, 128, 255), abs=4
    )


def test_ornate_cards_of_pips_leave_room_for_photos_and_only_they_are_coarsened(catalogue, tmp_path):
    resolved = built_in("hakka-floral", catalogue)
    photo = own_skin(catalogue).design.layers[1].but(on=["H7"])
    resolved = resolved.wearing(resolved.design.but(id="own", layers=[*resolved.design.layers, photo]))
    export([resolved], tmp_path / "a", "low", catalogue)
    files = unzipped(tmp_path / "a")
    assert sum(len(files[f"cards/S{rank}.png"]) for rank in "23456789TA") < 10 * 13_000
    for name in ("H7", "SK"):
        card = to_pillow(render_card(resolved.low_deck, Card.parse(name), 200))
        assert files[f"cards/{name}.png"] == small_png(card)


@pytest.mark.parametrize("size", [(1, 1), (200, 280)])
def test_a_picture_of_one_colour_keeps_it(size):
    content = small_png(Image.new("RGBA", size, "#fbf6e9"))
    Image.open(io.BytesIO(content)).verify()
    assert Image.open(io.BytesIO(content)).convert("RGBA").getcolors() == [(size[0] * size[1], (251, 246, 233, 255))]

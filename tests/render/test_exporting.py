import io
import json
import threading
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.cli import main
from gongzhu.importing.install import install
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render import trial
from gongzhu.render.cards import render_card
from gongzhu.render.exporting import export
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
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(14)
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
    monkeypatch.setattr(
        "gongzhu.render.visible.skin.without_unseen_shapes", lambda drawing, _: drawing
    )  # it is slow on slow art too
    resolved = own_skin(catalogue)
    resolved = resolved.wearing(resolved.suits.but(shapes=(MemoryAsset("a.svg", svg(SLOW)),) * 4))
    with pytest.raises(UserError, match="takes too long"):
        export([resolved], tmp_path / "a.gzskin", "low", catalogue)
    assert list(tmp_path.iterdir()) == []


def test_a_finished_card_has_256_colours_and_looks_the_same(catalogue):
    card = to_pillow(
        render_card(ResolvedSkin.of(catalogue.get(Skin, "classic"), catalogue).deck, Card.parse("SK"), 750)
    )
    small = Image.open(io.BytesIO(small_png(card))).convert("RGBA")
    assert (small.getpixel((0, 0))[3], small.getpixel((375, 525))[3]) == (0, 255)
    assert max(ImageStat.Stat(ImageChops.difference(card, small)).mean) < 2

import numpy as np
import pytest

from gongzhu.qt.headless import encoded
from gongzhu.qt.images import blank
from gongzhu.render import miniatures
from gongzhu.render.cards import render_card
from gongzhu.render.legibility import pixels
from gongzhu.rules import PIG, Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.layers import BACK
from gongzhu.skins.parts.mix import Mix
from resources.art.miniatures import wanted

pytestmark = pytest.mark.usefixtures("qapp")


def square(name):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" id="{name}">'
    return MemoryAsset("square.svg", f'{svg}<rect width="1" height="1" fill="currentColor"/></svg>'.encode())


def colour(asset, ink):
    return miniatures.quick_picture(asset, 4, 4, ink).pixelColor(2, 2).name()


def test_every_picture_of_a_built_in_design_has_a_miniature_and_none_is_left_over():
    """`python resources/build_art.py designs ID` puts this right."""
    assert {file.name for file in miniatures.folder().iterdir()} == wanted().keys()


@pytest.mark.parametrize("design", ["classic", "night-market", "paper-cut"])
def test_a_rough_card_is_close_to_the_finished_one(design):
    deck = Deck.of(Mix(design=design, suits="four-colour"), Catalogue(), print)
    for face in (PIG, Card.parse("DK"), Card.parse("CA"), BACK):
        rough, finished = (pixels(render_card(deck, face, 168, rough=each)).astype(int) for each in (True, False))
        assert 0 < np.abs(rough - finished).mean() < 9


def test_a_miniature_serves_only_its_own_ink_and_a_damaged_one_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr(miniatures, "folder", lambda: tmp_path)
    sound, damaged = square("sound"), square("damaged")
    (tmp_path / miniatures.file_name(sound, "#ff0000")).write_bytes(encoded(blank(8, 8, "lime")))
    (tmp_path / miniatures.file_name(damaged, "#ff0000")).write_bytes(b"RIFF")
    assert colour(sound, "#ff0000") == "#00ff00"
    assert colour(sound, "#0000ff") == "#0000ff"
    assert colour(damaged, "#ff0000") == "#ff0000"

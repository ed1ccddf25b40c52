import pytest
from PySide6.QtCore import QTimer

from gongzhu.animation.previews import strip
from gongzhu.qt.images import blank
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import CAPTURES, MOMENTS, Effects, Mix
from gongzhu.widgets.effect_showcase import EffectShowcase


@pytest.fixture
def showcase(qtbot):
    widget = EffectShowcase()
    qtbot.addWidget(widget)
    widget.set_cards([blank(30, 42, "#ff00ff")], blank(30, 42, "#0000c0"))
    widget.set_backdrop(blank(8, 8, "#806040"))
    widget.resize(160, 120)
    widget.show()
    return widget


@pytest.mark.parametrize("moment", [moment for moment in MOMENTS if moment not in CAPTURES])
def test_it_plays_each_moment_and_stops_when_hidden(showcase, qtbot, moment):
    showcase.animator.keeps_time = False
    showcase.play(Catalogue().get(Effect, Effects().at(moment)))
    before = showcase.grab().toImage()
    assert before.pixelColor(1, 1).name() == "#806040"
    qtbot.waitUntil(lambda: not showcase.animator.is_idle, timeout=20_000)
    showcase.animator.advance(300)
    assert showcase.grab().toImage() != before
    showcase.hide()
    assert showcase.animator.is_idle and not any(timer.isActive() for timer in showcase.findChildren(QTimer))


def test_it_rests_after_a_few_turns(showcase, qtbot):
    showcase.animator.pace, arrivals = 0.05, []
    showcase.animator.settled.connect(lambda: arrivals.append(True))
    showcase.play(Catalogue().get(Effect, "glide"))
    qtbot.waitUntil(lambda: not showcase.is_playing, timeout=20_000)
    assert len(arrivals) == 3


def test_a_strip_is_eight_different_frames(qapp):
    catalogue = Catalogue()
    image = strip(catalogue.get(Effect, "rocket"), Deck.of(Mix(), catalogue, pytest.fail))
    step = image.width() // 8
    frames = [image.copy(frame * step, 0, step, image.height()) for frame in range(8)]
    assert len({bytes(frame.constBits()) for frame in frames}) == 8

"""Reading all the parts takes a sixth of a second, so no window may wait for it."""

import threading

import pytest

from gongzhu.skins.library import catalogue
from gongzhu.skins.parts.effect import Effect
from gongzhu.ui.statistics.window import StatisticsWindow


@pytest.fixture
def game(open_game):
    return open_game(7, welcomed=True)


@pytest.fixture
def read_by_the_window(game, monkeypatch):
    """The effects, but for those that the table plays, which it reads as it needs them."""
    ids, read_part, worn = [], catalogue.read_part, game.mix.effects.fields().values()

    def noting(kind, folder):
        if kind is Effect and folder.name not in worn and threading.current_thread() is threading.main_thread():
            ids.append(folder.name)
        return read_part(kind, folder)

    monkeypatch.setattr(catalogue, "read_part", noting)
    return ids


def test_the_wardrobe(game, read_by_the_window):
    assert len(game.open_wardrobe("deal").offers) > 10
    assert read_by_the_window == []


def test_the_collection(game, read_by_the_window):
    game.command("collection")
    assert game.dialog(StatisticsWindow).isVisible()
    assert read_by_the_window == []


def test_the_result_of_a_deal(game, read_by_the_window):
    game.play_cards()
    game.wait(lambda: game.result)
    assert read_by_the_window == []

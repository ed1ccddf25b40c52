from functools import cache

import pytest

from gongzhu.base.paths import resource
from gongzhu.bots import inference
from gongzhu.profiles.settings import SeatSettings

HARD = dict.fromkeys(("east", "north", "west"), SeatSettings(level="hard"))


@pytest.fixture
def weights(tmp_path, monkeypatch):
    damaged = tmp_path / "networks.npz"
    damaged.write_bytes(resource("bots", "networks.npz").read_bytes()[:1000])
    monkeypatch.setattr(inference, "resource", lambda *_: damaged)
    monkeypatch.setattr(inference, "_network", cache(inference._network.__wrapped__))
    monkeypatch.setattr("gongzhu.modes.local_game.RETRY_MS", 50)
    return damaged


@pytest.mark.parametrize("mend", ["the file", "the levels"])
def test_the_table_says_why_it_waits_and_goes_on_once_that_is_mended(open_game, weights, mend):
    game = open_game(1, welcomed=True, **HARD)
    game.wait(lambda: game.message)
    assert "networks.npz: it is damaged" in game.message.text
    if mend == "the file":
        weights.write_bytes(resource("bots", "networks.npz").read_bytes())
    else:
        game.change_settings(**dict.fromkeys(HARD, SeatSettings()))
    game.play_cards(1)
    assert (game.message, len(game.view.hand)) == (None, 12)

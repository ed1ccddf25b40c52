"""Whatever the player does, and whenever, the table stays true to the game."""

import random
from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from gongzhu.profiles import match_state
from gongzhu.rules import PRESETS
from gongzhu.skins.parts.mix import Skin
from tests.driver import LEFT, assert_at_rest, assert_bound_for_poses, assert_follows_state, wait

BLOWS = 1000
WEIGHTS = {
    "hurry": 40,
    "double_click": 24,
    "drag": 6,
    "key": 8,
    "resize": 7,
    "undo": 4,
    "sort": 2,
    "change_effects": 2,
    "new_deal": 0.7,
    "close": 0.4,
    "rest": 3,
}


class Storm:
    """Time is passed in, so that each blow falls at a chosen frame of whatever is moving."""

    def __init__(self, qtbot, open_game, chance):
        self.qtbot, self.open_game, self.chance = qtbot, open_game, chance
        self.open()

    def open(self):
        self.game = self.open_game(speed="normal", warn_of_cost=False, low_resolution=True, welcomed=True)
        self.view, self.animator = self.game.table, self.game.animator
        self.animator.keeps_time = False
        self.view.setUpdatesEnabled(False)

    def hurry(self):
        """End the director's pause, and let the computer answer."""
        game = self.game.mode.game
        if not self.game.snapshot.lingering and not game.request and not game.deal.board.is_over:
            deal = game.deal
            wait(self.qtbot, lambda: game.has_decided or game.deal is not deal)  # the pause may end by itself meanwhile
        self.game.director.step()

    def point(self):
        view = self.game.view
        if view.hand and self.chance.random() < 0.9:
            return self.game.spot_of(self.chance.choice(view.legal or sorted(view.hand)))
        return QPoint(self.view.width() // 2, self.view.height() - self.chance.randrange(1, 300))

    def double_click(self):
        held, point = len(self.game.view.hand), self.point()
        self.qtbot.mouseClick(self.view.viewport(), LEFT, pos=point)
        self.qtbot.mouseDClick(self.view.viewport(), LEFT, pos=point)
        self.qtbot.mouseRelease(self.view.viewport(), LEFT, pos=point)
        assert len(self.game.view.hand) >= held - 1

    def drag(self):
        start = self.point()
        end = start + QPoint(self.chance.randrange(-200, 200), self.chance.randrange(-200, 20))
        self.qtbot.mousePress(self.view.viewport(), LEFT, pos=start)
        self.qtbot.mouseMove(self.view.viewport(), end)
        self.chance.choice([self.resize, self.undo, self.hurry, self.key, self.sort])()
        self.qtbot.mouseRelease(self.view.viewport(), LEFT, pos=end)

    def key(self):
        self.qtbot.keyClick(self.view, self.chance.choice([Qt.Key.Key_Left, Qt.Key.Key_Space, Qt.Key.Key_Return]))

    def resize(self):
        self.game.resize(self.chance.randrange(800, 1100), self.chance.randrange(600, 900))

    def undo(self):
        self.game.command("undo")

    def sort(self):
        self.game.command("hand_order=" + self.chance.choice(["ascending", "descending", "by-rank"]))

    def change_effects(self):
        catalogue = self.game.catalogue
        skin = catalogue.get(Skin, self.chance.choice(catalogue.ids(Skin)))
        self.game.change_settings(mix=self.game.mix.but(effects=skin.mix.effects))

    def new_deal(self):
        self.game.mode.rules = self.chance.choice(list(PRESETS.values()))
        self.game.mode.new_match()

    def close(self):
        deal = self.game.deal
        self.game.close()
        self.open()
        assert self.game.deal == deal or deal.board.is_over

    def rest(self):
        wait(self.qtbot, lambda: self.game.scene.can_deal and self.game.director.has_dealt)
        for _ in range(100):
            self.animator.advance(400)
        assert not self.animator.busy
        self.animator.finish()
        assert_at_rest(self.view)


def test_a_thousand_blows_in_mid_animation_lose_no_card(qtbot, open_game, monkeypatch):
    chance, numbers = random.Random(2), random.Random(3)
    monkeypatch.setattr(match_state, "random_deal_number", lambda: numbers.randrange(10**6))
    storm = Storm(qtbot, open_game, chance)
    storm.rest()
    in_mid_animation, furthest = Counter(), 0
    for count, blow in enumerate(chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=10 * BLOWS)):
        # Threads and timers decide how far a blow gets the game, so it goes on until every case has come up.
        if count >= BLOWS and furthest == 52 and len(+in_mid_animation) == len(WEIGHTS):
            break
        storm.animator.advance(chance.choice([1, 16, 40, 120]))
        in_mid_animation[blow] += storm.animator.busy
        getattr(storm, blow)()
        QApplication.processEvents()
        if not storm.game.director.is_behind:
            assert_follows_state(storm.view)
        if storm.game.director.has_dealt:
            assert_bound_for_poses(storm.view)
        furthest = max(furthest, len(storm.game.deal.board.plays))
    storm.rest()
    assert in_mid_animation.total() > BLOWS / 2
    assert set(+in_mid_animation) == set(WEIGHTS)
    assert furthest == 52

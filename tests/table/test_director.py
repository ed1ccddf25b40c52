"""The director, with a game that runs ahead of the table as one on a server does."""

import pytest
from PySide6.QtCore import QPoint, Qt

from gongzhu.rules import PRESETS, Deal
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import Effects
from gongzhu.table.game import Game
from tests.bundles import wav
from tests.driver import LEFT, PATIENCE

START = Deal.numbered(7, leader=1)


def after(plays, deal=START):
    while len(deal.board.plays) < plays:
        deal = deal.play(deal.legal[0])
    return deal


def own_turn(earliest):
    return next(after(plays) for plays in range(earliest, 52) if after(plays).board.turn == 0)


class RemoteGame(Game):
    def __init__(self, deal, exposing=False):
        super().__init__()
        self.deal, self.exposing = deal, exposing

    @property
    def view(self):
        return self.deal.view(0)

    @property
    def request(self):
        if self.exposing:
            return "expose"
        return "play" if self.deal.board.turn == 0 and not self.deal.board.is_over else None

    def play(self, card):
        self.move_to(self.deal.play(card))

    def move_to(self, deal):
        self.deal = deal
        self.changed.emit()


class Watcher:
    def __init__(self, view, game):
        self.view, self.game, self.scene, self.director = view, game, view.table_scene, view.director
        self.snapshots, self.paces, self.endings = [], [], []
        view.director.shown.connect(self.note)
        view.director.deal_ended.connect(lambda: self.endings.append(self.ply))

    @property
    def ply(self):
        return len(self.scene.snapshot.view.board.plays)

    @property
    def plies(self):
        return [len(each.view.board.plays) for each in self.snapshots]

    def note(self):
        self.snapshots.append(self.scene.snapshot)
        self.paces.append(self.scene.animator.pace)

    def catch_up(self):
        while self.director.is_behind or self.scene.snapshot.lingering:
            self.scene.animator.finish()
            self.director.step()
        self.scene.animator.finish()
        self.director.step()

    def point_on(self, card):
        pose = self.scene.item_of(card).pose
        return QPoint(round(pose.x - 0.35 * pose.width), round(pose.y))


@pytest.fixture
def watch(qtbot, view):
    def watch(deal=START, **options):
        game = RemoteGame(deal, **options)
        with qtbot.waitSignal(view.director.sounded, timeout=PATIENCE):
            view.director.start(game)
        view.table_scene.animator.finish()
        return Watcher(view, game)

    return watch


def test_every_play_is_shown_in_turn_and_only_the_latest_table_offers_a_turn(watch):
    table, latest = watch(), own_turn(9)
    table.game.move_to(latest)
    table.catch_up()
    assert list(dict.fromkeys(table.plies)) == list(range(1, len(latest.board.plays) + 1))
    assert all(each.view == after(ply).view(0) for each, ply in zip(table.snapshots, table.plies, strict=True))
    assert [ply for each, ply in zip(table.snapshots, table.plies, strict=True) if each.lingering][:2] == [4, 8]
    assert {each.view for each in table.snapshots if each.request} == {latest.view(0)}


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_an_effect_s_sound_takes_the_place_of_the_usual_one(watch, view, speed):
    catalogue, heard = Catalogue(), []
    bell = named_by_content(wav(0.1, rate=32_000, channels=1), ".wav")
    catalogue.add(Effect(id="my-pig", name="Mine", moment="pig", duration=100, sound=bell))
    catalogue.add(Effect(id="my-take", name="Mine", moment="take", duration=100, sound="shuffle"))
    view.table_scene.animator.wear(Effects(pig="my-pig", take="my-take"), catalogue, pytest.fail)
    view.director.configure(speed, "ascending", auto_play=False)
    table = watch()
    view.director.sounded.connect(heard.append)
    table.game.move_to(after(52))
    table.catch_up()
    assert [each.read() for each in heard if not isinstance(each, str)] == [bell.read()]
    assert [heard.count(name) for name in ("shuffle", "take", "oink", "bleat")] == [13, 0, 0, 1]


def test_news_waits_for_the_card_in_flight(watch):
    table = watch()
    table.director.step()
    table.game.move_to(after(1))
    table.game.move_to(after(2))
    assert table.ply == 1 and table.director.is_behind and not table.director.is_idle


def test_a_click_on_a_stale_table_plays_nothing(watch):
    table, latest = watch(), own_turn(5)
    table.game.move_to(latest)
    while table.ply < 3:
        table.director.step()
    assert table.scene.snapshot.view.board.turn == 0
    for card in latest.view(0).hand:
        table.view.play_or_pick(card)
    assert table.game.deal == latest


def test_the_plays_before_the_first_turn_are_shown_and_the_person_never_waits(watch):
    table = watch(after(3))
    assert table.ply == 0 and table.scene.snapshot.request is None
    for _ in range(3):
        table.director.step()
    assert table.scene.animator.busy
    table.view.play_or_pick(table.game.view.legal[0])
    assert table.ply == 4


def test_it_hurries_only_while_far_behind(watch):
    table = watch()
    table.game.move_to(after(6))
    table.catch_up()
    assert set(table.paces) == {1}
    table.paces.clear()
    table.game.move_to(after(46))
    table.catch_up()
    assert table.paces == sorted(table.paces) and table.paces[0] < 0.05 and table.paces[-1] == 1


def test_it_catches_up_by_itself_and_ends_the_deal_once(watch, qtbot):
    table = watch()
    table.director.configure("instant", "ascending", auto_play=False)
    table.game.move_to(after(52))
    qtbot.waitUntil(lambda: bool(table.endings), timeout=PATIENCE)
    table.game.changed.emit()
    qtbot.waitUntil(lambda: table.director.is_idle, timeout=PATIENCE)
    assert table.endings == [52] and set(table.plies) >= set(range(1, 53))


def test_choosing_instant_speed_ends_what_is_in_flight(watch):
    table = watch()
    table.game.move_to(after(1))
    table.director.step()
    assert table.scene.animator.busy
    table.director.configure("instant", "ascending", auto_play=False)
    assert table.scene.animator.is_idle


def test_a_game_that_skips_ahead_is_shown_at_once(watch):
    table = watch()
    table.game.skips_ahead = True
    table.game.move_to(after(30))
    assert table.plies == [30]


@pytest.mark.parametrize("flown", [0, 90])
def test_an_undo_in_mid_flight_drops_the_plays_not_yet_shown(watch, flown):
    table = watch(after(3))
    table.catch_up()
    before = {slot: item.shown for slot, item in table.scene.cards.items()}
    table.game.move_to(after(9))
    table.scene.animator.advance(flown)
    assert table.ply == 4 and table.scene.animator.busy
    table.game.move_to(after(3))
    assert table.ply == 3 and table.scene.snapshot.request == "play"
    table.scene.animator.advance(2000)
    table.director.step()
    assert max(table.plies) == 4
    assert {slot: item.shown for slot, item in table.scene.cards.items()} == before


def test_news_keeps_the_cards_chosen_and_exposures_are_a_step_of_their_own(watch):
    deal = Deal.numbered(7, PRESETS["mainland"], leader=1)
    table, card = watch(deal, exposing=True), deal.view(0).exposable[0]
    table.view.play_or_pick(card)
    table.game.changed.emit()
    assert table.scene.snapshot.chosen == {card} and table.view.prompt.button.text() == "Expose"
    table.game.exposing = False
    table.game.move_to(after(2, deal.expose([card])))
    assert table.ply == 0 and table.scene.snapshot.view.board.exposed == {card}


def test_news_keeps_the_focus_even_on_a_card_that_cannot_be_played(watch):
    table, turn = watch(), after(3).view(0)
    barred = min(turn.hand.difference(turn.legal))
    table.view.focus_on(barred)
    table.game.move_to(after(3))
    table.catch_up()
    assert {each.focus for each in table.snapshots} == {barred}


def test_the_focus_left_by_a_played_card_finds_one_that_can_be_played(watch, qtbot):
    table = watch(after(3))
    table.catch_up()
    table.view.focus_on(after(3).legal[0])
    qtbot.keyClick(table.view, Qt.Key.Key_Space)
    table.game.move_to(own_turn(4))
    table.catch_up()
    assert table.scene.snapshot.focus in table.game.view.legal


def test_news_leaves_a_dragged_card_under_the_pointer(watch, qtbot):
    table, card = watch(), after(3).legal[0]
    start, item = table.point_on(card), table.scene.item_of(card)
    qtbot.mousePress(table.view.viewport(), LEFT, pos=start)
    qtbot.mouseMove(table.view.viewport(), start - QPoint(0, 150))
    held = item.shown
    table.game.move_to(after(3))
    table.catch_up()
    assert item.shown == held
    qtbot.mouseRelease(table.view.viewport(), LEFT, pos=start - QPoint(0, 150))
    assert table.game.deal == after(4)


def test_a_hovered_card_rises_again_when_news_has_moved_it(watch, qtbot):
    table = watch(after(3))
    table.catch_up()
    card = min(table.game.view.hand.difference(table.game.view.legal))
    item = table.scene.item_of(card)
    qtbot.mouseMove(table.view.viewport(), table.point_on(card))
    table.game.move_to(after(4))
    for _ in range(3):
        table.scene.animator.advance(300)
    assert item.shown.y < item.pose.y

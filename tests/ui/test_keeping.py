"""What the player has is still there after a restart, a second copy of the game, or trouble with the disk."""

import sqlite3
from contextlib import closing

from PIL import Image
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from gongzhu.profiles import backups
from gongzhu.profiles.database import database_file
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import Match, read_records
from gongzhu.ui.dialogs.crop import CropDialog
from gongzhu.ui.dialogs.profiles import ProfilesDialog
from gongzhu.ui.dialogs.replay import ReplayWindow
from gongzhu.ui.dialogs.seat import SeatDialog
from gongzhu.ui.statistics.window import StatisticsWindow
from gongzhu.widgets.inputs import choose
from gongzhu.widgets.questions import Question, TextQuestion
from tests.deals import scored_deal
from tests.driver import LEFT, assert_follows_state, opened, wait

SLAM = scored_deal("classic", lambda board: board.scores[0].grand_slam)


def finish_a_slam(qtbot, game):
    game.mode.leave_for(MatchState(Match(), SLAM.rewound(44), None, game.active.levels))
    for card in SLAM.board.played_by(0)[-2:]:
        game.wait_for_turn()
        game.click_card(card)
    wait(qtbot, lambda: game.result)


def answer_when_asked(press):
    """The question comes before the window, in a loop of its own."""
    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: isinstance(asked := QApplication.activeModalWidget(), Question) and press(asked))
    timer.start()
    return timer


def test_from_a_new_profile_through_earning_unlocking_and_renaming_to_a_restart(qtbot, open_game, tmp_path):
    game = open_game()
    game.command("profiles")
    manager = opened(ProfilesDialog)
    manager.new.click()
    opened(TextQuestion).field.setText("小美")
    opened(TextQuestion).accept()
    manager.switch.click()
    assert game.settings.speed == "normal", "settings are the profile's own"
    game.command("speed=instant")
    finish_a_slam(qtbot, game)
    earned = game.mode.reward.coins
    assert game.result.earned.text() == f"+{earned} coins"
    game.press_main_button()

    wardrobe = game.open_wardrobe("designs")
    wardrobe.gallery.setCurrentRow([offer.part.id for offer in wardrobe.offers].index("opera"))
    price = wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price
    assert game.design.id == "classic"
    qtbot.mouseClick(wardrobe.unlock, LEFT)
    assert game.design.id == "opera"
    wardrobe.accept()

    qtbot.mouseClick(game.table.viewport(), LEFT, pos=game.layout.avatar(1).center().toPoint())
    seat = opened(SeatDialog)
    seat.name.setText("<b>阿公</b> 🐷")
    choose(seat.level, "easy")
    seat.designs.setCurrentRow(2)
    Image.new("RGB", (60, 40), "#2040f0").save(photo := tmp_path / "grandpa.png")
    seat.use_photo(photo)
    opened(CropDialog).accept()
    seat.accept()
    photo.unlink()
    game.play_cards(2)
    unfinished = game.deal
    game.close()

    again = open_game(prepare=False)
    appearance = again.appearance
    assert (again.profile.name, again.balance) == ("小美", earned - price)
    assert (
        appearance.deck.design.id,
        appearance.seats[1].name,
        appearance.seats[1].caption,
        appearance.seats[1].deck.design.id,
    ) == (
        "opera",
        "<b>阿公</b> 🐷",
        "Easy",
        "clear",
    )
    assert again.deal == unfinished
    wait(qtbot, lambda: again.scene.pictures.avatar(1))
    assert again.scene.pictures.avatar(1).pixelColor(20, 20).blue() > 220
    again.command("last-trick")
    assert {label.textFormat() for label in again.find_all(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_past_deal_replays_exports_and_plays_on(qtbot, open_game, tmp_path):
    game = open_game()
    finish_a_slam(qtbot, game)
    deal = game.deal
    game.command("statistics")
    statistics = opened(StatisticsWindow)
    wait(qtbot, lambda: statistics.statistics.chart.scores == [800])
    statistics.tabs.setCurrentWidget(statistics.history)
    statistics.history.export_to(tmp_path / "deal.json")
    assert read_records((tmp_path / "deal.json").read_bytes(), "file") == [deal]
    statistics.history.replay.click()
    replay = opened(ReplayWindow)
    for ply in (1, 4, 5, 52, 30):
        replay.slider.setValue(ply)
        assert_follows_state(replay.view)
    replay.play_on.click()
    assert (game.deal, game.state.seen) == (deal.rewound(30), True)


def test_a_second_copy_plays_its_own_deal_and_neither_is_lost(qtbot, open_game):
    first, second = open_game(), open_game()
    for game in (first, second):
        game.play_cards(1)
    deals = {game.deal for game in (first, second)}
    first.close()
    second.close()
    assert len(deals) == 2
    assert {open_game(prepare=False).deal, open_game(prepare=False).deal} == deals


def test_a_deal_by_number_leaves_the_unfinished_one_for_later(qtbot, open_game):
    game = open_game()
    game.play_cards(1)
    game.close()
    numbered = open_game(5)
    numbered.play_cards()
    numbered.close()
    assert open_game().deal == game.deal


def test_on_a_full_disk_the_game_says_so_goes_on_and_catches_up(qtbot, open_game):
    game = open_game(welcomed=True)
    with game.profile.database.writing() as db:
        db.execute_sql("CREATE TABLE ballast (stuff)")
        db.execute_sql(
            "CREATE TRIGGER weigh AFTER INSERT ON deal BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
    db.execute_sql("PRAGMA max_page_count = 1")
    finish_a_slam(qtbot, game)
    assert "profiles.sqlite3: database or disk is full" in game.notice
    assert game.balance == 0
    game.press_main_button()
    db.execute_sql("PRAGMA max_page_count = 99999")
    game.play_cards(1)
    assert [past.score for past in game.history.page()] == [800]


def test_a_deal_that_is_already_in_the_history_is_not_resumed(qtbot, open_game):
    game = open_game()
    game.play_cards(1)
    game.close()
    game.profile.end_deal(game.state)
    assert open_game().state.deal_key != game.state.deal_key


def test_a_home_that_cannot_be_written_is_explained_and_the_game_goes_on(qtbot, open_game, home):
    home.write_text("a file stands where the folder should be")
    game = open_game(prepare=False)
    assert "nothing will be saved" in game.notice
    game.command("speed=instant")
    finish_a_slam(qtbot, game)
    assert game.mode.reward.coins > 800


def test_a_newer_database_is_named_and_left_alone(qtbot, open_game):
    open_game().close()
    with closing(sqlite3.connect(database_file())) as connection:
        connection.execute("PRAGMA user_version = 99")
        before = list(connection.iterdump())
        game = open_game(prepare=False)
        assert "profiles.sqlite3: it is from a newer" in game.notice
        game.close()
        assert list(connection.iterdump()) == before


def test_a_damaged_database_is_set_aside_and_the_backup_offered(qtbot, open_game, home, profile):
    profile.ledger.enter("deal:kept", 77)
    backups.back_up(database_file())
    profile.database.close()
    database_file().write_bytes(b"spoilt" * 999)
    offers = []
    timer = answer_when_asked(lambda question: (offers.append(question.consent.text()), question.accept()))
    game = open_game(prepare=False)
    timer.stop()
    assert offers == ["Restore the backup"]
    assert game.balance == 77
    assert [path.read_bytes() for path in home.glob("damaged/*/profiles.sqlite3")] == [b"spoilt" * 999]


def test_damage_found_while_playing_is_mended_without_losing_the_deal(qtbot, open_game):
    game = open_game()
    game.play_cards(1)
    backups.back_up(database_file())
    game.play_cards(1)
    broken, key = game.profile.database, game.state.deal_key
    with broken.writing() as db:
        db.execute_sql("DROP TABLE sitting")
    timer = answer_when_asked(Question.accept)
    game.click_card(game.view.legal[0])
    wait(qtbot, lambda: game.profile.database is not broken)
    timer.stop()
    assert (game.state.deal_key, len(game.view.hand)) == (key, 10)
    assert [MatchState.from_json(state).deal_key for state in game.profile.saved_matches().values()] == [key]
    assert game.history.page() == []

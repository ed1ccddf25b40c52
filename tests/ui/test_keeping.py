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
from gongzhu.widgets.controls import choose
from gongzhu.widgets.questions import Question, TextQuestion
from tests.deals import scored_deal
from tests.windows import (
    LEFT,
    assert_follows_state,
    click_card,
    click_through,
    open_wardrobe,
    opened,
    trigger,
    wait,
    wait_for_turn,
)

SLAM = scored_deal("classic", lambda board: board.scores[0].grand_slam)


def finish_a_slam(qtbot, window):
    window.play.start(MatchState(Match(), SLAM.rewound(44), None, window.active.levels))
    for card in SLAM.board.played_by(0)[-2:]:
        wait_for_turn(qtbot, window)
        click_card(qtbot, window, card)
    wait(qtbot, lambda: window.ending.sheet)


def answer_when_asked(press):
    """The question comes before the window, in a loop of its own."""
    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: isinstance(asked := QApplication.activeModalWidget(), Question) and press(asked))
    timer.start()
    return timer


def test_from_a_new_profile_through_earning_unlocking_and_renaming_to_a_restart(qtbot, launch, tmp_path):
    window = launch()
    trigger(window, "profiles")
    manager = opened(ProfilesDialog)
    manager.new.click()
    opened(TextQuestion).field.setText("小美")
    opened(TextQuestion).accept()
    manager.switch.click()
    assert window.active.settings.speed == "normal", "settings are the profile's own"
    trigger(window, "speed=instant")
    finish_a_slam(qtbot, window)
    earned = window.play.reward.points
    assert window.ending.sheet.earned.text() == f"+{earned} points"
    window.ending.sheet.buttons[-1].click()

    wardrobe = open_wardrobe(qtbot, window, "designs")
    wardrobe.gallery.setCurrentRow([offer.part.id for offer in wardrobe.offers].index("opera"))
    price = wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price
    assert window.view.table.appearance.deck.design.id == "classic"
    qtbot.mouseClick(wardrobe.unlock, LEFT)
    assert window.view.table.appearance.deck.design.id == "opera"
    wardrobe.accept()

    qtbot.mouseClick(window.view.viewport(), LEFT, pos=window.view.table.layout.avatar(1).center().toPoint())
    seat = opened(SeatDialog)
    seat.name.setText("<b>阿公</b> 🐷")
    choose(seat.level, "easy")
    seat.backs.setCurrentRow(2)
    Image.new("RGB", (60, 40), "#2040f0").save(photo := tmp_path / "grandpa.png")
    seat.use_photo(photo)
    opened(CropDialog).accept()
    seat.accept()
    photo.unlink()
    click_through(qtbot, window, 2)
    unfinished = window.play.game.deal
    window.close()

    again = launch(prepare=False)
    appearance = again.view.table.appearance
    assert (again.active.profile.name, again.active.profile.ledger.points().balance) == ("小美", earned - price)
    assert (
        appearance.deck.design.id,
        appearance.seats[1].name,
        appearance.seats[1].caption,
        appearance.seats[1].backs.design.id,
    ) == (
        "opera",
        "<b>阿公</b> 🐷",
        "Easy",
        "clear",
    )
    assert again.play.game.deal == unfinished
    wait(qtbot, lambda: again.view.table.pictures.avatar(1))
    assert again.view.table.pictures.avatar(1).pixelColor(20, 20).blue() > 220
    trigger(again, "last-trick")
    assert {label.textFormat() for label in again.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_past_deal_replays_exports_and_plays_on(qtbot, launch, tmp_path):
    window = launch()
    finish_a_slam(qtbot, window)
    deal = window.play.match_state.deal
    trigger(window, "career")
    career = opened(StatisticsWindow)
    wait(qtbot, lambda: career.statistics.chart.scores == [800])
    career.tabs.setCurrentWidget(career.history)
    career.history.export_to(tmp_path / "deal.json")
    assert read_records((tmp_path / "deal.json").read_bytes(), "file") == [deal]
    career.history.replay.click()
    replay = opened(ReplayWindow)
    for ply in (1, 4, 5, 52, 30):
        replay.slider.setValue(ply)
        assert_follows_state(replay.view)
    replay.play_on.click()
    assert (window.play.game.deal, window.play.match_state.seen) == (deal.rewound(30), True)


def test_a_second_copy_plays_its_own_deal_and_neither_is_lost(qtbot, launch):
    first, second = launch(), launch()
    for window in (first, second):
        click_through(qtbot, window, 1)
    deals = {window.play.game.deal for window in (first, second)}
    first.close()
    second.close()
    assert len(deals) == 2
    assert {launch(prepare=False).play.game.deal, launch(prepare=False).play.game.deal} == deals


def test_a_deal_by_number_leaves_the_unfinished_one_for_later(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 1)
    window.close()
    numbered = launch(5)
    click_through(qtbot, numbered)
    numbered.close()
    assert launch().play.game.deal == window.play.game.deal


def test_on_a_full_disk_the_game_says_so_goes_on_and_catches_up(qtbot, launch):
    window = launch(welcomed=True)
    with window.active.profile.database.writing() as db:
        db.execute_sql("CREATE TABLE ballast (stuff)")
        db.execute_sql(
            "CREATE TRIGGER weigh AFTER INSERT ON deal BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
    db.execute_sql("PRAGMA max_page_count = 1")
    finish_a_slam(qtbot, window)
    assert "profiles.sqlite3: database or disk is full" in window.notices.text.text()
    assert window.active.profile.ledger.points().balance == 0
    window.ending.sheet.buttons[-1].click()
    db.execute_sql("PRAGMA max_page_count = 99999")
    click_through(qtbot, window, 1)
    assert [past.score for past in window.active.profile.history.page()] == [800]


def test_a_deal_that_is_already_in_the_history_is_not_resumed(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 1)
    window.close()
    window.active.profile.end_deal(window.play.match_state)
    assert launch().play.match_state.deal_key != window.play.match_state.deal_key


def test_a_home_that_cannot_be_written_is_explained_and_the_game_goes_on(qtbot, launch, home):
    home.write_text("a file stands where the folder should be")
    window = launch(prepare=False)
    assert "nothing will be saved" in window.notices.text.text()
    trigger(window, "speed=instant")
    finish_a_slam(qtbot, window)
    assert window.play.reward.points > 800


def test_a_newer_database_is_named_and_left_alone(qtbot, launch):
    launch().close()
    with closing(sqlite3.connect(database_file())) as connection:
        connection.execute("PRAGMA user_version = 99")
        before = list(connection.iterdump())
        window = launch(prepare=False)
        assert "profiles.sqlite3: it is from a newer" in window.notices.text.text()
        window.close()
        assert list(connection.iterdump()) == before


def test_a_damaged_database_is_set_aside_and_the_backup_offered(qtbot, launch, home, profile):
    profile.ledger.enter("deal:kept", 77)
    backups.back_up(database_file())
    profile.database.close()
    database_file().write_bytes(b"spoilt" * 999)
    offers = []
    timer = answer_when_asked(lambda question: (offers.append(question.consent.text()), question.accept()))
    window = launch(prepare=False)
    timer.stop()
    assert offers == ["Restore the backup"]
    assert window.active.profile.ledger.points().balance == 77
    assert [path.read_bytes() for path in home.glob("damaged/*/profiles.sqlite3")] == [b"spoilt" * 999]


def test_damage_found_while_playing_is_mended_without_losing_the_deal(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 1)
    backups.back_up(database_file())
    click_through(qtbot, window, 1)
    broken, key = window.active.profile.database, window.play.match_state.deal_key
    with broken.writing() as db:
        db.execute_sql("DROP TABLE sitting")
    timer = answer_when_asked(Question.accept)
    click_card(qtbot, window, window.play.game.view.legal[0])
    wait(qtbot, lambda: window.active.profile.database is not broken)
    timer.stop()
    assert (window.play.match_state.deal_key, len(window.play.game.view.hand)) == (key, 10)
    assert [MatchState.from_json(state).deal_key for state in window.active.profile.saved_matches().values()] == [key]
    assert window.active.profile.history.page() == []

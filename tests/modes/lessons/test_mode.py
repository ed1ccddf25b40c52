"""Lessons in the real window."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF, Qt

from gongzhu.base.messages import Message
from gongzhu.modes.lessons.mode import lessons_from
from gongzhu.modes.lessons.progress import COINS_PER_LESSON, LESSONS, LessonProgress
from gongzhu.modes.lessons.steps import Ask, Expose
from gongzhu.profiles.errors import StorageError
from gongzhu.rules import PIG, parse_cards
from gongzhu.skins.parts.design import Design
from gongzhu.ui.home.lesson_list import LessonList
from tests.commands import environment
from tests.driver import LEFT, assert_follows_state

THE_PIG = LESSONS[2]


def give(game, cards):
    is_exposing = game.request == "expose"
    for card in cards:
        game.click_card(card)
    if is_exposing:
        game.qtbot.mouseClick(game.offer, LEFT)
    game.wait(lambda: game.message.choices)


def play_to_the_summary(game, *, erring=False):
    while (step := game.mode.step) is not None:
        game.wait_for_words()
        if isinstance(step, Ask):
            asked, right = game.view, parse_cards(step.right)
            if erring and (wrong := [card for card in game.snapshot.choices if card not in right]):
                give(game, wrong[:1])
                assert game.message.tone == "wrong"
                assert wrong[0] in game.snapshot.view.board.plays
                game.answer("Try again")
                game.wait_for_words()
                assert (game.view, game.snapshot.marked) == (asked, set(right))
                assert isinstance(step, Expose) or not game.snapshot.lingering
            give(game, step.model_answer)
            assert game.message.text == str(step.praise)
        assert_follows_state(game.table)
        game.answer("Next")
    game.wait_for_words()


@pytest.mark.parametrize("erring", [False, True], ids=["right", "wrong first"])
def test_all_the_lessons_play_to_their_end_and_pay_for_a_card_design(open_game, erring):
    game = open_game(7, auto_play=True, low_resolution=True)
    own = game.deal.hands
    game.take_offer()
    offers = []
    for number, lesson in enumerate(LESSONS, 1):
        assert game.mode.lesson is lesson
        play_to_the_summary(game, erring=erring)
        assert (game.message.title, game.balance) == ("Lesson complete: +50 coins", number * COINS_PER_LESSON)
        offers.append(game.message.choices[0].text)
        game.answer(game.message.choices[-1].text)
    collection = game.active.collection()
    assert collection.cost([collection.next_unlock([Design])]) <= game.balance
    assert (offers[0], offers[-1]) == ("All lessons", "Wardrobe")
    assert (game.is_local, game.deal.hands, game.message, game.history.page(limit=1)) == (True, own, None, [])


def test_a_lesson_pays_once(open_game):
    game = open_game(7)
    game.switch_to(lessons_from(THE_PIG))
    play_to_the_summary(game)
    game.command("again")
    play_to_the_summary(game)
    assert (game.message.title, game.balance) == ("Lesson complete", COINS_PER_LESSON)


@pytest.mark.parametrize("command", ["next-lesson", "leave"])
def test_a_finished_lesson_that_could_not_be_stored_is_stored_later(open_game, monkeypatch, command):
    def fail(progress, lesson):
        raise StorageError(Message("{cause}", cause="The disk is full."))

    game = open_game()
    with monkeypatch.context() as patch:
        patch.setattr(LessonProgress, "finish", fail)
        game.switch_to(lessons_from(THE_PIG, len(THE_PIG.steps)))
    assert game.balance == 0
    game.mode.commands()[command].run()
    assert (LessonProgress(game.profile).finished(), game.balance) == ([THE_PIG], COINS_PER_LESSON)


def test_the_card_spoken_of_has_an_arrow_and_a_plain_trick_waits_for_its_verdict(open_game):
    game = open_game(7)
    game.switch_to(lessons_from(THE_PIG))
    game.wait_for_words()
    [arrow] = [each for each in game.table.pointers.arrows if each.isVisible()]
    assert game.scene.hand_card_at(arrow.pos() - QPointF(0, 20)) == PIG
    game.switch_to(lessons_from(THE_PIG, 2))
    game.wait_for_words()
    give(game, parse_cards("S3"))
    game.wait_for_words()
    assert (game.snapshot.trick.cards, game.snapshot.marked) == (parse_cards("S5 S9 S7 S3"), set(parse_cards("S9")))


def test_a_lesson_can_be_played_with_the_keyboard_alone(open_game):
    game = open_game(7)
    game.switch_to(lessons_from(THE_PIG))
    keys = [Qt.Key.Key_Return] * 6 + [Qt.Key.Key_Right] + [Qt.Key.Key_Return] * 2
    for key in keys:
        game.wait_for_words()
        game.press(key)
    game.wait_for_words()
    assert game.balance == COINS_PER_LESSON


_KILLED = """
import os
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.base.messages import Message
from gongzhu.modes.lessons.mode import lessons_from
from gongzhu.modes.lessons.progress import LESSONS
from gongzhu.ui.dialogs.recovery import open_profile
from gongzhu.widgets.startup import start_application

start_application()
active = ActiveProfile(open_profile(None)[0])
for lesson, step, presses in ((LESSONS[6], 3, 1), (LESSONS[2], 0, 2)):
    mode = lessons_from(lesson, step)(active)
    mode.start()
    for _ in range(presses):
        mode.commands()["next-step"].run()
os._exit(9)
"""


def test_progress_survives_a_kill(open_game):
    assert (
        subprocess.run(
            [sys.executable, "-c", _KILLED], env=environment(QT_QPA_PLATFORM="offscreen"), check=False
        ).returncode
        == 9
    )
    game = open_game()
    assert (game.is_local, LessonProgress(game.profile).finished()) == (True, [LESSONS[6]])
    game.command("lessons")
    game.dialog(LessonList).focusWidget().click()
    game.wait_for_words()
    assert (game.mode.step, game.board.plays) == (THE_PIG.steps[2], parse_cards("S5 S9 S7"))

import json
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from gongzhu.base import paths
from gongzhu.base.languages import best_language, choose_language, chosen_language
from gongzhu.base.messages import tr
from gongzhu.rules import CLASSIC, Length
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.ui.main_window import MainWindow
from gongzhu.widgets import languages
from gongzhu.widgets.controls import label
from gongzhu.widgets.questions import Question
from gongzhu.widgets.startup import start_application
from gongzhu_studio.cards.layer_list import LayerList
from gongzhu_studio.model import templates
from gongzhu_studio.window import StudioWindow
from tests.commands import environment, gongzhu
from tests.driver import GameDriver, opened, wait

update = runpy.run_path(str(Path(__file__).parents[2] / "translations" / "update.py"))["main"]


@pytest.fixture
def apply_language(qapp):
    start_application()
    yield languages.apply_language
    languages.apply_language("en")


@pytest.fixture
def switch(qtbot, apply_language):
    """Chooses from a window's Language menu, and gives the window that takes its place."""
    made = []

    def switch(window, language):
        kind = type(window)
        window.languages.choices[language].trigger()
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        made.append(opened(kind))
        return made[-1]

    yield switch
    for window in made[-1:]:
        window.close()
        window.deleteLater()


def titles(window):
    return [action.text() for action in window.menuBar().actions()]


def new_game(profile, rules=None):
    before = profile.settings()
    profile.change_settings(before, before.but(speed="instant", muted=True))
    window = MainWindow(profile, 7, rules)
    window.resize(800, 600)
    window.show()
    return window


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        *(([name], "zh_TW") for name in ("zh_TW", "zh-HK", "zh-Hant", "zh-Hant-CN", "zh_MO.UTF-8")),
        *(([name], "zh_CN") for name in ("zh", "zh_CN", "zh-SG", "zh-Hans-HK")),
        (["en-GB", "zh-TW"], "en"),
        (["ja-JP", "zh-TW"], "zh_TW"),
        (["C"], "en"),
    ],
)
def test_the_first_language_of_the_system_that_we_have_is_used(locales, language):
    assert best_language(locales) == language


def test_the_choice_is_remembered_and_a_damaged_one_is_ignored(home):
    choose_language("zh_CN")
    assert chosen_language() == "zh_CN"
    choose_language(None)
    assert chosen_language() is None
    (home / "language.txt").write_bytes(b"\xff\x00\xfe")
    assert chosen_language() is None


@pytest.mark.parametrize(
    ("language", "pig", "cancel", "region"), [("zh_TW", "豬", "取消", "TC"), ("zh_CN", "猪", "取消", "SC")]
)
def test_our_words_qts_words_and_the_fonts_all_follow(qtbot, apply_language, language, pig, cancel, region):
    apply_language(language)
    buttons, heading = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), label(pig, "heading")
    heading.ensurePolished()
    assert tr("the Pig") == pig
    assert buttons.buttons()[0].text().startswith(cancel)
    assert QLocale().name() == language
    assert f"Noto Sans CJK {region}" in buttons.font().families()
    assert f"Noto Serif CJK {region}" in heading.font().families()


def test_one_word_can_have_two_senses(apply_language):
    apply_language("zh_TW")
    assert (tr("Undo"), tr("Undo", sense="take back a card")) == ("復原", "悔牌")


def test_only_a_built_in_part_is_translated(apply_language):
    apply_language("zh_TW")
    built_in = Catalogue().get(Design, "classic")
    own = built_in.but(id="mine")
    assert built_in.title == "經典"
    assert built_in.blurb != built_in.description
    assert (own.title, own.blurb) == ("Classic", built_in.description)


def test_the_game_switches_in_mid_deal_and_plays_on(qtbot, switch, profile):
    game = GameDriver(qtbot, new_game(profile))
    game.play_cards(3)
    deal, (_, height) = game.deal, game.size
    game.window = switch(game.window, "zh_TW")
    assert (titles(game.window)[0], chosen_language()) == ("遊戲(&G)", "zh_TW")
    assert game.language_choice("zh_TW").isChecked()
    assert game.action("undo").iconText() == "悔牌"
    assert (game.deal, game.size[1]) == (deal, height)
    game.window = switch(game.window, "en")
    game.wait_for_turn()
    assert (titles(game.window)[0], game.deal) == ("&Game", deal)
    game.play_cards()
    assert game.result


@pytest.mark.parametrize("length", [Length.ONE_DEAL, Length(4)])
def test_a_result_stays_on_show_in_the_new_language_and_is_paid_once(qtbot, switch, profile, length):
    game = GameDriver(qtbot, new_game(profile, replace(CLASSIC, length=length)))
    game.play_cards()
    game.wait(lambda: game.result)
    state, reward, coins = game.state, game.mode.reward, profile.ledger.coins()
    game.window = switch(game.window, "zh_TW")
    game.wait(lambda: game.result)
    assert (game.state, game.mode.reward, profile.ledger.coins()) == (state, reward, coins)
    game.command("next")
    assert (len(game.state.match.boards), len(profile.saved_matches())) == (length is not Length.ONE_DEAL, 1)


def test_the_language_switches_even_if_it_cannot_be_remembered(switch, profile, home):
    (home / "language.txt").mkdir()
    window = switch(new_game(profile), "zh_CN")
    assert titles(window)[0] == "游戏(&G)"
    assert "language.txt" in opened(Question).text.text()


def test_the_studio_keeps_unsaved_work_its_history_and_a_draft(qtbot, switch, home):
    window = StudioWindow()
    window.show()
    window.files.begin(lambda: templates.blank(window.document.catalogue), "mix")
    for name in ("Saved", "Unsaved", "Undone"):
        window.document.change(window.document.resolved.labelled(name=name), "Rename")
        if name == "Saved":
            window.document.history.setClean()
    window.document.history.undo()
    resolved = window.document.resolved
    window = switch(window, "zh_TW")
    document = window.document
    assert titles(window)[0] == "檔案(&F)"
    assert (document.resolved, document.is_modified, window.page) == (resolved, True, window.pages["mix"])
    wait(qtbot, lambda: list(home.glob("studio/drafts/*/draft.gzskin")))
    document.history.redo()
    assert document.resolved.skin.name == "Undone"
    document.history.setIndex(1)
    assert (document.resolved.skin.name, document.is_modified) == ("Saved", False)


def test_only_the_layer_names_that_came_with_a_design_are_translated(qtbot, apply_language):
    apply_language("zh_TW")
    window = StudioWindow()
    window.files.begin(lambda: templates.usual(window.document.catalogue))
    design = window.document.resolved.design
    window.document.edit(design.but(layers=(*design.layers, FillLayer(name="Sun", paint="#ffffff"))), "")
    window.document.history.setClean()
    window.show()
    qtbot.addWidget(window)
    layers = window.findChild(LayerList)
    assert {"Sun", "人頭牌框線"} <= {layers.item(row).text() for row in range(layers.count())}


_PRINT_A_MENU = """
import sys
from PySide6.QtWidgets import QApplication, QMenuBar
from gongzhu.cli import main
QApplication.exec = lambda *_: print(*[
    w.actions()[0].text() for w in QApplication.allWidgets() if isinstance(w, QMenuBar) and w.actions()
])
main(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its language from the environment")
@pytest.mark.parametrize(
    ("chosen", "words", "menu"),
    [(None, [], "遊戲(&G)"), ("en", [], "&Game"), ("en", ["--language", "zh-cn"], "游戏(&G)")],
)
def test_the_command_line_comes_before_the_choice_and_the_choice_before_the_system(chosen, words, menu):
    choose_language(chosen)
    in_hong_kong = environment(QT_QPA_PLATFORM="offscreen", LANGUAGE="zh_HK", LC_ALL="zh_HK.UTF-8")
    result = subprocess.run(
        [sys.executable, "-c", _PRINT_A_MENU, *words], env=in_hong_kong, capture_output=True, encoding="utf-8"
    )
    assert (result.stdout.strip(), chosen_language()) == (menu, chosen)


def test_an_unknown_language_is_refused():
    result = gongzhu("--language", "fr")
    assert result.returncode != 0
    assert "zh_TW" in result.stderr.splitlines()[-1]


@pytest.fixture
def project(tmp_path):
    """A project with one source file and one part, whose translations are all stale."""
    for folder in ("app", "translations", "resources/suits/a"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "app/a.py").write_text('tr("<{n}> & co", n=1)\nMessage("Back", sense="of a sample")')
    (tmp_path / "resources/suits/a/part.json").write_text('{"name": "Back"}')
    shutil.copy(paths.data_dir("translations") / "gongzhu_zh_TW.ts", tmp_path / "translations")
    return tmp_path


def test_the_update_lists_what_is_missing_takes_it_and_then_changes_nothing(project, capsys):
    todo, file = project / "todo.json", project / "translations/gongzhu_zh_TW.ts"
    before = file.read_bytes()
    assert update(["--check"], project) == 1
    assert {"missing:", "stale:"} <= set(capsys.readouterr().err.split())
    assert file.read_bytes() == before

    assert update(["--todo", str(todo)], project) == 1
    assert list(json.loads(todo.read_bytes())) == ["<{n}> & co", "Back ## of a sample", "Back ## suits"]
    given = {"<{n}> & co": "<{m}> & 等", "Back ## of a sample": "牌背", "Back ## suits": "背"}
    todo.write_text(json.dumps({key: {"zh_TW": text} for key, text in given.items()}))
    assert update(["--todo", str(todo)], project) == 1
    assert capsys.readouterr().err.endswith("the fields differ: <{n}> & co\n")

    file.write_bytes(mended := file.read_bytes().replace(b"{m}", b"{n}"))
    assert (update([], project), update(["--check"], project), file.read_bytes()) == (0, 0, mended)
    assert "牌背".encode("utf-16-be") in file.with_suffix(".qm").read_bytes()


def test_a_scripts_texts_are_checked_and_compiled_like_the_rest(project, capsys):
    todo = project / "todo.json"
    (project / "app/a.js").write_text(
        'function tr(source) {}\ntr("Host", { sense: "of a room" }); tr("Hi {n}", { n });'
    )
    todo.write_text('{"Host ## of a room": {"zh_TW": "房主"}}', encoding="utf-8")
    assert update(["--todo", str(todo)], project) == 1
    assert "missing: Hi {n} (app/a.js)" in capsys.readouterr().err
    assert json.loads((project / "translations/gongzhu_zh_TW.json").read_bytes()) == {"Host ## of a room": "房主"}

    (project / "app/a.js").write_text("tr(`Hi ${n}`)")
    assert update(["--check"], project) == 1
    assert "a.js: a text must be a literal" in capsys.readouterr().err


def test_a_text_that_is_not_a_literal_is_refused_with_its_line(project, capsys):
    (project / "app/a.py").write_text('\ntr(f"{x}")')
    assert update(["--check"], project) == 1
    assert "a.py:2" in capsys.readouterr().err


def test_the_welcome_and_a_lesson_both_go_on_in_another_language(qtbot, switch, profile):
    game = GameDriver(qtbot, new_game(profile))
    game.show_welcome()
    game.window = switch(game.window, "zh_TW")
    assert game.home.teach.text() == "教我玩"
    game.home.teach.click()
    game.wait_for_words()
    game.answer("下一步")
    game.window = switch(game.window, "en")
    game.wait_for_words()
    assert game.message.text.startswith("The first card of a trick")

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtWidgets import QFrame, QLabel

from gongzhu.base.messages import Message
from gongzhu.profiles.coins import Earning
from gongzhu.profiles.profile import Reward
from gongzhu.qt.style import signed
from gongzhu.rules import CLASSIC, PARTNERS, Match, parse_cards, score_piles, side_totals
from gongzhu.ui.dialogs.score_sheet import ScoreSheet
from gongzhu.ui.overlays.result_sheet import ResultSheet, SheetContents, arithmetic, name_the_pig
from tests.deals import random_deal, scored_deal

NAMES = ["Player", "Big Tiger", "Auntie Yang", "Little Bun"]
FOUR_DEALS = replace(CLASSIC, length=PARTNERS.length)


def slam_by(seat):
    return scored_deal("classic", lambda board: board.scores[seat].grand_slam).board


def plain(text):
    return text.replace("\u00a0", " ").replace("\u2060", "")


def texts(widget):
    return [plain(label.text()) for label in widget.findChildren(QLabel)]


@pytest.fixture
def show(open_game):
    """The sheet for a match, and the texts of its rows from the top down."""

    def show(match):
        sheet = ResultSheet(game.table, game.notices, SheetContents(match, Reward(), 0, None), [("Next", print)])
        rows = [each for each in sheet.findChildren(QFrame) if each.objectName().endswith("row")]
        assert sheet.rect().contains(sheet.findChild(QFrame, "sheet").geometry())
        return sheet, [texts(each) for each in rows]

    game = open_game()
    game.wait_for_turn()
    return show


def test_the_end_of_a_match_ranks_the_match_and_names_the_pig(show):
    sheet, rows = show(Match(FOUR_DEALS, (slam_by(1), slam_by(1), slam_by(2), slam_by(3))))
    assert sheet.title.text() == "Big Tiger wins the match"
    assert "You are the Pig" in sheet.summary
    assert [(*row[:2], *row[-2:]) for row in rows] == [
        ("Big Tiger", "1st", "+1600", "This deal 0"),
        ("Auntie Yang", "2nd", "+800", "This deal 0"),
        ("Little Bun", "2nd", "+800", "This deal +800"),
        ("Player", "4th", "0", "This deal 0"),
    ]
    assert ["The Pig" in row for row in rows] == [False, False, False, True]


@pytest.mark.parametrize(("seat", "title"), [(0, "You win the deal!"), (1, "Big Tiger wins the deal")])
def test_a_deal_of_a_match_is_not_taken_for_its_end(show, seat, title):
    assert show(Match(FOUR_DEALS, (slam_by(seat),)))[0].title.text() == title


@pytest.mark.parametrize("phrase", ["Undo or hints", "悔牌或提示"])
def test_the_coins_earned_wrap_only_between_phrases_and_leave_nothing_dangling(open_game, phrase):
    game, reward = open_game(), Reward((Earning(Message(phrase), -5),) * 3)
    contents = SheetContents(Match(CLASSIC, (slam_by(1),)), reward, 0, None)
    sheet = ResultSheet(game.table, game.notices, contents, [("Next", print)])
    [text] = [each.text() for each in sheet.findChildren(QLabel) if phrase in plain(each.text())]
    breaks = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text)
    pieces = [text[start:end] for start, end in pairwise([0, *iter(breaks.toNextBoundary, -1)])]
    assert [plain(piece).strip() for piece in pieces if piece.strip()] == [f"{phrase} −5"] * 3


@pytest.mark.parametrize("deals", [1, 2, 3, 4])
def test_partners_see_the_score_of_their_side_in_every_deal(show, deals):
    match = Match(PARTNERS, tuple(random_deal(number, PARTNERS).board for number in range(deals)))
    for row in show(match)[1]:
        seat = NAMES.index(row[0])
        words = "Side, this deal" if match.is_over else "Side"
        assert not any(text.startswith("Match") for text in row)
        assert f"{words} {signed(side_totals(match.boards[-1].totals, PARTNERS)[seat])}" in row
        assert any(text.endswith(signed(side_totals(match.totals, PARTNERS)[seat])) for text in row)


@pytest.mark.parametrize(
    ("slams", "pig"),
    [
        ((0, 0, 1, 2), "Little Bun is the Pig"),
        ((0, 0, 1, 1), "Auntie Yang and Little Bun are the Pigs"),
        (range(4), ""),
    ],
)
def test_last_place_is_the_pig_unless_the_match_is_drawn(qtbot, slams, pig):
    match = Match(FOUR_DEALS, tuple(map(slam_by, slams)))
    assert name_the_pig(match, NAMES) == pig
    qtbot.addWidget(dialog := ScoreSheet(None, match, NAMES))
    assert any(text.endswith(pig or "The match is drawn") for text in texts(dialog))


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        ("HA HJ", ""),
        ("HA HJ CT", "Cards −70 · Transformer ×2 → −140"),
        ("H2 H3 H4 H5 H6 H7 H8 H9 HT HJ HQ HK HA CT", "Cards −200 · All Hearts → +200 · Transformer ×2 → +400"),
    ],
)
def test_the_arithmetic_ends_on_the_score(cards, steps):
    assert plain(arithmetic(score_piles([parse_cards(cards)], CLASSIC)[0])).replace("\u2003\u2003", " · ") == steps

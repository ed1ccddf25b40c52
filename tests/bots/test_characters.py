import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from gongzhu.bots import LEVELS, make_player, play_deal
from gongzhu.bots.character_remarks import DEALS_BEFORE_A_REPEAT, MOST_IN_A_DEAL, PLAYS_BETWEEN, Remarks, occasions
from gongzhu.bots.characters import CHARACTERS, Occasion
from gongzhu.rules import CLASSIC, EXPOSABLE, MAINLAND, PARTNERS, Board, Deal, parse_cards
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.scenery import Avatar
from tests.bots.positions import position
from tests.deals import random_deal

CAST = list(CHARACTERS.values())
HAND = "S3 S9 SK H2 H6 HA D4 D9 DK C3 C8 CJ CA"


def test_each_has_a_portrait_and_a_deck_of_its_own_and_counts_as_no_more_than_its_level():
    catalogue = Catalogue()
    assert len({catalogue.get(Avatar, each.avatar).id for each in CAST}) == len(CAST)
    assert len({catalogue.get(Design, each.design).id for each in CAST}) == len(CAST)
    assert all(LEVELS.index(each.rating) <= LEVELS.index(each.level) for each in CAST)


@pytest.mark.parametrize(("first", "rules"), [(0, MAINLAND), (4, MAINLAND), (4, PARTNERS), (8, PARTNERS)])
def test_they_play_legal_deals(first, rules):
    players = [make_player(each.id) for each in CAST[first : first + 4]]
    assert play_deal(Deal.numbered(first, rules), players).board.is_over


@pytest.mark.parametrize(
    ("name", "hand", "plays", "liked"),
    [
        ("biscuit", HAND, "D2 DJ D3", "DK"),
        ("bao", HAND, "C2 C9 C4", "C3 C8"),
        ("crane", HAND, "C2 C9 C4", "C3 C8"),
        ("plough", HAND, "C2 C9 C4", "CJ CA"),
        ("pip", HAND, "S2 S8 S4", "S9"),
        ("mimi", HAND, "C2 CT C4", "CA"),
        ("gallop", HAND, "", "S3 S9"),
        ("dragon", HAND, "", "S3 S9"),
        ("wukong", HAND, "", "D4 D9 DK"),
        ("hiss", HAND, "", "H2 H6"),
        ("ruby", "SA SK H2 HJ HQ HK HA D4 DA DK C3 CK CA", "H3 H9 H4", "HA"),
    ],
)
def test_a_style_decides_the_card(name, hand, plays, liked):
    view = position(hand, plays, leader=1 if plays else 0)
    assert make_player(name).play(view) in parse_cards(liked)


def test_one_exposes_everything_and_another_nothing():
    view = position("SQ HA DJ CT S3 S9 H2 H6 D4 D9 C3 C8 CJ", rules=MAINLAND)
    assert (set(make_player("dawn").expose(view)), set(make_player("bao").expose(view))) == (EXPOSABLE, set())


def test_the_pig_is_passed_only_to_an_opponent():
    board = Board(CLASSIC, 0, (), parse_cards("SA S2 SQ S3"))
    assert list(occasions(board)) == [(2, Occasion.PASSED_PIG), (0, Occasion.TOOK_PIG)]
    assert list(occasions(replace(board, rules=PARTNERS))) == [(0, Occasion.TOOK_PIG)]


def test_remarks_are_few_far_apart_and_not_repeated():
    remarks, seated, heard = Remarks(random.Random(1)), [None, *CAST[:3]], []
    for number in range(20):
        deal = random_deal(number)
        boards = [deal.rewound(ply).board for ply in range(53) for _ in range(2)]
        said = [(len(board.plays), remark) for board in boards if (remark := remarks.follow(board, seated))]
        assert len(said) <= MOST_IN_A_DEAL
        assert all(later[0] - sooner[0] >= PLAYS_BETWEEN for sooner, later in pairwise(said))
        heard += [(number, remark) for _, remark in said]
    assert len(heard) >= 20
    assert all(remark.text in seated[remark.seat].remarks.values() for _, remark in heard)
    assert all(b[0] - a[0] >= DEALS_BEFORE_A_REPEAT for a, b in combinations(heard, 2) if a[1] == b[1])


def test_a_resumed_deal_is_not_remarked_on_again():
    board = Board(CLASSIC, 1, (), parse_cards("DA DJ D2 D3"))
    seated = [None, CHARACTERS["biscuit"], None, None]
    assert Remarks().follow(board, seated) is None
    watching = Remarks()
    watching.follow(replace(board, plays=board.plays[:3]), seated)
    assert watching.follow(board, seated) == (1, CHARACTERS["biscuit"].remarks[Occasion.TOOK_SHEEP])

import random

import pytest

from gongzhu.importing.naming import guess
from gongzhu.rules import DECK, PIG
from tests.decks import ace_low

STRAYS = ["black_joker.png", "joker2.png", "1J.png", "background.png", "preview.png", "shadow_13.png", "aces.png"]


def short(card):
    return card.label[1:]


def word(card):
    return {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}.get(short(card), short(card))


def suit(card):
    return card.suit.name.lower()


SCHEMES = [
    lambda c: f"{word(c)}_of_{suit(c)}.png",
    lambda c: f"{word(c)}of{suit(c)}.png",
    lambda c: f"{short(c)}{c.suit.letter}.svg",
    lambda c: f"{c.rank_letter}{c.suit.letter}@2x.png",
    lambda c: f"{c.rank_letter.replace('T', '0')}{c.suit.letter}.png".lower(),
    lambda c: f"card{suit(c).title()}{short(c)}.png",
    lambda c: f"{suit(c)[:-1]}_{ace_low(c)}.png",
    lambda c: f"{suit(c)}-{ace_low(c) - 1}.png",
    lambda c: f"{c.suit.letter}{c.rank:02}.jpg",
    lambda c: f"{['黑桃', '紅心', '方塊', '梅花'][c.suit]}{short(c)}.png",
    lambda c: f"{c.label}.png",
    lambda c: f"deck/{suit(c).title()}/{short(c)}.png",
    lambda c: f"{c + 1:02} {word(c)} of {suit(c)}.png",
    lambda c: f"{13 * [2, 1, 0, 3][c.suit] + c.rank - 2}.png",
]


@pytest.mark.parametrize("name_of", SCHEMES, ids=lambda name_of: name_of(PIG))
def test_a_scheme_is_found_among_strays(name_of):
    names = [*map(name_of, DECK), *STRAYS, "flipside.png"]
    random.Random(1).shuffle(names)
    assert guess(names, lambda _: 1) == {**{card: name_of(card) for card in DECK}, None: "flipside.png"}
    names.remove(name_of(PIG))
    assert set(DECK) - guess(names, lambda _: 1).keys() == {PIG}


@pytest.mark.parametrize(("small", "large"), [("{}.png", "{}@3x.png"), ("1x/{}.png", "big/{}.png")])
def test_the_largest_size_is_taken(small, large):
    sizes = {each.format(face): size for size, each in enumerate((small, large)) for face in (*DECK, "back")}
    assert guess(list(sizes), sizes.get) == {face: large.format(face or "back") for face in (*DECK, None)}

import random
import unicodedata

import pytest

from gongzhu.importing.naming import guess
from gongzhu.rules import DECK, PIG
from tests.decks import ace_low

STRAYS = ["black_joker.png", "joker2.png", "1J.png", "background.png", "preview.png", "shadow_13.png", "aces.png"]
FRENCH, GERMAN = ["pique", "cœur", "carreau", "trèfle"], ["pik", "herz", "karo", "kreuz"]
GERMAN_RANKS = ["zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn", *"bdka"]


def short(card):
    return card.label[1:]


def word(card):
    return {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}.get(short(card), short(card))


def spelt(card, courts_and_ace):
    return courts_and_ace.split()[card.rank - 11] if card.rank > 10 else card.rank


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
    lambda c: f"{spelt(c, 'Valet Dame Roi As')} de {FRENCH[c.suit]}.png",
    lambda c: unicodedata.normalize("NFD", f"{spelt(c, 'valet dame roi as')}_{FRENCH[c.suit]}.png").upper(),
    lambda c: f"{spelt(c, 'V D R 1')}{'PCKT'[c.suit]}.png",
    lambda c: f"{spelt(c, 'V D R A')}{c.suit.letter}.png",
    lambda c: f"{['P', 'Co', 'Ca', 'T'][c.suit]}-{spelt(c, 'V D R As')}.png",
    lambda c: f"{GERMAN[c.suit]}_{spelt(c, 'bube dame koenig as')}.png",
    lambda c: f"{GERMAN[c.suit].title()} {spelt(c, 'Bube Dame König Aß')}.png",
    lambda c: f"{GERMAN[c.suit]}{GERMAN_RANKS[c.rank - 2]}.png",
    lambda c: f"{GERMAN[c.suit]}/{spelt(c, 'Unter Ober König Daus')}.png",
    lambda c: f"{GERMAN[c.suit]}-{spelt(c, 'U O K D')}.png",
    lambda c: f"{['P', 'H', 'Ka', 'Kr'][c.suit]}{spelt(c, 'B D K A')}.png",
    lambda c: f"{c.suit.letter}{spelt(c, 'B D K A')}.png",
    lambda c: f"{13 * [2, 1, 0, 3][c.suit] + c.rank - 2}.png",
]


@pytest.mark.parametrize("name_of", SCHEMES, ids=lambda name_of: name_of(PIG))
def test_a_scheme_is_found_among_strays(name_of):
    names = [*map(name_of, DECK), *STRAYS, "flipside.png"]
    random.Random(1).shuffle(names)
    assert guess(names, lambda _: 1)[0] == {**{card: name_of(card) for card in DECK}, None: "flipside.png"}
    names.remove(name_of(PIG))
    assert set(DECK) - guess(names, lambda _: 1)[0].keys() == {PIG}


@pytest.mark.parametrize(("small", "large"), [("{}.png", "{}@3x.png"), ("1x/{}.png", "big/{}.png")])
def test_the_largest_size_is_taken(small, large):
    sizes = {each.format(face): size for size, each in enumerate((small, large)) for face in (*DECK, "back")}
    assert guess(list(sizes), sizes.get)[0] == {face: large.format(face or "back") for face in (*DECK, None)}


def test_a_stray_is_not_taken_for_another_languages_card():
    strays = ["BS.png", "DH.png", "AP.png"]
    files, _ = guess([*strays, *(f"{short(card)}{card.suit.letter}.png" for card in DECK)], strays.count)
    assert not set(strays) & set(files.values())


@pytest.mark.parametrize(
    ("others", "back"),
    [
        (["back/blue.png", "back/green.png", "art/box.png"], "back/blue.png"),
        (["Rückseiten/1x/rot.png"], "Rückseiten/1x/rot.png"),
        (["back/blue.png", "face/dos.png"], "face/dos.png"),
        (["face/joker.png"], None),
    ],
)
def test_the_back_may_be_in_a_folder_of_backs(others, back):
    names = [f"Red back deck/{name}" for name in (*others, *(f"face/{card}.png" for card in DECK))]
    assert guess(names, lambda _: 1)[0].get(None) == (back and f"Red back deck/{back}")

"""What people call suits and ranks, spelt as `plain` leaves it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from gongzhu.rules import Suit
from gongzhu.rules.cards import ACE, JACK, KING, QUEEN, TEN

T = TypeVar("T")


def plain(text: str) -> str:
    """In lower case, with no accents, and with a space where camelCase began a word."""
    text = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("œ", "oe")


def any_of(words: Iterable[str]) -> str:
    """A pattern that prefers the longest."""
    return "|".join(sorted(words, key=len, reverse=True))


def _meanings(words: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, each in words.items() for word in each.split()}


SUIT_WORDS = _meanings(
    {
        Suit.SPADES: "spade spades pik pique piques schippe laub grun gruen picas ♠ ♤ 黑桃 葵扇",
        Suit.HEARTS: "heart hearts herz coeur coeurs corazones ♥ ♡ ❤ 紅心 红心 紅桃 红桃 愛心",
        Suit.DIAMONDS: "diamond diamonds karo carreau carreaux schellen diamantes ♦ ♢ 方塊 方块 方片 紅磚 階磚 菱形",
        Suit.CLUBS: "club clubs clover clovers kreuz treff eichel trefle trefles treboles ♣ ♧ 梅花 草花",
    }
)
RANK_WORDS = _meanings(
    {
        2: "two deuce deux zwei 二",
        3: "three trois drei 三",
        4: "four quatre vier 四",
        5: "five cinq funf fuenf 五",
        6: "six sechs 六",
        7: "seven sept sieben 七",
        8: "eight huit acht 八",
        9: "nine neuf neun 九",
        TEN: "t ten dix zehn 十",
        JACK: "jack knave valet bube bauer unter 十一",
        QUEEN: "queen dame reine ober konigin koenigin 十二 皇后",
        KING: "king roi konig koenig 十三 國王 国王",
        ACE: "a ace one as ass daus 一",
    }
)

# A letter's meaning depends on the language: C is clubs or cœur, K is king or Karo, D is diamonds, Dame or Daus.
ENGLISH_SUIT_LETTERS = {suit.letter.lower(): suit for suit in Suit}
SUIT_LETTERS = (
    ENGLISH_SUIT_LETTERS,
    _meanings({Suit.SPADES: "p", Suit.HEARTS: "h c co", Suit.DIAMONDS: "k ka ca", Suit.CLUBS: "t x kr"}),
)
ENGLISH_COURT_LETTERS = {"j": JACK, "q": QUEEN, "k": KING}
COURT_LETTERS = (
    ENGLISH_COURT_LETTERS,
    {"v": JACK, "d": QUEEN, "r": KING},
    {"b": JACK, "d": QUEEN, "k": KING},
    {"u": JACK, "o": QUEEN, "k": KING, "d": ACE},
)

"""Guesses which picture is which card from the files' names.

Each name is read in every way that it can be. Readings that leave the same text around the suit and the rank form a
scheme, and the scheme that accounts for the most cards wins. Jokers and strays fall into schemes of their own.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from pathlib import PurePosixPath

from gongzhu.rules import DECK, Card, Suit
from gongzhu.rules.cards import ACE, JACK, KING, QUEEN, TEN
from gongzhu.skins.parts.layers import BACK, Face

Arrangement = dict[Face, str]
"""The file for each face."""
_Scheme = dict[Card, list[str]]

_SUIT_WORDS = {
    Suit.SPADES: "s spade spades pik pique piques picas ♠ ♤ 黑桃 葵扇",
    Suit.HEARTS: "h heart hearts herz coeur coeurs corazones ♥ ♡ 紅心 红心 紅桃 红桃 愛心",
    Suit.DIAMONDS: "d diamond diamonds karo carreau diamantes ♦ ♢ 方塊 方块 方片 紅磚 階磚 菱形",
    Suit.CLUBS: "c club clubs clover clovers kreuz trefle trèfle treboles ♣ ♧ 梅花 草花",
}
_RANK_WORDS = {
    ACE: "a ace one 一",
    JACK: "j jack knave bube valet 十一",
    QUEEN: "q queen dame 十二 皇后",
    KING: "k king könig koenig roi 十三 國王 国王",
    TEN: "t ten 十",
    **dict(
        enumerate(("two deuce 二", "three 三", "four 四", "five 五", "six 六", "seven 七", "eight 八", "nine 九"), 2)
    ),
}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_RANKS = {word: rank for rank, words in _RANK_WORDS.items() for word in words.split()}
_SUIT = re.compile("|".join(sorted(_SUITS, key=len, reverse=True)))
_RANK = re.compile("|".join([r"\d+", *sorted(_RANKS, key=len, reverse=True)]))
_SIZE_MARK = re.compile(r"@\d(\.\d+)?x|\d{2,}x\d{2,}|\d+px|[-_ ](\dx|small|medium|large|big)$")
_BACK = re.compile(r"back(?!ground)|flipside|cover|reverse|verso|rückseite|背|^\d?b$|^b\dfv$")
_NUMBERED_SUITS = (Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES, Suit.CLUBS)
_NUMBERED = [card for suit in _NUMBERED_SUITS for card in DECK if card.suit is suit]
_MOST_EXTRAS = 8
_LONGEST_NAME, _MOST_READINGS = 80, 24


def guess(names: Sequence[str], size_of: Callable[[str], int]) -> Arrangement:
    """It may lack cards. `size_of` ranks the pictures that could be the same card."""
    schemes = [*_named_schemes(names), *_numbered_schemes(names)]
    most = max(map(len, schemes), default=0)
    if not most:
        return {}
    rivals = [{card: max(files, key=size_of) for card, files in each.items()} for each in schemes if len(each) == most]
    best = max(rivals, key=lambda rival: sum(map(size_of, rival.values())))
    arrangement: Arrangement = dict(best.items())
    folders = {PurePosixPath(name).parent for name in best.values()}
    backs = [name for name in names if name not in best.values() and _BACK.search(_stem(name))]
    if backs:
        arrangement[BACK] = max(backs, key=lambda n: (PurePosixPath(n).parent in folders, size_of(n), -len(n)))
    return arrangement


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)[-_LONGEST_NAME:]
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()


def _stem(name: str) -> str:
    return _SIZE_MARK.sub("", _plain(PurePosixPath(name).stem))


def _named_schemes(names: Iterable[str]) -> Iterator[_Scheme]:
    readings: dict[str, list[tuple[Suit, str, str]]] = defaultdict(list)
    for name in names:
        for rest, suit, word in islice(_readings(name), _MOST_READINGS):
            readings[rest].append((suit, word, name))
    for found in readings.values():
        numbers = {int(word) for _, word, _ in found if word.isdecimal()}
        from_nought = {0, TEN} <= numbers and KING not in numbers
        scheme: _Scheme = defaultdict(list)
        for suit, word, name in found:
            rank = _RANKS.get(word) or (int(word) + 1 if from_nought else int(word) or TEN)
            if rank <= ACE:
                scheme[Card.of(suit, ACE if rank == 1 else rank)].append(name)
        yield scheme


def _readings(name: str) -> Iterator[tuple[str, Suit, str]]:
    """The text left over, the suit, and the word for the rank. The suit may be the name of the folder."""
    folder, stem = PurePosixPath(name).parent, _stem(name)
    ranks = list(_RANK.finditer(stem))
    for suit, rank in product(_SUIT.finditer(stem), ranks):
        first, second = sorted((suit, rank), key=re.Match.start)
        before, between, after = stem[: first.start()], stem[first.end() : second.start()], stem[second.end() :]
        if first.end() <= second.start() and _stands(first, before, between) and _stands(second, between, after):
            yield f"{folder}/{suit is first}/{_rest(before, between, after)}", _SUITS[suit[0]], rank[0]
    if (named := _SUITS.get(_plain(folder.name))) is not None:
        for rank in ranks:
            before, after = stem[: rank.start()], stem[rank.end() :]
            if _stands(rank, before, after):
                yield f"{folder.parent}/*/{_rest(before, after)}", named, rank[0]


def _stands(match: re.Match[str], before: str, after: str) -> bool:
    """A single letter counts only where it is not part of a word."""
    return not re.fullmatch("[a-z]", match[0]) or not re.search("[a-z]", before[-1:] + after[:1])


def _rest(*pieces: str) -> str:
    """Separators vary with the words around them, and a serial number varies with every card."""
    return "|".join(re.sub(r"\d+", "#", re.sub(r"[\W_]", "", piece)) for piece in pieces)


def _numbered_schemes(names: Iterable[str]) -> Iterator[_Scheme]:
    """Pictures that only have numbers are taken to run as PokerTH's do."""
    series: dict[str, dict[tuple[int, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        stem = _stem(name)
        if numbers := tuple(map(int, re.findall(r"\d+", stem))):
            series[f"{PurePosixPath(name).parent}/{_rest(stem)}"][numbers].append(name)
    for files in series.values():
        if len(files) <= len(DECK) // 2:
            continue
        if all(len(numbers) == 1 and numbers[0] < len(DECK) + _MOST_EXTRAS for numbers in files):
            start = 0 if (0,) in files or max(files) < (len(DECK),) else 1
            yield {card: files[(place,)] for place, card in enumerate(_NUMBERED, start) if (place,) in files}
        elif len(DECK) <= len(files) <= len(DECK) + _MOST_EXTRAS:
            yield {card: files[numbers] for card, numbers in zip(_NUMBERED, sorted(files), strict=False)}

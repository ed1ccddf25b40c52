"""Guesses which picture is which card from the files' names.

Each name is read in every way that it can be. Readings that leave the same text around the suit and the rank form a
scheme, and the scheme that accounts for the most cards wins. Jokers and strays fall into schemes of their own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import PurePosixPath

from gongzhu.importing.card_words import COURT_LETTERS, RANK_WORDS, SUIT_LETTERS, SUIT_WORDS, any_of, plain
from gongzhu.importing.order import ACE_TO_KING, TWO_TO_ACE, Order
from gongzhu.rules import DECK, Card, Suit
from gongzhu.rules.cards import ACE, KING, TEN
from gongzhu.skins.parts.layers import BACK, Face

CardFiles = dict[Face, str]
"""The file for each face."""

_SUIT_PATTERNS = re.compile(any_of([*SUIT_WORDS, *SUIT_LETTERS[1]])), re.compile("[shdc]")
_RANK_PATTERNS = re.compile(rf"(?<!\d)\d+|{any_of(RANK_WORDS)}"), re.compile("[ajqkvdrbuo]")
_SIZE_MARK = re.compile(r"@\d(\.\d+)?x|\d{2,}x\d{2,}|\d+px|[-_ ](\dx|small|medium|large|big)$")
_BACK = re.compile(r"back(?!ground)|flipside|cover|reverse|verso|rue?ck(se|en)|背|(?<![a-z])dos|^\d?b$|^b\dfv$")
_ONLY_BACK = re.compile(r"(card|the)?[\W_]*back|牌背|背面")
_NO_OTHER_WORDS = re.compile(r"(card|of|the|\|)*")
_JOINS_WORDS = re.compile(r"[&+]|\b(and|with|at|in|on)\b")
_SHORT_NAME, _POKER_CODE = re.compile("[A-Z][a-z]{1,2}"), re.compile("[2-9TJQKA][shdc]")
_RANK_NUMBERS = {str(rank): rank for rank in range(2, KING + 1)} | {"1": ACE}
_FEWEST_IN_A_SCHEME = 3
_POKERTH, _POKERTH_BACK = Order.parse("DHSC 2-A"), "flipside"
_MOST_EXTRAS = 8
_LONGEST_NAME, _MOST_READINGS = 80, 24


@dataclass(frozen=True)
class Numbering:
    """What the numbers in the names are taken to mean, and which half of that is only a guess."""

    order: Order
    doubts_suits: bool = False
    doubts_ranks: bool = False
    is_one_series: bool = False

    def told(self, order: Order) -> "Numbering":
        """With whatever a person has stated. Suits that the names spell out stay as they are."""
        suits, ranks = self.order.suits and (order.suits or self.order.suits), order.ranks or self.order.ranks
        return replace(
            self,
            order=Order(suits, ranks, order.by_rank and self.is_one_series),
            doubts_suits=self.doubts_suits and not order.suits,
            doubts_ranks=self.doubts_ranks and not order.ranks,
        )


_Scheme = tuple[dict[Card, list[str]], Numbering | None]


def guess(names: Sequence[str], size_of: Callable[[str], int]) -> tuple[CardFiles, Numbering | None]:
    """It may lack cards. `size_of` ranks pictures that could be the same card, and is asked only about those."""
    schemes = [*_named_schemes(names), *_numbered_schemes(names)]
    most = max((len(cards) for cards, _ in schemes), default=0)
    if not most:
        return {}, None
    rivals: dict[tuple[str, ...], tuple[CardFiles, Numbering | None]] = {}
    for cards, numbering in schemes:
        if len(cards) == most:
            files: CardFiles = {card: _largest(each, size_of) for card, each in cards.items()}
            rivals.setdefault(tuple(sorted(files.values())), (files, numbering))
    files, numbering = next(iter(rivals.values()))
    if len(rivals) > 1:
        files, numbering = rivals[max(rivals, key=lambda rival: sum(map(size_of, rival)))]
    if backs := _backs(names, set(files.values())):
        files[BACK] = _largest(backs, size_of)
    return files, numbering


def named_faces(names: Sequence[str]) -> CardFiles:
    """The few names, among those of any photos, that say which card they are for. The first to name a card has it."""
    stems = [PurePosixPath(name).stem for name in names]
    is_poker = sum(bool(_POKER_CODE.fullmatch(stem)) for stem in stems) >= _FEWEST_IN_A_SCHEME
    no_people = [
        name
        for name, stem in zip(names, stems, strict=True)
        if not _SHORT_NAME.fullmatch(stem) or (is_poker and _POKER_CODE.fullmatch(stem))
    ]
    files, numbering = guess(no_people, lambda _: 0)
    found: CardFiles = {}
    if numbering is None and len(files.keys() - {BACK}) >= _FEWEST_IN_A_SCHEME:
        found = {face: name for face, name in files.items() if face is not BACK}
    for name in names:
        for face in _faces_named_alone(name) if name not in found.values() else ():
            found.setdefault(face, name)
    return found


def _faces_named_alone(name: str) -> list[Face]:
    """One face or none."""
    if _ONLY_BACK.fullmatch(_stem(name)):
        return [BACK]
    suits, ranks = SUIT_WORDS | SUIT_LETTERS[0], RANK_WORDS | COURT_LETTERS[0] | _RANK_NUMBERS
    for rest, suit, rank in _readings(name):
        if suit in suits and rank in ranks:
            is_court = TEN < ranks[rank] < ACE and not rank.isdecimal()
            if _is_plain(PurePosixPath(name).stem, rest.rpartition("/")[2], suit, rank, is_court=is_court):
                return [Card.of(suits[suit], ranks[rank])]
    return []


def _is_plain(stem: str, rest: str, suit: str, rank: str, *, is_court: bool) -> bool:
    """Whether a reading is surely meant. Other words may stand beside a court only, or `Ah Ma` would be an ace."""
    is_alone = bool(_NO_OTHER_WORDS.fullmatch(rest))
    if suit in SUIT_WORDS:  # but not `Jack at the club`
        return is_alone or (is_court and (rest.split("|")[1] == "of" or not suit.isascii()))
    if rank.isdecimal():
        return is_alone
    if len(rank) > 1:  # `Ash`, `Kings`, `Jack D`
        return False
    if not is_alone:  # `KS Grandpa`, but not `JC and Sam` or `Sk8`
        words = re.split(r"[\W_]+", stem)
        return is_court and (rank + suit).upper() in (words[0], words[-1]) and not _JOINS_WORDS.search(plain(stem))
    is_word = stem.isalpha() and len(stem) == len(suit + rank) and not stem.isupper()  # `Ad`, `ha`, `Cj`
    return not is_word or (is_court and (stem.islower() or stem.lower().startswith(rank)))


def reordered(files: CardFiles, old: Order, new: Order) -> CardFiles:
    moves: dict[Face, Face] = dict(zip(old.cards(), new.cards(), strict=True))
    return {moves.get(face, face): name for face, name in files.items()}


def _largest(names: list[str], size_of: Callable[[str], int]) -> str:
    return max(names, key=size_of) if len(set(names)) > 1 else names[0]


def _backs(names: Iterable[str], cards: set[str]) -> list[str]:
    """Those beside the cards, or else any, named as a back or in a folder of backs. The shortest name comes first."""
    folders = {PurePosixPath(name).parent for name in cards}
    above = {folder for name in cards for folder in PurePosixPath(name).parents}
    backs = [
        name
        for name in sorted(set(names) - cards, key=lambda name: (len(name), name))
        if _BACK.search(_stem(name))
        or any(_BACK.search(plain(folder.name)) for folder in PurePosixPath(name).parents if folder not in above)
    ]
    return [name for name in backs if PurePosixPath(name).parent in folders] or backs


def _stem(name: str) -> str:
    return _SIZE_MARK.sub("", plain(PurePosixPath(name).stem)[-_LONGEST_NAME:])


def _named_schemes(names: Iterable[str]) -> Iterator[_Scheme]:
    readings: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for name in names:
        for rest, suit_word, rank_word in islice(_readings(name), _MOST_READINGS):
            readings[rest].append((suit_word, rank_word, name))
    for suit_letters, court_letters in product(SUIT_LETTERS, COURT_LETTERS):
        suits, ranks = SUIT_WORDS | suit_letters, RANK_WORDS | court_letters
        for found in readings.values():
            numbers = {int(word) for _, word, _ in found if word.isdecimal()}
            from_nought = {0, TEN, KING - 1} <= numbers and KING not in numbers
            cards = defaultdict(list)
            for suit, word, name in found:
                rank = (int(word) + 1 if from_nought else int(word) or TEN) if word.isdecimal() else ranks.get(word)
                if suit in suits and rank and rank <= ACE:
                    cards[Card.of(suits[suit], ACE if rank == 1 else rank)].append(name)
            yield cards, Numbering(Order(ranks=ACE_TO_KING), doubts_ranks=True) if from_nought else None


def _readings(name: str) -> Iterator[tuple[str, str, str]]:
    """The text left over, and the words for the suit and the rank. The suit may be the name of the folder."""
    folder, stem = PurePosixPath(name).parent, _stem(name)
    ranks = _matches(_RANK_PATTERNS, stem)
    for suit, rank in product(_matches(_SUIT_PATTERNS, stem), ranks):
        first, second = sorted((suit, rank), key=re.Match.start)
        before, between, after = stem[: first.start()], stem[first.end() : second.start()], stem[second.end() :]
        if first.end() <= second.start() and _stands(first, before, between) and _stands(second, between, after):
            yield f"{folder}/{suit is first}/{_rest(before, between, after)}", suit[0], rank[0]
    for rank in ranks:
        before, after = stem[: rank.start()], stem[rank.end() :]
        if _stands(rank, before, after):
            yield f"{folder.parent}/*/{_rest(before, after)}", plain(folder.name), rank[0]


def _matches(patterns: Iterable[re.Pattern[str]], stem: str) -> list[re.Match[str]]:
    """They may overlap: `as` is a French ace, and also the ace of spades."""
    found = (pattern.match(stem, start) for pattern in patterns for start in range(len(stem)))
    return list({match.span(): match for match in found if match}.values())


def _stands(match: re.Match[str], before: str, after: str) -> bool:
    """One or two letters count only where they are not part of a word."""
    return not re.fullmatch("[a-z]{1,2}", match[0]) or not re.search("[a-z]", before[-1:] + after[:1])


def _rest(*pieces: str) -> str:
    """Separators vary with the words around them, and a serial number varies with every card."""
    return "|".join(re.sub(r"\d+", "#", re.sub(r"[\W_]", "", piece)) for piece in pieces)


def _numbered_schemes(names: Sequence[str]) -> Iterator[_Scheme]:
    groups: dict[str, dict[tuple[int, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        stem = _stem(name)
        if numbers := tuple(map(int, re.findall(r"\d+", stem))):
            groups[f"{PurePosixPath(name).parent}/{_rest(stem)}/{len(numbers)}"][numbers].append(name)
    is_pokerth = _POKERTH_BACK in map(_stem, names)
    for files in groups.values():
        if len(files) > len(DECK) // 2:
            yield _by_suit_and_rank(files) or _in_series(files, is_pokerth=is_pokerth)


def _by_suit_and_rank(files: dict[tuple[int, ...], list[str]]) -> _Scheme | None:
    """One number is the suit and another the rank, as in `0_13`, `13_0` or `413`."""
    columns = [column for column in zip(*files, strict=True) if len(set(column)) > 1]
    if len(columns) == 1:
        columns = list(zip(*(divmod(number, 100) for number in columns[0]), strict=True))
    if len(columns) != 2:
        return None
    suits, ranks = sorted(columns, key=lambda column: len(set(column)))
    real_suits = sorted(suit for suit, count in Counter(suits).items() if count > _MOST_EXTRAS)
    real_ranks = sorted(rank for rank, count in Counter(ranks).items() if count > len(Suit) // 2)
    if (len(real_suits), len(real_ranks)) != (len(Suit), len(TWO_TO_ACE)):
        return None
    order = Order(Order.parse("SHCD").suits, TWO_TO_ACE if real_ranks[0] == 2 else ACE_TO_KING)
    named = dict(zip(zip(suits, ranks, strict=True), files.values(), strict=True))
    places = zip(order.cards(), product(real_suits, real_ranks), strict=True)
    numbering = Numbering(order, doubts_suits=True, doubts_ranks=real_ranks[0] not in (1, 2))
    return {card: named[place] for card, place in places if place in named}, numbering


def _in_series(files: dict[tuple[int, ...], list[str]], *, is_pokerth: bool) -> _Scheme:
    places = sorted(files)
    if len(places[0]) == 1 and places[-1][0] < len(DECK) + _MOST_EXTRAS:
        start = 0 if (0,) in files or places[-1] < (len(DECK),) else 1
        places = [(start + place,) for place in range(len(DECK))]
    elif not len(DECK) <= len(files) <= len(DECK) + _MOST_EXTRAS:
        return {}, None
    doubted = not (is_pokerth and places[0] == (0,))
    order = Order.parse("CDHS A-K") if doubted else _POKERTH
    cards = {card: files[place] for card, place in zip(order.cards(), places, strict=False) if place in files}
    return cards, Numbering(order, doubts_suits=doubted, doubts_ranks=doubted, is_one_series=True)

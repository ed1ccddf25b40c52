"""The 52 cards and their notation."""

import unicodedata
from enum import IntEnum
from typing import Self

from gongzhu.base.messages import Message, UserError

RANK_LETTERS = "23456789TJQKA"
TEN, JACK, QUEEN, KING, ACE = range(10, 15)


class NotationError(UserError, ValueError):
    """Text that is no card, rule set or record. A well-formed play that breaks a rule is an `IllegalPlayError`."""


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def title(self) -> Message:
        return (Message("spades"), Message("hearts"), Message("diamonds"), Message("clubs"))[self]


_SUITS = tuple(Suit)


class Card(int):
    """A card, numbered 0 to 51: spades, hearts, diamonds, clubs, each from 2 to ace. `str` gives `SQ`, `HT`, `C2`."""

    __slots__ = ()

    def __new__(cls, number: int) -> Self:
        if not 0 <= number < 52:
            raise ValueError(f"cards are numbered 0 to 51, not {number}")
        return super().__new__(cls, number)

    @staticmethod
    def of(suit: Suit, rank: int) -> "Card":
        if not 2 <= rank <= ACE:
            raise ValueError(f"ranks run from 2 to 14, not {rank}")
        return DECK[13 * suit + rank - 2]

    @staticmethod
    def parse(text: object) -> "Card":
        """Read a card as people type it: `HT`, `H10`, `sq`, `QS`, `♠Q`. Raises `NotationError`."""
        if isinstance(text, str):
            plain = "".join(unicodedata.normalize("NFKC", text).upper().translate(_SYMBOLS).split()).replace("10", "T")
            card = _BY_NAME.get(plain) or _BY_NAME.get(plain[::-1])
            if card:
                return card
        raise NotationError(Message("{text} is not a card; cards look like SQ, H10 or ♦J", text=repr(text)[:40]))

    @property
    def suit(self) -> Suit:
        return _SUITS[self // 13]

    @property
    def rank(self) -> int:
        """2 to 14, the ace being highest."""
        return self % 13 + 2

    @property
    def rank_letter(self) -> str:
        return RANK_LETTERS[self % 13]

    @property
    def label(self) -> str:
        """As shown to people: `♥10`."""
        return self.suit.symbol + self.rank_letter.replace("T", "10")

    def __bool__(self) -> bool:
        """Every card is true, the one numbered 0 too."""
        return True

    def __str__(self) -> str:
        return "SHDC"[self // 13] + RANK_LETTERS[self % 13]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __repr__ = __str__


DECK = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card): card for card in DECK}
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f\u200b")

PIG = Card.of(Suit.SPADES, QUEEN)
SHEEP = Card.of(Suit.DIAMONDS, JACK)
TRANSFORMER = Card.of(Suit.CLUBS, TEN)
ACE_OF_HEARTS = Card.of(Suit.HEARTS, ACE)
HEARTS = frozenset(card for card in DECK if card.suit is Suit.HEARTS)
PRIZES = (PIG, SHEEP, TRANSFORMER)
SCORING_CARDS = HEARTS.union(PRIZES)
EXPOSABLE = frozenset({ACE_OF_HEARTS, *PRIZES})


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards with spaces or commas between them."""
    return tuple(Card.parse(word) for word in text.replace(",", " ").split())


def card_name(card: Card) -> Message:
    """What players call the card: `the Pig`, or `♥10`."""
    names = {PIG: Message("the Pig"), SHEEP: Message("the Sheep"), TRANSFORMER: Message("the Transformer")}
    return names.get(card) or Message("{card}", card=card.label)

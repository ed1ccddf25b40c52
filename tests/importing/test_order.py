import pytest

from gongzhu.importing.order import ACE_TO_KING, TWO_TO_ACE, Order
from gongzhu.rules import Suit

SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


@pytest.mark.parametrize(
    "text",
    [
        "CDHS A-K",
        "cdhs,a-k",
        "A–K: c, d, h, s",
        "C D H S 1-13",
        "♣️ ♦️ ♥️ ♠️, each from the ace",
        "Clubs, Diamonds, Hearts and Spades; ace to king",
        "club>diamond>heart>spade ace-first",
        "CDHS A2345678910JQK by suit",
        "梅花、方塊、紅心、黑桃 Ａ到Ｋ",
        "Trèfle Carreau Cœur Pique As-Roi",
    ],
)
def test_an_order_is_read_as_people_type_it(text):
    assert Order.parse(text) == Order(SUITS, ACE_TO_KING)


@pytest.mark.parametrize("text", ["2-A", "2..14", "two to ace", "aces high"])
def test_the_ranks_may_stand_alone(text):
    assert Order.parse(text) == Order(ranks=TWO_TO_ACE)


@pytest.mark.parametrize("text", ["", "CDH", "CDHH", "CDHSC", "CDHS 3-K", "CDHS backwards", "by rank"])
def test_what_is_no_order_is_refused(text):
    with pytest.raises(ValueError, match=f"^{text}$"):
        Order.parse(text)

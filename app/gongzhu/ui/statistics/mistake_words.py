"""What each kind of mistake is called, and how to make it less often."""

from typing import NamedTuple

from gongzhu.base.messages import tr
from gongzhu.bots.mistake_kinds import Kind
from gongzhu.rules import ACE_OF_HEARTS, PIG, SHEEP, TRANSFORMER, Card


class KindWords(NamedTuple):
    picture: Card
    name: str
    advice: str


def kind_words() -> dict[Kind, KindWords]:
    return {
        Kind.PIG: KindWords(
            PIG,
            tr("Mishandling the Pig"),
            tr("Always ask who can still have the Pig. When you cannot win a trick, get rid of the Pig, ♠A or ♠K."),
        ),
        Kind.SHEEP: KindWords(
            SHEEP,
            tr("Letting the Sheep go"),
            tr("Keep a diamond above the jack while the Sheep is out. If it is yours, wait until nothing can beat it."),
        ),
        Kind.TRANSFORMER: KindWords(
            TRANSFORMER,
            tr("Misjudging the Transformer"),
            tr("It multiplies your score: take it when you are above zero, and stay under it when you are below."),
        ),
        Kind.ALL_HEARTS: KindWords(
            ACE_OF_HEARTS,
            tr("Overlooking All Hearts"),
            tr("Notice when one player has every heart so far. Stop an opponent early, and go on if it is your side."),
        ),
        Kind.HEARTS: KindWords(
            Card.parse("HK"),
            tr("Paying for hearts"),
            tr("Stay under a trick that holds hearts, and lose your high ones while someone else is winning."),
        ),
        Kind.LEAD: KindWords(
            Card.parse("C2"),
            tr("Choosing the wrong lead"),
            tr("Lead a card that someone must beat, or empty a short suit. Avoid a suit that others are out of."),
        ),
        Kind.DISCARD: KindWords(
            Card.parse("SA"),
            tr("Wasting a discard"),
            tr("When you cannot follow suit, throw the card that is likeliest to win a costly trick later."),
        ),
        Kind.FOLLOW: KindWords(
            Card.parse("C7"),
            tr("Following too high or too low"),
            tr("Spend high cards on safe tricks, and keep low ones for when the others begin to discard."),
        ),
    }

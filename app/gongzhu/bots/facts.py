"""All that the coach can say. A fact is data, so that it can be checked; its sentence is made from the data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, unique
from functools import reduce

from gongzhu.base.messages import Message
from gongzhu.rules import Card, Suit, card_name
from gongzhu.rules.cards import PRIZES

LIKELY = 0.7
"""The least chance that is called likely. “Must”, “cannot” and “sure” mean certain, and “may” or “could” possible."""

Names = Sequence[str | Message]
"""What each of the four seats is called."""


@unique
class Claim(Enum):
    # The trick
    ON_TRICK = Message("This trick holds {prize}.")
    HEARTS_ON_TRICK = Message("The hearts on this trick cost {number} points.")
    LAST_ON_CLEAN_TRICK = Message("You play last, and the trick holds no penalty.")
    WINNING = Message("{names} is winning with {others}.")
    PARTNER_WINNING = Message("Your partner {names} is winning with {others}.")
    CANNOT_DUCK = Message("Every card that you may play beats {others}.")

    # Where the cards are
    IS_PRIZE = Message("{card} is {prize}.")
    YOU_ARE_OUT = Message("You are out of {suit}.")
    IS_OUT = Message("{names}, still to play, is out of {suit} and will discard.")
    FEW_LOWER = Message("The others can duck {card} only with {others}.")
    NOBODY_HAS = Message("Nobody else has any {suit}.")
    ALL_FOLLOW = Message("Everyone still to play must follow {suit}.")
    ALL_LIKELY_FOLLOW = Message("With {number} {suit} still out, everyone is likely to follow suit.")
    EXPOSED_BY = Message("{names} has exposed {prize}.")
    HELD_BY = Message("{names} must have {prize}.")
    HELD_BY_EITHER = Message("Only {names} can have {prize}.")
    HELD_BY_ANYONE = Message("Any of the others may have {prize}.")
    HELD_LATER = Message("{names}, still to play, may have {prize}.")
    NOT_HELD_LATER = Message("Nobody after you can put {prize} on this trick.")
    SITS_OUT = Message("{names} has exposed {prize}, and may play it to this trick only if it is alone in its suit.")
    MAY_DISCARD = Message("{names}, still to play, is out of {suit} and may discard {prize}.")
    MUST_FALL = Message("Of the {suit}, only {prize} is still out, so it must fall on this trick.")
    BEATEN_BY = Message("Someone may still beat {prize} with {others}.")

    # The scores
    COLLECTOR = Message("{names} has taken all {number} hearts so far.")
    YOU_COLLECT = Message("You have taken all {number} hearts so far.")
    NO_HEARTS_TO_OTHERS = Message("Nobody else has taken a heart.")
    COLOURS_CHANGED = Message("After All Hearts, the Pig and the Sheep have changed colour.")
    DOUBLES_GAIN = Message("The Transformer would multiply your +{number}.")
    DOUBLES_LOSS = Message("The Transformer would multiply your −{number}.")
    TRANSFORMER_ALONE = Message("The Transformer is worth +{number} if you take no other scoring card.")
    SETTLED = Message("No card that is left can change the scores.")

    # Who takes the trick
    TAKES = Message("{card} is sure to take the trick.")
    TAKES_PRIZE = Message("With {card} you are sure to take {prize}.")
    TAKES_HEARTS = Message("{card} is sure to take the trick, and at least {number} points of hearts.")
    TAKES_UNLESS_BEATEN = Message("With {card} you take {prize}, unless someone plays higher.")
    STAYS_UNDER = Message("{card} stays under {others}, so you cannot take the trick.")
    HIGHEST_UNDER = Message("{card} is your highest card that stays under {others}, so it is safe to spend now.")
    ALL_HIGHER = Message("All the {suit} still out beat {card}, so you cannot take the trick.")
    OVERTAKEN = Message("Someone after you must beat {card}, so you cannot take the trick.")
    LIKELY_OVERTAKEN = Message("Someone is likely to have to beat {card} and take the trick.")
    MAY_BE_OVERTAKEN = Message("Of the {suit} still out, {number} can beat {card}, so it may lose the trick.")
    GIVES_AWAY = Message("You cannot take this trick, so it is a safe place for {prize}.")
    GIVES_HEART = Message("{card} costs {number} points to whoever takes this trick, and that cannot be you.")
    GIVES_TO_PARTNER = Message("So far, {prize} is going to your side.")
    SPARES_PARTNER = Message("{card} adds no penalty to the trick.")
    STOPS_ALL_HEARTS = Message("{card} makes sure that a heart goes to someone else, which stops All Hearts.")
    PLAYS_FOR_ALL_HEARTS = Message("{card} keeps open your chance of All Hearts.")
    PLAYS_FOR_PARTNERS_HEARTS = Message("{card} keeps open your partner's chance of All Hearts.")

    # What the card does for later tricks
    MAY_CATCH = Message("{card} is high enough to catch {prize} if it falls.")
    SHEDS_CATCHER = Message("If you kept {card}, it could catch {prize} later.")
    SAVES_CATCHER = Message("{card} saves your {others} for catching {prize}.")
    AVOIDS_CATCHING = Message("{card} stays below {prize}, which {others} could catch.")
    FLUSHES = Message("{card} is too low to catch {prize}, and leading {suit} helps to flush it out.")
    DRAWS_OUT = Message("{card} draws out {suit} while you keep {prize} back.")
    KEEPS_BACK = Message("{card} lets you keep {prize} for a better moment.")
    KEEPS_HEARTS = Message("{card} keeps your hearts, which you may need to stop All Hearts.")
    EMPTIES_SUIT = Message("{card} is the last of your {suit}, so you can discard when they are led.")
    EMPTIES_SUIT_FOR = Message("{card} is the last of your {suit}, so you may get to discard {prize} on them.")
    SHORTENS_SUIT = Message("{card} leaves you only {others} in {suit}, so you may soon be able to discard.")
    SHEDS_HIGH = Message("{card} beats most of the {suit} still out, so spend it before it wins a costly trick.")
    SHEDS_TOP = Message("{card} beats all the {suit} still out, so spend it before it wins a costly trick.")
    SHEDS_LONE = Message("If you had to lead {card} later, all three could discard on it.")
    KEEPS_LOW = Message("{card} keeps your {others} for ducking a later trick.")
    KEEPS_HIGH = Message("{card} keeps your {others} in case you need to win a trick.")
    KEEPS_EXIT = Message("{card} keeps your {others}, a low card with which to give up the lead.")

    # No choice
    ONLY_CARD = Message("It is the only card that you may play.")
    ALL_EQUAL = Message("No card that is still in play lies between your choices, so they are as good as each other.")

    # Against a card
    PUTS_ON_PARTNER = Message("{card} puts {prize} on a trick that your partner is winning.")
    LEAVES_TO_OPPONENT = Message("{card} leaves {prize} on a trick that {names} is winning.")
    OFFERS = Message("{card} offers {prize} to anyone after you who has {others}.")
    RISKS_CATCHING = Message("{card} lets someone after you drop {prize} on you.")
    RISKS_TAKING = Message("With {card} you would take {prize} yourself, unless someone plays higher.")
    RISKS_HEARTS = Message("{card} takes at least {number} points of hearts, unless someone plays higher.")

    # Exposing
    EXPOSE_GUARDED = Message("Expose {prize}: with {number} {suit}, you can wait for a safe moment to lose it.")
    EXPOSE_PIG = Message("Expose the Pig: it will cost its taker {number}, and you may pass it on.")
    EXPOSE_UNBEATABLE = Message("Expose the Sheep: you hold every diamond that beats it.")
    EXPOSE_SHEEP = Message("Expose the Sheep: you hold {number} in the suit, and only {others} can beat it.")
    EXPOSE_HEARTS = Message("Expose ♥A: every heart counts double, and you can duck with {others}.")
    EXPOSE_FOR_ALL_HEARTS = Message("Expose ♥A: it doubles All Hearts, and you hold {number} of the top five hearts.")
    EXPOSE_ACE = Message("Expose ♥A: every heart counts double, and the others hold {number} of them.")
    EXPOSE_TRANSFORMER = Message(
        "Expose the Transformer: it makes a score four times as big, and {others} can beat it."
    )
    HIDE_UNGUARDED = Message("Keep {prize} hidden: with only {number} in the suit, you may be forced to play it.")
    HIDE_PIG = Message("Keep the Pig hidden: exposed, it would cost you {number} if you took it.")
    HIDE_SHEEP = Message("Keep the Sheep hidden: {others} can beat it, and would then win {number}.")
    HIDE_TO_SURPRISE = Message("Keep the Sheep hidden: exposed, it would have to sit out the first trick of diamonds.")
    HIDE_ACE = Message("Keep ♥A hidden: it wins any trick of hearts, and every heart would cost double.")
    HIDE_TRANSFORMER = Message("Keep the Transformer hidden: exposed, it would multiply any loss of yours by four.")


@dataclass(frozen=True)
class Fact:
    """A claim, and the values of its sentence's fields. `card` is the one whose play is being weighed."""

    claim: Claim
    card: Card | None = None
    prize: Card | None = None
    """The Pig, the Sheep or the Transformer, if the fact is about one."""
    others: tuple[Card, ...] = ()
    seats: tuple[int, ...] = ()
    suit: Suit | None = None
    number: int = 0

    def sentence(self, names: Names) -> Message:
        template: Message = self.claim.value
        return template.filled(
            card=self.card and self.card.label,
            prize=self.prize and card_name(self.prize),
            others=_either([card.label for card in self.others]),
            names=_either([names[seat] for seat in self.seats]),
            suit=None if self.suit is None else self.suit.title,
            number=self.number,
        )


def unnamed_prizes(cards: Iterable[Card], facts: Iterable[Fact]) -> list[Card]:
    """Those of the cards that are the Pig, the Sheep or the Transformer, and that no fact calls so."""
    named = {fact.prize for fact in facts}
    return [card for card in cards if card in PRIZES and card not in named]


def names_seen_from(seat: int) -> Names:
    """For a caller with no table. Play passes to the left."""
    around = (Message("You"), Message("West"), Message("North"), Message("East"))
    return [around[(other - seat) % 4] for other in range(4)]


def paragraph(sentences: Iterable[Message]) -> Message:
    return reduce(lambda first, rest: Message("{first} {rest}", sense="sentences", first=first, rest=rest), sentences)


def bullets(sentences: Sequence[Message]) -> Message:
    """One sentence needs no bullet."""
    points = [Message("• {point}", point=each) for each in sentences] if len(sentences) > 1 else sentences
    return reduce(lambda first, rest: Message("{first}\n{rest}", first=first, rest=rest), points)


def _either(options: Sequence[str | Message]) -> str | Message:
    if len(options) > 2:
        return Message("{first}, {rest}", sense="a list", first=options[0], rest=_either(options[1:]))
    if len(options) == 2:
        return Message("{one} or {other}", one=options[0], other=options[1])
    return options[0] if options else ""

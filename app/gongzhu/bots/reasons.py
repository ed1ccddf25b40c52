"""Why a card is good, in words. Every reason is checked against the position, and what is certain is said to be."""

from collections.abc import Iterator
from itertools import combinations

from gongzhu.base.messages import Message
from gongzhu.bots.position import Position
from gongzhu.rules import HEARTS, PIG, SCORING_CARDS, SHEEP, TRANSFORMER, Card, ColourChange, Suit


def reasons(position: Position, card: Card) -> list[Message]:
    """What can truly be said for playing the card, the most telling first. There may be nothing."""
    play = _Candidate(position, card)
    if _colours_have_changed(position) and not {PIG, SHEEP}.isdisjoint(play.cards):
        return []  # their values below would have the wrong sign
    if not position.trick.cards:
        in_general = _for_leading(play)
    elif not play.is_ahead:
        in_general = _for_losing(play)
    else:
        in_general = _for_overtaking(play)
    about_prizes = [] if _colours_have_changed(position) else [*_about_the_sheep(play), *_about_the_pig(play)]
    return [*_against_all_hearts(play), *about_prizes, *_about_the_transformer(play), *in_general]


def faults(position: Position, card: Card) -> list[Message]:
    """What can truly be said against playing the card, the most telling first. There may be nothing."""
    return [] if _colours_have_changed(position) else list(_faults(_Candidate(position, card)))


class _Candidate:
    """The trick as it would stand with the card on it."""

    def __init__(self, position: Position, card: Card) -> None:
        self.position, self.card = position, card
        self.cards = (*position.trick.cards, card)
        self.is_lead = not position.trick.cards
        self.is_discard = card.suit is not self.cards[0].suit
        self.is_ahead = position.beats_trick(card)
        top, self.winner = (card, position.seat) if self.is_ahead else (position.trick.top, position.trick.winner)
        self.is_decided = not any(self.may_follow(higher) for higher in position.above(top))
        self.takes = self.is_ahead and self.is_decided
        self.is_overtaken = self.is_ahead and any(map(self._forces_overtaking, position.above(card)))
        self.goes_to_partner = self.winner == position.partner
        self.held = position.held(card.suit)
        self.is_high = len(position.below(card)) > len(position.above(card))
        self.penalty = -sum(min(position.value(played), 0) for played in position.trick.cards)
        self.cost = self.penalty - min(position.value(card), 0)

    def may_follow(self, card: Card) -> bool:
        """Whether a seat that is still to play may hold the card."""
        return not self._holders(card).isdisjoint(self.position.still_to_play)

    def must_follow(self, card: Card) -> bool:
        """Whether a seat that is still to play holds the card, and no other of the suit led."""
        return self.position.out(self.cards[0].suit) == [card] and self._is_held_later(card)

    def takes_card(self, card: Card) -> bool:
        return self.takes and (card in self.cards or self.must_follow(card))

    def _is_held_later(self, card: Card) -> bool:
        return self._holders(card).issubset(self.position.still_to_play)

    def _forces_overtaking(self, higher: Card) -> bool:
        may_duck = {seat for lower in self.position.below(self.card) for seat in self._holders(lower)}
        return self._is_held_later(higher) and may_duck.isdisjoint(self._holders(higher))

    def _holders(self, card: Card) -> set[int]:
        """Seats whose hands are filled by cards that only they can hold have no room for any other."""
        position, holders = self.position, set(self.position.holders(card))
        for seats in map(set, (*combinations(position.others, 1), *combinations(position.others, 2))):
            theirs = [each for each in position.unseen if seats.issuperset(position.holders(each))]
            if card not in theirs and len(theirs) == sum(13 - len(position.board.played_by(seat)) for seat in seats):
                holders -= seats
        return holders


def _colours_have_changed(position: Position) -> bool:
    changes = position.view.rules.colour_change is not ColourChange.NEVER
    return changes and any(score.all_hearts for score in position.board.scores)


def _faults(play: _Candidate) -> Iterator[Message]:
    position, card, label = play.position, play.card, play.card.label
    if play.takes_card(PIG):
        yield Message("{card} takes the Pig.", card=label)
    if card == PIG and play.goes_to_partner:
        yield Message("{card} puts the Pig on a trick that your partner is winning.", card=label)
    if SHEEP in play.cards and not position.is_ours(play.winner):
        yield Message("{card} leaves the Sheep in a trick that an opponent is winning.", card=label)
    if play.is_lead and not position.out(card.suit):
        yield Message("Nobody can follow {card}, so all three may discard on it.", card=label)
    if card.suit is Suit.SPADES and card > PIG and play.is_ahead and play.may_follow(PIG) and not play.takes_card(PIG):
        yield Message("{card} lets a later player drop the Pig on you.", card=label)
    if card == SHEEP and play.is_overtaken:
        yield Message("{card} gives the Sheep to a later player, who must play higher.", card=label)
    elif card == SHEEP and play.is_ahead and not play.is_decided:
        yield Message("{card} offers the Sheep to any later player with a higher diamond.", card=label)
    if play.takes_card(TRANSFORMER) and position.board.totals[position.seat] < 0:
        yield Message("{card} takes the Transformer while your score is below zero.", card=label)
    if play.takes and play.cost >= 10:
        yield Message("{card} takes a trick that holds {points} points of penalties.", card=label, points=play.cost)
    if play.is_lead and card in HEARTS and play.is_high and play.takes:
        yield Message("{card} beats every heart still out, so it takes all that fall on it.", card=label)
    elif play.is_lead and card in HEARTS and play.is_high and not play.is_overtaken:
        yield Message("{card} beats most of the hearts still out, so it may win a costly trick.", card=label)


def _against_all_hearts(play: _Candidate) -> Iterator[Message]:
    position = play.position
    if position.stops_all_hearts(play.card):
        if play.takes:
            yield Message("One player has every heart so far. Taking a heart stops All Hearts.")
        else:
            yield Message("One player has every heart so far. A heart now goes to another, which stops All Hearts.")
    elif position.all_hearts_threatens and play.is_discard and play.card not in HEARTS and position.held(Suit.HEARTS):
        yield Message("One player has every heart so far, so hold yours back against All Hearts.")


def _about_the_sheep(play: _Candidate) -> Iterator[Message]:
    position, card = play.position, play.card
    if play.takes_card(SHEEP):
        yield Message("It takes the Sheep.")
    elif SHEEP in play.cards:
        if play.is_ahead and not play.is_overtaken:
            yield Message("It takes the Sheep unless someone plays higher.")
        elif play.goes_to_partner:
            yield Message("Your partner is winning the trick, and the Sheep with it.")
    elif card.suit is Suit.DIAMONDS and not play.is_discard:
        if card > SHEEP and play.is_ahead and play.may_follow(SHEEP):
            yield Message("A diamond above the jack can catch the Sheep, and keeps it from being played for free.")
        elif card < SHEEP < play.held[-1] and SHEEP in position.unseen:
            yield Message("It saves your high diamond for catching the Sheep.")
        elif SHEEP in play.held and position.above(SHEEP) and play.is_lead:
            yield Message("It draws out diamonds, which can clear the way for your Sheep.")
        elif SHEEP in play.held and position.above(SHEEP):
            yield Message("It keeps the Sheep back while a diamond that beats it is still out.")


def _about_the_pig(play: _Candidate) -> Iterator[Message]:
    position, card = play.position, play.card
    if card == PIG:
        if not play.is_ahead and not play.goes_to_partner:
            yield Message("It gets rid of the Pig on a trick that you cannot win.")
        elif play.is_lead and position.above(PIG) and not position.below(PIG):
            yield Message("Every spade still out beats the Pig, so someone else must take it.")
    elif PIG in play.cards or (card < PIG < play.held[-1] and play.must_follow(PIG)):
        if not play.is_ahead or play.is_overtaken:
            yield Message("It ducks the Pig.")
    elif PIG in position.view.legal and play.goes_to_partner and not position.beats_trick(PIG):
        yield Message("Your partner is winning the trick, so keep the Pig off it.")
    elif card.suit is Suit.SPADES and PIG in position.unseen:
        if card > PIG and not (play.is_ahead and play.may_follow(PIG)):
            yield Message("It sheds a high spade at a moment when it cannot catch the Pig.")
        elif card < PIG and play.is_lead and position.holders(PIG) != (position.partner,):
            yield Message("Leading spades below the queen helps to flush out the Pig.")
        elif card < PIG < play.held[-1] and not play.is_discard and play.may_follow(PIG):
            yield Message("It stays below the Pig, which may yet fall on this trick.")


def _about_the_transformer(play: _Candidate) -> Iterator[Message]:
    position = play.position
    score = position.board.scores[position.seat]
    if TRANSFORMER not in play.cards:
        could_catch = play.held[-1] > TRANSFORMER > play.card and play.may_follow(TRANSFORMER)
        if could_catch and play.card.suit is Suit.CLUBS and not play.is_discard and not play.is_lead:
            may_fall = Message("It stays below the Transformer, which may yet fall on this trick.")
            yield Message("It ducks the Transformer.") if play.must_follow(TRANSFORMER) else may_fall
    elif not play.is_ahead:
        if play.card == TRANSFORMER:
            yield Message("It passes the Transformer to another player.")
        else:
            yield Message("It ducks the Transformer.")
    elif play.takes and score.total - play.penalty > 0:
        yield Message("It takes the Transformer while your score is above zero.")
    elif play.takes and not score.cards and SCORING_CARDS.intersection(play.cards) == {TRANSFORMER}:
        points = position.value(TRANSFORMER)
        yield Message("It takes the Transformer: +{points} if you take no other scoring card.", points=points)


def _for_leading(play: _Candidate) -> Iterator[Message]:
    position, card = play.position, play.card
    out = position.out(card.suit)
    if not out:
        yield Message("Nobody else has {suit}, so you keep the lead.", suit=card.suit.title)
        return
    if not position.below(card):
        yield Message("All the {suit} still out are higher, so you are sure to lose the lead.", suit=card.suit.title)
    elif play.is_overtaken:
        yield Message("A later player must play higher, so it loses the trick.")
    yield from _for_shortening(play)
    if not (play.is_high or play.is_overtaken or play.takes):
        yield Message("Few of the {suit} still out are lower, so the lead is likely to pass on.", suit=card.suit.title)
    yield from _for_playing_high_early(play)


def _for_losing(play: _Candidate) -> Iterator[Message]:
    position, card = play.position, play.card
    could_overtake = any(map(position.beats_trick, position.view.legal))
    if play.penalty and could_overtake:
        yield Message("It ducks a trick that holds {points} points of penalties.", points=play.penalty)
    ducks = [other for other in position.view.legal if not position.beats_trick(other)]
    costliest = min(position.value(other) for other in ducks if other.suit is card.suit)
    if card in HEARTS and position.value(card) == costliest <= -10 and not play.goes_to_partner:
        yield Message("It unloads a costly heart on a trick that you cannot win.")
    if play.is_discard:
        yield from _for_shortening(play)
        if play.is_high:
            yield Message("It sheds a high card that could win an unwanted trick later.")
        elif card not in SCORING_CARDS and play.goes_to_partner:
            yield Message("It costs your partner nothing.")
        elif card in HEARTS and position.value(card) < 0 and not play.goes_to_partner:
            yield Message("It puts a heart on a trick that you cannot win.")
        return
    if card == ducks[-1] and len(ducks) > 1:
        yield Message("It is your highest card that still loses the trick.")
    if could_overtake:
        yield Message("It loses the trick, so you will not have to lead.")
    if card != ducks[-1] and position.value(card) > position.value(ducks[-1]) and play.goes_to_partner:
        yield Message("It keeps the cost to your partner down.")
    if card != ducks[-1]:
        yield Message("It loses the trick, and keeps a higher card in case you need to win one.")


def _for_overtaking(play: _Candidate) -> Iterator[Message]:
    position, card = play.position, play.card
    is_clean = not play.penalty and position.value(card) >= 0 and TRANSFORMER not in play.cards
    if is_clean and not position.still_to_play:
        yield Message("You play last and the trick holds no penalty, so it is free to win.")
    if play.is_overtaken:
        yield Message("A later player must play higher, so it loses the trick.")
        return
    if all(map(position.beats_trick, position.view.legal)):
        if card == position.view.legal[0] and not play.is_decided:
            yield Message("You cannot duck, and your lowest card is the likeliest to be overtaken.")
        elif card != position.view.legal[0]:
            yield Message("You cannot duck, so spend a higher card and keep a lower one.")
    if is_clean:
        yield from _for_playing_high_early(play)
    if play.takes and play.cost and card != play.held[0]:
        yield Message("It takes {points} points of penalties now, to keep a lower card for later.", points=play.cost)
    elif play.penalty and card != play.held[0] and play.is_high:
        yield Message("It risks this trick's penalty to shed a high card and keep a low one.")
    elif card != play.held[0]:
        yield Message("It keeps the lowest of your {suit} for ducking a later trick.", suit=card.suit.title)
    if not play.is_decided and not play.is_high:
        yield Message("It is low enough that a later player may well overtake it.")


def _for_shortening(play: _Candidate) -> Iterator[Message]:
    if len(play.held) == 1 and play.position.out(play.card.suit):
        yield Message("It is the last of your {suit}, so you can discard when they are led.", suit=play.card.suit.title)


def _for_playing_high_early(play: _Candidate) -> Iterator[Message]:
    position, suit = play.position, play.card.suit
    out = position.out(suit)
    risk = max((position.chance_holds_none(seat, out) for seat in position.still_to_play), default=1)
    if play.is_high and suit is not Suit.HEARTS and risk < 0.1:
        likely = Message("It spends a high card while the others are likely to follow suit.")
        yield likely if risk else Message("It spends a high card while the others must follow suit.")

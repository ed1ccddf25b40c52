"""Styles of play. A style says which legal cards a character likes, and its level chooses among those."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from gongzhu.bots.player import Player
from gongzhu.bots.position import Position
from gongzhu.rules import HEARTS, PIG, SHEEP, TRANSFORMER, Card, Suit, View

EARLY_TRICKS = 4
_GUESSES, _AS_GOOD = 12, 0.1


class Style(NamedTuple):
    likes: Callable[[Position], Collection[Card]] = lambda _: ()
    """Where it likes no legal card, the level has a free choice."""
    exposes: Callable[[View], Collection[Card]] | None = None
    """None leaves exposing to the level."""


class StyledPlayer(NamedTuple):
    level: Player
    style: Style

    def play(self, view: View) -> Card:
        liked = self.style.likes(Position(view))
        cards = tuple(card for card in view.legal if card in liked) or view.legal
        return self.level.play(_NarrowedView(view.board, view.seat, view.hand, cards, match=view.match))

    def expose(self, view: View) -> Collection[Card]:
        return (self.style.exposes or self.level.expose)(view)


@dataclass(frozen=True)
class _NarrowedView(View):
    liked: tuple[Card, ...]

    @property
    def legal(self) -> tuple[Card, ...]:
        return self.liked


def _winners(position: Position) -> list[Card]:
    return [card for card in position.view.legal if position.beats_trick(card)]


def _hunting_the_sheep(position: Position) -> Collection[Card]:
    """Everyone wants it, and rules of thumb get only a fair share, so leads and diamonds are tried on some guesses."""
    legal = position.view.legal
    if SHEEP not in position.board.still_out or len(position.equals) == 1:
        return ()
    if position.trick.suit not in (None, Suit.DIAMONDS):
        return [card for card in legal if card.suit is not Suit.DIAMONDS]
    from gongzhu.bots.search import Search  # which imports numpy

    suits = [cards for suit in Suit if (cards := [card for card in legal if card.suit is suit])]
    tried = sorted({card for cards in suits for card in (cards[0], cards[-1])} | {SHEEP}.intersection(legal))
    chances = Search(position).sheep_chances(tried, _GUESSES)
    return [card for card, chance in zip(tried, chances, strict=True) if chance >= max(chances) - _AS_GOOD]


def _hunting_the_transformer(position: Position) -> Collection[Card]:
    """Nobody else wants it, so it is enough to stand highest in clubs."""
    trick, clubs = position.trick, position.held(Suit.CLUBS)
    if TRANSFORMER not in position.board.still_out or PIG in (*trick.cards, *position.board.piles[position.seat]):
        return ()
    if not trick.cards or trick.suit is Suit.CLUBS:
        return [card for card in clubs if card >= TRANSFORMER and position.beats_trick(card)][-1:]
    return [card for card in position.view.legal if card not in clubs or card < TRANSFORMER]


def _ducking(position: Position) -> Collection[Card]:
    """Any card that loses the trick; failing that, or on lead, one of the lowest."""
    legal = position.view.legal
    if losers := [card for card in legal if not position.beats_trick(card)]:
        return losers
    if position.trick.cards:
        return legal[:1] if position.still_to_play and legal[0] != PIG else ()
    return [card for card in legal if 3 * len(position.below(card)) < len(position.out(card.suit))]


def _taking_tricks(position: Position) -> Collection[Card]:
    """With a card that is likely to stand, unless the trick already holds a penalty or may draw the Pig."""
    if any(position.value(card) < 0 for card in position.trick.cards):
        return ()
    high = [card for card in _winners(position) if len(position.above(card)) <= 1 or not position.still_to_play]
    may_draw_pig = [card for card in position.held(Suit.SPADES) if card >= PIG and PIG in position.board.still_out]
    return set(high).difference(HEARTS, may_draw_pig, [SHEEP])


def _taking_early_tricks(position: Position) -> Collection[Card]:
    """While all can still follow suit, and with nothing that would catch the Transformer or miss the Sheep."""
    is_early = len(position.board.tricks) < EARLY_TRICKS
    cards = _taking_tricks(position) if is_early else ()
    return [card for card in cards if not position.still_to_play or card.suit is not Suit.CLUBS]


def _driving_the_pig(position: Position) -> Collection[Card]:
    """Lead spades that the Pig must overtake, and drop it on the first opponent who can be made to take it."""
    trick = position.trick
    if not trick.cards:
        return [card for card in position.held(Suit.SPADES) if card < PIG] if PIG in position.unseen else ()
    return [PIG] if not position.beats_trick(PIG) and not position.is_ours(trick.winner) else ()


def _flushing_the_sheep(position: Position) -> Collection[Card]:
    is_on_lead = not position.trick.cards
    return position.held(Suit.DIAMONDS) if is_on_lead and SHEEP in position.unseen else ()


def _leading_hearts(position: Position) -> Collection[Card]:
    if position.trick.cards:
        return ()
    return [card for card in position.held(Suit.HEARTS) if len(position.below(card)) < len(position.above(card))]


def _going_for_all_hearts(position: Position) -> Collection[Card]:
    """With a fair hand, and for as long as nobody else has a heart."""
    hearts, trick, legal = position.held(Suit.HEARTS), position.trick, position.view.legal
    is_collecting = position.collector == position.seat
    strength = sum(max(0, card.rank - 10) * (2 if card in HEARTS else 1) for card in position.view.hand) + len(hearts)
    if not is_collecting and (position.hearts_taken or strength < 1.3 * len(position.view.hand)):
        return ()
    sure = [card for card in legal if not position.above(card)]
    if not trick.cards:
        plain = [card for card in legal if card not in HEARTS]
        return [card for card in sure if card in HEARTS] or (sure if is_collecting else ()) or plain
    if not HEARTS.isdisjoint(trick.cards) and _winners(position):
        return _winners(position)[-1:]
    if legal[0].suit is not trick.suit:
        return [min(legal, key=lambda card: (card in HEARTS, card == SHEEP, card.rank))]
    return legal[:1]


def _everything(view: View) -> Collection[Card]:
    return view.exposable


def _only(card: Card) -> Callable[[View], Collection[Card]]:
    return lambda view: [card] if card in view.exposable else ()


SHEEP_HUNTER = Style(_hunting_the_sheep, _only(SHEEP))
TRANSFORMER_HUNTER = Style(_hunting_the_transformer, _only(TRANSFORMER))
DUCKER = Style(_ducking, lambda _: ())
TRICK_TAKER = Style(_taking_tricks)
EXPOSER = Style(exposes=_everything)
PIG_DRIVER = Style(_driving_the_pig)
SHEEP_FLUSHER = Style(_flushing_the_sheep, _only(SHEEP))
HEART_LEADER = Style(_leading_hearts)
EARLY_TAKER = Style(_taking_early_tricks)
HEART_COLLECTOR = Style(_going_for_all_hearts)

"""From the state of a deal to the place of every card. Nothing here remembers anything."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, Flag, auto
from functools import cached_property

from msgspec import Struct, structs

from gongzhu.animation.pose import Pose
from gongzhu.profiles.settings import HandOrder
from gongzhu.rules import HEARTS, SCORING_CARDS, SEATS, Board, Card, Hands, Suit, Trick, View
from gongzhu.table.game import Request
from gongzhu.table.layout import TableLayout

Slot = tuple[int, int]
"""A seat, and one of the 13 cards dealt to it. The table does not know which card a hidden slot holds."""
SLOTS = tuple((seat, index) for index in range(13) for seat in SEATS)

_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_HAND_ORDERS: dict[HandOrder, Callable[[Card], tuple[int, int]]] = {
    "ascending": lambda card: (_ALTERNATING.index(card.suit), card.rank),
    "descending": lambda card: (_ALTERNATING.index(card.suit), -card.rank),
    "by-rank": lambda card: (card.rank, _ALTERNATING.index(card.suit)),
}
_TRICKS_BEFORE_ENDING = 7
_RAISED, _SUNK, _FOCUS_LIFT = 0.17, -0.1, 0.06


class Zone(Enum):
    HAND = auto()
    HELD = auto()
    """In another seat's hand."""
    TRICK = auto()
    PILE = auto()


class Badge(Flag):
    NONE = 0
    BARRED = auto()
    EXPOSED = auto()
    FOCUSED = auto()
    HINTED = auto()


class Snapshot(Struct, frozen=True, dict=True):
    """All that the table shows at one moment."""

    view: View
    request: Request | None = None
    open_hands: Hands | None = None
    dealing: bool = False
    """The cards have yet to reach the hands."""
    lingering: bool = False
    """The trick just finished still lies in the middle."""
    order: HandOrder = "ascending"
    awaits_exposures: bool = False
    chosen: frozenset[Card] = frozenset()
    """Picked for exposing, and not yet confirmed."""
    focus: Card | None = None
    hint: Card | None = None
    marked: frozenset[Card] = frozenset()
    """Shown as hinted wherever they lie, and through any plays."""
    focus_is_inherited: bool = False
    """The focus was left behind by a played card, so it may move on to one that can be played."""

    @property
    def hand(self) -> list[Card]:
        return sorted(self.view.hand, key=_HAND_ORDERS[self.order])

    @property
    def is_only_watched(self) -> bool:
        """With all hands open, the person's cards answer to nothing until a play is asked for."""
        return self.open_hands is not None and self.request is None

    @property
    def is_open_ending(self) -> bool:
        """All hands are open, and short enough to be shown large."""
        return self.open_hands is not None and len(self.gathered.tricks) >= _TRICKS_BEFORE_ENDING

    @property
    def trick(self) -> Trick:
        return self.view.board.tricks[-1] if self.lingering else self.view.board.trick

    @cached_property
    def gathered(self) -> Board:
        """The board whose piles and scores are on show."""
        board = self.view.board
        return replace(board, plays=board.plays[:-1]) if self.lingering else board

    @property
    def holders(self) -> dict[Card, int]:
        """The seat that each card was dealt to, as far as the person knows."""
        board, hands = self.view.board, self.open_hands or (self.view.hand,)
        held = {card: seat for seat, hand in enumerate(hands) for card in hand}
        return held | dict(board.exposures) | {card: seat for seat in SEATS for card in board.played_by(seat)}

    @property
    def choices(self) -> tuple[Card, ...]:
        """The cards that answer the request."""
        return self.view.exposable if self.request == "expose" else self.view.legal if self.request else ()

    def moved_to(self, view: View, request: Request | None) -> "Snapshot":
        """The table at another point of the game. What the person has chosen or focused stays theirs."""
        if view == self.view:
            after = structs.replace(self, request=request)
        else:
            ends_trick = len(view.board.plays) == len(self.view.board.plays) + 1 and not view.board.trick.cards
            after = structs.replace(self, view=view, request=request, dealing=False, lingering=ends_trick, hint=None)
        if self.focus is None or (self.focus in view.hand and not self.focus_is_inherited):
            return after
        return structs.replace(after, focus=after.nearest_choice(self.hand.index(self.focus)), focus_is_inherited=True)

    def nearest_choice(self, place: int) -> Card | None:
        hand = self.hand
        return min(self.choices or hand, key=lambda card: abs(hand.index(card) - place), default=None)


class CardPlacement(Struct, frozen=True):
    card: Card | None
    zone: Zone
    pose: Pose
    badges: Badge = Badge.NONE


def arrange(snapshot: Snapshot, layout: TableLayout) -> dict[Slot, CardPlacement]:
    known = _own_hand(snapshot, layout) | _table_cards(snapshot, layout)
    placements = {}
    for seat in SEATS:
        cards = _identities(snapshot, seat)
        placements.update({(seat, i): known[card] for i, card in enumerate(cards) if card and card in known})
        held = [i for i, card in enumerate(cards) if card not in known]
        shown = sum(cards[i] is not None for i in held)
        for place, i in enumerate(held):
            if snapshot.is_open_ending:
                pose = layout.ending_pose(seat, place, len(held))
            elif snapshot.open_hands:
                pose = layout.open_pose(seat, place, len(held))
            else:
                pose = layout.held_pose(seat, place, len(held), shown)
            placements[seat, i] = CardPlacement(cards[i], Zone.HELD, pose, _badges(snapshot, cards[i]))
    return placements


def in_capture_order(cards: Iterable[Card]) -> list[Card]:
    """Hearts from the highest down, then the Pig, the Sheep and the Transformer."""
    return sorted(SCORING_CARDS.intersection(cards), key=lambda card: -card if card in HEARTS else card)


def _identities(snapshot: Snapshot, seat: int) -> list[Card | None]:
    """The card in each of a seat's slots, where the person may know it."""
    board = snapshot.view.board
    played = board.played_by(seat)
    if seat == 0:
        return [*sorted(snapshot.view.hand.union(played))]
    if snapshot.open_hands:
        return [*sorted(snapshot.open_hands[seat], key=_HAND_ORDERS["ascending"])]
    exposed = [card for card, holder in board.exposures if holder == seat]
    revealed = [card for card in played if card not in exposed]
    return [*revealed, *[None] * (13 - len(revealed) - len(exposed)), *exposed]


def _own_hand(snapshot: Snapshot, layout: TableLayout) -> dict[Card, CardPlacement]:
    hand, choices, placements = snapshot.hand, snapshot.choices, {}
    chosen = snapshot.chosen if snapshot.request == "expose" else ()
    for place, card in enumerate(hand):
        applying = {
            Badge.BARRED: bool(snapshot.request) and card not in choices,
            Badge.EXPOSED: card in snapshot.view.board.exposed or card in chosen,
            Badge.FOCUSED: card == snapshot.focus,
            Badge.HINTED: card == snapshot.hint or card in snapshot.marked,
        }
        badges = Badge(sum(badge.value for badge, applies in applying.items() if applies))
        lift = _RAISED if card in chosen or Badge.HINTED in badges else _SUNK if Badge.BARRED in badges else 0
        lift += _FOCUS_LIFT if badges & (Badge.FOCUSED | Badge.HINTED) == Badge.FOCUSED else 0
        placements[card] = CardPlacement(card, Zone.HAND, layout.hand_pose(place, len(hand), lift), badges)
    return placements


def _table_cards(snapshot: Snapshot, layout: TableLayout) -> dict[Card, CardPlacement]:
    board = snapshot.gathered
    poses = {card: (Zone.TRICK, layout.trick_pose(seat, n)) for n, (seat, card) in enumerate(snapshot.trick.plays)}
    for seat, pile in enumerate(board.piles):
        buried, captures = layout.buried_pose(seat), in_capture_order(pile)
        poses.update(dict.fromkeys(pile, (Zone.PILE, buried)))
        poses.update(
            {card: (Zone.PILE, layout.capture_pose(seat, n, len(captures))) for n, card in enumerate(captures)}
        )
    return {card: CardPlacement(card, zone, pose, _badges(snapshot, card)) for card, (zone, pose) in poses.items()}


def _badges(snapshot: Snapshot, card: Card | None) -> Badge:
    """Of a card outside the person's hand."""
    exposed = Badge.EXPOSED if card in snapshot.view.board.exposed else Badge.NONE
    return exposed | Badge.HINTED if card in snapshot.marked else exposed

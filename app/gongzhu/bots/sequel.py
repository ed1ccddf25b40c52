"""How a deal would have gone on after another card."""

from gongzhu.bots.levels import make_player
from gongzhu.bots.position import Position
from gongzhu.rules import Card, Deal, View
from gongzhu.rules.cards import PRIZES


def sequel_to(deal: Deal, ply: int, card: Card) -> tuple[Card, ...]:
    """The plays from `ply` to the end, starting with the card.

    The others repeat their real plays wherever the trick is still much the same, and elsewhere `hard` plays for them.
    It always plays for the seat under review, whose later mistakes would hide what the card was for.
    """
    other, stand_in = deal.rewound(ply).play(card), make_player("hard")
    seat = deal.rewound(ply).board.turn
    while not other.board.is_over:
        view = other.view(other.board.turn)
        repeated = None if view.seat == seat else _repeated(deal, view)
        other = other.play(repeated or stand_in.play(view))
    return other.board.plays[ply:]


def _repeated(deal: Deal, view: View) -> Card | None:
    ply = len(view.board.plays)
    if ply >= len(deal.board.plays) or (card := deal.board.plays[ply]) not in view.legal:
        return None
    return card if _situation(view, card) == _situation(deal.rewound(ply).view(view.seat), card) else None


def _situation(view: View, card: Card) -> tuple[object, ...]:
    trick = view.board.trick
    prizes = set(PRIZES).intersection(trick.cards)
    return trick.leader, trick.suit, trick.cards and trick.winner, prizes, Position(view).beats_trick(card)

"""A style in numbers: what a seat did in a finished deal."""

from gongzhu.bots.character_styles import EARLY_TRICKS
from gongzhu.rules import HEARTS, PIG, SHEEP, TRANSFORMER, Card, Deal, Suit


def habits(deal: Deal, seat: int) -> dict[str, int]:
    board, score = deal.board, deal.board.scores[seat]
    leads = [(4 * order, trick.suit) for order, trick in enumerate(board.tricks) if trick.leader == seat]
    return {
        "sheep": SHEEP in score.cards,
        "pigs": PIG in score.cards,
        "transformers": TRANSFORMER in score.cards,
        "hearts": len(score.cards & HEARTS),
        "all_hearts": score.all_hearts,
        "exposures": sum(holder == seat for _, holder in board.exposures),
        "tricks": sum(trick.winner == seat for trick in board.tricks),
        "early_tricks": sum(trick.winner == seat for trick in board.tricks[:EARLY_TRICKS]),
        "pig_drives": sum(suit is Suit.SPADES and _is_elsewhere(PIG, deal, seat, ply) for ply, suit in leads),
        "sheep_drives": sum(suit is Suit.DIAMONDS and _is_elsewhere(SHEEP, deal, seat, ply) for ply, suit in leads),
        "heart_leads": sum(suit is Suit.HEARTS for _, suit in leads),
        "overtakes": sum(_overtook_by_choice(deal, seat, order) for order in range(len(board.tricks))),
    }


def _is_elsewhere(card: Card, deal: Deal, seat: int, ply: int) -> bool:
    return card not in deal.hands[seat] and card not in deal.board.plays[:ply]


def _overtook_by_choice(deal: Deal, seat: int, trick: int) -> bool:
    place = (seat - deal.board.tricks[trick].leader) % 4
    if place == 0:
        return False
    before, card = deal.rewound(4 * trick + place), deal.board.tricks[trick].cards[place]
    top = before.board.trick.top
    return card.suit is top.suit and card > top > before.legal[0]

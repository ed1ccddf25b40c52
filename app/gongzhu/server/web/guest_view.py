"""A room with the rules already applied, so that the guest's page needs none.

It is worked out from the `RoomState` alone, so it cannot show more than its reader may see.
"""

from dataclasses import asdict, replace
from itertools import accumulate
from typing import Any

from gongzhu.base.messages import Message, Translate
from gongzhu.protocol.rooms import RoomState
from gongzhu.rules import LOSING_TOTAL, SEATS, TRANSFORMER, Board, Cause, Length, View, places, side_totals
from gongzhu.rules.wording import rules_title


def guest_view(room: RoomState, translate: Translate) -> dict[str, Any]:
    rules, seat = room.rules, room.seat or 0
    view: dict[str, Any] = room.model_dump(mode="json") | {
        "options": asdict(rules),
        "title": rules_title(rules).translated(translate),
        "sides": rules.sides,
        "side_totals": side_totals(room.totals, rules),
        "deals": None if rules.length is Length.TO_MINUS_1000 else rules.length.value,
        "losing_total": LOSING_TOTAL,
    }
    if room.deal is not None:
        board = room.deal.board(rules)
        objections = {card: View(board, seat, frozenset(room.deal.hand)).objection(card) for card in room.deal.hand}
        view["deal"] |= {
            "objections": {str(card): why.translated(translate) for card, why in objections.items() if why},
            "factors": {str(card): 4 if card == TRANSFORMER else 2 for card in board.exposed},
            "scores_by_trick": [
                replace(board, plays=board.plays[:ply]).totals for ply in range(0, len(board.plays) + 1, 4)
            ],
            "outcomes": [_outcome(board, each, translate) for each in SEATS] if board.is_over else None,
        }
    return view


def _outcome(board: Board, seat: int, translate: Translate) -> dict[str, Any]:
    """`steps` lead from the sum of the cards' `values` to the score, each with what it comes to."""
    score = board.scores[seat]
    values = {str(reason.cards[0]): reason.points for reason in score.reasons if reason.cause is Cause.CARD}
    steps = [reason for reason in score.reasons if reason.cause is not Cause.CARD]
    cards, *sums = accumulate((step.points for step in steps), initial=sum(values.values()))
    feat = Message("Grand Slam") if score.grand_slam else Message("All Hearts")
    return {
        "place": places(board.totals, board.rules)[seat],
        "side": side_totals(board.totals, board.rules)[seat],
        "values": values,
        "factor": 4 if TRANSFORMER in board.exposed else 2,
        "cards": cards,
        "steps": [(step.text.translated(translate), points) for step, points in zip(steps, sums, strict=True)],
        "feat": feat.translated(translate) if score.all_hearts else None,
    }

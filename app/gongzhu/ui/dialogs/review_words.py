"""What a review says of a mistake, beyond the coach's reason."""

from collections.abc import Sequence

from gongzhu.base.messages import Message, tr
from gongzhu.bots import Mistake
from gongzhu.bots.facts import paragraph
from gongzhu.qt.style import signed
from gongzhu.rules import Board, Card, card_name, side_totals
from gongzhu.rules.cards import PRIZES


def saving(mistake: Mistake) -> str:
    return tr(
        "On average, {better} would have saved {points} points over {played}",
        better=mistake.better.label,
        played=mistake.played.label,
        points=mistake.points,
    )


def outcome(played: Board, sequel: Board, names: Sequence[str]) -> str:
    """How the deal ends after the better card. It is one lie of the cards, so it need not end better."""
    would, did = (side_totals(board.totals, board.rules)[0] for board in (sequel, played))
    if not played.is_over:
        return tr("Played on from there, the deal ends at {would} for your side.", would=signed(would))
    if would < did:
        return tr(
            "This time the cards lay kindly for your play: you got {did}, where the better card gets {would}.",
            would=signed(would),
            did=signed(did),
        )
    if would == did:
        return tr("As the cards lay this time, your score is {did} either way.", did=signed(did))
    if played.rules.partners:
        scoring = Message("Playing on well from there, your side scores {would}, not {did}.")
    else:
        scoring = Message("Playing on well from there, you score {would}, not {did}.")
    changes = (_change(prize, played, sequel, names) for prize in PRIZES)
    return paragraph([scoring.filled(would=signed(would), did=signed(did)), *filter(None, changes)]).translated()


def _change(prize: Card, played: Board, sequel: Board, names: Sequence[str]) -> Message | None:
    """Only if it passes to or from the person's side."""
    did, would = (next(seat for seat, pile in enumerate(board.piles) if prize in pile) for board in (played, sequel))
    ours, name = played.rules.side_of(0), card_name(prize)
    if (did in ours) == (would in ours):
        return None
    if would == 0:
        return Message("You take {prize} instead of {name}.", prize=name, name=names[did])
    if did == 0:
        return Message("{name} takes {prize} instead of you.", prize=name, name=names[would])
    return Message("{name} takes {prize} instead of {other}.", prize=name, name=names[would], other=names[did])

"""The table in words, for a screen reader. It is told only what the scene shows, so it cannot give a card away."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from gongzhu.base.messages import tr
from gongzhu.qt.style import signed
from gongzhu.rules import SEATS, Board, Card, card_name
from gongzhu.rules.cards import PRIZES
from gongzhu.table.arrangement import Badge, Snapshot, in_capture_order


def announce(source: QObject, text: str) -> None:
    """Have a screen reader say this when it has finished what it is saying."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def spoken(card: Card) -> str:
    """In words, because many voices pass over ♠ in silence."""
    courts = {"J": tr("jack"), "Q": tr("queen"), "K": tr("king"), "A": tr("ace")}
    plain = tr("{rank} of {suit}", rank=courts.get(card.rank_letter, card.rank), suit=card.suit.title)
    return _listed([plain, card_name(card).translated()]) if card in PRIZES else plain


def card_in_hand(card: Card, badges: Badge, snapshot: Snapshot) -> str:
    is_exposing = snapshot.request == "expose"
    notes = {
        tr("cannot be exposed") if is_exposing else tr("cannot be played"): Badge.BARRED in badges,
        tr("exposed"): Badge.EXPOSED in badges and not is_exposing,
        tr("suggested"): Badge.HINTED in badges,
    }
    return _listed([spoken(card), *(note for note, applies in notes.items() if applies)])


def play(seat: int, card: Card, names: Sequence[str]) -> str:
    if seat == 0:
        return tr("You play {card}.", card=spoken(card))
    return tr("{name} plays {card}.", name=names[seat], card=spoken(card))


def seat_summary(name: str, score: int, *, has_turn: bool, match_total: int | None = None) -> str:
    if has_turn:
        summary = tr("{name}, score {score}, to play", name=name, score=signed(score))
    else:
        summary = tr("{name}, score {score}", name=name, score=signed(score))
    return (
        summary if match_total is None else tr("{summary}, match {total}", summary=summary, total=signed(match_total))
    )


def seat_cards(captured: Iterable[Card], shown: Sequence[Card]) -> str:
    """`shown` are the cards that lie face up in the seat's hand."""
    captures = in_capture_order(captured)
    taken = tr("Has taken {cards}.", cards=_cards(captures)) if captures else tr("Has taken no scoring cards.")
    return f"{taken} {tr('Holds {cards}.', cards=_cards(shown))}" if shown else taken


def news(before: Snapshot, after: Snapshot, names: Sequence[str]) -> Iterator[str]:
    """What has happened between two snapshots of one deal, a sentence at a time."""
    old, new = before.view.board, after.view.board
    for card, seat in new.exposures:
        if card not in old.exposed:
            yield (
                tr("{name} exposes {card}.", name=names[seat], card=spoken(card))
                if seat
                else tr("You expose {card}.", card=spoken(card))
            )
    if len(new.plays) < len(old.plays):
        yield tr("Back to trick {number}.", number=len(new.tricks) + 1)
    elif len(new.plays) == len(old.plays) + 1:
        yield play(old.turn, new.plays[-1], names)
        if not new.trick.cards:
            yield _trick_taken(new, names)
    if after.gathered.is_over and not before.gathered.is_over:
        scores = (seat_summary(names[seat], new.totals[seat], has_turn=False) for seat in SEATS)
        yield tr(
            "The deal is over. {scores}. Won by {winners}.",
            scores=tr("; ").join(scores),
            winners=_listed(names[seat] for seat in new.winners),
        )


def _trick_taken(board: Board, names: Sequence[str]) -> str:
    trick = board.tricks[-1]
    name, cards = names[trick.winner], _cards(in_capture_order(trick.cards))
    if not cards:
        return tr("{name} takes the trick.", name=name) if trick.winner else tr("You take the trick.")
    score = signed(board.totals[trick.winner])
    if trick.winner:
        return tr("{name} takes the trick with {cards} in it, and has {score}.", name=name, cards=cards, score=score)
    return tr("You take the trick with {cards} in it, and have {score}.", cards=cards, score=score)


def _cards(cards: Iterable[Card]) -> str:
    return _listed(map(spoken, cards))


def _listed(phrases: Iterable[str]) -> str:
    return tr(", ").join(phrases)

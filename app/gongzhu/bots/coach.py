"""Hints and reviews, both from what the player could know at the time. Here `expert` chooses, and facts explain."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gongzhu.base.messages import Message
from gongzhu.bots.exposing_reasons import for_exposing, for_hiding
from gongzhu.bots.facts import Claim, Fact, Names, bullets, names_seen_from, paragraph, unnamed_prizes
from gongzhu.bots.faults import faults
from gongzhu.bots.levels import make_player
from gongzhu.bots.position import Position
from gongzhu.bots.reasons import reasons
from gongzhu.bots.sequel import sequel_to
from gongzhu.rules import Card, Deal, View, card_name

if TYPE_CHECKING:
    from gongzhu.bots.search import Search

MOST_MISTAKES = 3
REVIEW_GUESSES = 320
# A mistake must cost this many standard errors of the search, and this share of the stake.
LEAST_ERRORS, LEAST_COST = 3, 0.04
PLAN_GUESSES, PLAN_CHANCE = 48, 0.3


@dataclass(frozen=True)
class Hint:
    """`reason` names the card, and then puts `facts` into words."""

    card: Card
    reason: Message
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class ExposingHint:
    """`facts` has one for each card that may be exposed, and `cards` are those that should be."""

    cards: frozenset[Card]
    reason: Message
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Mistake:
    """`ply` cards came before it. `points` is the margin that `better` would have saved, on average."""

    ply: int
    played: Card
    better: Card
    points: int
    reason: Message
    facts: tuple[Fact, ...] = ()
    sequel: tuple[Card, ...] = ()
    """The rest of the deal from `better` on."""
    collector: int | None = None
    """The seat for whose All Hearts the better card plays, if it does."""

    def reason_naming(self, names: Names) -> Message:
        """`reason`, with the seats called as a table calls them."""
        return paragraph(_sentences(self.facts, self.better, names))


def hint(view: View, stop: threading.Event | None = None, names: Names = ()) -> Hint:
    """The card that `expert` would play, on the view's own turn. `names` are the seats'. Raises `Stopped`."""
    if not view.legal:
        raise ValueError(f"it is not the turn of seat {view.seat}")
    if len(view.legal) == 1:
        return explain(view, view.legal[0], names)
    search, card = _think(view, stop)
    return explain(view, card, names, _planned_collector(search, card))


def explain(view: View, card: Card, names: Names = (), collector: int | None = None) -> Hint:
    """The best that can be said for a card, with no search. `collector` is as in `Mistake`."""
    position = Position(view)
    if len(position.equals) == 1:
        facts = [Fact(Claim.ONLY_CARD if len(view.legal) == 1 else Claim.ALL_EQUAL)]
    else:
        facts = _plan(position, card, collector) or next(reasons(position, card), [])
    sentences = _sentences(facts, card, names or names_seen_from(view.seat))
    opening = Message("Play {card}.", card=card.label)
    if unnamed_prizes([card], facts):
        opening = Message("Play {card}, {prize}.", card=card.label, prize=card_name(card))
    return Hint(card, paragraph([opening, *sentences]), tuple(facts))


def exposing_hint(view: View) -> ExposingHint:
    """What `expert` would expose, for a view that has a card to expose."""
    position, cards = Position(view), frozenset(make_player("expert").expose(view))
    facts = tuple((for_exposing if card in cards else for_hiding)(position, card) for card in view.exposable)
    return ExposingHint(cards, bullets([fact.sentence(()) for fact in facts]), facts)


def review(
    deal: Deal, seat: int, stop: threading.Event | None = None, progress: Callable[[int, int], None] | None = None
) -> list[Mistake]:
    """The seat's costliest plays, worst first. `progress` hears of choices done and in all. Raises `Stopped`."""
    views = [deal.rewound(ply).view(seat) for ply in range(len(deal.board.plays))]
    choices = [view for view in views if view.legal and len(Position(view).equals) > 1]
    mistakes = []
    for done, view in enumerate(choices, 1):
        if mistake := _judge(deal, view, stop):
            mistakes.append(mistake)
        if progress:
            progress(done, len(choices))
    return sorted(mistakes, key=lambda mistake: -mistake.points)[:MOST_MISTAKES]


def explain_mistake(deal: Deal, ply: int, sequel: tuple[Card, ...], points: int, collector: int | None) -> Mistake:
    """A mistake from what the search found, which is all that need be stored of it."""
    before, played, better = deal.rewound(ply), deal.board.plays[ply], sequel[0]
    view = before.view(before.board.turn)
    position = Position(view)
    facts = _plan(position, better, collector) or _differences(position, played, better)
    facts = [*(Fact(Claim.IS_PRIZE, card, card) for card in unnamed_prizes([played, better], facts)), *facts]
    reason = paragraph(_sentences(facts, better, names_seen_from(view.seat)))
    return Mistake(ply, played, better, points, reason, tuple(facts), sequel, collector)


def _think(view: View, stop: threading.Event | None) -> tuple["Search", Card]:
    from gongzhu.bots.expert import best_card
    from gongzhu.bots.search import Search

    search = Search(Position(view), stop)
    return search, best_card(search)


def _judge(deal: Deal, view: View, stop: threading.Event | None) -> Mistake | None:
    ply = len(view.board.plays)
    played, (search, better) = deal.board.plays[ply], _think(view, stop)
    if any(played in run and better in run for run in search.position.equals):
        return None
    # Fresh guesses, since those that picked the better card flatter it.
    with_better, with_played = search.try_cards([better, played], REVIEW_GUESSES)
    costs = with_better - with_played
    cost, error = float(costs.mean()), float(costs.std()) / REVIEW_GUESSES**0.5
    if cost < max(LEAST_ERRORS * error, LEAST_COST * search.stake):
        return None
    return explain_mistake(deal, ply, sequel_to(deal, ply, better), round(cost), _planned_collector(search, better))


def _differences(position: Position, played: Card, better: Card) -> list[Fact]:
    """The most telling fault of the card played, and merit of the better, that the other card does not share."""

    def gist(fact: Fact) -> tuple[Claim, Card | None]:
        return fact.claim, fact.prize

    shared_faults = {gist(fault) for fault in faults(position, better)}
    shared_merits = {gist(fact) for reason in reasons(position, played) for fact in reason}
    fault = [each for each in faults(position, played) if gist(each) not in shared_faults][:1]
    merit = next((each for each in reasons(position, better) if gist(each[-1]) not in shared_merits), [])
    return list(dict.fromkeys([*merit[:-1], *fault, *merit[-1:]]))


def _planned_collector(search: "Search", card: Card) -> int | None:
    position = search.position
    if position.hearts_taken and (position.collector is None or not position.is_ours(position.collector)):
        return None
    chances = search.all_hearts_chances(card, PLAN_GUESSES)
    return next((seat for seat in position.view.rules.side_of(position.seat) if chances[seat] >= PLAN_CHANCE), None)


def _plan(position: Position, card: Card, collector: int | None) -> list[Fact]:
    """A plan to take every heart turns the usual reasons upside down, so it comes before them."""
    if collector is None:
        return []
    if collector == position.seat:
        taken = position.hearts_taken
        so_far = Fact(Claim.YOU_COLLECT, number=taken) if taken > 1 else Fact(Claim.NO_HEARTS_TO_OTHERS)
        return [so_far, Fact(Claim.PLAYS_FOR_ALL_HEARTS, card)]
    return [Fact(Claim.PLAYS_FOR_PARTNERS_HEARTS, card, seats=(collector,))]


def _sentences(facts: Sequence[Fact], card: Card, names: Names) -> list[Message]:
    on_balance = Message("No one fact decides: {card} did best over many guesses at the hidden cards.", card=card.label)
    is_decided = any(fact.claim is not Claim.IS_PRIZE for fact in facts)
    return [*(fact.sentence(names) for fact in facts), *([] if is_decided else [on_balance])]

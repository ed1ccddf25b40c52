"""The policy network, with no search."""

from dataclasses import replace
from typing import NamedTuple

from gongzhu.bots.guessing import seen_from
from gongzhu.bots.inference import Opinion
from gongzhu.bots.normal import NormalPlayer
from gongzhu.bots.position import Position
from gongzhu.bots.tables import EXPOSING_ORDER, KEEP_HIDDEN, Array
from gongzhu.rules import HEARTS, Card, View

_OBVIOUS = 0.8
"""The small network is this sure of over half of all choices, and the policy then agrees 99 times in 100."""


class Candidate(NamedTuple):
    card: Card
    chance: float


def best_card(view: View) -> Card:
    position = Position(view)
    if len(position.equals) == 1:
        return view.legal[-1]
    opinion = Opinion(seen_from(view))
    if not position.all_hearts_threatens:
        quick_choice = candidates(position, opinion.quick_chances)[0]
        if quick_choice.chance >= _OBVIOUS:
            return quick_choice.card
    return candidates(position, opinion.chances)[0].card


def cards_to_expose(view: View) -> tuple[Card, ...]:
    shown: tuple[Card, ...] = ()
    for ply, card in enumerate(EXPOSING_ORDER, -len(EXPOSING_ORDER)):
        if card in view.exposable:
            board = replace(view.board, exposures=tuple((own, view.seat) for own in shown))
            chances = Opinion(replace(seen_from(replace(view, board=board)), ply=ply)).chances
            if chances[card] > chances[KEEP_HIDDEN]:
                shown += (card,)
    return shown


def candidates(position: Position, move_chances: Array) -> list[Candidate]:
    """One card from each run of equal cards, with the chance of the whole run. The likeliest is first."""
    chances = move_chances.tolist()
    if stopper := _last_chance_against_all_hearts(position):
        chances[stopper] += 1
    found = [Candidate(max(run, key=chances.__getitem__), sum(chances[c] for c in run)) for run in position.equals]
    return sorted(found, key=lambda candidate: -candidate.chance)


def _last_chance_against_all_hearts(position: Position) -> Card | None:
    """The policy is slow to pay for stopping All Hearts, so a seat without the top heart takes the rules' advice."""
    if not position.all_hearts_threatens or max(HEARTS & position.board.still_out) in position.view.hand:
        return None
    card = NormalPlayer().play(position.view)
    return card if position.stops_all_hearts(card) else None

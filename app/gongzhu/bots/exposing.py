"""Which cards `hard` and `expert` expose: the policy's choice, unless the totals call for more risk or less."""

import threading
from dataclasses import replace

import numpy as np

from gongzhu.bots.batch import FIRST_PLY, Batch
from gongzhu.bots.guessing import guess_deals, seeded_by, seen_from
from gongzhu.bots.inference import Predictions
from gongzhu.bots.network import MOVES
from gongzhu.bots.objective import Objective
from gongzhu.bots.play_outs import PlayOuts
from gongzhu.bots.position import Position
from gongzhu.bots.shortlist import LIKING_SLOPE
from gongzhu.bots.tables import EXPOSING_ORDER, KEEP_HIDDEN
from gongzhu.rules import Card, View

GUESSES = 192


def cards_to_expose(view: View, stop: threading.Event | None = None) -> tuple[Card, ...]:
    objective = Objective(view, seen_from(view))
    decided: dict[Card, int] = {}
    for ply, card in enumerate(EXPOSING_ORDER, FIRST_PLY):
        if card in view.exposable:
            board = replace(view.board, exposures=tuple((own, view.seat) for own in _shown(decided)))
            chances = Predictions(replace(seen_from(replace(view, board=board)), ply=ply)).chances
            usual, other = sorted((KEEP_HIDDEN, card), key=lambda move: -chances[move])
            decided[card] = usual
            if objective.is_match:
                play_outs = _played_out(view, [decided, decided | {card: other}], stop)
                if _second_suits_the_match(play_outs, objective, chances[other] / chances[usual]):
                    decided[card] = other
    return _shown(decided)


def _shown(decided: dict[Card, int]) -> tuple[Card, ...]:
    return tuple(card for card, move in decided.items() if move != KEEP_HIDDEN)


def _played_out(view: View, choices: list[dict[Card, int]], stop: threading.Event | None) -> PlayOuts:
    """To the very end, since exposing changes the spread of the results, which the critic does not forecast."""
    rng = seeded_by(view)
    guesses = guess_deals(Position(view), np.zeros((3, MOVES)), GUESSES, rng)
    start = Batch.start(guesses.tables, guesses.hands, guesses.leader, guesses.options)
    play_outs = PlayOuts(start, len(choices), view.seat, rng, stop)
    for ply, card in enumerate(EXPOSING_ORDER, FIRST_PLY):
        if card in choices[0]:
            play_outs.play_until(ply)
            play_outs.choose([choice[card] for choice in choices])
    play_outs.play_until(52)
    return play_outs


def _second_suits_the_match(play_outs: PlayOuts, objective: Objective, policy_odds: float) -> bool:
    """It must gain more than a standard error, and owe as much to the totals."""
    ends, margins = play_outs.batch, play_outs.batch.margins()
    [gains] = np.diff(play_outs.by_choice(objective.worth(ends, margins)), axis=0)
    [gains_in_margin] = np.diff(play_outs.by_choice(margins), axis=0)
    leaning = LIKING_SLOPE * ends.stakes()[0] * np.log(policy_odds + 1e-9)
    return bool(gains.mean() + min(leaning, -gains_in_margin.mean()) > gains.std() / GUESSES**0.5)

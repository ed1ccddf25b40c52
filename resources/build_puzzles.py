"""Find the puzzles, and write `puzzles/positions.json`. Every run gives the same ones.

Each needs a title and a reason in `puzzles/texts.json`, under its id.
"""

import hashlib
import json
import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

from gongzhu.base.files import write_whole
from gongzhu.bots.goal_search import CardGoal, GoalSearch
from gongzhu.bots.normal import NormalPlayer
from gongzhu.bots.puzzles import GoalKind
from gongzhu.rules import (
    ACE_OF_HEARTS,
    CLASSIC,
    DECK,
    HEARTS,
    PIG,
    SEATS,
    SHEEP,
    TRANSFORMER,
    Board,
    Card,
    Deal,
    Suit,
    Trick,
    View,
)
from gongzhu.rules.cards import JACK


class Size(NamedTuple):
    tricks: int
    puzzles: int
    greatest_chance: float
    """Of solving one by guessing, so that a longer puzzle takes more than one right card."""
    most_searches: int
    """Before a goal is given up at this size."""
    seed: int = 1


SIZES = (
    Size(2, 2, 1 / 2, 200),
    Size(3, 11, 1 / 2, 2500),
    Size(4, 11, 1 / 6, 2500),
    Size(5, 9, 1 / 12, 1200),
    Size(6, 2, 1 / 24, 400),
    Size(2, 1, 1 / 2, 400, seed=2),
    Size(4, 4, 1 / 6, 800, seed=2),
)
MOST_DEALS, VARIATIONS = 4000, 25
MOST_OF_ONE_IDEA = 6
_SPADE_SEVEN = Card.of(Suit.SPADES, 7)
_ANIMALS = (PIG, SHEEP, TRANSFORMER)
_COLLECTING = (GoalKind.ALL_HEARTS, GoalKind.STOP_ALL_HEARTS)


@dataclass(frozen=True)
class Found:
    kind: GoalKind
    deal: Deal
    idea: str
    answer: Card
    obvious: Card
    chance: float

    @property
    def difficulty(self) -> float:
        """The bits of luck that a guesser needs, and one for each card in the hand."""
        return len(self.deal.view(0).hand) - math.log2(self.chance)

    def to_json(self) -> dict[str, object]:
        hands, plays = [_written(sorted(hand)) for hand in self.deal.hands], _written(self.deal.board.plays)
        return {
            "id": hashlib.sha256(f"{self.kind} {hands} {plays}".encode()).hexdigest()[:8],
            "goal": self.kind,
            "idea": self.idea,
            "hands": hands,
            "plays": plays,
            "answer": str(self.answer),
            "obvious": str(self.obvious),
        }


def _written(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def endings(rng: random.Random, tricks: int, *, collecting: bool) -> Iterator[Deal]:
    """Deals played at random up to seat 0's turn, with so many tricks left.

    The animals are often held back. With `collecting`, the seat with ♥A is helped to the hearts.
    """
    while True:
        deck = rng.sample(DECK, 52)
        hands, plays = [deck[13 * seat : 13 * seat + 13] for seat in SEATS], list[Card]()
        dealt = [frozenset(hand) for hand in hands]
        first = leader = deck.index(_SPADE_SEVEN) // 13
        collector = deck.index(ACE_OF_HEARTS) // 13 if collecting else None
        held_back = [animal for animal in _ANIMALS if rng.random() < 0.8]
        for cards_played in [4] * (13 - tricks) + [rng.choice((0, 0, 0, 1, 2, 3))]:
            trick: list[Card] = []
            for order in range(cards_played):
                seat = (leader + order) % 4
                legal = [card for card in hands[seat] if trick and card // 13 == trick[0] // 13] or hands[seat]
                liked = [card for card in legal if card not in held_back]
                if collector is not None:
                    liked = _helping(collector, seat, Trick(leader, tuple(trick)), liked)
                trick.append(rng.choice(liked or legal))
                hands[seat].remove(trick[-1])
            plays += trick
            leader = Trick(leader, tuple(trick)).winner if cards_played == 4 else (leader + cards_played) % 4
        turned = tuple(dealt[(leader + seat) % 4] for seat in SEATS)
        yield Deal(turned, Board(CLASSIC, (first - leader) % 4, plays=tuple(plays)))


def _helping(collector: int, seat: int, trick: Trick, cards: list[Card]) -> list[Card]:
    hearts, others = sorted(HEARTS.intersection(cards)), [card for card in cards if card not in HEARTS]
    if seat == collector:
        return [heart for heart in hearts[-1:] if heart.rank > JACK] or others
    return hearts[:1] if hearts and trick.cards and trick.winner == collector else others


def variations(rng: random.Random, deal: Deal) -> Iterator[Deal]:
    """The same tricks played, with the other cards swapped about wherever nobody has shown a void."""
    board, hands = deal.board, [set(hand) for hand in deal.hands]
    voids = [board.voids(seat) for seat in SEATS]
    holders = {card: deal.holder(card) for card in DECK if card not in (*board.plays, _SPADE_SEVEN)}
    for _ in range(VARIATIONS):
        for _ in holders:
            first, second = rng.sample(list(holders), 2)
            one, other = holders[first], holders[second]
            if one != other and first.suit not in voids[other] and second.suit not in voids[one]:
                holders[first], holders[second] = other, one
                hands[one] ^= {first, second}
                hands[other] ^= {first, second}
        yield Deal(tuple(map(frozenset, hands)), board)


def is_worth_wanting(kind: GoalKind, view: View) -> bool:
    """Whether the goal's name fits the position, and a player would want it."""
    board = view.board
    out, own = board.still_out, board.piles[0]
    heart_takers = [seat for seat in SEATS if not HEARTS.isdisjoint(board.piles[seat])]
    if kind in _COLLECTING:
        is_own = kind is GoalKind.ALL_HEARTS
        return len(heart_takers) == 1 and (heart_takers == [0]) == is_own and 2 <= len(HEARTS & out) <= 7
    if len(heart_takers) < 2:  # All Hearts would turn the Pig and the Sheep
        return False
    match kind:
        case GoalKind.PASS_PIG | GoalKind.DODGE_PIG:
            return PIG in out and (PIG in view.hand) == (kind is GoalKind.PASS_PIG)
        case GoalKind.SAVE_SHEEP | GoalKind.CATCH_SHEEP:
            return SHEEP in out and (SHEEP in view.hand) == (kind is GoalKind.SAVE_SHEEP)
        case GoalKind.PIG_TO_WEST:
            return PIG in out
        case GoalKind.SHEEP_WITHOUT_PIG:
            return out >= {PIG, SHEEP}
        case GoalKind.DOUBLE_SHEEP:
            return out >= {SHEEP, TRANSFORMER} and PIG not in out and board.totals[0] > -20
        case GoalKind.DODGE_TRANSFORMER:
            return TRANSFORMER in out and SHEEP not in out and board.totals[0] < -30
        case GoalKind.LONE_TRANSFORMER:
            return TRANSFORMER in out and SHEEP not in out and len(out) > 1 and not board.scores[0].cards
    return len(HEARTS & out) > 1 and SHEEP not in own


def obvious_card(view: View, goal: CardGoal) -> Card:
    """The rule of thumb: play high for what you want, and duck or throw away what you do not."""
    trick, legal = view.board.trick, sorted(view.legal, key=lambda card: card.rank)
    is_discard = bool(trick.cards) and legal[0].suit is not trick.suit
    if goal.prevent or (goal.takes and goal.seat == 0):
        if is_discard:
            return next((card for card in legal if card not in goal.takes), legal[0])
        suits = {card.suit for card in goal.takes}
        return max(legal, key=lambda card: (card.suit in suits, card.rank))
    if is_discard:
        return max(legal, key=lambda card: (card in goal.cards, card.rank))
    if not trick.cards:
        return min(legal, key=lambda card: (card in goal.cards, card.rank))
    return max((card for card in legal if card < trick.top), default=legal[0])


def idea_of(deal: Deal, goal: CardGoal, answer: Card, line: Deal) -> str:
    """What the first card does. `line` is the deal played on from it, rightly on both sides."""
    view, trick = deal.view(0), deal.board.trick
    suit = sorted(card for card in view.hand if card.suit is answer.suit)
    takes_trick = line.board.tricks[len(deal.board.tricks)].winner == 0
    if trick.cards and answer.suit is not trick.suit:
        return "discard to make a void" if len(suit) == 1 else "discard from length"
    if trick.cards:
        return "take the trick" if takes_trick else "duck" if answer == suit[0] else "unblock"
    if answer in goal.cards:
        return "lead a card of the goal"
    if takes_trick:
        return "cash a last card" if len(suit) == 1 else "draw their cards"
    return "exit with a last card" if len(suit) == 1 else "exit low" if answer == suit[0] else "exit high"


def as_puzzle(kind: GoalKind, deal: Deal) -> Found | None:
    """A puzzle has one right card, or one run of equal cards, and neither obvious play is it."""
    view = deal.view(0)
    goal = kind.goal(deal.board)
    search, obvious = GoalSearch(deal, goal), obvious_card(view, goal)
    chances = search.chances(deal)
    right = [card for card in chances if chances[card]]
    if not right or obvious in right or not _is_one_run(right, view) or NormalPlayer().play(view) in right:
        return None
    line = deal
    while goal.outcome(line.board) is None:
        line = line.play(search.best_defence(line) if line.board.turn else search.winning_cards(line)[0])
    chance = sum(chances.values()) / len(chances)
    if len(line.board.tricks) < 12 + (len(view.hand) == 2):
        return None
    return Found(kind, deal, idea_of(deal, goal, right[0], line), right[0], obvious, chance)


def _is_one_run(cards: Sequence[Card], view: View) -> bool:
    in_play = view.unseen.union(view.hand, view.board.trick.cards)
    return cards[0].suit is cards[-1].suit and in_play.intersection(DECK[cards[0] : cards[-1] + 1]) == set(cards)


def find_one(kind: GoalKind, size: Size, spent_ideas: set[str]) -> Found | None:
    def fitting(deals: Iterable[Deal]) -> Iterator[Deal]:
        return (deal for deal in deals if is_worth_wanting(kind, deal.view(0)) and len(deal.legal) > 1)

    rng = random.Random(f"{size.seed} {size.tricks} {kind}")
    starts = fitting(islice(endings(rng, size.tricks, collecting=kind in _COLLECTING), MOST_DEALS))
    for deal in islice(fitting(each for start in starts for each in variations(rng, start)), size.most_searches):
        puzzle = as_puzzle(kind, deal)
        if puzzle and puzzle.chance <= size.greatest_chance and puzzle.idea not in spent_ideas:
            return puzzle
    return None


def find_all() -> list[Found]:
    """The goals used least come first. No two puzzles share their goal and their idea."""
    found: list[Found] = []
    for size, wanted in zip(SIZES, accumulate(size.puzzles for size in SIZES), strict=True):
        goals = Counter(each.kind for each in found)
        for kind in sorted(GoalKind, key=goals.__getitem__):
            ideas = Counter(each.idea for each in found)
            spent = {each.idea for each in found if each.kind is kind or ideas[each.idea] >= MOST_OF_ONE_IDEA}
            if len(found) < wanted and (puzzle := find_one(kind, size, spent)):
                print(f"{size.tricks} tricks, {kind}: {puzzle.idea}", flush=True)
                found.append(puzzle)
    return sorted(found, key=lambda puzzle: puzzle.difficulty)


if __name__ == "__main__":
    positions = json.dumps([puzzle.to_json() for puzzle in find_all()], indent=1) + "\n"
    write_whole(Path(__file__).parent / "puzzles" / "positions.json", positions.encode())

"""The puzzles that come with the game. `resources/build_puzzles.py` finds them."""

import json
from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from gongzhu.base.messages import Message, tr, tr_resource
from gongzhu.base.paths import resource
from gongzhu.bots.goal_search import CardGoal
from gongzhu.rules import HEARTS, SEATS, Board, Card, Deal, card_name, parse_cards
from gongzhu.rules.cards import PRIZES

PUZZLES_IN_A_GRADE = 10


class GoalKind(StrEnum):
    PASS_PIG = "pass-pig"
    DODGE_PIG = "dodge-pig"
    PIG_TO_WEST = "pig-to-west"
    SAVE_SHEEP = "save-sheep"
    CATCH_SHEEP = "catch-sheep"
    SHEEP_WITHOUT_PIG = "sheep-without-pig"
    DOUBLE_SHEEP = "double-sheep"
    DODGE_TRANSFORMER = "dodge-transformer"
    LONE_TRANSFORMER = "lone-transformer"
    NO_HEARTS = "no-hearts"
    ALL_HEARTS = "all-hearts"
    STOP_ALL_HEARTS = "stop-all-hearts"

    @property
    def heading(self) -> Message:
        return {
            GoalKind.PASS_PIG: Message("Pass the Pig on"),
            GoalKind.DODGE_PIG: Message("Dodge the Pig"),
            GoalKind.PIG_TO_WEST: Message("Give West the Pig"),
            GoalKind.SAVE_SHEEP: Message("Save the Sheep"),
            GoalKind.CATCH_SHEEP: Message("Catch the Sheep"),
            GoalKind.SHEEP_WITHOUT_PIG: Message("Sheep, but no Pig"),
            GoalKind.DOUBLE_SHEEP: Message("Double the Sheep"),
            GoalKind.DODGE_TRANSFORMER: Message("Dodge the Transformer"),
            GoalKind.LONE_TRANSFORMER: Message("Only the Transformer"),
            GoalKind.NO_HEARTS: Message("Stay out of hearts"),
            GoalKind.ALL_HEARTS: Message("Collect All Hearts"),
            GoalKind.STOP_ALL_HEARTS: Message("Stop All Hearts"),
        }[self]

    def goal(self, board: Board) -> CardGoal:
        """For a puzzle that starts at this board."""
        pig, sheep, transformer = (frozenset({card}) for card in PRIZES)
        collector = max(SEATS, key=lambda seat: len(HEARTS.intersection(board.piles[seat])))
        return {
            GoalKind.PASS_PIG: CardGoal(avoids=pig),
            GoalKind.DODGE_PIG: CardGoal(avoids=pig),
            GoalKind.PIG_TO_WEST: CardGoal(pig, seat=1),
            GoalKind.SAVE_SHEEP: CardGoal(sheep),
            GoalKind.CATCH_SHEEP: CardGoal(sheep),
            GoalKind.SHEEP_WITHOUT_PIG: CardGoal(sheep, pig),
            GoalKind.DOUBLE_SHEEP: CardGoal(sheep | transformer),
            GoalKind.DODGE_TRANSFORMER: CardGoal(avoids=transformer),
            GoalKind.LONE_TRANSFORMER: CardGoal(transformer, board.still_out - transformer),
            GoalKind.NO_HEARTS: CardGoal(avoids=HEARTS & board.still_out),
            GoalKind.ALL_HEARTS: CardGoal(HEARTS),
            GoalKind.STOP_ALL_HEARTS: CardGoal(HEARTS, seat=collector, prevent=True),
        }[self]


@dataclass(frozen=True)
class Puzzle:
    """Seat 0 is to play, under the classic rules. Progress is stored by `id`; `number` is the place in the list."""

    id: str
    number: int
    kind: GoalKind
    idea: str
    hands: list[str]
    plays: str
    answer: Card
    obvious: Card

    @cached_property
    def deal(self) -> Deal:
        return Deal.start(map(parse_cards, self.hands)).play_all(parse_cards(self.plays))

    @cached_property
    def goal(self) -> CardGoal:
        return self.kind.goal(self.deal.board)

    @property
    def tricks(self) -> int:
        return 13 - len(self.plays.split()) // 4

    @property
    def title(self) -> str:
        return tr_resource(_texts()[self.id]["title"])

    @property
    def why(self) -> str:
        return tr_resource(_texts()[self.id]["why"])

    @property
    def task(self) -> str:
        """The goal in a sentence."""
        collector = seat_name(self.goal.seat)
        return {
            GoalKind.PASS_PIG: tr("You hold the Pig, ♠Q. Make someone else take it."),
            GoalKind.DODGE_PIG: tr("Do not take the Pig, ♠Q."),
            GoalKind.PIG_TO_WEST: tr("Make West, on your left, take the Pig, ♠Q."),
            GoalKind.SAVE_SHEEP: tr("You hold the Sheep, ♦J. Take it in a trick of your own."),
            GoalKind.CATCH_SHEEP: tr("Take the Sheep, ♦J."),
            GoalKind.SHEEP_WITHOUT_PIG: tr("Take the Sheep, ♦J, and do not take the Pig, ♠Q."),
            GoalKind.DOUBLE_SHEEP: tr("Take both the Sheep, ♦J, and the Transformer, ♣10."),
            GoalKind.DODGE_TRANSFORMER: tr("Do not take the Transformer, ♣10, which would double your losses."),
            GoalKind.LONE_TRANSFORMER: tr("Take the Transformer, ♣10, and no other scoring card: alone it is +50."),
            GoalKind.NO_HEARTS: tr("Take none of the hearts that are left."),
            GoalKind.ALL_HEARTS: tr("You have taken every heart so far. Take the rest too."),
            GoalKind.STOP_ALL_HEARTS: tr(
                "{name} has taken every heart so far. Take one, or make another seat take one.", name=collector
            ),
        }[self.kind]

    def loss(self, board: Board) -> Message:
        """What happened in the last trick of a failed try."""
        trick, goal = board.tricks[-1], self.goal
        if goal.prevent:
            return Message("{name} took all the hearts.", name=seat_name(trick.winner))
        card = card_name(max((goal.avoids if trick.winner == goal.seat else goal.takes).intersection(trick.cards)))
        if trick.winner == 0:
            return Message("You took {card}.", card=card)
        return Message("{name} took {card}.", name=seat_name(trick.winner), card=card)


def seat_name(seat: int) -> Message:
    """The reasons call the defenders by the compass."""
    return (Message("You"), Message("West"), Message("North"), Message("East"))[seat]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """From easy to hard."""
    return tuple(
        Puzzle(
            each["id"],
            number,
            GoalKind(each["goal"]),
            each["idea"],
            each["hands"],
            each["plays"],
            Card.parse(each["answer"]),
            Card.parse(each["obvious"]),
        )
        for number, each in enumerate(json.loads(resource("puzzles", "positions.json").read_bytes()), 1)
    )


def next_unsolved(solved: Container[str], after: int = 0) -> Puzzle | None:
    """The first after that number, going round to the start."""
    return next((each for each in (*puzzles()[after:], *puzzles()[:after]) if each.id not in solved), None)


@cache
def _texts() -> dict[str, dict[str, str]]:
    return dict(json.loads(resource("puzzles", "texts.json").read_bytes()))

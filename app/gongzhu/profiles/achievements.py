"""Achievements, which pay coins once. Practice deals count towards none."""

from collections.abc import Callable

from msgspec import Struct

from gongzhu.base.messages import Message
from gongzhu.profiles.coins import opponents
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import HEARTS, PIG, SHEEP, TRANSFORMER, Board, Card, Score


class AchievementFacts(Struct, frozen=True):
    """A deal that seat 0 has just finished, with the profile's counts that include it."""

    match_state: MatchState
    deals: int
    win_streak: int
    pigless_streak: int

    @property
    def board(self) -> Board:
        return self.match_state.deal.board

    @property
    def opponents(self) -> set[str]:
        return set(opponents(self.board, self.match_state.levels))

    @property
    def rival_scores(self) -> list[Score]:
        return [score for seat, score in enumerate(self.board.scores) if seat not in self.board.rules.side_of(0)]

    @property
    def taken(self) -> frozenset[Card]:
        return self.board.scores[0].cards

    @property
    def won(self) -> bool:
        return 0 in self.board.winners


class Achievement(Struct, frozen=True):
    id: str
    name: Message
    description: Message
    coins: int
    is_met: Callable[[AchievementFacts], bool]


def _fed_the_pig(deal: AchievementFacts) -> bool:
    doubled = any({PIG, TRANSFORMER} <= score.cards and score.total < 0 for score in deal.rival_scores)
    return doubled and PIG in deal.board.played_by(0)


def _spoiled_all_hearts(deal: AchievementFacts) -> bool:
    return bool(deal.taken & HEARTS) and any(len(score.cards & HEARTS) == 12 for score in deal.rival_scores)


def _won_a_match(deal: AchievementFacts) -> bool:
    match = deal.match_state.standing
    return match.is_over and len(match.boards) > 1 and 0 in match.winners and not deal.match_state.match_has_practice


ACHIEVEMENTS = (
    Achievement("first-deal", Message("Take a seat"), Message("Finish a deal."), 60, lambda d: True),
    Achievement("first-win", Message("Top of the table"), Message("Win a deal."), 40, lambda d: d.won),
    Achievement("sheep", Message("Shepherd"), Message("Take the Sheep."), 30, lambda d: SHEEP in d.taken),
    Achievement("clean", Message("Clean hands"), Message("Take no scoring card."), 30, lambda d: not d.taken),
    Achievement(
        "lone-transformer",
        Message("Live wire"),
        Message("Take the Transformer and nothing else."),
        60,
        lambda d: d.taken == {TRANSFORMER},
    ),
    Achievement(
        "golden-fleece",
        Message("Golden fleece"),
        Message("Take just the Sheep and the Transformer."),
        100,
        lambda d: d.taken == {SHEEP, TRANSFORMER},
    ),
    Achievement(
        "pig-and-win",
        Message("Pig in clover"),
        Message("Take the Pig and still win."),
        100,
        lambda d: PIG in d.taken and d.won,
    ),
    Achievement(
        "double-pig",
        Message("Double helping"),
        Message("Pass the Pig to a rival who takes the Transformer too."),
        60,
        _fed_the_pig,
    ),
    Achievement(
        "spoiler",
        Message("Spoilsport"),
        Message("Take the one heart that a rival needed for All Hearts."),
        120,
        _spoiled_all_hearts,
    ),
    Achievement(
        "all-hearts", Message("All Hearts"), Message("Take all 13 hearts."), 250, lambda d: d.board.scores[0].all_hearts
    ),
    Achievement(
        "grand-slam",
        Message("Grand Slam"),
        Message("Take all 16 scoring cards."),
        500,
        lambda d: d.board.scores[0].grand_slam,
    ),
    Achievement(
        "exposed-sheep",
        Message("In plain sight"),
        Message("Expose the Sheep, and take it yourself."),
        100,
        lambda d: (SHEEP, 0) in d.board.exposures and SHEEP in d.taken,
    ),
    Achievement(
        "partners",
        Message("Two heads"),
        Message("Win a deal with a partner."),
        50,
        lambda d: d.won and d.board.rules.partners,
    ),
    Achievement("match", Message("The long game"), Message("Win a match of several deals."), 120, _won_a_match),
    Achievement(
        "three-wins", Message("Hat trick"), Message("Win three deals in a row."), 120, lambda d: d.win_streak >= 3
    ),
    Achievement(
        "five-wins", Message("Unstoppable"), Message("Win five deals in a row."), 300, lambda d: d.win_streak >= 5
    ),
    Achievement(
        "pigless",
        Message("Vegetarian"),
        Message("Play ten deals in a row without taking the Pig."),
        200,
        lambda d: d.pigless_streak >= 10,
    ),
    Achievement(
        "beat-hard",
        Message("Sharp"),
        Message("Win a deal against Hard players or better."),
        100,
        lambda d: d.won and d.opponents <= {"hard", "expert"},
    ),
    Achievement(
        "beat-expert",
        Message("Master"),
        Message("Win a deal against Expert players."),
        200,
        lambda d: d.won and d.opponents == {"expert"},
    ),
    # With the lessons and the first deal, these two buy a second design for somebody who has yet to win.
    Achievement("five-deals", Message("Warming up"), Message("Finish 5 deals."), 70, lambda d: d.deals >= 5),
    Achievement("ten-deals", Message("Finding your feet"), Message("Finish 10 deals."), 80, lambda d: d.deals >= 10),
    Achievement("regular", Message("Regular"), Message("Finish 25 deals."), 100, lambda d: d.deals >= 25),
    Achievement("old-hand", Message("Old hand"), Message("Finish 100 deals."), 250, lambda d: d.deals >= 100),
)

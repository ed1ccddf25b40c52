"""The tables of the tour, in order. `gongzhu arena normal tour` measures how hard each is."""

from dataclasses import replace

from msgspec import Struct

from gongzhu.base.messages import Message
from gongzhu.bots.characters import CHARACTERS, Character
from gongzhu.modes.tour.goals import TAKING_SHEEP, WINNING, AvoidPig, Outscore, Tally, TourGoal
from gongzhu.rules import CLASSIC, MAINLAND, PARTNERS, Length, Rules
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.part import Part

_CLASSIC_MATCH = replace(CLASSIC, length=Length.FOUR_DEALS)
_MAINLAND_MATCH = replace(MAINLAND, length=Length.FOUR_DEALS)


class TourTable(Struct, frozen=True):
    id: str
    """Progress is stored under it, so it never changes."""
    name: Message
    background: str
    players: tuple[str, str, str]
    """The characters in seats 1 to 3."""
    rules: Rules
    goal: TourGoal
    prize: tuple[type[Part], str]

    @property
    def number(self) -> int:
        return TABLES.index(self) + 1

    @property
    def characters(self) -> tuple[Character, ...]:
        return tuple(CHARACTERS[name] for name in self.players)

    @property
    def host(self) -> Character:
        """The opponent to beat, who sits opposite unless a partner does."""
        return self.characters[0 if self.rules.partners else 1]


TABLES = (
    TourTable(
        "meadow",
        Message("The Meadow"),
        "meadow",
        ("plough", "biscuit", "bao"),
        CLASSIC,
        AvoidPig(Message("Keep clear of the Pig")),
        (SuitSet, "botanical"),
    ),
    TourTable(
        "barn",
        Message("The Old Barn"),
        "oak",
        ("ruby", "plough", "bao"),
        _CLASSIC_MATCH,
        Tally(Message("Take the Sheep once"), 1, TAKING_SHEEP),
        (Effect, "pig-parade"),
    ),
    TourTable(
        "grove",
        Message("The Bamboo Grove"),
        "bamboo-mat",
        ("mimi", "bao", "plough"),
        _CLASSIC_MATCH,
        Outscore(Message("Finish in the top two"), spared=1),
        (Design, "ink-wash"),
    ),
    TourTable(
        "rooftop",
        Message("The Rooftop"),
        "slate",
        ("plough", "dawn", "ruby"),
        _MAINLAND_MATCH,
        Outscore(Message("Outscore Captain Dawn"), rivals=(2,)),
        (SuitSet, "paper-cut"),
    ),
    TourTable(
        "market",
        Message("The Night Market"),
        "arcade-grid",
        ("mimi", "bao", "gallop"),
        PARTNERS,
        Outscore(Message("Win with Sleepy Bao")),
        (Design, "night-market"),
    ),
    TourTable(
        "inn",
        Message("The Coaching Inn"),
        "rosewood",
        ("plough", "gallop", "ruby"),
        _CLASSIC_MATCH,
        AvoidPig(Message("Never take the Pig")),
        (Effect, "lasso"),
    ),
    TourTable(
        "festival",
        Message("The Lantern Festival"),
        "lantern-night",
        ("mimi", "ruby", "dawn"),
        _MAINLAND_MATCH,
        Tally(Message("Win two deals"), 2, WINNING),
        (Design, "lantern"),
    ),
    TourTable(
        "cellar",
        Message("The Tea Cellar"),
        "tea-house",
        ("gallop", "pip", "hiss"),
        _CLASSIC_MATCH,
        Tally(Message("Take the Sheep twice"), 2, TAKING_SHEEP),
        (SuitSet, "seal"),
    ),
    TourTable(
        "opera",
        Message("The Opera House"),
        "red-silk",
        ("wukong", "gallop", "hiss"),
        replace(PARTNERS, exposing=True),
        Tally(Message("Win three deals"), 3, WINNING),
        (Design, "opera"),
    ),
    TourTable(
        "academy",
        Message("The Academy"),
        "marble",
        ("crane", "hiss", "gallop"),
        _CLASSIC_MATCH,
        Tally(Message("Win two deals"), 2, WINNING),
        (Effect, "dragon-dance"),
    ),
    TourTable(
        "peak",
        Message("The Misty Peak"),
        "misty-hills",
        ("hiss", "crane", "pip"),
        _MAINLAND_MATCH,
        Outscore(Message("Win the match")),
        (Design, "porcelain"),
    ),
    TourTable(
        "palace",
        Message("The Sky Palace"),
        "night-sky",
        ("crane", "dragon", "hiss"),
        _MAINLAND_MATCH,
        Outscore(Message("Win the match")),
        (Design, "jade"),
    ),
)

"""The named opponents: how each looks, plays and talks."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from gongzhu.base.messages import Message
from gongzhu.bots import character_styles as styles
from gongzhu.bots.character_styles import Style


class Occasion(Enum):
    """Something that the whole table has just seen a seat do."""

    SAT_DOWN = auto()
    EXPOSED = auto()
    TOOK_PIG = auto()
    PASSED_PIG = auto()
    TOOK_SHEEP = auto()
    LOST_SHEEP = auto()
    TOOK_TRANSFORMER = auto()
    TOOK_THREE_TRICKS = auto()
    TOOK_NOTHING = auto()
    COLLECTING_HEARTS = auto()
    LED_HEARTS = auto()


class Character(NamedTuple):
    id: str
    name: Message
    habit: Message
    """The style, in a few words."""
    avatar: str
    design: str
    level: str
    style: Style
    remarks: Mapping[Occasion, Message]
    weaker_level: str | None = None
    """If the style costs so much that it plays no better than a lower level."""

    @property
    def rating(self) -> str:
        """The level that it counts as, for coins, achievements and statistics."""
        return self.weaker_level or self.level


_CAST = (
    Character(
        "biscuit",
        Message("Biscuit"),
        Message("Hunts the Sheep"),
        "dog",
        "farmyard",
        "easy",
        styles.SHEEP_HUNTER,
        {
            Occasion.SAT_DOWN: Message("Sheep? Did someone say Sheep?"),
            Occasion.TOOK_SHEEP: Message("Got it! Who’s a good dog?"),
            Occasion.LOST_SHEEP: Message("Hey! I was herding that!"),
            Occasion.TOOK_PIG: Message("That is a very odd sheep."),
        },
    ),
    Character(
        "bao",
        Message("Sleepy Bao"),
        Message("Ducks every trick"),
        "panda",
        "ink-wash",
        "normal",
        styles.DUCKER,
        {
            Occasion.SAT_DOWN: Message("Wake me when it’s over."),
            Occasion.TOOK_NOTHING: Message("No tricks, no trouble."),
            Occasion.TOOK_PIG: Message("I only shut my eyes for a moment…"),
            Occasion.TOOK_SHEEP: Message("Oh. A pillow."),
        },
        weaker_level="easy",
    ),
    Character(
        "plough",
        Message("Old Plough"),
        Message("Grabs every trick"),
        "ox",
        "woodblock",
        "easy",
        styles.TRICK_TAKER,
        {
            Occasion.SAT_DOWN: Message("Big card first. Think later."),
            Occasion.TOOK_THREE_TRICKS: Message("Mine. Mine. Also mine."),
            Occasion.TOOK_PIG: Message("I’ve hauled heavier."),
            Occasion.TOOK_SHEEP: Message("Into the cart with you."),
        },
    ),
    Character(
        "dawn",
        Message("Captain Dawn"),
        Message("Exposes everything"),
        "rooster",
        "paper-cut",
        "normal",
        styles.EXPOSER,
        {
            Occasion.SAT_DOWN: Message("The sun is up, and so am I!"),
            Occasion.EXPOSED: Message("Look, everyone! Look!"),
            Occasion.TOOK_PIG: Message("Nobody saw that."),
            Occasion.TOOK_SHEEP: Message("Cock-a-doodle-ewe!"),
        },
        weaker_level="easy",
    ),
    Character(
        "mimi",
        Message("Lucky Mimi"),
        Message("Hunts the Transformer"),
        "cat",
        "night-market",
        "normal",
        styles.TRANSFORMER_HUNTER,
        {
            Occasion.SAT_DOWN: Message("Feeling lucky? I always am."),
            Occasion.TOOK_TRANSFORMER: Message("Double or nothing, darling."),
            Occasion.TOOK_PIG: Message("Eight lives to go."),
            Occasion.TOOK_SHEEP: Message("Ooh, a ball of wool!"),
        },
        weaker_level="easy",
    ),
    Character(
        "gallop",
        Message("Gallop"),
        Message("Drives out the Pig"),
        "horse",
        "shadow-puppet",
        "normal",
        styles.PIG_DRIVER,
        {
            Occasion.SAT_DOWN: Message("Saddle up. It’s a Pig drive!"),
            Occasion.PASSED_PIG: Message("Special delivery!"),
            Occasion.TOOK_PIG: Message("Whoa! Wrong stable!"),
            Occasion.TOOK_SHEEP: Message("Hop on, little one."),
        },
    ),
    Character(
        "ruby",
        Message("Ruby Lion"),
        Message("Goes for All Hearts"),
        "lion",
        "lantern",
        "normal",
        styles.HEART_COLLECTOR,
        {
            Occasion.SAT_DOWN: Message("Drums, please! Red is my colour."),
            Occasion.COLLECTING_HEARTS: Message("More red! Keep it coming!"),
            Occasion.TOOK_PIG: Message("All part of the dance."),
            Occasion.TOOK_SHEEP: Message("A snack between dances."),
        },
        weaker_level="easy",
    ),
    Character(
        "pip",
        Message("Pip"),
        Message("Takes his tricks early"),
        "rat",
        "pixel",
        "hard",
        styles.EARLY_TAKER,
        {
            Occasion.SAT_DOWN: Message("I always find a way out."),
            Occasion.TOOK_THREE_TRICKS: Message("In first, out first!"),
            Occasion.PASSED_PIG: Message("You dropped this."),
            Occasion.TOOK_PIG: Message("It was a trap!"),
        },
        weaker_level="normal",
    ),
    Character(
        "wukong",
        Message("Wukong"),
        Message("Flushes out the Sheep"),
        "monkey",
        "opera",
        "hard",
        styles.SHEEP_FLUSHER,
        {
            Occasion.SAT_DOWN: Message("I stole Heaven’s peaches, you know."),
            Occasion.TOOK_SHEEP: Message("Now you see it, now it’s mine."),
            Occasion.LOST_SHEEP: Message("Robbed! And by an amateur!"),
            Occasion.TOOK_PIG: Message("Brother Pig! You again?"),
        },
        weaker_level="normal",
    ),
    Character(
        "hiss",
        Message("Doctor Hiss"),
        Message("Leads low hearts"),
        "snake",
        "chalkboard",
        "hard",
        styles.HEART_LEADER,
        {
            Occasion.SAT_DOWN: Message("Sssit. The lesson begins."),
            Occasion.LED_HEARTS: Message("Just a little sssqueeze."),
            Occasion.PASSED_PIG: Message("Your homework."),
            Occasion.TOOK_PIG: Message("A mere rounding error."),
        },
    ),
    Character(
        "crane",
        Message("Madam Crane"),
        Message("Slips under every trick"),
        "crane",
        "porcelain",
        "hard",
        styles.DUCKER,
        {
            Occasion.SAT_DOWN: Message("Patience, child. Tea first."),
            Occasion.TOOK_NOTHING: Message("Not a feather out of place."),
            Occasion.PASSED_PIG: Message("Do take this off my hands."),
            Occasion.TOOK_PIG: Message("Mud. On my good feathers."),
        },
        weaker_level="normal",
    ),
    Character(
        "dragon",
        Message("Dragon King"),
        Message("Hounds the Pig"),
        "dragon",
        "jade",
        "expert",
        styles.PIG_DRIVER,
        {
            Occasion.SAT_DOWN: Message("A challenger. How refreshing."),
            Occasion.PASSED_PIG: Message("A gift from the throne."),
            Occasion.TOOK_SHEEP: Message("Tribute accepted."),
            Occasion.TOOK_PIG: Message("This will not go in the annals."),
        },
    ),
)
CHARACTERS = {character.id: character for character in _CAST}

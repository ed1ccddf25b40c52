"""The words for the presets and the house rules, shared by the game and the guest's page."""

from gongzhu.base.messages import Message
from gongzhu.rules.options import PRESETS, ColourChange, FirstLead, HeartValues, Length, Rules

PRESET_NAMES = {"classic": Message("Classic"), "mainland": Message("Mainland"), "partners": Message("Partners")}
PRESET_SUMMARIES = {
    "classic": Message("Each plays alone, one deal at a time. After All Hearts, the Pig and the Sheep change colours."),
    "mainland": Message("Expose a card to double it. The match runs until someone sinks to −1000."),
    "partners": Message("You and the player opposite add your scores, over four deals."),
}
OPTION_TEXTS: dict[str, tuple[Message, dict[object, Message]]] = {
    "heart_values": (
        Message("Hearts 2 to 10"),
        {
            HeartValues.FACE: Message("Face value, but the 4 is −10"),
            HeartValues.FLAT: Message("2 to 4 are 0, and 5 to 10 are −10"),
        },
    ),
    "colour_change": (
        Message("After All Hearts"),
        {
            ColourChange.EVERYONE: Message("Pig and Sheep change colours for everyone"),
            ColourChange.COLLECTOR: Message("They change for the collector only"),
            ColourChange.NEVER: Message("They never change"),
        },
    ),
    "slam_turns_pig": (
        Message("Grand Slam"),
        {True: Message("Turns the Pig positive"), False: Message("Leaves the Pig as it is")},
    ),
    "exposing": (Message("Exposing"), {False: Message("No"), True: Message("Yes: shown cards count double")}),
    "partners": (Message("Sides"), {False: Message("Each alone"), True: Message("Partners sit opposite")}),
    "first_lead": (
        Message("First lead"),
        {
            FirstLead.SPADE_SEVEN: Message("Holder of ♠7"),
            FirstLead.PIG_TAKER: Message("Holder of ♠2, then whoever took the Pig"),
            FirstLead.ROTATING: Message("Each seat in turn"),
        },
    ),
    "length": (
        Message("Length", sense="of a match"),
        {
            Length.ONE_DEAL: Message("One deal"),
            Length.FOUR_DEALS: Message("4 deals"),
            Length.EIGHT_DEALS: Message("8 deals"),
            Length.TWELVE_DEALS: Message("12 deals"),
            Length.TO_MINUS_1000: Message("Until someone reaches −1000"),
        },
    ),
}
"""Each field of `Rules`, with its label and the text of each of its values."""


def rules_title(rules: Rules) -> Message:
    name = PRESET_NAMES[rules.preset]
    return name if rules == PRESETS[rules.preset] else Message("{preset}, house rules", preset=name)

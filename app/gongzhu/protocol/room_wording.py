"""The words for the ids in what is said about rooms, shared by the server, the game and the guest's page."""

from gongzhu.base.messages import Message
from gongzhu.protocol.rooms import PROTOCOL, Emote, Phrase, Versions

PHRASE_TEXTS: dict[Phrase, Message] = {
    "hello": Message("Hello, everyone!"),
    "well-played": Message("Well played!"),
    "thanks": Message("Thanks for that!"),
    "oops": Message("Oops!"),
    "hurry": Message("Your turn!", sense="said to a slow player"),
    "one-moment": Message("One moment, please."),
    "who-has-pig": Message("Who has the Pig?"),
    "oink": Message("Oink, oink!"),
    "good-game": Message("Good game!"),
}
EMOTE_SYMBOLS: dict[Emote, str] = {"laugh": "😄", "cry": "😭", "shock": "😱", "think": "🤔", "clap": "👏", "pig": "🐷"}
REFUSALS = {
    "no-room": Message("There is no such room. Check the code, or ask for a new invitation."),
    "not-invited": Message("This host admits only those it has invited. Ask for a new invitation."),
    "not-nearby": Message("Phones can join this host only from its own network."),
    "no-seat": Message("You have no seat in this room."),
    "no-name": Message("Give a name to take a seat."),
    "full": Message("This room has no free seat."),
    "seat-taken": Message("Someone is sitting there."),
    "no-person": Message("That person is not in the room."),
    "not-host": Message("Only the host can do that."),
    "under-way": Message("That must wait until the match is over."),
    "moved-on": Message("The game has moved on."),
    "not-asked": Message("It is not your turn."),
    "cannot-expose": Message("You cannot expose those cards."),
    "no-deal": Message("You have no such deal."),
    "too-fast": Message("Wait a moment before you say more."),
    "wrong-codes": Message("Too many wrong codes have come from this address. Try again later."),
    "many-guests": Message("Too many guests have joined from this address. Try again later."),
    "many-rooms": Message("Too many rooms have been opened from this address. Try again later."),
    "server-full": Message("This server has no space for another room. Try again later."),
}


def sayings() -> dict[str, str]:
    """Each emote and phrase by its id, in the user's language."""
    return dict([*EMOTE_SYMBOLS.items(), *((key, text.translated()) for key, text in PHRASE_TEXTS.items())])


def mismatch(host: Versions | None) -> Message | None:
    """Why this game cannot play in the host's rooms, if it cannot. A host from before rooms has no versions."""
    if host is None:
        return Message("The host has an older Gong Zhu, which has no rooms. Ask them to update it.")
    if host.protocol < PROTOCOL:
        return Message("The host has an older Gong Zhu, {version}. Ask them to update it.", version=host.game)
    if host.protocol > PROTOCOL:
        return Message("The host has a newer Gong Zhu, {version}. Update yours to join.", version=host.game)
    return None

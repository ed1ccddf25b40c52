"""Text for people, kept as an English source string and its arguments until a window translates it."""

from collections.abc import Callable

Translate = Callable[[str, str], str]


def untranslated(source: str, sense: str) -> str:
    return source


_translate: Translate = untranslated


def set_translator(translate: Translate) -> None:
    """Make `tr` and `Message.translated` pass each source string and its sense through `translate`."""
    global _translate
    _translate = translate


class Message:
    """A source string with `{named}` fields, and their values. A value may be another message.

    `sense` is never shown. It lets English with two meanings have two translations: `sense="of a card"`.
    """

    __slots__ = ("arguments", "sense", "source")

    def __init__(self, source: str, /, *, sense: str = "", **arguments: object) -> None:
        self.source = source
        self.sense = sense
        self.arguments = arguments

    def filled(self, **arguments: object) -> "Message":
        """The same text, with these values in its fields."""
        return Message(self.source, sense=self.sense, **arguments)

    def translated(self, translate: Translate | None = None) -> str:
        """In the user's language, unless `translate` gives another reader's."""
        values = {k: v.translated(translate) if isinstance(v, Message) else v for k, v in self.arguments.items()}
        text = (translate or _translate)(self.source, self.sense)
        return text.format(**values) if values else text

    def __str__(self) -> str:
        """The English text."""
        return self.source.format(**self.arguments) if self.arguments else self.source

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and all(
            getattr(self, name) == getattr(other, name) for name in self.__slots__
        )

    def __hash__(self) -> int:
        return hash(self.source)


def tr(source: str, /, *, sense: str = "", **arguments: object) -> str:
    """The text in the user's language, with its fields filled in."""
    return Message(source, sense=sense, **arguments).translated()


def tr_resource(text: str, sense: str = "") -> str:
    """Text from a built-in part, in the user's language. Braces in it are only braces."""
    return _translate(text, sense) if text else ""


class UserError(Exception):
    """A failure that the user can understand and mend. It is shown as its message, never as a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def about_file(name: object, cause: Message | str) -> Message:
    return Message("{file}: {cause}", file=name, cause=cause)

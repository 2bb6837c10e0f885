"""Sentences that name remedies: a command to run, or a field to fill in.

A `Message` is a string in the terminal's words, as the journal stores it. It also keeps each
remedy as data, so that the desk can show a button or a field's label in its place.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from inspect import cleandoc
from typing import Literal, NamedTuple, Self, SupportsIndex

_FLAGS = {"audience": "for", "source": "from", "folder": "C"}  # where the field's name will not do
_SPELLINGS = {"full": "'kitgen {}'", "short": "'{}'", "bare": "kitgen {}"}
_SLOT = re.compile(r"\{([^{}]*)\}")
_SPELT = re.compile(
    r"'kitgen ([a-z][^']*)'|'([a-z]+ [a-z-]+)'|(?:(?<=\()|(?<=: ))kitgen((?: [a-z0-9-]+)+)"
)


@dataclass(frozen=True)
class Argument:
    """A field of the command in hand, and perhaps what to put in it."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        flag = _FLAGS.get(self.name) or self.name.replace("_", "-")
        return f"{'-' if len(flag) == 1 else '--'}{flag} {self.value}".strip()


@dataclass(frozen=True)
class Drop:
    """Fields that were given, and should not have been."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Fields:
    """The command's own fields, in place of a file."""


@dataclass(frozen=True, init=False)
class Command:
    """`Command("unit.set", key, tons="N")`. As a string, it is the words after `kitgen`."""

    id: str
    subjects: tuple[str, ...]
    arguments: tuple[Argument, ...]

    def __init__(self, id: str, /, *subjects: str, **fields: object) -> None:
        """A field that is None is left out, and one that is True takes no value."""
        given = {name: "" if value is True else value for name, value in fields.items()}
        arguments = (Argument(k, str(value)) for k, value in given.items() if value is not None)
        vars(self).update(id=id, subjects=subjects, arguments=tuple(arguments))

    def __str__(self) -> str:
        return " ".join([*self.id.split("."), *self.subjects, *map(str, self.arguments)]).strip()

    @property
    def fields(self) -> dict[str, str]:
        return {each.name: each.value for each in self.arguments}

    def given(self, **fields: object) -> "Command":
        return Command(self.id, *self.subjects, **self.fields | fields)

    @classmethod
    def stored(cls, words: str) -> Self:
        """Read back what `str` wrote."""
        head, *flags = words.split(" --")
        bare, names = head.split(), {flag: name for name, flag in _FLAGS.items()}
        length = 1 if bare[:1] == ["print"] else 2
        pairs = (flag.partition(" ") for flag in flags)
        fields = {names.get(flag, flag.replace("-", "_")): value for flag, _, value in pairs}
        return cls(".".join(bare[:length]), *bare[length:], **fields)


Remedy = Command | Argument | Drop | Fields


class Part(NamedTuple):
    text: str
    remedy: Remedy | None = None
    # What a page says in place of text that is there to be typed. A command stands for its title.
    on_page: str | Command | None = None


class Message(str):
    """Join one to other text with `+`, or as a value of another. An f-string loses its remedies."""

    parts: tuple[Part, ...]

    def __new__(
        cls, template: str, *values: object, spelling: Literal["full", "short", "bare"] = "full"
    ) -> Self:
        """`{lance}` and `{role=tech}` name a field, `{unit.set}` a command, and `{}` takes a value.

        `{big-battle|a big battle}` is what the terminal says, and then what a page says.

        The template is always a literal, so that nothing which a user typed is read as a slot.
        """
        rest, parts = iter(values), list[Part]()
        for index, text in enumerate(_SLOT.split(template)):
            value = text if index % 2 == 0 else _named(text) if text else next(rest)
            if isinstance(value, Command):
                parts.append(Part(_SPELLINGS[spelling].format(value), value))
            elif isinstance(value, Argument):
                parts.append(Part(str(value), value))
            else:
                parts += parts_of(value if isinstance(value, str) else str(value))
        return cls.of(parts)

    @classmethod
    def of(cls, parts: Iterable[Part]) -> Self:
        kept = tuple(part for part in parts if part.text)
        message = str.__new__(cls, "".join(part.text for part in kept))
        message.parts = kept
        return message

    @classmethod
    def stored(cls, text: str) -> Self:
        """Read back the commands in a report line or a question, which are stored as text."""
        parts, place = [], 0
        for found in _SPELT.finditer(text):
            command = Command.stored(found[found.lastindex or 0])
            parts += [Part(text[place : found.start()]), Part(found[0], command)]
            place = found.end()
        return cls.of([*parts, Part(text[place:])])

    def __add__(self, other: str) -> "Message":
        return Message.of((*self.parts, *parts_of(other)))

    def __radd__(self, other: str) -> "Message":
        return Message.of((*parts_of(other), *self.parts))

    def __mul__(self, times: SupportsIndex) -> "Message":
        return Message.of(self.parts * times)

    def __reduce__(self) -> tuple[object, ...]:
        return Message.of, (self.parts,)


def by_id(key: str, name: str) -> Message:
    """A record: its id in the terminal, where it has to be typed, and its name on a page."""
    return Message.of([Part(key, on_page=name)])


def deed(command: str) -> Message:
    """A command that is spoken of, and not suggested."""
    return Message.of([Part(f"'{Command(command)}'", on_page=Command(command))])


def with_commas(texts: Iterable[str]) -> Message:
    spaced = (part for text in texts for part in (Part(", "), *parts_of(text)))
    return Message.of(list(spaced)[1:])


IN_FIELDS = Message.of([Part("as flags", Fields())])


def _named(slot: str) -> Command | Argument | Message:
    if "|" in slot:
        return by_id(*slot.split("|", 1))
    name, _, value = slot.partition("=")
    return Command(name) if "." in name else Argument(name, value)


def is_placeholder(value: str) -> bool:
    """`UNIT`, `KEY=N` and `"why"` stand for what the GM will give. A tag such as `M1` does not."""
    return re.fullmatch(r'[A-Z]+(=[A-Z]+)?|".*"', value) is not None


def parts_of(text: str) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Message) else (Part(text),)


def remedies_in(text: str) -> list[Remedy]:
    return [part.remedy for part in parts_of(text) if part.remedy]


def sentences(*texts: str) -> Message:
    """With a space between each two that are not empty."""
    spaced = (part for text in texts if text for part in (Part(" "), *parts_of(text)))
    return Message.of(list(spaced)[1:])


def drop(*names: str) -> Message:
    *rest, last = (str(Argument(name)) for name in names)
    flags = f"{', '.join(rest)} and {last}" if rest else last
    return Message.of([Part(f"Drop {flags}.", Drop(names))])


def help_of(function: object) -> Message:
    """A command's docstring, which is a template."""
    return Message(cleandoc(function.__doc__ or ""), spelling="short")

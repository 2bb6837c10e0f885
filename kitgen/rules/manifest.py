"""A pack's `pack.yaml`: what it is, what it needs, and the switches that it offers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

from pydantic import Field

from kitgen.model.errors import Problem
from kitgen.model.fields import Id, Name, Record, Text
from kitgen.model.messages import Message
from kitgen.model.names import suggest

_SWITCH = {"on": "on", "yes": "on", "true": "on", "off": "off", "no": "off", "false": "off"}


class OptionSpec(Record):
    """A switch (default `on` or `off`), a whole number (with `most`) or one of `choices`."""

    help: Text
    default: str
    as_written: str | None = Field(None, alias="as-written")  # where the default is not the book's
    choices: list[str] = Field(default_factory=list)
    labels: dict[str, Name] = Field(default_factory=dict)  # for choices that are proper names
    least: int = 0
    most: int | None = None
    asked: bool = False  # the desk's founding asks for it in plain view
    # It acts only at a `founding`, or also at its pack's `start`, or is the unit of its `money`.
    fixed: Literal["founding", "start", "money"] | None = None

    def read(self, typed: str) -> str | None:
        """The value in its standard spelling, or None if it is not allowed."""
        text = typed.strip().lower()
        if self.choices:
            return text if text in self.choices else None
        if self.most is None:
            return _SWITCH.get(text)
        is_number = text.isdecimal() and len(text) < 10
        return text if is_number and self.least <= int(text) <= self.most else None

    @property
    def allowed(self) -> str:
        if self.most is not None:
            return f"a whole number from {self.least} to {self.most}"
        return " or ".join(self.choices or ["on", "off"])


class Demo(Record):
    """How `kitgen demo` shows a pack off."""

    settings: dict[str, str] = Field(default_factory=dict)  # of `kitgen new`
    options: dict[Id, str] = Field(default_factory=dict)
    rivals: list[Name] = Field(default_factory=list)  # further companies


class Manifest(Record):
    title: Name
    summary: Text = ""
    credit: Text = ""
    # A campaign system, of which one is in force. The `default` serves when none is chosen.
    system: Literal["default", "optional"] | None = None
    # What is played on the table, in place of Classic BattleTech. It applies after all other packs.
    game: bool = False
    requires: list[Id] = Field(default_factory=list)
    after: list[Id] = Field(default_factory=list)  # applied later than these, if they are on
    conflicts: list[Id] = Field(default_factory=list)
    refuses: dict[Id, Text] = Field(default_factory=dict)  # packs that it cannot work with, and why
    withdraws: list[Id] = Field(default_factory=list)  # options of earlier packs
    terms: dict[str, Name] = Field(default_factory=dict)  # its words for the booklet's `[[term]]`s
    hides: list[str] = Field(default_factory=list)  # values that the booklet's tables leave out
    chapters: list[str] = Field(default_factory=list)  # files of `text/`, without `.md`
    labels: dict[str, dict[str, Name]] = Field(default_factory=dict)  # for tables, by their `by`
    options: dict[Id, OptionSpec] = Field(default_factory=dict)
    commands: dict[Id, Text] = Field(default_factory=dict)  # its own groups, with their help
    # Places in campaign.yaml, such as `contracts.*.mission`, each with what its value must be one
    # of: the results of a table, `companies`, or `tables` for the last word of a table's id.
    references: dict[str, str] = Field(default_factory=dict)
    demo: Demo = Field(default_factory=Demo)


def too_late(
    changed: Iterable[str], specs: Mapping[str, OptionSpec], before: Callable[[str], str]
) -> Iterator[Problem]:
    """The changes that a campaign under way cannot take."""
    for name in changed:
        fix = f"Leave it at {before(name)}."
        if specs[name].fixed == "money":
            cause = f"Changing {name} now would revalue every sum in the campaign."
        elif specs[name].fixed:
            cause = f"The option {name} acts only when a company is founded."
            fix += Message(" A further company may have its own: see {company.add}.")
        else:
            continue
        yield Problem(cause, fix, ("options", name))


def option_problems(
    chosen: Mapping[str, str], specs: Mapping[str, OptionSpec]
) -> Iterator[Problem]:
    for name, typed in chosen.items():
        at = ("options", name)
        if name not in specs:
            yield Problem(f"There is no option '{name}'.", suggest(name, specs), at)
        elif specs[name].read(typed) is None:
            yield Problem(f"Option {name} cannot be '{typed}'.", f"Use {specs[name].allowed}.", at)

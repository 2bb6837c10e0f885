"""A table as its YAML file spells it, and once it is checked and ready to read."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal, DecimalException
from functools import cache, cached_property
from typing import Annotated, Any, NoReturn, TypeVar, cast

from pydantic import AfterValidator, Field

from kitgen.model.effects import Effects, Trigger
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Choice, Name, Points, Record, Text
from kitgen.model.messages import Argument, Message
from kitgen.model.names import same_id, suggest, title
from kitgen.model.working import Modifier
from kitgen.rules.dice import Dice, is_dice, parse_dice
from kitgen.rules.spans import Span


class Status(Choice):
    SOURCED = "sourced"
    RECONSTRUCTED = "reconstructed"
    HOUSE = "house"


class ModifierSpec(Record):
    """Worth `values[fact]`, or else `value` for each full `per` of the fact."""

    label: Name
    values: dict[str, Points] = Field(default_factory=dict)
    value: Points | None = None
    per: Annotated[int, Field(ge=1)] = 1


class ResultSpec(Record):
    label: Name | None = None
    values: dict[str, Text] = Field(default_factory=dict)
    then: list[str] = Field(default_factory=list)
    effects: Effects | None = None


class TableSpec(Record):
    title: Name
    source: Name = "House rule"
    status: Status = Status.HOUSE
    note: Text = ""
    when: Text = ""  # when to roll it or look it up
    trigger: Trigger | None = None  # when kitgen rolls it by itself
    during: Name | None = None  # a file of house/contracts/, outside which the trigger rests
    next: str | None = None  # the table that usually follows
    replaces: bool = False
    dice: Annotated[str, AfterValidator(lambda text: str(parse_dice(text)))] | None = None
    modifiers: dict[str, ModifierSpec] = Field(default_factory=dict)
    by: Name | None = None
    # A cell is a result id or a mapping of values. A column is rows or another table's id.
    columns: dict[str, Any] = Field(default_factory=dict)
    rows: dict[str, Any] = Field(default_factory=dict)
    results: dict[str, ResultSpec] = Field(default_factory=dict)
    labels: dict[str, Name] = Field(default_factory=dict)  # for ids, columns and value names


Fact = str | int
Facts = Mapping[str, Fact | None]
_LARGEST = 10**12

ChoiceT = TypeVar("ChoiceT", bound=Choice)


def meant_by(fact: str, keys: Collection[str]) -> str | None:
    """A* reads as A only where it has no entry of its own."""
    return same_id(fact, keys) or same_id(fact.rstrip("*"), keys)


@dataclass(frozen=True)
class Source:
    """Where a table was written, for messages about it."""

    table: str
    file: str = ""
    line: int | None = None

    def refuse(self, cause: str, fix: str) -> NoReturn:
        problem = Problem(f"Table {self.table} {cause}", fix, file=self.file, line=self.line)
        raise KitgenError([problem])


@dataclass(frozen=True)
class Row:
    source: Source
    key: str
    span: Span | None  # None in a lookup by name
    result: str
    label: str
    values: Mapping[str, str]
    then: tuple[str, ...] = ()
    effects: Effects | None = None

    @cached_property
    def _numbers(self) -> dict[str, Decimal]:
        """Those of its values that are sound numbers."""
        numbers = {}
        for name, text in {"value": self.result, **self.values}.items():
            with suppress(DecimalException):
                if abs(number := Decimal(text)) < _LARGEST:
                    numbers[name] = number
        return numbers

    @cached_property
    def _integers(self) -> dict[str, int]:
        return {name: int(n) for name, n in self._numbers.items() if n == int(n)}

    @cached_property
    def dice(self) -> dict[str, Dice]:
        """The values that are still to be rolled."""
        return {name: parse_dice(text) for name, text in self.values.items() if is_dice(text)}

    def text(self, name: str = "value", default: str | None = None) -> str:
        """A named value. A row that is only a result or a number has it as `value`."""
        found = self.values.get(name, self.result if name == "value" else default)
        if found is None:
            self.source.refuse(f"gives no '{name}' in row {self.key}.", f"Add '{name}' to it.")
        return found

    def number(self, name: str = "value", default: int | None = None) -> Decimal:
        if name in self._numbers:
            return self._numbers[name]
        if default is not None and name != "value" and name not in self.values:
            return Decimal(default)
        self.source.refuse(
            f"has '{self.text(name)}' in row {self.key}, where a number is needed.",
            f"Write it as 1500 or 0.75, below {_LARGEST:,}.",
        )

    def integer(self, name: str = "value", default: int | None = None) -> int:
        if name in self._integers:
            return self._integers[name]
        number = self.number(name, default)
        if number != int(number):
            self.source.refuse(
                f"has {number} in row {self.key}, where a whole number is needed.", "Round it."
            )
        return int(number)

    def flag(self, name: str) -> bool:
        return name in self._flags

    @cached_property
    def _flags(self) -> set[str]:
        texts = {"value": self.result, **self.values}
        return {name for name, text in texts.items() if text.lower() in ("yes", "true")}

    def words(self, name: str = "value") -> list[str]:
        return self.text(name, "").replace(",", " ").split()

    def choice(self, kind: type[ChoiceT], name: str = "value") -> ChoiceT:
        text = self.text(name)
        try:
            return cast(ChoiceT, _word_of(kind, text))
        except ValueError:
            self.source.refuse(f"has '{text}' in row {self.key}.", suggest(text, kind))


@cache
def _word_of(kind: type[Choice], text: str) -> Choice:
    return kind(text)


@dataclass(frozen=True)
class Column:
    source: Source
    key: str  # empty in a table of one column
    span: Span | None
    rows: tuple[Row, ...]
    see: str | None = None  # another table that serves in its place
    _named: dict[str, Row] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._named.update((row.key.casefold(), row) for row in self.rows)
        self._named.update((row.key, row) for row in self.rows)

    def get(self, key: Fact) -> Row | None:
        """The row for a name or a number. A number beyond the ends reads the nearest row."""
        if isinstance(key, int) and self.rows[0].span:
            return self.rows[bisect_left(self._tops, key)]
        name = key if isinstance(key, str) else str(key)
        return self._named.get(name) or self._named.get(name.casefold())

    @cached_property
    def _tops(self) -> list[float]:
        return _tops(self.rows)

    def row(self, key: Fact) -> Row:
        found = self.get(key)
        if found is None:
            self.source.refuse(f"has no row for '{key}'.", f"Add a row for '{key}' to it.")
        return found


@dataclass(frozen=True)
class Table:
    id: str
    spec: TableSpec
    source: Source
    dice: Dice | None
    columns: tuple[Column, ...]
    is_house: bool = False  # from the campaign's own `house/`

    def label(self, name: str) -> str:
        return self.spec.labels.get(name) or title(name)

    def column(self, facts: Facts) -> Column:
        by = self.spec.by
        if by is None:
            return self.columns[0]
        fact = facts.get(by)
        if fact is None:
            example = self.columns[0].key.strip(".").partition("..")[0]
            self.source.refuse(
                f"has a column for each {by}, and no {by} was given.",
                Message("Give one, as in {}.", Argument("with", f"{by}={example}")),
            )
        if isinstance(fact, int) and self.columns[0].span:
            return self.columns[bisect_left(self._tops, fact)]
        for column in self.columns:
            if column.key == fact:
                return column
        keys = [column.key for column in self.columns]
        if key := meant_by(str(fact), keys):
            return self.columns[keys.index(key)]
        self.source.refuse(f"has no column for {by} '{fact}'.", suggest(str(fact), keys))

    @cached_property
    def _tops(self) -> list[float]:
        return _tops(self.columns)

    def modifiers(self, facts: Facts) -> list[Modifier]:
        """What the facts are worth here. A fact that the table does not name is worth nothing."""
        applied = []
        for name in self.spec.modifiers:
            if (fact := facts.get(name)) is not None:
                asked = name, str(fact)
                if asked not in self._priced:
                    self._priced[asked] = self._modifier(name, fact)
                if modifier := self._priced[asked]:
                    applied.append(modifier)
        return applied

    @cached_property
    def _priced(self) -> dict[tuple[str, str], Modifier | None]:
        return {}

    def _modifier(self, name: str, fact: Fact) -> Modifier | None:
        modifier = self.spec.modifiers[name]
        if modifier.value is None:
            value = modifier.values.get(meant_by(str(fact), modifier.values) or "", 0)
            label = f"{modifier.label}: {self.label(str(fact))}"
        else:
            value, label = modifier.value * (int(fact) // modifier.per), modifier.label
        return Modifier(label=label, value=value) if value else None


def _tops(ordered: Sequence[Row | Column]) -> list[float]:
    """Where each range ends, but for the last, which takes every number beyond."""
    return [item.span.bounds[1] for item in ordered[:-1] if item.span]

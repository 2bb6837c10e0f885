"""`Rules`: the tables, options, prose and formulas in force."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache, cached_property, wraps
from typing import Any, TypeVar, cast

from kitgen.model.errors import KitgenError
from kitgen.model.money import C_BILLS, Currency
from kitgen.model.names import suggest
from kitgen.rules.adventure import Episode
from kitgen.rules.assignments import Assignments
from kitgen.rules.catalogue import Catalogue
from kitgen.rules.formulas import Formulas
from kitgen.rules.handouts import Handout
from kitgen.rules.manifest import Manifest, OptionSpec
from kitgen.rules.star_map import StarMap
from kitgen.rules.tables import Column, Fact, Facts, Row, Table
from kitgen.rules.villains import WrittenVillain

LookupT = TypeVar("LookupT", bound=Callable[..., Any])


@dataclass(frozen=True)
class Chapter:
    id: str
    markdown: str
    file: str  # for messages
    is_house: bool = False
    replaces: "Chapter | None" = None


@dataclass(frozen=True)
class Rules:
    """Tables, units and prose are read on first use, so a command pays only for what it needs."""

    manifests: Mapping[str, Manifest]  # in the order that they apply
    tables: Mapping[str, Table]
    load_catalogue: Callable[[], Catalogue]
    load_chapters: Callable[[], Sequence[Chapter]]
    chosen_options: Mapping[str, str] = field(default_factory=dict)
    formulas: Formulas = field(default_factory=Formulas)
    load_star_map: Callable[[], StarMap] = StarMap
    assignments: Assignments = field(default_factory=Assignments)
    house_tables: Sequence[str] = ()  # the ids of those in `house/`
    handouts: Mapping[str, Handout] = field(default_factory=dict)
    episodes: Mapping[str, Episode] = field(default_factory=dict)
    villains: Mapping[str, WrittenVillain] = field(default_factory=dict)  # of `house/`
    answers: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        # A month of play asks the same few hundred questions thousands of times.
        for lookup in (self.is_on, self.table, self.column, self.row, self.number, self.integer):
            object.__setattr__(self, lookup.__name__, cache(lookup))

    @cached_property
    def star_map(self) -> StarMap:
        return self.load_star_map()

    @cached_property
    def catalogue(self) -> Catalogue:
        return self.load_catalogue()

    @cached_property
    def option_specs(self) -> dict[str, OptionSpec]:
        packs = self.manifests.values()
        gone = {name for pack in packs for name in pack.withdraws}
        return {name: s for pack in packs for name, s in pack.options.items() if name not in gone}

    @cached_property
    def _options(self) -> dict[str, str]:
        return {
            name: spec.read(self.chosen_options.get(name, "")) or spec.default
            for name, spec in self.option_specs.items()
        }

    @cached_property
    def triggered_tables(self) -> tuple[str, ...]:
        """The ids of the house tables that an event rolls."""
        return tuple(key for key in self.house_tables if self.table(key).spec.trigger)

    @property
    def currency(self) -> Currency:
        return self.formulas.currency or C_BILLS

    def option(self, name: str) -> str:
        return self._options[name]

    def with_options(self, options: Mapping[str, str]) -> "Rules":
        return replace(self, chosen_options={**self.chosen_options, **options}) if options else self

    def is_on(self, name: str) -> bool:
        return self.option(name) == "on"

    def table(self, table_id: str) -> Table:
        try:
            return self.tables[table_id]
        except KeyError:
            fix = suggest(table_id, self.tables)
            raise KitgenError(f"There is no table '{table_id}'.", fix) from None

    def resolve(self, table_id: str, facts: Facts) -> tuple[Table, Column]:
        """The column that the facts pick, in whichever table serves for it."""
        table = self.table(table_id)
        column = table.column(facts)
        return self.resolve(column.see, facts) if column.see else (table, column)

    def column(self, table_id: str, **facts: Fact) -> Column:
        return self.resolve(table_id, facts)[1]

    def row(self, table_id: str, key: Fact, **facts: Fact) -> Row:
        return self.resolve(table_id, facts)[1].row(key)

    def number(self, table_id: str, key: Fact) -> Decimal:
        return self.row(table_id, key).number()

    def integer(self, table_id: str, key: Fact) -> int:
        return self.row(table_id, key).integer()


def per_rules(lookup: LookupT) -> LookupT:
    """Work an answer out once for these rules, which never change.

    The function must read only the rules and its other, immutable, arguments. Its callers share
    the answer, so they must not change it.
    """

    @wraps(lookup)
    def remembered(rules: Rules, *asked: object) -> Any:
        try:
            return rules.answers[lookup, asked]
        except KeyError:
            pass
        return rules.answers.setdefault((lookup, asked), lookup(rules, *asked))

    return cast(LookupT, remembered)

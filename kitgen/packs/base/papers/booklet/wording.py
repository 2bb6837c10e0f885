"""A table's ids and numbers as the page words them."""

import re
from collections import ChainMap
from collections.abc import Mapping

from kitgen.model.dates import long_date, parse_date
from kitgen.model.names import title
from kitgen.model.wording import true_minus
from kitgen.packs.base.papers.booklet.era import USUAL_YEAR
from kitgen.packs.base.universe.factions import dated_label
from kitgen.rules.dice import is_dice
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Row, Table

_FIGURE = re.compile(r"[-+−]?[\d,]*\.?\d+(%|/\d+)?")
_SMALLEST_GROUPED = 5  # digits, so that a year has no comma


def is_figure(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text)) or is_dice(text)


def figure(text: str) -> str:
    if text.isdecimal() and _SMALLEST_GROUPED <= len(text) < 16:
        return f"{int(text):,}"
    return true_minus(text)


def with_signs(figures: list[str]) -> list[str]:
    """Among negative numbers the positive ones are modifiers too, and get their sign."""
    if not any(text.startswith("−") for text in figures):
        return figures
    return [f"+{text}" if text.isdecimal() and text != "0" else text for text in figures]


def with_commas(figures: list[str]) -> list[str]:
    """Among grouped numbers, one of four digits is no year."""
    if not any("," in text for text in figures):
        return figures
    return [f"{int(text):,}" if text.isdecimal() and len(text) == 4 else text for text in figures]


class Words:
    """The table's own labels come first, then those that packs give to tables of its `by`."""

    def __init__(self, rules: Rules, table: Table, year: int = USUAL_YEAR) -> None:
        self.rules, self.year = rules, year
        shared = (pack.labels.get(table.spec.by or "", {}) for pack in rules.manifests.values())
        self.labels: Mapping[str, str] = ChainMap(table.spec.labels, *shared)

    def name(self, name: str) -> str:
        return self.labels.get(name) or title(name)

    def heading(self, column: Column) -> str:
        return self.labels.get(column.key) or (
            column.span.label if column.span else title(column.key)
        )

    def key(self, row: Row) -> str:
        if row.span:
            return row.span.label
        name = row.label if self._is_named_by_label(row) else self.name(row.key)
        return self._dated(row.key, name)

    def result(self, row: Row) -> str:
        name = self._name_of(row)
        name = name and self._dated(row.result, name)
        if not row.effects:
            return name
        effects = "; ".join(row.effects.in_words(self.rules.currency))
        return f"{name.removesuffix('.')}: {effects}" if name else effects

    def _dated(self, key: str, name: str) -> str:
        has_factions = "faction.changes" in self.rules.tables
        return dated_label(self.rules, key, name, self.year) if has_factions else name

    def _name_of(self, row: Row) -> str:
        """Empty for a row that is only values."""
        is_bare = row.values and row.label == row.key
        if is_bare if row.span else self._is_named_by_label(row):
            return ""
        if row.label == title(row.result):
            return self.value(row.key, row.result)
        return self.labels.get(f"{row.key}.{row.result}", row.label)

    def value(self, name: str, text: str) -> str:
        """A label for `NAME.VALUE` words a value in one place only."""
        if label := self.labels.get(f"{name}.{text}") or self.labels.get(text):
            return label
        if is_figure(text):
            return figure(text)
        try:
            return (
                long_date(parse_date(text))
                if re.fullmatch(r"\d{4}-\d\d-\d\d", text)
                else title(text)
            )
        except ValueError:
            return text

    def in_full(self, row: Row) -> str:
        """The result and its values in one phrase, where the values have no columns."""
        values = "; ".join(
            self.value(name, text)
            if name == "value"
            else f"{self.name(name)}: {self.value(name, text)}"
            for name, text in row.values.items()
        )
        result = self.result(row)
        return f"{result} ({values})" if result and values else result or values

    def _is_named_by_label(self, row: Row) -> bool:
        has_own_label = row.label not in (title(row.key), self.labels.get(row.key))
        return row.result == row.key and (bool(row.values) or has_own_label)

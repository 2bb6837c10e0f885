"""A table as a chapter asks for it: trimmed, or joined with others that have the same rows."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from kitgen.model.errors import KitgenError
from kitgen.model.names import suggest
from kitgen.packs.base.papers.booklet.era import columns_in, is_dated
from kitgen.packs.base.papers.booklet.ranges import shared_names, shared_ranges, within
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Row, Table

_SWITCHES = ("odds", "bare", "wide", "narrow")
_LISTS = ("+", "only", "without")


@dataclass(frozen=True)
class Manner:
    """The words after a table's id."""

    switches: frozenset[str] = frozenset()
    beside: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    is_strict: bool = True  # one of several tables need not have every name


def manner_of(words: Sequence[str]) -> Manner:
    lists: dict[str, list[str]] = {name: [] for name in _LISTS}
    current = None
    for word in words:
        if word in lists:
            current = lists[word]
        elif word in _SWITCHES:
            continue
        elif current is None:
            raise KitgenError(
                f"'{word}' means nothing after a table's id.", suggest(word, _SWITCHES + _LISTS)
            )
        else:
            current.append(word)
    beside, only, without = map(tuple, lists.values())
    return Manner(frozenset(words) & set(_SWITCHES), beside, only, without)


def arranged(rules: Rules, year: int, table: Table, manner: Manner) -> Table:
    """A house table is left whole, since the chapter was written without knowing it."""
    tables = [table, *map(rules.table, manner.beside)]
    if manner.is_strict and not any(each.is_house for each in tables):
        known = {name for each in tables for name in _names_in(each)}
        for name in (*manner.only, *manner.without):
            if name not in known:
                cause = f"Table {table.id} has no row, column or value '{name}'."
                raise KitgenError(cause, suggest(name, known))
    hidden = [name for pack in rules.manifests.values() for name in pack.hides]
    if any(name in row.values for c in table.columns for row in c.rows[:1] for name in hidden):
        manner = replace(manner, without=(*manner.without, *hidden))
    trimmed = [each if each.is_house else _trimmed(each, manner) for each in tables]
    return _joined(rules, year, trimmed) if manner.beside else trimmed[0]


def can_join(tables: Sequence[Table]) -> bool:
    rows = [column.rows for table in tables for column in table.columns]
    is_ours = not any(table.is_house for table in tables)
    return is_ours and all(rows) and len({each[0].span is None for each in rows}) == 1


def _names_in(table: Table) -> Iterator[str]:
    yield from table.spec.modifiers
    for modifier in table.spec.modifiers.values():
        yield from map(str.lower, modifier.values)
    for column in table.columns:
        yield column.key.lower()
        for row in column.rows:
            yield from (row.key.lower(), *row.values)


def _trimmed(table: Table, manner: Manner) -> Table:
    if not (manner.only or manner.without):
        return table

    def kept(names: Collection[str]) -> list[str]:
        """`only` narrows just the kinds of name that it mentions."""
        chosen = [name for name in names if name.lower() in manner.only] or names
        return [name for name in chosen if name.lower() not in manner.without]

    values = set(kept({name for c in table.columns for row in c.rows for name in row.values}))
    keys = set(kept({row.key for c in table.columns for row in c.rows} - values))

    def column(whole: Column) -> Column:
        rows = tuple(
            replace(row, values={name: text for name, text in row.values.items() if name in values})
            for row in whole.rows
            if row.key in keys or row.key in values
        )
        return Column(whole.source, whole.key, whole.span, rows or whole.rows, whole.see)

    shown = kept([each.key for each in table.columns])
    columns = [column(each) for each in table.columns if is_dated(table) or each.key in shown]
    modifiers = {
        name: modifier.model_copy(
            update={"values": {key: modifier.values[key] for key in kept(modifier.values)}}
        )
        for name, modifier in table.spec.modifiers.items()
        if name not in manner.without
    }
    spec = table.spec.model_copy(update={"modifiers": modifiers})
    return replace(table, spec=spec, columns=tuple(columns or table.columns))


def _joined(rules: Rules, year: int, tables: Sequence[Table]) -> Table:
    """One column of rows, whose values are the tables' own, already worded."""
    first = tables[0]
    sources = [(table, column) for table in tables for column in columns_in(table, year)]
    columns = [column for _, column in sources]
    shared = shared_ranges(columns) if columns[0].rows[0].span else shared_names(columns)
    labels = {key: text for key, text in first.spec.labels.items() if key == "key"}
    rows = []
    for row in shared.rows:
        values = {}
        for place, (table, column) in enumerate(sources):
            if own := column.get(within(row) if row.span else row.key):
                words = Words(rules, table)
                labels.setdefault(row.key, words.key(own))
                for heading, text in _cells(words, table, column, own):
                    values[f"{place}:{heading}"], labels[f"{place}:{heading}"] = text, heading
        rows.append(replace(row, result=row.key, label=row.key, values=values, then=()))
        if not row.span:
            rows[-1] = replace(rows[-1], label=labels[row.key])
    # A row's name must not be taken for the wording of a value that is spelt like it.
    labels = {key: text for key, text in labels.items() if key == "key" or ":" in key}
    spec = first.spec.model_copy(update={"labels": labels, "by": None})
    return replace(first, spec=spec, columns=(Column(first.source, "", None, tuple(rows)),))


def _cells(words: Words, table: Table, column: Column, row: Row) -> Iterator[tuple[str, str]]:
    if len(table.columns) > 1 and not is_dated(table):
        yield words.heading(column), words.in_full(row)
        return
    plain = words.labels.get("value", table.spec.title)
    if result := words.result(row):
        yield plain, result
    for name, text in row.values.items():
        yield plain if name == "value" else words.name(name), words.value(name, text)

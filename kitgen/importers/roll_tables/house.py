"""From drafts to tables as `house/` spells them, linked to one another and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kitgen.importers.roll_tables.draft import ROLL_ON, Draft, DraftRow, table_named_by
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Text
from kitgen.model.names import new_id, slug, title
from kitgen.model.validation import shown, validation_problems
from kitgen.model.wording import listed
from kitgen.rules.table_building import build_table
from kitgen.rules.tables import Source, Table, TableSpec

_LONGEST_NAMED = 48  # a longer result is a sentence, and needs no id
_RESERVED = ("result", "label", "value", "key")
_TEXT = TypeAdapter(Text)


def house_tables(drafts: Mapping[str, Draft], house: Mapping[str, Table]) -> dict[str, Any]:
    """Each table's YAML data by its id. Faults and warnings go to its draft's `reading`."""
    own = {key: table for key, table in house.items() if table.dice and key not in drafts}
    ids = {slug(key): key for key in (*own, *drafts)}
    ids |= {slug(table.spec.title): key for key, table in own.items()}
    ids |= {slug(draft.title): key for key, draft in drafts.items()}
    linked = {key: _linked(key, draft, ids) for key, draft in drafts.items()}
    _object_to_circles(linked, own, ids)
    written = {key: _written(draft) for key, draft in linked.items()}
    for key, draft in linked.items():
        _check(key, draft, written[key])
    return written


def _linked(key: str, draft: Draft, ids: Mapping[str, str]) -> Draft:
    """With ids in place of the titles that its rows lead to."""
    rows, missing = [], []
    for row in draft.rows:
        named = table_named_by(row.label)
        links = row.links
        if not links and named and ids.get(slug(named), key) != key:
            links = (named,)
            row = replace(row, label=ROLL_ON + named)
        missing += [shown(link) for link in links if slug(link) not in ids]
        rows.append(replace(row, links=tuple(ids[slug(n)] for n in links if slug(n) in ids)))
    if missing:
        draft.reading.warn(
            draft.line,
            f"The table sends you to {listed(dict.fromkeys(missing))}, which house/ does not have. "
            "Import them together, and a roll will go on by itself.",
        )
    return replace(draft, rows=rows)


def _object_to_circles(
    drafts: Mapping[str, Draft], own: Mapping[str, Table], ids: Mapping[str, str]
) -> None:
    leads = {key: set(_leads(table, ids)) - {key} for key, table in own.items()}
    leads |= {key: {link for r in draft.rows for link in r.links} for key, draft in drafts.items()}
    while True:
        try:
            return TopologicalSorter(leads).prepare()
        except CycleError as error:
            circle: list[str] = error.args[1][::-1]
        if ours := [key for key in circle if key in drafts]:
            draft = drafts[ours[0]]
            line = next(row.line for row in draft.rows if set(row.links) & set(circle))
            cause = f"The tables refer to each other in a circle: {' → '.join(circle)}."
            return draft.reading.object_to(line, cause, "Take out one of the references.")
        leads[circle[0]].remove(circle[1])  # the group wrote this circle, and it is checked already


def _leads(table: Table, ids: Mapping[str, str]) -> Iterator[str]:
    """Also by name alone, since it may have been imported before the table that it names."""
    for row in (row for column in table.columns for row in column.rows):
        yield from row.then
        if (named := table_named_by(row.label)) and slug(named) in ids:
            yield ids[slug(named)]


def _written(draft: Draft) -> dict[str, Any]:
    names: dict[str, str] = {}
    for heading in dict.fromkeys(heading for row in draft.rows for heading in row.values):
        names[heading] = new_id(heading, (*_RESERVED, *names.values()))
    labels = {name: heading for heading, name in names.items() if title(name) != heading}
    if slug(draft.heading) not in ("", "result"):
        labels["value"] = draft.heading
    has_links = any(row.links for row in draft.rows)
    ids: dict[tuple[str, tuple[str, ...]], str] = {}
    results: dict[str, Any] = {}
    rows = {}
    for row in sorted(draft.rows, key=lambda row: row.span.bounds):
        label = " ".join(row.label.split())
        if (label, row.links) not in ids:
            ids[label, row.links] = new_id(label, results)
            results[ids[label, row.links]] = {"then": list(row.links)} if row.links else {}
        result = ids[label, row.links]
        cell = {"result": result} if has_links or len(label) <= _LONGEST_NAMED else {}
        cell |= {} if cell and title(result) == label else {"label": label}
        cell |= {names[heading]: value for heading, value in row.values.items()}
        rows[str(row.span)] = result if list(cell) == ["result"] else cell
    written = {
        "title": draft.title,
        "when": draft.when,
        "dice": str(draft.dice),
        "labels": labels,
        "rows": rows,
        "results": results if has_links else {},
    }
    return {key: value for key, value in written.items() if value or key == "title"}


def _check(key: str, draft: Draft, written: dict[str, Any]) -> None:
    reading = draft.reading
    by_range: dict[str, DraftRow] = {}
    for row in draft.rows:
        if by_range.setdefault(str(row.span), row) is not row:
            reading.object_to(row.line, f"Two rows have the roll {row.span}.", "Keep one of them.")
        if not row.label:
            cause = f"The roll {row.span} has no result."
            reading.object_to(row.line, cause, "Give it one, such as 'Nothing'.")
        try:
            _TEXT.validate_python(" ".join([row.label, *row.values.values()]))
        except ValidationError as error:
            cause = str(error.errors()[0]["msg"]).removeprefix("Value error, ")
            reading.object_to(row.line, f"Roll {row.span}: {cause}", "")
    try:
        build_table(TableSpec.model_validate(written), Source(key))
        return
    except ValidationError as error:
        problems = validation_problems(error, TableSpec)
    except KitgenError as error:
        problems = list(error.problems)
    for problem in problems:
        blamed = by_range.get(str(problem.at[2])) if len(problem.at) > 2 else None
        reading.object_to(blamed.line if blamed else draft.line, problem.cause, problem.fix)

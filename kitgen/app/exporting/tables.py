"""`kitgen export table`: one column of a table, for Foundry VTT or MegaMek."""

import html
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kitgen.app.queries.tables import facts_for, find_table
from kitgen.app.session import Session
from kitgen.importers.roll_tables.draft import ROLL_ON, foundry_formula, table_named_by
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.messages import Message
from kitgen.model.names import find, slug
from kitgen.model.wording import listed
from kitgen.rules.dice import Dice
from kitgen.rules.odds import chances
from kitgen.rules.tables import Column, Row, Table


@dataclass(frozen=True)
class Exported:
    data: bytes
    warnings: list[str]


@dataclass(frozen=True)
class _Entry:
    row: Row
    values: Mapping[str, str]  # by their headings
    links: tuple[str, ...]  # titles

    @property
    def text(self) -> str:
        values = "; ".join(f"{name}: {value}" for name, value in self.values.items())
        unsaid = [link for link in self.links if slug(link) not in slug(self.row.label)]
        label = " ".join(self.row.label.split()) + (f" ({values})" if values else "")
        return f"{label}. {ROLL_ON}{listed(unsaid)}" if unsaid else label


def export_table(session: Session, typed: str, format: str, given: Mapping[str, str]) -> Exported:
    format = find(format, ["foundry", "megamek"], "format")
    asked = find_table(session, typed)
    table, column = session.rules.resolve(asked.id, facts_for(session, asked, given))
    if table.dice is None:
        cause = f"{table.id} is for looking things up, and has no dice."
        raise KitgenError(cause, Message("Choose one with dice from {table.list}."))
    entries = [
        _Entry(
            row,
            {table.label(name): value for name, value in row.values.items()},
            tuple(session.rules.table(then).spec.title for then in row.then),
        )
        for row in column.rows
    ]
    warnings = []
    if table.spec.modifiers:
        warnings.append("The table's modifiers are not exported.")
    if others := dict.fromkeys(t for row in column.rows for t in row.then if t != table.id):
        warnings.append(f"Its results lead to {listed(others)}, each an export of its own.")
    if format == "foundry":
        text = _foundry(table, table.dice, entries)
    else:
        text = _megamek(table, table.dice, column, entries, warnings)
    return Exported(text.encode(), warnings)


def _foundry(table: Table, dice: Dice, entries: list[_Entry]) -> str:
    results = []
    for entry in entries:
        assert entry.row.span
        low, high = entry.row.span.bounds
        # An open end reaches as far as the dice do.
        if entry.row.span.low is None:
            low = min(dice.naturals[0] + dice.plus, high)
        if entry.row.span.high is None:
            high = max(dice.naturals[-1] + dice.plus, low)
        text = html.escape(entry.text, quote=False)
        result: dict[str, Any] = {"range": [low, high], "weight": high - low + 1}
        result |= {"text": text, "description": text}  # the second from version 13 on
        if entry.text != entry.row.label:
            links = [link for link in entry.links if link != table.spec.title]
            parts = {"label": entry.row.label, "values": entry.values, "links": links}
            result["flags"] = {"kitgen": {"text": entry.text, **parts}}
        results.append(result)
    written = {
        "name": table.spec.title,
        "description": html.escape(table.spec.when, quote=False),
        "formula": foundry_formula(dice),
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }
    return json.dumps(written, ensure_ascii=False, indent=2) + "\n"


def _megamek(
    table: Table, dice: Dice, column: Column, entries: list[_Entry], warnings: list[str]
) -> str:
    lines, problems = [table.spec.title.lstrip("# ")], []
    for entry, chance in zip(entries, chances(dice, column), strict=True):
        label = " ".join(entry.row.label.split())
        named = table_named_by(label)
        name = f"@{named}" if named else label
        if "," in name or name.startswith("#"):
            cause = f"Row {entry.row.key} has a comma or starts with #, which MegaMek cannot read."
            problems.append(Problem(cause, Message("Reword it, or use {format=foundry}.")))
        elif chance:
            lines.append(f"{name},{chance * dice.sides**dice.count}")
        else:
            warnings.append(f"Row {entry.row.key} needs a modifier, and was left out.")
    refuse_if_any(problems)
    if any(entry.values for entry in entries):
        warnings.append("MegaMek's tables hold only names, so the rows' values were left out.")
    return "\n".join([*lines, ""])

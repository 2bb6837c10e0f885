"""Reading and rolling the tables, with or without a campaign. Nothing here is saved."""

import secrets
from collections.abc import Mapping
from datetime import date
from typing import Any

from kitgen.app.session import Session
from kitgen.engine.rolling import Rolled, Roller, Rolling
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find, suggest
from kitgen.model.working import Modifier, total_value
from kitgen.rules.odds import chances
from kitgen.rules.tables import Column, Fact, Status, Table, meant_by
from kitgen.storage.yaml_writing import as_data, to_yaml

_USUAL_DAY = date(3025, 1, 1)
_SWITCH = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


def list_tables(session: Session) -> list[dict[str, Any]]:
    return [_heading(session.rules.tables[key]) for key in sorted(session.rules.tables)]


def show_table(
    session: Session, typed: str, given: Mapping[str, str], plus: int = 0
) -> dict[str, Any]:
    """Every column, unless a fact picks one. The chances allow for the modifiers given."""
    table = find_table(session, typed)
    facts = facts_for(session, table, given)
    columns = table.columns
    if table.spec.by in facts:
        table, column = session.rules.resolve(table.id, facts)
        columns = (column,)
    modifier = total_value(table.modifiers(facts)) + plus
    return {
        **_heading(table),
        "source": table.spec.source,
        "note": table.spec.note,
        "notice": _beyond_the_years(table, facts),
        "by": table.spec.by,
        "modifier": modifier,
        "modifiers": [
            {"id": name, **spec.model_dump(exclude_defaults=True)}
            for name, spec in table.spec.modifiers.items()
        ],
        "rows": [row for column in columns for row in _rows(table, column, modifier)],
    }


def house_copy(session: Session, typed: str) -> str:
    """The table as a file for `house/`, which changes nothing until it is edited."""
    table = find_table(session, typed)
    spec = table.spec
    if not table.is_house:  # once edited, it is no longer the source's
        ours = {"replaces": True, "status": Status.HOUSE, "source": "House rule"}
        spec = spec.model_copy(update=ours)
    return to_yaml(as_data({table.id: spec}))


def roll_table(
    session: Session, typed: str, given: Mapping[str, str], die: int | None, modifier: int
) -> dict[str, Any]:
    table = find_table(session, typed)
    facts, today = facts_for(session, table, given), _today(session)
    if die is not None and table.dice and die not in (naturals := table.dice.naturals):
        raise KitgenError(
            f"{table.id} is rolled on {table.dice}, which cannot show {die}.",
            Message(
                "Give {die} from {} to {}, and any modifier with {mod}.", naturals[0], naturals[-1]
            ),
        )
    overrides = {} if die is None else {f"{table.id}/gm": die}
    # Not the campaign's seed: the same question would get the same answer all day.
    rolling = Rolling(session.rules, Roller(secrets.token_hex(), overrides=overrides), today)
    rolled = rolling.roll(table.id, "gm", facts, plus=[Modifier(label="GM", value=modifier)])
    record = rolling.rolls[0]
    notice = _beyond_the_years(table, facts)
    return _result(rolled) | {"dice": record.dice, "modifiers": record.modifiers, "notice": notice}


def _beyond_the_years(table: Table, facts: Mapping[str, Fact]) -> str | None:
    year = facts["year"]
    span = table.column(facts).span if table.spec.by == "year" else None
    if span is None or not isinstance(year, int) or year in span:
        return None
    return (
        f"{table.id} has no column for {year}, so {span.label} serves. A house table can add one."
    )


def _result(rolled: Rolled) -> dict[str, Any]:
    return {
        "table": rolled.row.source.table,
        "natural": rolled.natural,
        "total": rolled.total,
        "result": rolled.result,
        "label": rolled.label,
        "values": dict(rolled.row.values),
        "then": [_result(nested) for nested in rolled.nested],
    }


def _today(session: Session) -> date:
    return session.campaign.clock.date if session.campaign else _USUAL_DAY


def find_table(session: Session, typed: str) -> Table:
    return session.rules.table(find(typed, list(session.rules.tables), "table"))


def _heading(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "title": table.spec.title,
        "dice": table.spec.dice,
        "status": table.spec.status.value,
        "house": table.is_house,
    }


def _rows(table: Table, column: Column, modifier: int) -> list[dict[str, Any]]:
    odds = chances(table.dice, column, modifier) if table.dice and column.rows else None
    return [
        {
            "column": column.key or None,
            "range": str(row.span or row.key),
            "result": row.result,
            "label": row.label,
            "chance": f"{odds[place].numerator}/{odds[place].denominator}" if odds else None,
            "values": dict(row.values),
        }
        for place, row in enumerate(column.rows)
    ]


def facts_for(session: Session, table: Table, given: Mapping[str, str]) -> dict[str, Fact]:
    spec = table.spec
    nested = [session.rules.table(then) for row in spec.results.values() for then in row.then]
    names = ["year", *filter(None, (t.spec.by for t in (table, *nested))), *spec.modifiers]
    facts: dict[str, Fact] = {"year": _today(session).year}
    for typed_name, text in given.items():
        name = find(typed_name, names, f"column or modifier of {table.id} called")
        number = _SWITCH.get(text.lower(), _whole_number(text))
        modifier = spec.modifiers.get(name)
        if modifier and modifier.values:
            if (key := meant_by(text, modifier.values)) is None:
                raise KitgenError(f"{name} cannot be '{text}'.", suggest(text, modifier.values))
            facts[name] = key
        elif number is None and (modifier or name == "year"):
            raise KitgenError(f"{name} cannot be '{text}'.", "Give a whole number.")
        else:
            facts[name] = text if number is None or not (modifier or text[-1].isdigit()) else number
    return facts


def _whole_number(text: str) -> int | None:
    digits = text.removeprefix("-").removeprefix("+")
    return int(text) if digits.isdecimal() and len(digits) <= 4 else None

"""Plain values as JSON or as aligned text."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from kitgen.model.dates import long_date
from kitgen.model.messages import Command
from kitgen.model.money import C_BILLS, Currency
from kitgen.model.wording import signed

company_option = click.option("--company", metavar="ID", help="Needed when there are several.")
json_option = click.option("--json", "as_json", is_flag=True, help="For other programs.")

Facts = Mapping[str, Any]


def show(
    data: Facts | Sequence[Facts], *, as_json: bool = False, money: Currency = C_BILLS
) -> None:
    if as_json:
        click.echo(json.dumps(data, indent=2, default=str))
    elif isinstance(data, Mapping):
        click.echo("\n".join(_record(data, money)))
    else:
        click.echo("\n".join(table(data, money)) or "There are none.")


def _record(facts: Facts, money: Currency) -> Iterator[str]:
    single = {_heading(k): v for k, v in facts.items() if v is not None and not isinstance(v, list)}
    width = max(map(len, single), default=0)
    yield from (f"{name:{width}}  {_text(value, money)}" for name, value in single.items())
    for name, rows in facts.items():
        if rows and isinstance(rows, list):
            yield f"\n{_heading(name)}"
            yield from (f"  {line}" for line in table(rows, money))


def table(rows: Sequence[Facts], money: Currency = C_BILLS) -> Iterator[str]:
    """Columns with nothing in them are left out."""
    if not rows:
        return
    columns = []
    for name in rows[0]:
        values = [row[name] for row in rows]
        cells = [_heading(name), *(_text(value, money) for value in values)]
        if any(cells[1:]):
            is_number = any(isinstance(value, int | Decimal) for value in values)
            align, width = str.rjust if is_number else str.ljust, max(map(len, cells))
            columns.append([align(cell, width) for cell in cells])
    yield from ("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _heading(name: str) -> str:
    return (
        name.upper()
        if name in ("id", "xp", "bv", "pv", "sp", "vp")
        else name.replace("_", " ").capitalize()
    )


def _text(value: object, money: Currency) -> str:
    if isinstance(value, Decimal):
        return money.figure(value)
    if isinstance(value, date):
        return long_date(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_text(part, money)}" for name, part in value.items())
    return "" if value is None else str(value)


def describe_roll(roll: Facts) -> str:
    """`2d6 7, Rating: D -1 = 6: objective-raid`."""
    faces = roll.get("faces", [])
    text = f"{roll['dice']} {roll['natural']}"
    is_sum = len(faces) > 1 and sum(faces) == roll["natural"]  # d66 shows its dice already
    text += f" ({'+'.join(map(str, faces))})" if is_sum else ""
    text += "".join(f", {name} {signed(value)}" for name, value in roll["modifiers"].items())
    text += f" = {roll['total']}" if roll["total"] != roll["natural"] else ""
    text += f": {roll['result']}" if roll["result"] else ""
    if (origin := roll.get("origin", "seed")) != "seed":
        text += f" [{origin}{': ' if roll['reason'] else ''}{roll['reason']}]"
    return text


def show_next(folder: Path, commands: Sequence[tuple[str, Command]]) -> None:
    prefix = "kitgen" if folder == Path() else f"kitgen -C {_quoted(str(folder))}"
    width = max(len(purpose) for purpose, _ in commands) + 1
    for purpose, command in commands:
        click.echo(f"{purpose + ':':{width}} {prefix} {command}")


def _quoted(path: str) -> str:
    # Double quotes mean the same in every shell, as long as nothing inside is special.
    if any(mark in path for mark in '"$`!'):
        return shlex.quote(path)
    return path if shlex.quote(path) == path else f'"{path}"'

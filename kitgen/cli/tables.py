"""`kitgen table` and `kitgen roll`."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from kitgen.app.queries.tables import house_copy, list_tables, roll_table, show_table
from kitgen.app.session import open_session
from kitgen.cli.changing import pairs
from kitgen.cli.display import describe_roll, json_option, show
from kitgen.model.wording import signed

pack_option = click.option(
    "--pack", "packs", metavar="ID", multiple=True, help="Add a rule set; repeatable."
)
with_option = click.option(
    "--with",
    "facts",
    metavar="NAME=VALUE",
    multiple=True,
    help="A column's fact or a modifier, such as year=3025 or role=fight; repeatable.",
)


def given_facts(typed: tuple[str, ...]) -> dict[str, str]:
    """A modifier named alone applies once."""
    return pairs([t if "=" in t else f"{t}=yes" for t in typed], "--with", "NAME=VALUE")


_LONGEST_FRACTION = 11


@click.group("table")
def table_group() -> None:
    """The rule tables, with a campaign's house rules if there is one."""


@table_group.command("list")
@pack_option
@json_option
@click.pass_obj
def list_command(folder: Path, packs: tuple[str, ...], as_json: bool) -> None:
    """Every table's id and title."""
    tables = list_tables(open_session(folder, packs=packs, required=False))
    if not as_json:
        tables = [table | {"house": "yours" if table["house"] else None} for table in tables]
    show(tables, as_json=as_json)


@table_group.command("show")
@click.argument("table", metavar="ID")
@pack_option
@with_option
@json_option
@click.option("--yaml", "as_yaml", is_flag=True, help="Whole, to save in house/ and edit.")
@click.pass_obj
def show_command(
    folder: Path,
    table: str,
    packs: tuple[str, ...],
    facts: tuple[str, ...],
    as_json: bool,
    as_yaml: bool,
) -> None:
    """A table's rows, with the exact chance of each."""
    session = open_session(folder, packs=packs, required=False)
    if as_yaml:
        if as_json or facts:
            raise click.UsageError("--yaml gives the whole table, and takes no --json or --with.")
        click.echo(house_copy(session, table).encode(), nl=False)  # UTF-8 on any system
        return
    shown = show_table(session, table, given_facts(facts))
    if not as_json:
        shown["house"] = "from your house/ folder" if shown["house"] else None
        shown["modifier"] = signed(shown["modifier"]) if shown["modifier"] else None
        shown["note"] = shown["note"] or None
        shown["modifiers"] = [
            {"with": modifier["id"], "label": modifier["label"], "worth": _worth(modifier)}
            for modifier in shown["modifiers"]
        ]
        shown["rows"] = [
            row | {"values": _values(row), "chance": _chance(row)} for row in shown["rows"]
        ]
        if all(row["label"] == row["result"] for row in shown["rows"]):
            shown["rows"] = [row | {"label": None} for row in shown["rows"]]
    show(shown, as_json=as_json)


@click.command("roll")
@click.argument("table", metavar="ID")
@pack_option
@with_option
@click.option("--die", type=int, metavar="N", help="What your own dice show.")
@click.option("--mod", type=click.IntRange(-1000, 1000), default=0, help="Add this to the roll.")
@json_option
@click.pass_obj
def roll_command(
    folder: Path,
    table: str,
    packs: tuple[str, ...],
    facts: tuple[str, ...],
    die: int | None,
    mod: int,
    as_json: bool,
) -> None:
    """Roll on a table. The campaign is not changed."""
    session = open_session(folder, packs=packs, required=False)
    rolled = roll_table(session, table, given_facts(facts), die, mod)
    if as_json:
        show(rolled, as_json=True)
    else:
        click.echo(describe_roll(rolled | {"result": ""}))
        click.echo("\n".join(_results(rolled)))
        if rolled["notice"]:
            click.echo(f"Warning: {rolled['notice']}", err=True)


def _results(rolled: dict[str, Any]) -> Iterator[str]:
    yield rolled["label"] + (f" ({_values(rolled)})" if rolled["values"] else "")
    for nested in rolled["then"]:
        first, *rest = _results(nested)
        yield f"  {nested['table']}, {nested['total']}: {first}"
        yield from (f"  {line}" for line in rest)


def _chance(row: dict[str, Any]) -> str | None:
    """Many dice give a fraction that nobody can read. `--json` keeps it."""
    chance: str | None = row["chance"]
    return (
        f"{float(Fraction(chance)):.2%}" if chance and len(chance) > _LONGEST_FRACTION else chance
    )


def _values(row: dict[str, Any]) -> str:
    return ", ".join(f"{name} {value}" for name, value in row["values"].items())


def _worth(modifier: dict[str, Any]) -> str:
    if "values" in modifier:
        return ", ".join(f"{name} {signed(value)}" for name, value in modifier["values"].items())
    return signed(modifier["value"]) + (f" for each {modifier['per']}" if "per" in modifier else "")

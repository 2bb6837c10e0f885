"""`kitgen export`. Each command loads its own writer, so that the others stay quick."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from kitgen.app.session import Session, open_session
from kitgen.cli import OrderedGroup
from kitgen.cli.display import company_option
from kitgen.cli.tables import given_facts, pack_option, with_option
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

_SHEETS = {".xlsx": "xlsx", ".json": "json"}
_BOOKS = {**_SHEETS, ".beancount": "beancount", ".bean": "beancount"}
_out_option = click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Instead of standard output."
)

export_group = OrderedGroup("export", help="Write the campaign's figures for other programs.")


def _format_option(*formats: str) -> Callable[[CommandT], CommandT]:
    return click.option(
        "--format",
        "kind",
        type=click.Choice(formats, case_sensitive=False),
        help=f"Default: as --out ends, or else {formats[0]}.",
    )


@export_group.command("ledger")
@_format_option("csv", "xlsx", "json", "beancount")
@click.option("--month", metavar="3025-03", help="One month instead of the whole campaign.")
@_out_option
@company_option
@click.pass_obj
def ledger_command(
    folder: Path, kind: str | None, month: str | None, out: Path | None, company: str | None
) -> None:
    """Every ledger entry, with its running balance."""
    from kitgen.app.exporting.ledger import export_ledger

    kind = kind or _format_of(out, _BOOKS, "csv")
    session = open_session(folder)
    books = export_ledger(session, kind, month=month, company=company)
    _deliver(session, books, kind, out, company=_owner(session, company))


@export_group.command("roster")
@_format_option("csv", "xlsx", "json")
@_out_option
@company_option
@click.option(
    "--for",
    "audience",
    type=click.Choice(["players", "gm"], case_sensitive=False),
    default="players",
    help="Only the GM’s copy holds the notes.",
)
@click.pass_obj
def roster_command(
    folder: Path, kind: str | None, out: Path | None, company: str | None, audience: str
) -> None:
    """Every person with their unit, then the spare units."""
    from kitgen.app.importing.roster import export_roster

    kind = kind or _format_of(out, _SHEETS, "csv")
    session = open_session(folder)
    sheet = export_roster(session, kind, company=company, with_notes=audience == "gm")
    _deliver(
        session, sheet, kind, out, is_secret=audience == "gm", company=_owner(session, company)
    )


@export_group.command("force")
@click.argument("battle", required=False)
@click.option("--side", metavar="own|allies|enemy", help="Default: own, or enemy with --for gm.")
@click.option("--for", "audience", metavar="players|gm", help="Players get only their own side.")
@click.option("--format", type=click.Choice(["mul"], case_sensitive=False), expose_value=False)
@click.option("--out", type=click.Path(path_type=Path), help="Default: standard output.")
@company_option
@click.pass_obj
def force_command(folder: Path, /, battle: str | None, out: Path | None, **choices: Any) -> None:
    """The company, or one side of a battle, as a MegaMek unit list (.mul)."""
    from kitgen.app.exporting.force import OWN, export_force

    session = open_session(folder)
    warnings: list[str] = []
    content = export_force(session, battle, warn=warnings.append, **choices)
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    is_enemy = battle and choices["audience"] == GM and not choices["side"]
    is_secret = bool(is_enemy) or not OWN.startswith((choices["side"] or "").lower())
    _deliver(session, content, "mul", out, is_secret=is_secret)


@export_group.command("table")
@click.argument("table", metavar="ID")
@_format_option("foundry", "megamek")
@_out_option
@pack_option
@with_option
@click.pass_obj
def table_command(
    folder: Path,
    table: str,
    kind: str | None,
    out: Path | None,
    packs: tuple[str, ...],
    facts: tuple[str, ...],
) -> None:
    """A roll table for Foundry VTT (.json) or MegaMek (.txt). Needs no campaign."""
    from kitgen.app.exporting.tables import export_table

    kind = kind or _format_of(out, {".txt": "megamek"}, "foundry")
    session = open_session(folder, packs=packs, required=False)
    exported = export_table(session, table, kind, given_facts(facts))
    _deliver(session, exported.data, kind, out)
    for warning in exported.warnings:
        click.echo(f"Warning: {warning}", err=True)


def _owner(session: Session, typed: str | None) -> str:
    assert session.campaign
    return session.campaign.find_company(typed).id


def _format_of(out: Path | None, by_suffix: Mapping[str, str], default: str) -> str:
    return by_suffix.get(out.suffix.lower(), default) if out else default


def _deliver(
    session: Session,
    data: bytes,
    kind: str,
    out: Path | None,
    *,
    is_secret: bool = False,
    company: str = "",
) -> None:
    from kitgen.app.exporting.sheet_formats import as_saved
    from kitgen.app.printing.documents import write_export

    if out:
        marked = as_saved(data, kind)
        for warning in write_export(session, out, marked, is_secret=is_secret, company=company):
            click.echo(f"Warning: {warning}", err=True)
        click.echo(out)
    elif kind == "xlsx" and sys.stdout.isatty():
        raise KitgenError("A workbook cannot be shown in a terminal.", "Add --out FILE.xlsx.")
    else:
        click.echo(data, nl=False)

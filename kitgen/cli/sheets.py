"""Rosters and ledgers, in from spreadsheets and out to them."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.ledger_export import export_ledger
from kitgen.app.ledger_import import import_ledger
from kitgen.app.roster_files import export_roster, import_roster
from kitgen.app.session import open_session
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import company_option
from kitgen.cli.output import deliver, format_of, format_option, out_option

_SHEETS = {".xlsx": "xlsx", ".json": "json"}
_BOOKS = {**_SHEETS, ".beancount": "beancount", ".bean": "beancount"}

_file_argument = click.argument("file", type=click.Path(path_type=Path))
_sheet_option = click.option(
    "--sheet", "worksheet", metavar="NAME", help="Default: the one whose headings fit best."
)


@click.command("roster", params=handling_options())
@_file_argument
@_sheet_option
@company_option
@click.pass_obj
def import_roster_command(folder: Path, /, file: Path, **values: Any) -> None:
    """People and units from CSV or xlsx. Names that the company has are updated."""
    handling = take_handling(values)
    show_outcome(folder, import_roster(folder, file, handling, **values), dry_run=handling.dry_run)


@click.command("ledger", params=handling_options())
@_file_argument
@_sheet_option
@click.option(
    "--dates",
    type=click.Choice(["dmy", "mdy"], case_sensitive=False),
    help="Whether 01/02/3025 has the day or the month first.",
)
@click.option(
    "--decimal",
    type=click.Choice(["point", "comma"], case_sensitive=False),
    help="What marks the decimals, if the file does not show it.",
)
@company_option
@click.pass_obj
def import_ledger_command(folder: Path, /, file: Path, **values: Any) -> None:
    """Post the rows of a CSV or xlsx file with date, description and amount."""
    handling = take_handling(values)
    show_outcome(folder, import_ledger(folder, file, handling, **values), dry_run=handling.dry_run)


@click.command("ledger")
@format_option("csv", "xlsx", "json", "beancount")
@click.option("--month", metavar="3025-03", help="One month instead of the whole campaign.")
@out_option
@company_option
@click.pass_obj
def export_ledger_command(
    folder: Path, kind: str | None, month: str | None, out: Path | None, company: str | None
) -> None:
    """Every ledger entry, with its running balance."""
    kind = kind or format_of(out, _BOOKS, "csv")
    session = open_session(folder)
    deliver(session, export_ledger(session, kind, month=month, company=company), kind, out)


@click.command("roster")
@format_option("csv", "xlsx", "json")
@out_option
@company_option
@click.pass_obj
def export_roster_command(
    folder: Path, kind: str | None, out: Path | None, company: str | None
) -> None:
    """Every person with their unit, then the spare units."""
    kind = kind or format_of(out, _SHEETS, "csv")
    session = open_session(folder)
    deliver(session, export_roster(session, kind, company=company), kind, out)

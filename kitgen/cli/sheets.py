"""Rosters and ledgers, in from spreadsheets and out to them."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.exporting.ledger import export_ledger
from kitgen.app.importing.ledger import import_ledger
from kitgen.app.importing.roster import export_roster, import_roster
from kitgen.app.session import Session, open_session
from kitgen.cli.changing import handling_options
from kitgen.cli.display import company_option
from kitgen.cli.output import deliver, format_of, format_option, out_option
from kitgen.cli.sheet_reading import reading_options, run_import

_SHEETS = {".xlsx": "xlsx", ".json": "json"}
_BOOKS = {**_SHEETS, ".beancount": "beancount", ".bean": "beancount"}

_file_argument = click.argument("file", type=click.Path(path_type=Path))
_ROSTER_FLAGS = ("word", "lances", "conflicts")
_LEDGER_FLAGS = ("word", "dates", "decimal", "times", "signs", "opening", "repeats")


@click.command("roster", params=[*reading_options(*_ROSTER_FLAGS), *handling_options()])
@_file_argument
@company_option
@click.pass_obj
def import_roster_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """People and units from CSV or xlsx. Those whom the company has are updated."""
    run_import(folder, values, lambda how: import_roster(folder, file, how, company=company))


@click.command("ledger", params=[*reading_options(*_LEDGER_FLAGS), *handling_options()])
@_file_argument
@company_option
@click.pass_obj
def import_ledger_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """Post the rows of a CSV or xlsx file with date, description and amount."""
    run_import(folder, values, lambda how: import_ledger(folder, file, how, company=company))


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
    books = export_ledger(session, kind, month=month, company=company)
    deliver(session, books, kind, out, company=_owner(session, company))


@click.command("roster")
@format_option("csv", "xlsx", "json")
@out_option
@company_option
@click.option(
    "--for",
    "audience",
    type=click.Choice(["players", "gm"], case_sensitive=False),
    default="players",
    help="Only the GM’s copy holds the notes.",
)
@click.pass_obj
def export_roster_command(
    folder: Path, kind: str | None, out: Path | None, company: str | None, audience: str
) -> None:
    """Every person with their unit, then the spare units."""
    kind = kind or format_of(out, _SHEETS, "csv")
    session = open_session(folder)
    sheet = export_roster(session, kind, company=company, with_notes=audience == "gm")
    deliver(session, sheet, kind, out, is_secret=audience == "gm", company=_owner(session, company))


def _owner(session: Session, typed: str | None) -> str:
    assert session.campaign
    return session.campaign.find_company(typed).id

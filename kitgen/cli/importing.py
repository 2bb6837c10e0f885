"""`kitgen import`. Each command loads its own reader, so that the others stay quick."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.outcome import Outcome
from kitgen.cli import OrderedGroup
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import company_option, show_next
from kitgen.cli.progress import progress
from kitgen.cli.sheet_reading import reading_options, run_import
from kitgen.model.messages import Command

_ROSTER_FLAGS = ("word", "lances", "conflicts")
_LEDGER_FLAGS = ("word", "dates", "decimal", "times", "signs", "opening", "repeats")
_file_argument = click.argument("file", type=click.Path(path_type=Path))

import_group = OrderedGroup("import", help="Read the files that your group already has.")


@import_group.command("mekhq", params=handling_options())
@_file_argument
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--seed", metavar="TEXT", help="The same seed gives the same dice.")
@click.option("--pack", "packs", metavar="ID", multiple=True, help="Add a rule set; repeatable.")
@click.option("--game", metavar="classic|alpha-strike", help="What you play on the table.")
@click.option("--allow-newer", is_flag=True, help="Try a save from a version that kitgen lacks.")
@click.pass_obj
def mekhq_command(parent: Path, /, file: Path, folder: Path, **values: Any) -> None:
    """Make a new campaign in DIR from a MekHQ save (.cpnx or .cpnx.gz), which is only read."""
    from kitgen.app.importing.mekhq.importing import import_mekhq

    handling = take_handling(values)
    outcome = import_mekhq(file, parent / folder, handling, **values)
    show_outcome(parent / folder, outcome, dry_run=handling.dry_run)


@import_group.command("roster", params=[*reading_options(*_ROSTER_FLAGS), *handling_options()])
@_file_argument
@company_option
@click.pass_obj
def roster_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """People and units from CSV or xlsx. Those whom the company has are updated."""
    from kitgen.app.importing.roster import import_roster

    run_import(folder, values, lambda how: import_roster(folder, file, how, company=company))


@import_group.command("ledger", params=[*reading_options(*_LEDGER_FLAGS), *handling_options()])
@_file_argument
@company_option
@click.pass_obj
def ledger_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """Post the rows of a CSV or xlsx file with date, description and amount."""
    from kitgen.app.importing.ledger import import_ledger

    run_import(folder, values, lambda how: import_ledger(folder, file, how, company=company))


@import_group.command("force", params=handling_options())
@_file_argument
@company_option
@click.pass_obj
def force_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """Add the units and pilots of a MegaMek unit list (.mul) to the company."""
    from kitgen.app.importing.force import import_force

    handling = take_handling(values)
    outcome = import_force(folder, file, handling, company=company)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


@import_group.command("table", params=handling_options())
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--id", metavar="ID", help="Default: from its title.")
@click.option("--title", metavar="TEXT", help="Default: its own, or else the file's name.")
@click.option("--formula", metavar="2d6", help="The dice, if the file does not name them.")
@click.option("--sheet", "worksheet", metavar="NAME", help="Default: every worksheet.")
@click.option("--replace", is_flag=True, help="Take the place of a table with the same id.")
@click.pass_obj
def table_command(folder: Path, /, **values: Any) -> None:
    """Roll tables from Foundry VTT, MegaMek, Markdown, CSV or xlsx. Needs no campaign."""
    from kitgen.app.importing.tables import TableImport, import_tables

    handling = take_handling(values)
    done = import_tables(folder, TableImport(**values), handling)
    if isinstance(done, Outcome):
        show_outcome(folder, done, dry_run=handling.dry_run)
        return
    click.echo("\n".join(done.report))
    for warning in done.warnings:
        click.echo(f"Warning: {warning}", err=True)
    if handling.dry_run:
        click.echo("Nothing was saved. Type the same command without --dry-run to keep this.")
    else:
        show_next(folder, [("Print your tables", Command("print", "tables"))])


@import_group.command("shelf", params=[*reading_options(), *handling_options()])
@_file_argument
@click.pass_obj
def shelf_command(folder: Path, /, file: Path, **values: Any) -> None:
    """The minis that the group owns, one to a row. It replaces any earlier list."""
    from kitgen.app.importing.shelf import import_shelf

    run_import(folder, values, lambda how: import_shelf(folder, file, how))


@import_group.command("figures", params=[*reading_options(), *handling_options()])
@_file_argument
@click.pass_obj
def figures_command(folder: Path, /, file: Path, **values: Any) -> None:
    """Alpha Strike figures, from a spreadsheet or a list's JSON. Needs no campaign."""
    from kitgen.app.importing.figures import import_figures

    run_import(folder, values, lambda how: import_figures(folder, file, how))


@import_group.command("megamek", params=handling_options())
@click.argument("source", metavar="FOLDER", type=click.Path(path_type=Path))
@click.pass_obj
def megamek_command(folder: Path, /, source: Path, **values: Any) -> None:
    """Units, assignment tables and the star map from your MegaMek or MekHQ folder."""
    from kitgen.app.importing.megamek_folder import import_megamek

    handling = take_handling(values)
    with progress("Indexing") as on_progress:
        outcome = import_megamek(folder, source, handling, on_progress)
    show_outcome(folder, outcome, dry_run=handling.dry_run)

"""`kitgen import table` and `kitgen export table`."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.outcome import Outcome
from kitgen.app.session import open_session
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import show_next
from kitgen.cli.output import deliver, format_of, format_option, out_option
from kitgen.cli.tables import given_facts, pack_option, with_option
from kitgen.model.messages import Command


@click.command("table", params=handling_options())
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--id", metavar="ID", help="Default: from its title.")
@click.option("--title", metavar="TEXT", help="Default: its own, or else the file's name.")
@click.option("--formula", metavar="2d6", help="The dice, if the file does not name them.")
@click.option("--sheet", "worksheet", metavar="NAME", help="Default: every worksheet.")
@click.option("--replace", is_flag=True, help="Take the place of a table with the same id.")
@click.pass_obj
def import_command(folder: Path, /, **values: Any) -> None:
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


@click.command("table")
@click.argument("table", metavar="ID")
@format_option("foundry", "megamek")
@out_option
@pack_option
@with_option
@click.pass_obj
def export_command(
    folder: Path,
    table: str,
    kind: str | None,
    out: Path | None,
    packs: tuple[str, ...],
    facts: tuple[str, ...],
) -> None:
    """A roll table for Foundry VTT (.json) or MegaMek (.txt). Needs no campaign."""
    from kitgen.app.exporting.tables import export_table

    kind = kind or format_of(out, {".txt": "megamek"}, "foundry")
    session = open_session(folder, packs=packs, required=False)
    exported = export_table(session, table, kind, given_facts(facts))
    deliver(session, exported.data, kind, out)
    for warning in exported.warnings:
        click.echo(f"Warning: {warning}", err=True)

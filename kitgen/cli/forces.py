"""`kitgen import force` and `kitgen export force`."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import company_option
from kitgen.cli.output import deliver
from kitgen.model.journal import GM


@click.command("force", params=handling_options())
@click.argument("file", type=click.Path(path_type=Path))
@company_option
@click.pass_obj
def import_command(folder: Path, /, file: Path, company: str | None, **values: Any) -> None:
    """Add the units and pilots of a MegaMek unit list (.mul) to the company."""
    from kitgen.app.importing.force import import_force

    handling = take_handling(values)
    outcome = import_force(folder, file, handling, company=company)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


@click.command("force")
@click.argument("battle", required=False)
@click.option("--side", metavar="own|allies|enemy", help="Default: own, or enemy with --for gm.")
@click.option("--for", "audience", metavar="players|gm", help="Players get only their own side.")
@click.option("--format", type=click.Choice(["mul"], case_sensitive=False), expose_value=False)
@click.option("--out", type=click.Path(path_type=Path), help="Default: standard output.")
@company_option
@click.pass_obj
def export_command(folder: Path, /, battle: str | None, out: Path | None, **choices: Any) -> None:
    """The company, or one side of a battle, as a MegaMek unit list (.mul)."""
    from kitgen.app.exporting.force import OWN, export_force
    from kitgen.app.session import open_session

    session = open_session(folder)
    warnings: list[str] = []
    content = export_force(session, battle, warn=warnings.append, **choices)
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    is_enemy = battle and choices["audience"] == GM and not choices["side"]
    is_secret = bool(is_enemy) or not OWN.startswith((choices["side"] or "").lower())
    deliver(session, content, "mul", out, is_secret=is_secret)

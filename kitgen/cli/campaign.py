"""Commands on the campaign as a whole."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import show_next
from kitgen.cli.progress import progress
from kitgen.model.dates import long_date
from kitgen.model.messages import Command
from kitgen.model.names import slug
from kitgen.model.wording import listed


@click.command("demo")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option(
    "--pack", "packs", metavar="ID", multiple=True, help="Show off a rule set; repeatable."
)
@click.option("--game", metavar="classic|alpha-strike", help="What is played on the table.")
@click.pass_obj
def demo_command(parent: Path, folder: Path | None, packs: Sequence[str], game: str | None) -> None:
    """Play half a year with a rolled company, and print all its papers.

    DIR defaults to output/demo, or output/demo-ID for a pack. It is an ordinary campaign
    afterwards.
    """
    from kitgen.app.founding.demo import play_demo
    from kitgen.app.printing.documents import print_demo_kit
    from kitgen.app.printing.jobs import workers_standing_by
    from kitgen.app.session import open_session
    from kitgen.app.settings.games import packs_for

    packs = packs_for(game, packs)
    folder = parent / (folder or Path("output", slug(" ".join(["demo", *packs]))))
    with nullcontext() if folder.exists() else workers_standing_by():
        with progress("Playing") as on_progress:
            was_played = play_demo(folder, on_progress, packs)
        click.echo(
            f"Played half a year in {folder}." if was_played else f"The demo is in {folder}."
        )
        with progress("Printing") as on_progress:
            printed = print_demo_kit(open_session(folder), on_progress)
    for warning in printed.warnings:
        click.echo(f"Warning: {warning}", err=True)
    *pages, index = printed.paths
    click.echo(f"Printed {len(pages)} files. Open this one in a browser:\n{index}\n")
    show_next(folder, [("See where it stands", Command("status"))])


@click.command("advance", params=handling_options())
@click.option("--days", type=int, metavar="N", help="Run this many days, past any month's close.")
@click.option("--months", type=int, metavar="N", help="Run this many months.")
@click.option("--auto", is_flag=True, help="Decide everything, and settle battles by dice.")
@click.pass_obj
def advance_command(
    folder: Path, /, days: int | None, months: int | None, auto: bool, **values: Any
) -> None:
    """Run the calendar to the next battle, decision or month's close."""
    from kitgen.app.play.changes import advance

    if days is not None and months is not None:
        raise click.UsageError("Give --days or --months, not both.")
    handling = take_handling(values)
    with progress("Advancing") as on_progress:
        watch = None if handling.ask else on_progress
        outcome = advance(folder, handling, days=days, months=months, auto=auto, on_progress=watch)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


@click.command("check")
@click.pass_obj
def check_command(folder: Path) -> None:
    """Check the campaign and its house rules, and audit the ledger."""
    from kitgen.app.audit import check

    click.echo("\n".join(check(folder).lines))


@click.command("undo")
@click.option("--dry-run", is_flag=True, help="Say what would be taken back; change nothing.")
@click.option(
    "--keep-file",
    is_flag=True,
    help="Go on from an older campaign.yaml that was saved over the live one.",
)
@click.pass_obj
def undo_command(folder: Path, dry_run: bool, keep_file: bool) -> None:
    """Take back the last command."""
    from kitgen.app.play.undoing import preview_undo, undo

    if dry_run:
        click.echo(preview_undo(folder, keep_file=keep_file))
    else:
        show_outcome(folder, undo(folder, keep_file=keep_file))


@click.command("redo")
@click.option("--dry-run", is_flag=True, help="Say what would be brought back; change nothing.")
@click.pass_obj
def redo_command(folder: Path, dry_run: bool) -> None:
    """Bring back what undo took back.

    If campaign.yaml is damaged, deleted or an older copy, bring back the one last saved.
    """
    from kitgen.app.play.undoing import preview_redo, redo

    if dry_run:
        click.echo(preview_redo(folder))
    else:
        show_outcome(folder, redo(folder))


@click.command("restore")
@click.argument("pdf", type=click.Path(path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.pass_obj
def restore_command(parent: Path, pdf: Path, folder: Path) -> None:
    """Rebuild a campaign from a GM's archive PDF.

    PDF comes from 'kitgen print archive --for gm'. DIR is a new folder, or one with no campaign.
    """
    from kitgen.app.importing.restoring import restore

    campaign = restore(pdf, parent / folder)
    names = listed(company.name for company in campaign.companies.values())
    day = long_date(campaign.clock.date)
    click.echo(f"Restored {names} in {parent / folder}, as the campaign stood on {day}.")


@click.command("schema")
@click.argument("kind", type=click.Choice(["campaign", "table"], case_sensitive=False))
def schema_command(kind: str) -> None:
    """The JSON Schema of campaign.yaml or of a table file, for your editor."""
    from kitgen.app.queries.schemas import schema_text

    click.echo(schema_text(kind), nl=False)

"""`kitgen restore`."""

from pathlib import Path

import click

from kitgen.model.dates import long_date
from kitgen.model.wording import listed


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

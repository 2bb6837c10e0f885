"""`kitgen status`."""

from pathlib import Path

import click

from kitgen.app.queries.status import (
    load_campaign,
    next_commands,
    question_of,
    status_of,
    status_parts,
)
from kitgen.app.queries.summary import summary_of
from kitgen.cli.display import json_option, show, show_next
from kitgen.model.dates import long_date, weekday


@click.command("status")
@json_option
@click.pass_obj
def status_command(folder: Path, as_json: bool) -> None:
    """Date, cash, rating, contract, and what waits for an answer."""
    campaign = load_campaign(folder)
    if as_json:
        show(status_of(campaign), as_json=True)
        return
    today = campaign.clock.date
    click.echo(f"{weekday(today)} {long_date(today)}")
    for company in campaign.companies.values():
        click.echo(f"\n{status_parts(campaign.packs).company(company)}")
        for heading, text in summary_of(folder, campaign, company):
            click.echo(f"  {heading:11} {text}")
    click.echo()
    for prompt in campaign.prompts.values():
        click.echo(question_of(campaign, prompt))
    show_next(folder, next_commands(campaign))

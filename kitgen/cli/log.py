"""`kitgen log`."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from pathlib import Path

import click

from kitgen.app.queries.log import read_log
from kitgen.app.queries.status import addressed, load_campaign
from kitgen.cli.display import describe_roll, json_option, show
from kitgen.model.campaign import CampaignState
from kitgen.model.dates import long_date
from kitgen.model.journal import JournalEntry


@click.command("log")
@click.option("--month", metavar="3025-03", help="One month instead of the whole campaign.")
@json_option
@click.pass_obj
def log_command(folder: Path, month: str | None, as_json: bool) -> None:
    """What happened, with every roll's dice and modifiers. It holds the GM's secrets."""
    entries = list(read_log(folder, month))
    if as_json:
        show([entry.model_dump(mode="json") for entry in entries], as_json=True)
    else:
        campaign = load_campaign(folder)
        click.echo("\n".join(line for e in entries for line in _lines(e, campaign)) or "Nothing.")


def _lines(entry: JournalEntry, campaign: CampaignState) -> Iterator[str]:
    arguments = ", ".join(f"{name} {value}" for name, value in entry.arguments.items())
    yield f"{entry.revision}. {entry.command.replace('.', ' ')}" + (arguments and f" ({arguments})")
    events = []
    for roll in entry.rolls:
        day, _, rest = roll.key.partition("/")
        events.append((date.fromisoformat(day), f"  {rest}  {describe_roll(dict(roll))}"))
    has_rivals = len(campaign.companies) > 1
    events += [(n.date, addressed(n, campaign) if has_rivals else n.text) for n in entry.report]
    for when, that_day in groupby(sorted(events, key=lambda e: e[0]), key=lambda e: e[0]):
        yield f"  {long_date(when)}"
        yield from (f"    {text}" for _, text in that_day)

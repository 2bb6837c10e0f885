"""`kitgen forecast`."""

import textwrap
from pathlib import Path

import click

from kitgen.app.play.forecast import USUAL_RUNS, as_facts, forecast
from kitgen.app.session import open_session
from kitgen.cli.display import company_option, json_option, show
from kitgen.cli.progress import progress
from kitgen.model.forecast import ASSUMPTIONS


@click.command("forecast")
@click.argument("offer", required=False)
@click.option("--runs", default=USUAL_RUNS, show_default=True, help="More runs, less error.")
@click.option("--cores", type=click.IntRange(1, 256), metavar="N", help="Default: all of them.")
@company_option
@json_option
@click.pass_obj
def forecast_command(
    folder: Path,
    offer: str | None,
    runs: int,
    cores: int | None,
    company: str | None,
    as_json: bool,
) -> None:
    """The spread of outcomes if the company signs an offer."""
    session = open_session(folder)
    with progress("Forecasting") as watch:
        made = forecast(
            session, offer, company=company, runs=runs, workers=cores, on_progress=watch
        )
    if as_json:
        show(as_facts(made), as_json=True)
        return
    click.echo(f"{made.offer}: {made.title}, played {made.runs:,} times\n")
    for label, figure in made.figures:
        click.echo(f"  {label:28} {figure}")
    click.echo()
    for assumption in ASSUMPTIONS:
        click.echo(textwrap.fill(assumption, 79))

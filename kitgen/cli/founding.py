"""`kitgen new`, `kitgen fit` and `kitgen company add`."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.founding.new import Newcomer, Settings, add_company, found
from kitgen.app.settings.options import TableSize, fit_campaign
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.parameters import arguments_from, parameters_for
from kitgen.cli.sheet_reading import reading_options, run_import

_roster_option = click.option(
    "--roster",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own company as CSV or xlsx, in place of a rolled one.",
)


@click.command(
    "new",
    params=[*parameters_for(Settings), *reading_options("word", "lances"), *handling_options()],
)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_roster_option
@click.pass_obj
def new_command(parent: Path, /, folder: Path, roster: Path | None, **values: Any) -> None:
    """Found a company in a new campaign folder."""
    path = parent / folder
    run_import(path, values, lambda how: found(path, arguments_from(Settings, values), roster, how))


@click.command("fit", params=[*parameters_for(TableSize), *handling_options()])
@click.pass_obj
def fit_command(folder: Path, /, **values: Any) -> None:
    """Fit the campaign to your table, or change the table.

    A campaign that plays the rules as printed takes up every default of a new one.
    """
    handling = take_handling(values)
    outcome = fit_campaign(folder, arguments_from(TableSize, values), handling)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


@click.command(
    "add",
    params=[*parameters_for(Newcomer), *reading_options("word", "lances"), *handling_options()],
)
@_roster_option
@click.pass_obj
def add_company_command(folder: Path, /, roster: Path | None, **values: Any) -> None:
    """Found a further company in this campaign."""
    run_import(
        folder,
        values,
        lambda how: add_company(folder, arguments_from(Newcomer, values), roster, how),
    )

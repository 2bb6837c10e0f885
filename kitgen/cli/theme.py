"""`kitgen theme`."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.queries.status import load_campaign
from kitgen.app.settings.theme import set_theme
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.model.names import find
from kitgen.model.theme import THEMES


@click.command("theme", params=handling_options())
@click.argument("name", metavar="[NAME]", required=False)
@click.pass_obj
def theme_command(folder: Path, /, name: str | None, **values: Any) -> None:
    """Choose the look of the papers: standard, heraldic or ink-saver.

    Without a name it lists them. Your own colours and fonts go in house/theme.css.
    """
    if name is not None:
        handling = take_handling(values)
        outcome = set_theme(folder, {"theme": find(name, list(THEMES), "theme")}, handling)
        show_outcome(folder, outcome, dry_run=handling.dry_run)
        return
    now = load_campaign(folder).theme
    for theme, summary in THEMES.items():
        click.echo(f"{theme}{' (in use)' * (theme is now)}: {summary}")
    click.echo("Try one with 'kitgen print toe --theme NAME', or keep it with 'kitgen theme NAME'.")

"""`kitgen import mekhq`."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.changing import handling_options, show_outcome, take_handling


@click.command("mekhq", params=handling_options())
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--seed", metavar="TEXT", help="The same seed gives the same dice.")
@click.option("--pack", "packs", metavar="ID", multiple=True, help="Add a rule set; repeatable.")
@click.option("--allow-newer", is_flag=True, help="Try a save from a version that kitgen lacks.")
@click.pass_obj
def import_command(parent: Path, /, file: Path, folder: Path, **values: Any) -> None:
    """Make a new campaign in DIR from a MekHQ save (.cpnx or .cpnx.gz), which is only read."""
    from kitgen.app.importing.mekhq.importing import import_mekhq

    handling = take_handling(values)
    outcome = import_mekhq(file, parent / folder, handling, **values)
    show_outcome(parent / folder, outcome, dry_run=handling.dry_run)

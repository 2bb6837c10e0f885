"""`kitgen import megamek`."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.progress import progress


@click.command("megamek", params=handling_options())
@click.argument("source", metavar="FOLDER", type=click.Path(path_type=Path))
@click.pass_obj
def import_command(folder: Path, /, source: Path, **values: Any) -> None:
    """Units, assignment tables and the star map from your MegaMek or MekHQ folder."""
    from kitgen.app.importing.megamek_folder import import_megamek

    handling = take_handling(values)
    with progress("Indexing") as on_progress:
        outcome = import_megamek(folder, source, handling, on_progress)
    show_outcome(folder, outcome, dry_run=handling.dry_run)
